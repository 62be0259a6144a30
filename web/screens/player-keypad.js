// The keypad while playing: entries, pencil marks, revealing one cell, and a cage's combinations.

import { Keypad, notesSwitch } from "../board/keypad.js";
import { characterOf, digitOf } from "../game/digits.js";
import { enter, withCandidates, withEntries } from "../game/moves.js";
import { blanksOf, cluesAsText, cluesOnly, digitAt, toggleMark } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { t } from "../ui/language.js";
import { askAboutPuzzle } from "./questions.js";

/** @import { App } from "../app.js" */
/** @import { Layout } from "../game/layout.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Message } from "../ui/notice.js" */

/**
 * @param {App} app
 * @param {Layout} layout
 * @param {(message: Message) => void} say
 * @param {(notes: boolean) => Position | Promise<Position | null>} toChange The position in which a key changes the
 *   notes, or else a digit. Null if the player backs out.
 */
export function playerKeypad(app, layout, say, toChange) {
  const { game, board } = app;
  const shape = shapeOf(game.position);
  const notes = notesSwitch(app);
  const hasSums = shape.cages.some(({ sum }) => sum);
  const keypad = new Keypad(
    app,
    shape.digits.map(shape.symbolOf),
    write,
    notes.element,
    hasSums && button(t("web-cage"), () => say(combinations()), { kind: "tool", icon: "cage" }),
    button(t("web-reveal"), reveal, { kind: "tool", icon: "eye" }),
  );

  /** The selected cell if the player may write in it; otherwise says why not. */
  function writableCell() {
    const cell = board.selected;
    if (cell !== null && game.position.givens[cell] === "0") return cell;
    const action = button(t("web-edit-clues"), () => app.go("review"));
    say(cell === null ? { text: t("web-select-first") } : { text: t("web-cell-is-clue"), action });
    return null;
  }

  /** @param {number} digit */
  async function write(digit) {
    const cell = writableCell();
    if (cell === null) return;
    const position = await toChange(!digitAt(game.position, cell) && (!digit || app.noting));
    if (!position) return;
    const filled = digitAt(position, cell) > 0;
    if (!digit && !filled) return app.edit({ ...position, marks: position.marks.with(cell, "") });
    if (!digit || !app.noting) return app.edit(enter(layout, position, cell, digit));
    const emptied = filled ? enter(layout, position, cell, 0) : position;
    // A note in place of an entry is meant to be there, even if erasing has just brought it back.
    const back = filled && emptied.marks[cell].includes(characterOf(digit));
    app.edit(back ? emptied : toggleMark(emptied, cell, digit));
  }

  async function reveal() {
    const cell = writableCell();
    if (cell === null) return;
    const record = await askAboutPuzzle(app, "solve", cluesAsText(game.position));
    const position = await toChange(false);
    if (!record?.solution || !position) return;
    const digit = digitOf(record.solution[cell]);
    app.edit(enter(layout, position, cell, digit));
    say({ text: t("web-revealed", { digit: shape.symbolOf(digit) }) });
  }

  /** @returns {Message} The ways to make the chosen cage's sum with the digits that it already holds. */
  function combinations() {
    const index = shape.cageOf(board.selected);
    const { sum, cells } = shape.cages[index] ?? {};
    if (!sum) return { text: t("web-cage-choose") };
    const held = cells.map((cell) => digitAt(game.position, cell)).filter(Boolean);
    const ways = layout.combinations[index]
      .map((set) => [...set].map(digitOf))
      .filter((digits) => held.every((digit) => digits.includes(digit)));
    const text = ways.map((digits) => digits.map(shape.symbolOf).join("+")).join(", ");
    return { title: t("web-cage-sum", { sum, count: cells.length }), text: text || t("web-cage-none") };
  }

  return {
    element: keypad.element,
    draw() {
      keypad.draw({ noting: app.noting });
      notes.draw();
    },
    /** @param {KeyboardEvent} event */
    onKey: (event) => keypad.onKey(event) || notes.onKey(event),
  };
}

/**
 * The player's notes give way to candidates only if they agree with them, or the player says so.
 *
 * @param {Position} own
 * @param {Position} filled
 * @returns {Promise<"own" | "filled" | null>} Null if the player backs out.
 */
export async function whichNotes(own, filled) {
  if (blanksOf(own).every((cell) => !own.marks[cell] || own.marks[cell] === filled.marks[cell])) return "filled";
  return ask(t("web-explain-notes-question"), [
    ["own", t("web-explain-keep-notes")],
    ["filled", t("web-explain-take-candidates")],
  ]);
}

/**
 * Pencils every candidate into every empty cell, in place of the player's own marks. The engine is shown the clues
 * alone, so this says nothing of whether the entries are right.
 *
 * @param {App} app
 * @param {Layout} layout
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function fillMarks(app, layout) {
  const record = await askAboutPuzzle(app, "hint", cluesAsText(app.game.position), { level: "beginner", reveal: 1 });
  if (!record?.candidates) return false;
  const { position } = app.game;
  app.edit(withEntries(layout, withCandidates(cluesOnly(position), record.candidates), position.entries));
  return true;
}
