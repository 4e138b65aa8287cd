// Finds the error in a log or a traceback, as the crate `answers` does in log.rs.

import { data } from "./data.js";
import { FRAME, hasAnError, hasAny, read } from "./words.js";

const LINES_BEFORE = 40;
const LINES_AFTER = 10;
const CHOSEN_LINES = 20;
const LEAD_UP = 3;
const WARNING = "warn";
const FAILURE = ["error", " fail", " fatal"];
/** Up to 100 words. */
const PIECE = /\S+(\s+\S+){0,99}/g;
const EXCEPTION = /\werror /;
const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[0-?]*[ -/]*[@-~]`, "g");

/** @typedef {{ printed: string, words: string }} Line */

/** @param {Line} line */
function isAFailedCall({ words }) {
  return / (cuda|cuipc|cumem)/.test(words) && / (fail|error|fatal)/.test(words);
}

/** @param {Line} line */
function isRoutine(line) {
  if (!hasAny(line.printed, data.catalogue.quiet_levels)) return false;
  return !hasAny(line.words, ["error", " cc ", FRAME]) && !isAFailedCall(line) && !hasAnError(line.words);
}

/** @param {Line} line */
function onlyWarns({ printed, words }) {
  const isMild = words.includes(WARNING) || hasAny(printed, data.catalogue.quiet_levels);
  return isMild && !hasAny(words, FAILURE) && !words.includes(" nccl warn ");
}

/** @param {string} log */
function tellingLines(log) {
  const all = log.replace(COLOUR, "").split(/[\r\n]/).filter((line) => !/^\P{L}*raise /u.test(line));
  const lines = all.flatMap((line) => line.match(PIECE) ?? []).map((printed) => ({ printed, words: read(printed) }));
  return lines.filter(({ words }) => !hasAny(words, data.catalogue.noise) || hasAnError(words));
}

/** @param {Line[]} lines */
function firstError(lines) {
  const firstKnown = lines.findIndex(({ words }) => hasAnError(words));
  const known = lines.findIndex((line, place) => firstKnown >= 0 && place >= firstKnown && hasAnError(line.words) && !onlyWarns(line));
  const failed = lines.findIndex(isAFailedCall);
  const traceback = lines.findIndex(({ words }) => words.includes(" most recent call last "));
  const raised = lines.findIndex(({ words }, place) => traceback >= 0 && place >= traceback && EXCEPTION.test(words));
  return [known, failed, raised, firstKnown].find((place) => place >= 0);
}

/** @param {Line[]} lines */
function leadUp(lines) {
  const firstFrame = lines.findIndex(({ words }) => words.includes(FRAME));
  const start = Math.min(firstFrame < 0 ? lines.length : firstFrame, lines.length - LEAD_UP);
  return lines.filter(({ words }, place) => place >= start || hasAny(words, [WARNING, ...FAILURE]));
}

/** @param {string} log */
export function excerpt(log) {
  const telling = tellingLines(log);
  const isWhole = telling.length > CHOSEN_LINES;
  const lines = telling.filter((line) => !isWhole || !isRoutine(line));
  const error = firstError(lines);
  const at = error ?? lines.length;
  const earlier = lines.slice(Math.max(at - LINES_BEFORE, 0), at);
  const near = [...(isWhole && error !== undefined ? leadUp(earlier) : earlier), ...lines.slice(at, at + LINES_AFTER)];
  const failure = near.findIndex(({ words }) => hasAnError(words) || EXCEPTION.test(words));
  const kept = near.filter(({ words }, place) => failure < 0 || place <= failure || !hasAny(words, data.catalogue.aftermath));
  return kept.map(({ printed }) => printed).join(" ");
}
