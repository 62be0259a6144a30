// The board: an ARIA grid of 81 cells, with one tab stop and arrow keys inside.

import { CELLS, columnOf, DIGITS, rowOf } from "../game/cells.js";
import { html, setChildren, svg } from "../ui/dom.js";
import { language, t } from "../ui/language.js";

/** @import { CellView } from "./view.js" */

/**
 * @typedef {object} BoardView
 * @property {CellView[]} cells
 * @property {SVGElement[]} [drawing] Laid over the cells, one unit a cell.
 * @property {string | null} [photo] Laid under the cells.
 * @property {boolean} [editable]
 * @property {boolean} [answer] Whether the digits to copy should stand out from the rest.
 */

/** @type {Record<string, (cell: number) => number>} */
const MOVES = {
  ArrowLeft: (cell) => (columnOf(cell) > 0 ? cell - 1 : cell),
  ArrowRight: (cell) => (columnOf(cell) < 8 ? cell + 1 : cell),
  ArrowUp: (cell) => (rowOf(cell) > 0 ? cell - 9 : cell),
  ArrowDown: (cell) => (rowOf(cell) < 8 ? cell + 9 : cell),
  Home: (cell) => cell - columnOf(cell),
  End: (cell) => cell - columnOf(cell) + 8,
  PageUp: (cell) => columnOf(cell),
  PageDown: (cell) => columnOf(cell) + 72,
};

export class Board {
  /** @type {number | null} */
  selected = null;
  #onSelect;
  #drawn = CELLS.map(() => "");
  #cells = CELLS.map((cell) => html("div", { role: "gridcell", tabindex: -1, focus: () => this.#focused(cell) }));
  #drawing = svg("svg", { class: "drawing", viewBox: "0 0 9 9", "aria-hidden": "true" });
  #photo = html("img", { alt: "", hidden: true });
  #grid = html(
    "div",
    { role: "grid", keydown: (event) => this.#move(event) },
    ...DIGITS.map((row) => html("div", { role: "row" }, ...this.#cells.slice(row * 9 - 9, row * 9))),
  );
  element = html("div", { class: "board" }, ruler("across"), ruler("down"), this.#photo, this.#grid, this.#drawing);

  /** @param {(cell: number) => void} onSelect */
  constructor(onSelect) {
    this.#onSelect = onSelect;
  }

  /** @param {BoardView} view */
  show({ cells, drawing = [], photo = null, editable = false, answer = false }) {
    this.#grid.setAttribute("aria-label", t("web-board"));
    this.#grid.setAttribute("aria-readonly", String(!editable));
    this.element.classList.toggle("editable", editable);
    this.element.classList.toggle("answer", answer);
    this.element.classList.toggle("on-photo", photo !== null);
    this.#photo.hidden = photo === null;
    if (photo && this.#photo.src !== photo) this.#photo.src = photo;
    this.#drawing.replaceChildren(...drawing);

    const selected = editable ? this.selected : null;
    // Evidence has its own shading, which equal digits would blur.
    const selectedDigit = selected === null || drawing.length ? 0 : cells[selected].digit;
    cells.forEach((view, cell) => {
      const state = {
        selected: cell === selected,
        twin: selectedDigit > 0 && view.digit === selectedDigit,
        tabStop: cell === (this.selected ?? 0),
      };
      const drawn = JSON.stringify([view, state, language()]);
      if (drawn !== this.#drawn[cell]) drawCell(this.#cells[cell], cell, view, state);
      this.#drawn[cell] = drawn;
    });
  }

  /**
   * Moves the selection, and the keyboard's focus too if it is on the board. The caller redraws.
   *
   * @param {number | null} cell
   */
  select(cell) {
    this.selected = cell;
    if (cell !== null && this.#grid.contains(document.activeElement)) this.#cells[cell].focus();
  }

  focus() {
    this.#cells[this.selected ?? 0].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  #focused(cell) {
    if (cell === this.selected) return;
    this.selected = cell;
    this.#onSelect(cell);
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#cells[move(this.#cells.indexOf(/** @type {HTMLDivElement} */ (event.target)))].focus();
  }
}

/** @param {"across" | "down"} side */
const ruler = (side) =>
  html("div", { class: `ruler ${side}`, "aria-hidden": "true" }, ...DIGITS.map((n) => html("span", {}, String(n))));

/**
 * @param {HTMLElement} element
 * @param {number} cell
 * @param {CellView} view
 * @param {{selected: boolean, twin: boolean, tabStop: boolean}} state
 */
function drawCell(element, cell, view, { selected, twin, tabStop }) {
  const { digit, kind, marks, roles, flag, replaces, shade, inPhoto } = view;
  const classes = ["cell", digit && kind, flag && `flagged ${flag}`, shade, twin && "twin", inPhoto && "in-photo"];
  element.className = classes.filter(Boolean).join(" ");
  element.tabIndex = tabStop ? 0 : -1;
  element.dataset.replaces = replaces ? String(replaces) : "";
  element.setAttribute("aria-selected", String(selected));
  element.setAttribute("aria-label", describe(cell, view));
  if (digit) setChildren(element, String(digit));
  else setChildren(element, ...[...marks].map((mark) => drawMark(mark, roles?.[Number(mark)])));
}

/**
 * @param {string} mark
 * @param {string} role
 */
const drawMark = (mark, role = "") => html("span", { class: `mark mark-${mark} ${role}` }, `${mark} `);

/**
 * @param {number} cell
 * @param {CellView} view
 */
function describe(cell, { digit, kind, marks, flag, replaces }) {
  const content = digit
    ? t(`web-cell-${kind}`, { digit })
    : marks
      ? t("web-cell-marks", { marks: [...marks].join(" ") })
      : t("web-cell-empty");
  const remark = replaces ? t("web-cell-replaces", { digit: replaces }) : flag && t(`web-flag-${flag}`);
  const label = t("web-cell", { row: rowOf(cell) + 1, column: columnOf(cell) + 1, content });
  return remark ? `${label}, ${remark}` : label;
}
