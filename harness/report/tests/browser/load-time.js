// Times a page from the start of navigation: node tests/browser/load-time.js PAGE

import { pathToFileURL } from "node:url";
import { launch } from "./chromium.js";

const ROUNDS = 5;

/** Runs in the page. Each time ends once a frame has been drawn. */
async function measure() {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  /** @param {() => void} action */
  const timed = async (action) => {
    const start = performance.now();
    action();
    await drawn();
    return performance.now() - start;
  };
  await drawn();
  const usable = performance.now();
  const search = /** @type {HTMLInputElement} */ (document.querySelector("#search"));
  /** @param {string} text */
  const type = (text) => {
    search.value = text;
    search.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const link = /** @type {HTMLElement} */ (document.querySelector("#matrix td a"));
  return {
    usable,
    "first search": await timed(() => type("pool")),
    "clear the search": await timed(() => type("")),
    "open a cell": await timed(() => link.click()),
  };
}

const browser = await launch();
const rounds = [];
for (let round = 0; round < ROUNDS; round += 1) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(process.argv[2]).href);
  rounds.push(Object.entries(await page.evaluate(measure)));
  await page.close();
}
await browser.close();
for (const [at, [name]] of rounds[0].entries()) {
  const times = rounds.map((round) => Math.round(round[at][1])).sort((a, b) => a - b);
  console.log(`  ${name}: median ${times[Math.floor(ROUNDS / 2)]} ms, worst ${times.at(-1)} ms`);
}
