// A text as plain words, and the known errors in it, as the crate `answers` reads them in catalogue.rs.

import { data } from "./data.js";

export const FRAME = " py line ";

/** @param {string} text */
function plain(text) {
  const words = text.replace(/cuda_error_/gi, "cudaerror ").split(/[^A-Za-z0-9]+/).filter(Boolean);
  return ` ${words.join(" ").toLowerCase()} `;
}

/** @param {string} text */
export function read(text) {
  return data.catalogue.false_friends.reduce((rest, phrase) => rest.replaceAll(phrase, " "), plain(text));
}

/**
 * @param {string} text
 * @param {string[]} phrases
 */
export function hasAny(text, phrases) {
  return phrases.some((phrase) => text.includes(phrase));
}

/** @param {string} text */
export function namedCode(text) {
  const found = Object.entries(data.catalogue.codes).flatMap(([code, phrases]) =>
    phrases.map((phrase) => ({ code, at: text.indexOf(phrase), length: phrase.length })),
  );
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at || b.length - a.length)[0]?.code;
}

/** @param {string} text */
export function hasAnError(text) {
  return namedCode(text) !== undefined || data.catalogue.causes.some((cause) => hasAny(text, cause.says));
}
