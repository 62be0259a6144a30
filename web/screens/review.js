// Making the board agree with the paper: checking what was read from a photo, or typing the clues.

import { Keypad } from "../board/keypad.js";
import { flagProblems, viewOf } from "../board/view.js";
import { countDigits, EMPTY_GRID, nameOf } from "../game/cells.js";
import { cluesAsText, confirm, correct, digitAt } from "../game/position.js";
import { actions, button, enable, relabel } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { reviewPhoto } from "./review-photo.js";

/** @import { App, Opener } from "../app.js" */
/** @import { Game } from "../game/game.js" */
/** @import { PuzzleRecord } from "../records.js" */
/** @import { Message } from "../ui/notice.js" */

const TYPING_PAUSE_MS = 200;

/** @type {Opener} */
export function reviewScreen(app, { refusal }) {
  const { game, board } = app;
  const typing = !game.photo;
  /** @type {PuzzleRecord | null} What the engine makes of the clues. */
  let verdict = refusal ?? null;
  /** Whether the user has just tried to go on with clues that will not do. */
  let refused = Boolean(refusal);

  const notice = new Notice();
  const photo = game.photo && reviewPhoto(game.photo.picture, select);
  const handwritten = button(t("web-handwritten"), switchHand, { kind: "tool", icon: "pencil" });
  const keypad = new Keypad(app, write, handwritten);
  const next = button("", goOn, { kind: "primary" });
  const skip = button(t("web-review-skip"), () => app.go("play"), { kind: "row", icon: "forward" });
  const panel = html(
    "div",
    { class: "panel" },
    html("div", { class: "question" }, photo?.magnifier, notice.element),
    keypad.element,
    actions(
      next,
      button(t("web-solve"), () => app.go("solution")),
    ),
    html("div", { class: "rows" }, skip, ...otherReadings(app)),
  );

  const selectedDoubt = () => game.position.doubtful.find((cell) => cell === board.selected);
  /** @param {number} cell */
  const isHandwritten = (cell) => game.position.entries[cell] !== "0";

  /** @param {number} cell */
  function select(cell) {
    board.select(cell);
    app.draw();
  }

  function selectNextDoubt() {
    const { doubtful } = game.position;
    if (doubtful.length) select(doubtful.find((cell) => cell > (board.selected ?? -1)) ?? doubtful[0]);
  }

  /** @param {number} digit */
  function write(digit) {
    const cell = board.selected;
    if (cell === null) return notice.say({ text: t("web-select-first") });
    const wasDoubtful = selectedDoubt() !== undefined;
    const wasBlank = !digitAt(game.position, cell);
    app.edit(correct(game.position, cell, digit, !isHandwritten(cell)));
    if (wasDoubtful) selectNextDoubt();
    else if (typing && (digit || wasBlank)) select(Math.min(cell + 1, 80));
  }

  function switchHand() {
    const cell = board.selected;
    if (cell === null) return;
    // This says who wrote the digit, not that the digit is right.
    const { doubtful } = game.position;
    app.edit({ ...correct(game.position, cell, digitAt(game.position, cell), isHandwritten(cell)), doubtful });
  }

  async function goOn() {
    const doubt = selectedDoubt();
    if (doubt !== undefined) app.edit(confirm(game.position, doubt));
    if (doubt !== undefined || game.position.doubtful.length) return selectNextDoubt();
    verdict ??= await app.requests.record("read", cluesAsText(game.position));
    if (verdict?.status === "unique") return app.go("play");
    refused = verdict !== null;
    app.draw();
  }

  /** @param {number} [pauseMs] */
  async function judge(pauseMs) {
    if (verdict?.givens === game.position.givens) return;
    verdict = null;
    verdict = (await app.requests.quietly("read", cluesAsText(game.position), pauseMs)) ?? verdict;
    app.draw();
  }

  /** @returns {Message} */
  function message() {
    const { doubtful, givens } = game.position;
    const clues = t("web-clues", { count: countDigits(givens) });
    if (doubtful.length && !refused) return doubtMessage(game, selectedDoubt());
    if (verdict?.status === "unique") {
      return { tone: "good", title: t("web-review-sound", { clues }), text: t("web-review-compare") };
    }
    if (verdict && (refused || !typing || verdict.status === "unsolvable")) {
      return { tone: "bad", text: `${verdict.message} ${t("web-review-misread")}` };
    }
    return {
      title: givens === EMPTY_GRID ? "" : `${clues}.`,
      text: t(typing ? "web-review-type" : "web-review-compare"),
    };
  }

  function nextLabel() {
    const doubt = selectedDoubt();
    if (doubt !== undefined) return t("web-review-confirm", { digit: digitAt(game.position, doubt) });
    if (game.position.doubtful.length) return t("web-review-next-doubt");
    return t(typing ? "web-review-play" : "web-review-accept");
  }

  return {
    title: t(typing ? "web-review-title-typed" : "web-review-title"),
    parent: "start",
    home: true,
    panel,
    photo: photo?.figure,
    board: () => ({ cells: flagProblems(viewOf(game.position), verdict), editable: true }),
    draw() {
      const cell = board.selected;
      notice.say(message());
      photo?.draw(cell, game.position.doubtful);
      keypad.draw();
      enable(handwritten, cell !== null && digitAt(game.position, cell) > 0);
      handwritten.setAttribute("aria-pressed", String(cell !== null && isHandwritten(cell)));
      relabel(next, nextLabel());
      skip.hidden = !game.position.doubtful.length;
    },
    onEnter() {
      app.reach("review");
      board.select(game.position.doubtful[0] ?? (typing ? (board.selected ?? 0) : board.selected));
      if (game.position.givens === EMPTY_GRID) board.focus();
      judge();
    },
    onEdit() {
      refused = false;
      judge(TYPING_PAUSE_MS);
    },
    onKey(event) {
      const cell = board.selected;
      const onBoard = board.element.contains(document.activeElement);
      if (onBoard && event.key === "Enter") goOn();
      else if (onBoard && event.key === " " && cell !== null) select(Math.min(cell + 1, 80));
      else if (typing && event.key === "Backspace" && cell && !digitAt(game.position, cell)) {
        select(cell - 1);
        app.edit(correct(game.position, cell - 1, 0, true));
      } else return keypad.onKey(event);
      return true;
    },
  };
}

/**
 * @param {Game} game
 * @param {number | undefined} cell The selected cell, if it is doubtful.
 * @returns {Message}
 */
function doubtMessage({ position, photo }, cell) {
  const title = t("web-review-doubts", { count: position.doubtful.length });
  if (cell === undefined) return { tone: "doubt", title, text: t("web-review-doubts-where") };
  const digit = digitAt(position, cell);
  const seen = photo?.corrected.find((corrected) => corrected.cell === nameOf(cell))?.seen;
  const question = t("web-review-question", { digit });
  return { tone: "doubt", title, text: seen ? `${t("web-review-seen", { seen })} ${question}` : question };
}

/**
 * Ways back to the picture, for when the reader took the wrong grid.
 *
 * @param {App} app
 */
function otherReadings(app) {
  const { source, photo } = app.game;
  if (!source) return [];
  return [
    source.records.length > 1 &&
      button(t("web-review-others"), () => app.go("choose", { source }), { kind: "row", icon: "grid" }),
    photo && button(t("web-corners-title"), () => app.go("corners", { source }), { kind: "row", icon: "picture" }),
  ];
}
