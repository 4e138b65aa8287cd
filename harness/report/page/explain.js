// From an error to its causes, as the crate `answers` ranks them in catalogue.rs. A test holds the two together.

import { data } from "./data.js";
import { excerpt } from "./log.js";
import { numberedCode } from "./numbers.js";
import { FRAME, hasAnError, hasAny, namedCode, read } from "./words.js";

const SAID = 30;
const CLEAR_LEAD = 12;
const ABOUT_A_GPU = "gpu-work";
const PLAIN_TRACEBACK = "plain-traceback";
const NEAR_CUDA = "near-cuda";

/** @param {string} text */
function hasAPlainTraceback(text) {
  const firstFrame = text.indexOf(FRAME);
  return firstFrame >= 0 && !hasAny(text.slice(firstFrame), data.catalogue.signs[NEAR_CUDA]) && !hasAnError(text);
}

/**
 * The likeliest cause comes first.
 * @param {string} log
 */
export function explain(log) {
  const { signs, causes } = data.catalogue;
  const text = read(excerpt(log));
  const present = new Set(Object.keys(signs).filter((sign) => hasAny(text, signs[sign])));
  present.add(namedCode(text) ?? numberedCode(text) ?? "");
  if (hasAPlainTraceback(text)) present.add(PLAIN_TRACEBACK);
  /** @param {string} term */
  const holds = (term) => (term.startsWith("!") ? !present.has(term.slice(1)) : present.has(term));
  const scored = causes.map((cause) => {
    const clues = Object.entries(cause.clues).filter(([clue]) => clue.split(" ").every(holds));
    return { cause, score: clues.reduce((sum, [, weight]) => sum + weight, hasAny(text, cause.says) ? SAID : 0) };
  });
  const ranked = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const [first = 0, second = 0] = ranked.map(({ score }) => score);
  const isAboutAGpu = hasAnError(text) || (hasAny(text, signs[ABOUT_A_GPU]) && !present.has(PLAIN_TRACEBACK));
  return { causes: ranked.map(({ cause }) => cause), isAGuess: !isAboutAGpu || first < second + CLEAR_LEAD };
}
