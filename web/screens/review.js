// Making the board agree with the paper: checking what was read from a photo, or typing the clues.

import { outline } from "../board/evidence.js";
import { Keypad, notesSwitch } from "../board/keypad.js";
import { flagProblems, viewOf } from "../board/view.js";
import {
  cluesAsText,
  confirm,
  confirmRules,
  correct,
  digitAt,
  doubtsOf,
  hasClues,
  toggleMark,
} from "../game/position.js";
import { withRules } from "../game/rule-edits.js";
import { shapeOf } from "../game/shape.js";
import { actions, button, enable, relabel } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { kindName } from "../ui/kinds.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { cameFrom } from "./choose.js";
import { differInPlaces, digitWord, doubtMessage, verdictMessage } from "./review-messages.js";
import { reviewPhoto } from "./review-photo.js";

/** @import { App } from "../app.js" */
/** @import { PuzzleRecord } from "../records.js" */

const TYPING_PAUSE_MS = 200;

/** @type {import("./screen.js").Opener} */
export function reviewScreen(app, { refusal }, remember) {
  const { game, board } = app;
  const shape = shapeOf(game.position);
  const typing = !game.photo;
  /** `refused`: the user has just tried to go on with clues that will not do. */
  const state = remember({ refused: Boolean(refusal), visited: false });
  /** @type {PuzzleRecord | null} What the engine makes of the clues in `judged`. */
  let verdict = state.visited ? null : (refusal ?? null);
  let judged = verdict && cluesAsText(game.position);
  /** @type {Map<number, boolean>} Empty cells whose next digit the user has said is handwritten, or is not. */
  const hands = new Map();

  const notice = new Notice();
  const photo = game.photo && reviewPhoto(shape, game.photo.picture, select);
  const handwritten = button(t("web-handwritten"), switchHand, { kind: "tool", icon: "pencil" });
  const notes = notesSwitch(app);
  const keypad = new Keypad(app, shape.digits.map(shape.symbolOf), write, notes.element, handwritten);
  const next = button("", goOn, { kind: "primary" });
  const other = button("", () => app.go(ruleInDoubt() ? "rules" : "solution"), { id: "to-solution" });
  const skip = button(t("web-review-skip"), () => app.go("play"), { kind: "row", icon: "forward" });
  const kind = button(t("web-rules-title"), () => app.go("rules"), { kind: "row", icon: "cage", id: "to-rules" });
  kind.append(html("small", {}, kindName(game.position)));
  const panel = html(
    "div",
    { class: "panel" },
    keypad.element,
    actions(next, other),
    html("div", { class: "query" }, photo?.magnifier, notice.element),
    html("div", { class: "rows" }, kind, ...otherReadings(app), skip),
  );

  const digitInDoubt = () => game.position.doubtful.some((cell) => cell === board.selected);
  const ruleInDoubt = () => !digitInDoubt() && game.position.doubtfulRules.some((cell) => cell === board.selected);
  /** These bear on no digit, so they are shown but not asked about. */
  const notesInDoubt = () => game.position.unsureMarks.some((cell) => cell === board.selected);
  /** @param {number} cell */
  const isHandwritten = (cell) =>
    (digitAt(game.position, cell) ? undefined : hands.get(cell)) ?? game.isHandwritten(cell);
  /** @type {(cell: number, step: number) => number} */
  const beside = (cell, step) => shape.cells[shape.cells.indexOf(cell) + step] ?? cell;

  /** @param {number} cell */
  function select(cell) {
    board.select(cell);
    app.draw();
  }

  function selectNextDoubt() {
    const doubts = doubtsOf(game.position).sort((a, b) => a - b);
    if (doubts.length) select(doubts.find((cell) => cell >= (board.selected ?? 0)) ?? doubts[0]);
  }

  /** @param {number} digit */
  function write(digit) {
    const cell = board.selected;
    if (cell === null) return notice.say({ text: t("web-select-first") });
    const { position } = game;
    if (app.noting && digit) {
      return app.edit(toggleMark(digitAt(position, cell) ? correct(position, cell, 0, true) : position, cell, digit));
    }
    const wasDoubtful = digitInDoubt();
    app.edit(correct(position, cell, digit, !isHandwritten(cell)));
    hands.delete(cell);
    if (wasDoubtful) selectNextDoubt();
    else if (typing && !app.noting) select(beside(cell, 1));
  }

  function switchHand() {
    const cell = board.selected;
    if (cell === null) return;
    const { position } = game;
    const digit = digitAt(position, cell);
    // This says who wrote the digit, not that the digit is right.
    if (digit) return app.edit({ ...correct(position, cell, digit, isHandwritten(cell)), doubtful: position.doubtful });
    hands.set(cell, !isHandwritten(cell));
    app.draw();
  }

  async function goOn() {
    const [cell, doubts] = [board.selected ?? 0, doubtsOf(game.position)];
    if (digitInDoubt()) app.edit(confirm(game.position, cell));
    else if (ruleInDoubt()) app.edit(confirmRules(game.position, [cell]));
    if (doubts.length) return selectNextDoubt();
    verdict ??= (await app.requests.records("read", cluesAsText(game.position)))?.[0] ?? null;
    if (verdict?.status === "unique") return app.go("play");
    state.refused = verdict !== null;
    app.draw();
  }

  /** @param {number} [pauseMs] */
  async function judge(pauseMs) {
    const clues = cluesAsText(game.position);
    if (verdict && judged === clues) return;
    [verdict, judged] = [null, clues];
    if (!hasClues(game.position)) return;
    const record = await app.requests.quietly("read", clues, pauseMs);
    if (record?.error?.kind !== "stopped") verdict = record ?? verdict;
    app.draw();
  }

  function message() {
    if (doubtsOf(game.position).length && !state.refused) return doubtMessage(game, board.selected);
    if (notesInDoubt()) {
      const action = button(t("web-review-confirm-notes"), () => app.edit(confirm(game.position, board.selected ?? 0)));
      return { text: t("web-review-unsure-notes"), action };
    }
    const kinds = verdict?.unique_as ?? [];
    if (!kinds.length) return verdictMessage(game, verdict, state.refused);
    const ruled = withRules(game.position, Object.fromEntries(kinds.slice(0, 1).map((name) => [name, true])));
    const remedy = button(t("web-review-take-kind", { kind: kindName(ruled) }), () => app.edit(ruled));
    return { tone: /** @type {const} */ ("doubt"), text: t("web-review-other-kind"), remedy };
  }

  function nextLabel() {
    if (digitInDoubt()) return t("web-review-confirm", { digit: digitWord(game.position, board.selected ?? 0) });
    if (ruleInDoubt()) return t("web-review-confirm-rule");
    if (doubtsOf(game.position).length) return t("web-review-next-doubt");
    return t(typing ? "web-review-play" : "web-review-accept");
  }

  /** @param {KeyboardEvent} event */
  function onBoardKey({ key }) {
    const cell = board.selected;
    if (key === "Enter") goOn();
    else if (cell === null) return false;
    else if (key === " ") select(beside(cell, 1));
    else if (typing && (key === "Backspace" || key === "Delete")) {
      // Unlike 0, these do not go forwards.
      const erased = key === "Backspace" && !digitAt(game.position, cell) ? beside(cell, -1) : cell;
      select(erased);
      app.edit(correct(game.position, erased, 0, true));
    } else return false;
    return true;
  }

  return {
    title: t(typing ? "web-review-title-typed" : "web-review-title"),
    parent: cameFrom(game),
    home: true,
    correcting: true,
    panel,
    photo: photo?.figure,
    board() {
      // After an Undo of the rules, the board is ahead of this screen, which is being made again.
      if (shapeOf(game.position) !== shape) return { cells: viewOf(game.position), editable: true };
      const cells = flagProblems(shape, viewOf(game.position), verdict);
      const differing = verdict && (differInPlaces(game.position, verdict) || state.refused) ? verdict.differing : [];
      for (const name of differing ?? []) cells[shape.cellNamed(name)].flag ??= "differs";
      const cage = ruleInDoubt() && shape.cages[shape.cageOf(board.selected)];
      return { cells, drawing: cage ? [outline(shape, cage.cells, "base")] : [], editable: true };
    },
    draw() {
      const cell = board.selected;
      const doubts = doubtsOf(game.position);
      notice.say(message());
      photo?.draw(cell, doubts);
      keypad.draw({ typing: typing && !app.noting && !doubts.length, noting: app.noting });
      notes.draw();
      enable(handwritten, cell !== null);
      handwritten.setAttribute("aria-pressed", String(cell !== null && isHandwritten(cell)));
      relabel(next, nextLabel());
      relabel(other, t(ruleInDoubt() ? "web-review-correct-rule" : "web-solve"));
      skip.hidden = !doubts.length;
    },
    onEnter() {
      // Notes left on in the game would turn the first correction into a note.
      if (game.stage === "play") app.noting = false;
      app.reach("review");
      const doubts = doubtsOf(game.position);
      const chosen = doubts.find((cell) => cell === board.selected) ?? (state.visited ? undefined : doubts[0]);
      board.select(chosen ?? board.selected ?? (typing ? 0 : null));
      if (!hasClues(game.position)) board.focus();
      state.visited = true;
      judge();
    },
    onEdit() {
      state.refused = false;
      if (shapeOf(game.position) === shape) judge(TYPING_PAUSE_MS);
      else app.go("review");
    },
    onKey: (event) =>
      (board.element.contains(document.activeElement) && onBoardKey(event)) ||
      keypad.onKey(event) ||
      notes.onKey(event),
  };
}

/**
 * Ways back to the picture, for when the reader took the wrong grid.
 *
 * @param {App} app
 */
function otherReadings(app) {
  const { source, reading } = app.game;
  if (!source) return [];
  // A browser shows only the first page of a picture that has several.
  const onShow = source.displayable && (reading?.page ?? 1) === 1;
  return [
    source.records.length > 1 && button(t("web-review-others"), () => app.back(), { kind: "row", icon: "grid" }),
    onShow && button(t("web-corners-title"), () => app.go("corners", { source }), { kind: "row", icon: "picture" }),
  ];
}
