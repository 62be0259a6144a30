// A puzzle in a link. It goes in the fragment, which the browser never sends to a server.

import { cellNamed, nameOf } from "./cells.js";
import { EMPTY_POSITION } from "./position.js";

/** @import { Position } from "./position.js" */

const VERSION = 1;

/**
 * @param {Position} position
 * @param {string} pageAddress
 */
export function linkTo({ givens, doubtful }, pageAddress) {
  const fields = new URLSearchParams({ v: String(VERSION), givens });
  if (doubtful.length) fields.set("doubtful", doubtful.map(nameOf).join("-"));
  return new URL(`#${fields}`, pageAddress).href;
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
  const givens = fields.get("givens") ?? "";
  const doubtful = [...new Set(fields.get("doubtful")?.split("-"))];
  const sound = version === VERSION && /^\d{81}$/.test(givens) && doubtful.every((cell) => /^r[1-9]c[1-9]$/.test(cell));
  return sound ? { ...EMPTY_POSITION, givens, doubtful: doubtful.map(cellNamed) } : "damaged";
}
