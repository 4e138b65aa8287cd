// Which number in a text is one of CUDA's codes, as the crate `answers` reads it in numbers.rs.

import { data } from "./data.js";

const SHORT_TEXT = 5;
const REACH = 6;

/** @param {string} word */
function isCudas(word) {
  return data.catalogue.numbers.calls.some((start) => word.startsWith(start) && !/^\d/.test(word.slice(start.length)));
}

/** @param {string} text Plain words. */
export function numberedCode(text) {
  const { codes, numbers } = data.catalogue;
  const words = text.trim().split(" ");
  return words.find((digits, at) => {
    if (!Object.hasOwn(codes, digits)) return false;
    const before = words.slice(Math.max(at - REACH, 0), at);
    const after = words.slice(at + 1, at + 1 + REACH);
    const followsAMarker = numbers.after.includes(words[at - 1]);
    const isSaidToBeCudas = followsAMarker && [...before, ...after].some(isCudas);
    const isDoubtful = digits.length === 1 && words.length > SHORT_TEXT && !isSaidToBeCudas;
    const isForeign = numbers.foreign.some((owner) => ` ${before.join(" ")} `.endsWith(owner));
    const isMarked = at === 0 || followsAMarker || isCudas(words[at - 1]);
    return isMarked && !isDoubtful && !isForeign && !numbers.counted.includes(after[0]);
  });
}
