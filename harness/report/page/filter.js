// Search and filters for the table of scenarios.

import { data, digest } from "./data.js";
import { byId } from "./dom.js";

/** Filled by the first search, since most visits make none. @type {ReturnType<typeof digest>[] | undefined} */
let digests;

function controls() {
  const views = /** @type {RadioNodeList} */ (byId("filters", HTMLFormElement).elements.namedItem("show"));
  return { q: byId("search", HTMLInputElement), show: views, tag: byId("tag", HTMLSelectElement) };
}

/** The filters that are set, as the fragment of an address. */
export function filterAddress() {
  const set = Object.entries(controls()).filter(([name, { value }]) => value && (name !== "show" || value !== "all"));
  return `#${new URLSearchParams(set.map(([name, { value }]) => [name, value]))}`;
}

/** @param {URLSearchParams} wanted */
export function setFilters(wanted) {
  const { q, show, tag } = controls();
  q.value = wanted.get("q") ?? "";
  show.value = wanted.get("show") ?? "all";
  tag.value = wanted.get("tag") ?? "";
  applyFilters();
}

export function applyFilters() {
  const { q, show, tag } = controls();
  const [words, view, wantedTag] = [q.value.toLowerCase().split(/\s+/).filter(Boolean), show.value, tag.value];
  /** @param {number} at */
  const matches = (at) => {
    if (words.length === 0 && !wantedTag) return true;
    const { tags, text } = (digests ??= data.rows.map(digest))[at];
    return (!wantedTag || tags.has(wantedTag)) && words.every((word) => text.includes(word));
  };
  // The table's rows are in the order of the data's.
  let [at, shown] = [0, 0];
  for (const family of byId("matrix", HTMLTableElement).tBodies) {
    const before = shown;
    for (const row of family.rows) {
      if (row.dataset.views === undefined) continue;
      row.hidden = !((view === "all" || row.dataset.views.includes(view)) && matches(at));
      shown += Number(!row.hidden);
      at += 1;
    }
    family.hidden = shown === before;
  }
  byId("shown", HTMLOutputElement).value = `${shown} of ${at}`;
  byId("nothing", HTMLElement).hidden = shown > 0;
}
