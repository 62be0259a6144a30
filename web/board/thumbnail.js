// A small picture of a grid, to tell puzzles apart.

import { CELLS, columnOf, rowOf } from "../game/cells.js";
import { svg } from "../ui/dom.js";

/** @param {{givens: string, entries?: string}} grid */
export function thumbnail({ givens, entries = "" }) {
  /** @type {(digits: string, kind: string) => SVGElement[]} */
  const write = (digits, kind) =>
    CELLS.filter((cell) => Number(digits[cell])).map((cell) =>
      svg("text", { class: kind, x: columnOf(cell) * 10 + 5, y: rowOf(cell) * 10 + 7.6 }, digits[cell]),
    );
  /** @param {number[]} offsets */
  const lines = (offsets) => offsets.map((at) => `M${at} 0v90M0 ${at}h90`).join("");
  return svg(
    "svg",
    { class: "thumbnail", viewBox: "-1 -1 92 92", "aria-hidden": "true" },
    svg("rect", { width: 90, height: 90, rx: 1.5 }),
    svg("path", { class: "thin", d: lines([10, 20, 40, 50, 70, 80]) }),
    svg("path", { d: lines([30, 60]) }),
    ...write(givens, "given"),
    ...write(entries, "entry"),
  );
}
