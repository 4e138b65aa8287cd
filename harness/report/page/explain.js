// From an error to its causes, as the crate `answers` ranks them in log.rs and catalogue.rs. A test holds the two together.

import { data } from "./data.js";
import { numberedCode } from "./numbers.js";

const LINES_BEFORE = 40;
const LINES_AFTER = 10;
const SAID = 30;
const CLEAR_LEAD = 12;
const ABOUT_A_GPU = "gpu-work";
const PLAIN_TRACEBACK = "plain-traceback";
const NEAR_CUDA = "near-cuda";
const EXCEPTION = /\werror /;
const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[0-?]*[ -/]*[@-~]`, "g");

/** @param {string} text */
function plain(text) {
  const words = text.replace(/cuda_error_/gi, "cudaerror ").split(/[^A-Za-z0-9]+/).filter(Boolean);
  return ` ${words.join(" ").toLowerCase()} `;
}

/** @param {string} text */
function read(text) {
  return data.catalogue.false_friends.reduce((rest, phrase) => rest.replaceAll(phrase, " "), plain(text));
}

/**
 * @param {string} text
 * @param {string[]} phrases
 */
function hasAny(text, phrases) {
  return phrases.some((phrase) => text.includes(phrase));
}

/** @param {string} text */
function namedCode(text) {
  const found = Object.entries(data.catalogue.codes).flatMap(([code, phrases]) =>
    phrases.map((phrase) => ({ code, at: text.indexOf(phrase), length: phrase.length })),
  );
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at || b.length - a.length)[0]?.code;
}

/** @param {string} text */
function hasAnError(text) {
  return namedCode(text) !== undefined || data.catalogue.causes.some((cause) => hasAny(text, cause.says));
}

/** @param {string} text */
function hasAPlainTraceback(text) {
  const firstFrame = text.indexOf(" py line ");
  return firstFrame >= 0 && !hasAny(text.slice(firstFrame), data.catalogue.signs[NEAR_CUDA]) && !hasAnError(text);
}

/** @param {string[]} lines */
function firstError(lines) {
  const known = lines.findIndex(hasAnError);
  const failed = lines.findIndex((line) => / (cuda|cuipc|cumem)/.test(line) && / (fail|error|fatal)/.test(line));
  const traceback = lines.findIndex((line) => line.includes(" most recent call last "));
  const raised = lines.findIndex((line, place) => traceback >= 0 && place >= traceback && EXCEPTION.test(line));
  return [known, failed, raised].find((place) => place >= 0);
}

/** @param {string} log */
function excerpt(log) {
  const { noise, aftermath } = data.catalogue;
  const all = log.replace(COLOUR, "").split(/[\r\n]/).filter((line) => line.trim() && !/^\P{L}*raise /u.test(line)).map(plain);
  const lines = all.filter((line) => !hasAny(line, noise) || hasAnError(line));
  const at = firstError(lines.map(read)) ?? lines.length;
  const near = lines.slice(Math.max(at - LINES_BEFORE, 0), at + LINES_AFTER);
  const failure = near.map(read).findIndex((line) => hasAnError(line) || EXCEPTION.test(line));
  return near.filter((line, place) => failure < 0 || place <= failure || !hasAny(line, aftermath)).join(" ");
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
