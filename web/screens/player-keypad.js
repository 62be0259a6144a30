// The keypad while playing: entries, pencil marks, and revealing one cell.

import { Keypad } from "../board/keypad.js";
import { asText, cluesAsText, digitAt, EMPTY_POSITION, enter, toggleMark } from "../game/position.js";
import { button } from "../ui/controls.js";
import { t } from "../ui/language.js";
import { askAboutPuzzle } from "./questions.js";

/** @import { App } from "../app.js" */
/** @import { Message } from "../ui/notice.js" */

/** Outlives a screen, so that asking for a hint does not put the pencil down. */
let noting = false;

/**
 * @param {App} app
 * @param {(message: Message) => void} say
 */
export function playerKeypad(app, say) {
  const { game, board } = app;
  const notes = button(t("web-notes"), switchNoting, { kind: "tool", icon: "notes" });
  const keypad = new Keypad(app, write, notes, button(t("web-reveal"), reveal, { kind: "tool", icon: "eye" }));

  function switchNoting() {
    noting = !noting;
    app.draw();
  }

  /** The selected cell if the player may write in it; otherwise says why not. */
  function writableCell() {
    const cell = board.selected;
    if (cell !== null && game.position.givens[cell] === "0") return cell;
    const action = button(t("web-edit-clues"), () => app.go("review"));
    say(cell === null ? { text: t("web-select-first") } : { text: t("web-cell-is-clue"), action });
    return null;
  }

  /** @param {number} digit */
  function write(digit) {
    const cell = writableCell();
    if (cell === null) return;
    const { position } = game;
    if (noting && digit)
      app.edit(toggleMark(digitAt(position, cell) ? enter(position, cell, 0) : position, cell, digit));
    else app.edit(enter(position, cell, digit));
  }

  async function reveal() {
    const cell = writableCell();
    if (cell === null) return;
    const record = await askAboutPuzzle(app, "solve", cluesAsText(game.position));
    if (!record?.solution) return;
    const digit = Number(record.solution[cell]);
    app.edit(enter(game.position, cell, digit));
    say({ text: t("web-revealed", { digit }) });
  }

  return {
    element: keypad.element,
    draw() {
      keypad.draw();
      keypad.element.classList.toggle("noting", noting);
      notes.setAttribute("aria-pressed", String(noting));
    },
    /** @param {KeyboardEvent} event */
    onKey(event) {
      const onBoard = board.element.contains(document.activeElement);
      if (!onBoard || event.key.toLowerCase() !== "n" || event.ctrlKey || event.metaKey) return keypad.onKey(event);
      switchNoting();
      return true;
    },
  };
}

/**
 * Pencils every candidate into every empty cell, in place of the player's own marks.
 *
 * @param {App} app
 * @returns {Promise<import("../records.js").PuzzleRecord | null>} The engine's objection, if it has one.
 */
export async function fillMarks(app) {
  const unmarked = { ...app.game.position, marks: EMPTY_POSITION.marks };
  const record = await askAboutPuzzle(app, "hint", asText(unmarked), { level: "beginner", reveal: 1 });
  if (!record?.candidates || record.mistakes?.length) return record;
  app.edit({ ...unmarked, marks: record.candidates });
  return null;
}
