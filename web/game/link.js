// A puzzle in a link. It goes in the fragment, which the browser never sends to a server.

import { CLASSIC } from "./shape.js";
import { readPosition, writePosition } from "./written.js";

/** @import { Position } from "./position.js" */
/** @import { Rules } from "./shape.js" */

/** A classic puzzle keeps version 1, which every release opens. Version 2 adds the rules, and a Sukaku's marks. */
const VERSION = 2;
const SWITCHES = /** @type {const} */ (["diagonal", "windoku", "samurai"]);

/**
 * @param {Position} position
 * @param {string} pageAddress
 */
export function linkTo(position, pageAddress) {
  const { givens, clueMarks, doubtful, doubtfulRules } = writePosition(position);
  const rules = position.rules ?? (clueMarks && CLASSIC);
  // The givens follow the rules, so that a link that is cut short cannot pass for another puzzle.
  const fields = {
    v: rules ? String(VERSION) : "1",
    ...(rules && fieldsOf(rules)),
    marks: clueMarks?.join("-"),
    givens,
    doubtful: doubtful.join("-"),
    "doubtful-rules": doubtfulRules.join("-"),
  };
  const filled = /** @type {string[][]} */ (Object.entries(fields).filter(([, value]) => value));
  return new URL(`#${new URLSearchParams(filled)}`, pageAddress).href;
}

/**
 * @param {string} fragment With its "#".
 * @returns {Position | "newer" | "damaged" | null} Null when the fragment is not about a puzzle.
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("v")) return null;
  const version = Number(fields.get("v"));
  if (version > VERSION) return "newer";
  if (version !== 1 && version !== VERSION) return "damaged";
  const position = readPosition({
    rules: version === 1 ? null : rulesIn(fields),
    givens: fields.get("givens"),
    clueMarks: fields.get("marks")?.split("-"),
    doubtful: fields.get("doubtful")?.split("-"),
    doubtfulRules: fields.get("doubtful-rules")?.split("-"),
  });
  return position ?? "damaged";
}

/** @param {Rules} rules */
const fieldsOf = (rules) => ({
  size: String(rules.size),
  box: rules.box?.join("x"),
  regions: rules.regions,
  rules: SWITCHES.filter((name) => rules[name]).join("-"),
  cages: rules.cages?.map(({ sum = "", cells }) => [sum, ...cells].join("-")).join("_"),
  symbols: rules.symbols,
});

/** @param {URLSearchParams} fields */
function rulesIn(fields) {
  /** @type {(name: string, separator: string) => string[] | undefined} */
  const list = (name, separator) => fields.get(name)?.split(separator);
  const cages = list("cages", "_")?.map((cage) => cage.split("-"));
  const members = [
    ...(list("rules", "-") ?? []).map((name) => [name, true]),
    ["size", Number(fields.get("size"))],
    ["box", list("box", "x")?.map(Number)],
    ["regions", fields.get("regions")],
    ["cages", cages?.map(([sum, ...cells]) => ({ sum: sum ? Number(sum) : undefined, cells }))],
    ["symbols", fields.get("symbols")],
  ];
  return Object.fromEntries(members.filter(([, value]) => value));
}
