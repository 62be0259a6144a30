// The straightened photo in the review: whole beside the board, and magnified around the selected cell.

import { html, svg } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** How many cells the magnifier shows across. */
const MAGNIFIED = 1.9;

/**
 * @param {import("../game/shape.js").Shape} shape
 * @param {string} picture
 * @param {(cell: number) => void} select
 */
export function reviewPhoto(shape, picture, select) {
  const { side, rowOf, columnOf } = shape;
  /** @type {(cell: number, kind: string) => SVGElement} */
  const square = (cell, kind) =>
    svg("rect", { class: kind, x: columnOf(cell), y: rowOf(cell), width: 1, height: 1, rx: 0.08 });
  /** @param {SVGElement} marks */
  const frame = (marks) =>
    svg(
      "svg",
      { viewBox: `0 0 ${side} ${side}`, role: "img" },
      svg("image", { href: picture, width: side, height: side, preserveAspectRatio: "none" }),
      marks,
    );
  const [wholeMarks, magnifiedMarks] = [svg("g"), svg("g")];

  const whole = frame(wholeMarks);
  whole.setAttribute("aria-label", t("web-your-photo"));
  whole.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width } = whole.getBoundingClientRect();
    /** @param {number} offset */
    const line = (offset) => Math.floor((offset / width) * side);
    const cell = shape.cellAt(line(clientY - top), line(clientX - left));
    if (cell >= 0) select(cell);
  });
  const magnifier = frame(magnifiedMarks);
  magnifier.classList.add("magnifier");
  magnifier.setAttribute("aria-label", t("web-magnified"));

  return {
    figure: html("div", { class: "photo" }, whole),
    magnifier,
    /**
     * @param {number | null} selected
     * @param {number[]} doubtful
     */
    draw(selected, doubtful) {
      const selection = () => (selected === null ? [] : [square(selected, "selected")]);
      wholeMarks.replaceChildren(...doubtful.map((cell) => square(cell, "doubt")), ...selection());
      magnifiedMarks.replaceChildren(...selection());
      /** @param {number} line */
      const from = (line) => Math.min(Math.max(line + 0.5 - MAGNIFIED / 2, 0), side - MAGNIFIED);
      const area =
        selected === null
          ? [0, 0, side, side]
          : [from(columnOf(selected)), from(rowOf(selected)), MAGNIFIED, MAGNIFIED];
      magnifier.setAttribute("viewBox", area.join(" "));
    },
  };
}
