// Unpacks what src/html/data.rs packs.

import { byId } from "./dom.js";

/**
 * @typedef {{ names: string[], places: number, commands: number }} Members
 * @typedef {{ driver: string | null, label: string, simulated: boolean, gpu: string } & Members} Column
 * @typedef {ReturnType<typeof member>} Member
 * @typedef {Record<"facts" | "attempts" | "tags" | "sources" | "time", number>} PackedParts
 * @typedef {PackedParts & Record<"actors" | "steps" | "times", number[]>} PackedCell Times are in microseconds.
 * @typedef {[id: string, cells: (PackedCell | null)[], software: number, softwareInWords: number]} Row
 * @typedef {{ label: string, tone: string, was: [step: number, result: string][] }} PickedChange
 * @typedef {{ from: number, to: number, changes: [id: string, PickedChange][] }} Pick
 * @typedef {{ title: string, scenario: string | null, remedy: string | null, drivers: string[], says: string[],
 *   clues: Record<string, number> }} Cause
 * @typedef {Record<"codes" | "signs", Record<string, string[]>> & Record<"false_friends" | "noise" | "aftermath" | "quiet_levels", string[]>
 *   & { numbers: Record<string, string[]>, causes: Cause[] }} Catalogue
 * @typedef {ReturnType<typeof unpackCell>} Cell
 * @typedef {Cell["steps"][number]} Step
 * @typedef {"title" | "description" | "advice" | "basis" | "file" | "tone" | "status" | "reason" | "mode" | "command"
 *   | "runtime" | "accepted" | "lacks32Bits" | "ran" | "change" | "changeTone" | "since"} CellField
 * @typedef {"actor" | "action" | "args" | "out" | "line" | "source" | "group" | "tone" | "actual" | "expected" | "basis"
 *   | "cites" | "output" | "metric" | "was" | "log"} StepField
 */

/**
 * @type {{ columns: Column[], rows: Row[], picks: Pick[], catalogue: Catalogue, strings: string[], lists: number[][],
 *   shapes: string[][] }}
 */
export const data = JSON.parse(byId("data", HTMLScriptElement).text);

/** @param {number} list */
function texts(list) {
  return data.lists[list].map((index) => data.strings[index]);
}

/** @param {number} list */
function record(list) {
  const indices = data.lists[list];
  /** @type {Record<string, string>} */
  const fields = {};
  data.shapes[indices[0]].forEach((name, at) => (fields[name] = data.strings[indices[at + 1]]));
  return fields;
}

/** @param {PackedCell} packed */
export function unpackCell({ facts, actors, attempts, tags, sources, time, steps, times }) {
  return {
    .../** @type {Record<CellField, string>} */ (record(facts)),
    actors: actors.map(record),
    attempts: texts(attempts),
    tags: texts(tags),
    sources: texts(sources),
    steps: steps.map((list) => /** @type {Record<StepField, string>} */ (record(list))),
    time,
    times,
  };
}

/**
 * One of a column's nodes, GPUs or pairs; or its first, if none has this name.
 * @param {Column} column
 * @param {string} name
 */
export function member(column, name) {
  const at = Math.max(column.names.indexOf(name), 0);
  const places = texts(column.places);
  return { name: column.names[at], place: places[at], first: places[0], command: texts(column.commands)[at] };
}

/**
 * The software that depends on a row's cell, at least for some of its users.
 * @param {Row} row
 */
export function softwareOf(row) {
  return texts(row[2]);
}

/**
 * A row's tags and software, and in lower case the text that a search looks through.
 * @param {Row} row
 */
export function digest(row) {
  const [id, packed] = row;
  const cells = packed.flatMap((cell) => (cell ? [unpackCell(cell)] : []));
  const words = cells.flatMap((cell) => [
    ...[cell.title, cell.description, cell.advice, cell.status, cell.reason, ...cell.tags],
    ...cell.steps.flatMap((step) => [step.action, step.args, step.actual, step.log]),
  ]);
  const tags = new Set([...cells.flatMap((cell) => cell.tags), ...softwareOf(row)].map(plainTag));
  return { tags, text: [id, ...new Set(words)].join("\n").toLowerCase() };
}

/**
 * Equal for `pytorch@2.11.0` and `PyTorch`, and for `software:app` and `app`.
 * @param {string} tag
 */
export function plainTag(tag) {
  return tag.toLowerCase().split("@")[0].replace(/^software:/, "").replace("cuda.core", "cuda-core");
}

/**
 * By an environment's name, its label, or its driver's version or branch. -1 if there is none.
 * @param {string} name
 */
export function columnNamed(name) {
  const { columns } = data;
  const exact = columns.findIndex((column) => column.names.includes(name) || column.label === name);
  return exact >= 0 ? exact : columns.findIndex((column) => `${column.driver}.`.startsWith(`${name}.`));
}

/**
 * @param {Row} row
 * @param {number} column
 */
export function address([id], column) {
  return `#${new URLSearchParams({ cell: id, env: data.columns[column].names[0] })}`.replaceAll("%2F", "/");
}
