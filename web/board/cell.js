// One cell of the board, as it looks and as a screen reader says it.

import { digitOf } from "../game/digits.js";
import { html, setChildren } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { markPlace } from "./figure.js";

/** @import { Shape } from "../game/shape.js" */
/** @import { CellView } from "./view.js" */

/**
 * @param {HTMLElement} element
 * @param {Shape} shape
 * @param {number} cell
 * @param {CellView} view
 * @param {{selected: boolean, twin: boolean, tabStop: boolean}} state
 */
export function drawCell(element, shape, cell, view, { selected, twin, tabStop }) {
  const { digit, kind, marks, roles, flag, replaces, shade, inPhoto } = view;
  const classes = ["cell", digit && kind, flag && `flagged ${flag}`, shade, twin && "twin", inPhoto && "in-photo"];
  element.className = classes.filter(Boolean).join(" ");
  element.tabIndex = tabStop ? 0 : -1;
  element.dataset.replaces = replaces ? shape.symbolOf(replaces) : "";
  element.setAttribute("aria-selected", String(selected));
  element.setAttribute("aria-label", describe(shape, cell, view));
  if (digit) setChildren(element, shape.symbolOf(digit));
  else setChildren(element, ...[...marks].map(digitOf).map((mark) => drawMark(shape, mark, roles?.[mark])));
}

/**
 * @param {Shape} shape
 * @param {number} digit
 * @param {string} role
 */
function drawMark(shape, digit, role = "") {
  const mark = html("span", { class: `mark ${role}` }, `${shape.symbolOf(digit)} `);
  for (const [name, share] of Object.entries(markPlace(shape, digit)))
    mark.style.setProperty(`--${name}`, String(share));
  return mark;
}

/**
 * @param {Shape} shape
 * @param {number} cell
 * @param {CellView} view
 */
function describe(shape, cell, { digit, kind, marks, flag, replaces }) {
  const content = digit
    ? t(`web-cell-${kind}`, { digit: shape.symbolOf(digit) })
    : marks
      ? t("web-cell-marks", { marks: [...marks].map(digitOf).map(shape.symbolOf).join(" ") })
      : t("web-cell-empty");
  const { regions } = shape.rules;
  const cage = shape.cageOf(cell);
  const remarks = [
    t("web-cell", { row: shape.rowOf(cell) + 1, column: shape.columnOf(cell) + 1, content }),
    replaces ? t("web-cell-replaces", { digit: shape.symbolOf(replaces) }) : flag && t(`web-flag-${flag}`),
    regions && kind !== "region" && t("web-cell-region", { digit: [...new Set(regions)].indexOf(regions[cell]) + 1 }),
    cage >= 0 && t("web-cell-cage", { number: cage + 1, sum: shape.cages[cage].sum ?? 0 }),
  ];
  return remarks.filter(Boolean).join(", ");
}
