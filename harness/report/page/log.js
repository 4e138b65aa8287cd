// Finds the error in a log or a traceback, as the crate `answers` does in log.rs.

import { data } from "./data.js";
import { FRAME, hasAnError, hasAny, plain, read } from "./words.js";

const LINES_BEFORE = 40;
const LINES_AFTER = 10;
const CHOSEN_LINES = 20;
const LEAD_UP = 3;
/** Up to 100 words. */
const PIECE = /\S+(\s+\S+){0,99}/g;
const EXCEPTION = /\werror /;
const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[0-?]*[ -/]*[@-~]`, "g");

/** @param {string} line */
function inPieces(line) {
  return line.match(PIECE) ?? [];
}

/** @param {string} line */
function isAFailedCall(line) {
  return / (cuda|cuipc|cumem)/.test(line) && / (fail|error|fatal)/.test(line);
}

/** @param {string} printed */
function isRoutine(printed) {
  const line = plain(printed);
  if (!hasAny(printed, data.catalogue.quiet_levels)) return false;
  return !hasAny(line, ["error", " cc ", FRAME]) && !isAFailedCall(line) && !hasAnError(line);
}

/** @param {string[]} lines */
function leadUp(lines) {
  const firstFrame = lines.findIndex((line) => line.includes(FRAME));
  const start = Math.min(firstFrame < 0 ? lines.length : firstFrame, lines.length - LEAD_UP);
  return lines.filter((line, place) => place >= start || hasAny(line, [" warn", "error", " fail", " fatal"]));
}

/** @param {string[]} lines */
function firstError(lines) {
  const known = lines.findIndex(hasAnError);
  const failed = lines.findIndex(isAFailedCall);
  const traceback = lines.findIndex((line) => line.includes(" most recent call last "));
  const raised = lines.findIndex((line, place) => traceback >= 0 && place >= traceback && EXCEPTION.test(line));
  return [known, failed, raised].find((place) => place >= 0);
}

/** @param {string} log */
export function excerpt(log) {
  const { noise, aftermath } = data.catalogue;
  const all = log.replace(COLOUR, "").split(/[\r\n]/).filter((line) => !/^\P{L}*raise /u.test(line)).flatMap(inPieces);
  const telling = all.filter((line) => !hasAny(plain(line), noise) || hasAnError(plain(line)));
  const isWhole = telling.length > CHOSEN_LINES;
  const lines = telling.filter((line) => !isWhole || !isRoutine(line)).map(plain);
  const error = firstError(lines.map(read));
  const at = error ?? lines.length;
  const earlier = lines.slice(Math.max(at - LINES_BEFORE, 0), at);
  const near = [...(isWhole && error !== undefined ? leadUp(earlier) : earlier), ...lines.slice(at, at + LINES_AFTER)];
  const failure = near.map(read).findIndex((line) => hasAnError(line) || EXCEPTION.test(line));
  return near.filter((line, place) => failure < 0 || place <= failure || !hasAny(line, aftermath)).join(" ");
}
