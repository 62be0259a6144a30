// A small picture of a grid, to tell puzzles apart.

import { digitOf } from "../game/digits.js";
import { shapeOf } from "../game/shape.js";
import { svg } from "../ui/dom.js";
import { drawFigure } from "./figure.js";

/** @param {{givens: string, entries?: string, rules?: import("../game/shape.js").Rules | null}} puzzle */
export function thumbnail(puzzle) {
  const shape = shapeOf(puzzle);
  const { side, cells, rowOf, columnOf, symbolOf } = shape;
  /** @type {(grid: string, kind: string) => SVGElement} */
  function write(grid, kind) {
    const filled = cells.filter((cell) => digitOf(grid[cell]));
    const [x, y] = [filled.map((cell) => columnOf(cell) * 10 + 5), filled.map((cell) => rowOf(cell) * 10 + 7.6)];
    const digits = filled.map((cell) => symbolOf(digitOf(grid[cell]))).join("");
    return svg("text", { class: kind, transform: "scale(0.1)", x: x.join(" "), y: y.join(" ") }, digits);
  }
  return svg(
    "svg",
    { class: "thumbnail figure", viewBox: `-0.1 -0.1 ${side + 0.2} ${side + 0.2}`, "aria-hidden": "true" },
    ...drawFigure(shape, "ground", "windows", "diagonals", "thin", "cages", "thick"),
    write(puzzle.givens, "given"),
    write(puzzle.entries ?? "", "entry"),
  );
}
