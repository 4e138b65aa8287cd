// Keeps the page in step with its address, so that any cell or filter can be linked to.

import { dialog, openCell } from "./detail.js";
import { byId } from "./dom.js";
import { applyFilters, filterAddress, setFilters } from "./filter.js";
import { onKey } from "./keys.js";

/** A run with no cells has no table. */
const filterForm = document.getElementById("filters");

function requested() {
  return new URLSearchParams(location.hash.slice(1));
}

function followAddress() {
  const wanted = requested();
  const id = wanted.get("cell");
  if (id !== null) return openCell(id, wanted.get("env"));
  const wasOpen = dialog.open;
  dialog.close();
  // Going back from a cell to the filters that are still set must not lose the reader's place.
  if (!filterForm || (wasOpen && location.hash === filterAddress())) return;
  if (["q", "show", "tag"].some((name) => wanted.has(name))) {
    setFilters(wanted);
    byId("scenarios", HTMLElement).scrollIntoView();
  }
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (target === dialog) dialog.close();
  // A link to the present address raises no event.
  else if (target instanceof Element && target.closest("a")?.href === location.href) followAddress();
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
}

dialog.addEventListener("close", () => {
  if (!dialog.open && requested().has("cell")) history.replaceState(null, "", filterForm ? filterAddress() : "#");
});
filterForm?.addEventListener("submit", (event) => event.preventDefault());
filterForm?.addEventListener("input", () => {
  applyFilters();
  history.replaceState(null, "", filterAddress());
});
byId("theme", HTMLButtonElement).addEventListener("click", switchTheme);
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);

document.documentElement.classList.add("ready");
if (filterForm) applyFilters();
followAddress();
