// Correcting or entering the rules: the kind of puzzle, its cages and its regions.

import { viewOf } from "../board/view.js";
import { countDigits } from "../game/digits.js";
import { shapeOf } from "../game/shape.js";
import { button, segments } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { reviewPhoto } from "./review-photo.js";
import { cageEditor } from "./rules-cages.js";
import { kindEditor } from "./rules-kind.js";
import { regionEditor } from "./rules-regions.js";

/**
 * One part of the screen.
 *
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {() => void} draw
 * @property {(cells: import("../board/view.js").CellView[]) => SVGElement[]} [mark] Shows its work on the board.
 * @property {(cell: number) => void} [onTap]
 * @property {(event: KeyboardEvent) => boolean} [onKey]
 */

const EDITORS = { kind: kindEditor, cages: cageEditor, regions: regionEditor };

/** @type {import("./screen.js").Opener} */
export function rulesScreen(app, _detail, remember) {
  const { game, board } = app;
  const inDoubt = game.position.doubtfulRules.some((cell) => cell === board.selected);
  const caged = shapeOf(game.position).cageOf(board.selected) >= 0;
  const state = remember({ part: inDoubt ? (caged ? "cages" : "regions") : "kind" });
  let { size, side } = shapeOf(game.position);
  /** @type {Editor} */
  let editor;

  const done = button(t("web-rules-done"), () => app.back(), { kind: "primary" });
  const holder = html("div");
  const photo = game.photo && reviewPhoto(shapeOf(game.position), game.photo.picture, (cell) => editor.onTap?.(cell));
  /** @type {[string, string][]} */
  const parts = Object.keys(EDITORS).map((part) => [part, t(`web-rules-${part}`)]);
  const choice = segments(t("web-rules-part"), parts, state.part, (part) => {
    edit(part);
    app.draw();
  });

  /** @param {string} part */
  function edit(part, from = /** @type {number | null} */ (null)) {
    state.part = part;
    editor = EDITORS[/** @type {keyof typeof EDITORS} */ (part)](app, from);
    setChildren(holder, editor.element);
  }
  edit(state.part, inDoubt ? board.selected : null);

  return {
    title: t("web-rules-title"),
    parent: "review",
    correcting: true,
    panel: html("div", { class: "panel" }, html("div", { class: "actions parts" }, choice, done), holder),
    photo: photo?.figure,
    board() {
      const cells = viewOf(game.position);
      return { cells, drawing: editor.mark?.(cells), editable: Boolean(editor.onTap) };
    },
    draw() {
      editor.draw();
      photo?.draw(editor.onTap ? board.selected : null, game.position.doubtfulRules);
    },
    onEdit() {
      const now = shapeOf(game.position);
      if (now.size === size && now.side === side) return;
      ({ size, side } = now);
      board.select(null);
      if (photo) app.go("rules");
      else if (state.part !== "kind") edit(state.part);
    },
    // Typing the clues begins at the top, not where the last cage or region was drawn.
    onLeave: () => game.photo || countDigits(game.position.givens) > 0 || board.select(null),
    onTap: (cell) => editor.onTap?.(cell),
    onKey(event) {
      const cell = board.element.contains(document.activeElement) ? board.selected : null;
      if (cell === null || (event.key !== " " && event.key !== "Enter")) return editor.onKey?.(event) ?? false;
      editor.onTap?.(cell);
      return true;
    },
  };
}
