// The board, of any shape: an ARIA grid with one tab stop and arrow keys inside.

import { upTo } from "../game/digits.js";
import { shapeOf } from "../game/shape.js";
import { html, setChildren, svg } from "../ui/dom.js";
import { language, t } from "../ui/language.js";
import { drawCell } from "./cell.js";
import { drawFigure, sumsOf } from "./figure.js";
import { Zoom } from "./zoom.js";

/** @import { Shape } from "../game/shape.js" */
/** @import { CellView } from "./view.js" */

/**
 * @typedef {object} BoardView
 * @property {CellView[]} cells
 * @property {SVGElement[]} [drawing] Laid over the cells, one unit a cell.
 * @property {string | null} [photo] Laid under the cells.
 * @property {boolean} [editable]
 * @property {boolean} [answer] Whether the digits to copy should stand out from the rest.
 */

/** @type {Record<string, [down: number, right: number, toTheEnd: boolean]>} */
const MOVES = {
  ArrowLeft: [0, -1, false],
  ArrowRight: [0, 1, false],
  ArrowUp: [-1, 0, false],
  ArrowDown: [1, 0, false],
  Home: [0, -1, true],
  End: [0, 1, true],
  PageUp: [-1, 0, true],
  PageDown: [1, 0, true],
};

/** @type {((view: CellView) => boolean)[]} What a cell can be marked for, the most pressing first. */
const MARKED = [
  ({ flag }) => flag === "wrong" || flag === "struck" || flag === "unconfirmed",
  ({ shade, roles = {} }) => shade === "target" || Object.values(roles).includes("eliminate"),
  ({ shade }) => shade === "house" || shade === "pattern",
];

export class Board {
  /** @type {number | null} */
  selected = null;
  #listener;
  #shape = shapeOf({});
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} What each cell shows, so that only those that change are drawn again. */
  #drawn = [];
  /** @type {CellView[]} */
  #views = [];
  #rulers = ["across", "down"].map((side) => html("div", { class: `ruler ${side}`, "aria-hidden": "true" }));
  #ground = layer("figure");
  #lines = layer("figure lines");
  #drawing = layer("drawing");
  #photo = html("img", { alt: "", hidden: true });
  #grid = html("div", { role: "grid", keydown: (event) => this.#onKey(event) });
  #page = html("div", { class: "page" }, this.#ground, this.#photo, this.#grid, this.#lines, this.#drawing);
  #frame = html("div", { class: "frame" }, html("div", { class: "ruled" }, ...this.#rulers, this.#page));
  #zoom = new Zoom(this.#frame, () => this.#cells[this.selected ?? 0]);
  element = html("div", { class: "board" }, this.#frame);
  zoomButton = this.#zoom.button;

  /** @param {{selected: () => void, tapped: (cell: number) => void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {Shape} shape
   * @param {BoardView} view
   */
  show(shape, { cells, drawing = [], photo = null, editable = false, answer = false }) {
    if (shape !== this.#shape || !this.#cells.length) this.#lay(shape);
    this.#views = cells;
    this.#zoom.fit(shape.side, shape.side > 9 || shape.cages.length > 0);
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
    for (const cell of shape.cells) {
      const state = {
        selected: cell === selected,
        twin: selectedDigit > 0 && cells[cell].digit === selectedDigit,
        tabStop: cell === (this.selected ?? 0),
      };
      const drawn = JSON.stringify([cells[cell], state, language()]);
      if (drawn !== this.#drawn[cell]) drawCell(this.#cells[cell], shape, cell, cells[cell], state);
      this.#drawn[cell] = drawn;
    }
  }

  /**
   * For another game.
   *
   * @param {number | null} selected
   */
  reset(selected) {
    this.selected = selected;
    this.#zoom.reset();
  }

  /**
   * Moves the selection, and the keyboard's focus too if it is on the board. The caller redraws.
   *
   * @param {number | null} cell
   */
  select(cell) {
    this.selected = cell;
    if (cell === null) return;
    if (this.#grid.contains(document.activeElement)) this.focus();
    this.panTo(cell);
  }

  focus() {
    this.#cells[this.selected ?? 0].focus({ preventScroll: true });
  }

  /**
   * Brings a cell of a magnified board into view, and leaves the page where it is.
   *
   * @param {number} cell
   */
  panTo(cell) {
    if (!this.#frame.classList.contains("zoomed")) return;
    const [box, view] = [this.#cells[cell].getBoundingClientRect(), this.#frame.getBoundingClientRect()];
    const margin = box.width / 2;
    /** @type {(start: number, end: number) => number} */
    const shortfall = (start, end) => Math.min(start - margin, 0) + Math.max(end + margin, 0);
    this.#frame.scrollBy(
      shortfall(box.left - view.left, box.right - view.right),
      shortfall(box.top - view.top, box.bottom - view.bottom),
    );
  }

  /** Pans to what the board points at: a mistake, else what a step changes, else where to look. */
  panToMarked() {
    for (const isMarked of MARKED) {
      const cells = this.#shape.cells.filter((cell) => isMarked(this.#views[cell]));
      // If they do not all fit, the first ones are in view.
      for (const cell of cells.toReversed()) this.panTo(cell);
      if (cells.length) return;
    }
  }

  /** @param {Shape} shape */
  #lay(shape) {
    const { side } = shape;
    if (side ** 2 !== this.#cells.length) this.#makeCells(shape);
    this.#shape = shape;
    this.#drawn = [];
    this.element.style.setProperty("--side", String(side));
    this.element.classList.toggle("caged", shape.cages.length > 0);
    for (const each of [this.#ground, this.#lines, this.#drawing]) each.setAttribute("viewBox", `0 0 ${side} ${side}`);
    setChildren(this.#ground, ...drawFigure(shape, "ground", "windows", "diagonals"));
    // Browsers round a font of under one unit, so the sums are written large and scaled down.
    const sums = sumsOf(shape).map(({ x, y, text }) => svg("text", { x: x * 100 + 5, y: y * 100 + 26 }, text));
    const lines = drawFigure(shape, "thin", "cages", "thick");
    setChildren(this.#lines, ...lines, svg("g", { class: "sums", transform: "scale(0.01)" }, ...sums));
  }

  /** @param {Shape} shape */
  #makeCells({ side, emptyGrid, columnOf }) {
    if (emptyGrid[this.selected ?? 0] !== "0") this.selected = null;
    this.#cells = [...emptyGrid].map((blank, cell) =>
      blank === "0"
        ? html("div", {
            role: "gridcell",
            "aria-colindex": columnOf(cell) + 1,
            tabindex: -1,
            focus: () => this.#focused(cell),
            click: () => this.#listener.tapped(cell),
          })
        : html("div"),
    );
    const rows = upTo(side).map((row) =>
      html("div", { role: "row" }, ...this.#cells.slice(row * side, (row + 1) * side)),
    );
    this.#grid.setAttribute("aria-colcount", String(side));
    setChildren(this.#grid, ...rows);
    for (const ruler of this.#rulers)
      setChildren(ruler, ...upTo(side).map((line) => html("span", {}, String(line + 1))));
  }

  /** @param {number} cell */
  #focused(cell) {
    if (cell === this.selected) return;
    this.selected = cell;
    this.#listener.selected();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!MOVES[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, right, toTheEnd] = MOVES[event.key];
    const shape = this.#shape;
    const from = this.#cells.indexOf(/** @type {HTMLElement} */ (event.target));
    // Arrows leap over a samurai's gaps.
    const ahead = upTo(shape.side)
      .map((step) => shape.cellAt(shape.rowOf(from) + down * (step + 1), shape.columnOf(from) + right * (step + 1)))
      .filter((cell) => cell >= 0);
    const to = ahead.at(toTheEnd ? -1 : 0) ?? from;
    this.panTo(to);
    this.#cells[to].focus();
  }
}

/** @param {string} name */
function layer(name) {
  return svg("svg", { class: name, "aria-hidden": "true" });
}
