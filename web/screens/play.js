// Playing on, with help at hand and nothing given away until it is asked for.

import { flagProblems, viewOf } from "../board/view.js";
import { cellNamed } from "../game/cells.js";
import { asText, blanksOf, cluesAsText, cluesOnly, EMPTY_POSITION } from "../game/position.js";
import { actions, button } from "../ui/controls.js";
import { html, setText } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { fillMarks, playerKeypad } from "./player-keypad.js";
import { askAboutPuzzle } from "./questions.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Message } from "../ui/notice.js" */
/** @import { PuzzleRecord } from "../records.js" */

/** @type {Map<string, string>} The difficulty of the clues met so far. */
const labels = new Map();

/** @type {import("../app.js").Opener} */
export function playScreen(app) {
  const { game } = app;
  /** @type {Message | null} Stands until the next edit. */
  let news = null;
  /** @type {PuzzleRecord | null} */
  let lastCheck = null;

  const notice = new Notice();
  const keypad = playerKeypad(app, say);
  const difficulty = html("small");
  /** @type {(id: string, icon: IconName, act: () => unknown) => HTMLElement} */
  const row = (id, icon, act) => button(t(id), act, { kind: "row", icon });
  const ratingRow = row("web-rating-title", "gauge", () => app.go("rating"));
  ratingRow.append(difficulty);
  const panel = html(
    "div",
    { class: "panel" },
    notice.element,
    keypad.element,
    actions(
      button(t("web-hint"), () => app.go("hint"), { kind: "primary", icon: "bulb" }),
      button(t("web-check"), check),
      button(t("web-solve"), () => app.go("solution")),
    ),
    html(
      "div",
      { class: "rows" },
      row("web-explain", "steps", () => app.go("explain")),
      row("web-backtrack", "play", () => app.go("backtrack")),
      ratingRow,
      row("web-fill-notes", "notes", async () => report(await fillMarks(app))),
      row("web-share-title", "link", () => app.go("share")),
      row("web-edit-clues", "pencil", () => app.go("review")),
      row("web-restart", "restart", restart),
    ),
  );

  const entriesAsText = () => asText({ ...game.position, marks: EMPTY_POSITION.marks });

  /** @param {Message} message */
  function say(message) {
    news = message;
    app.draw();
    scrollTo(0, 0);
  }

  /** @param {PuzzleRecord | null} record */
  function report(record) {
    if (!record) return;
    lastCheck = record;
    const certain = !game.position.doubtful.length;
    const tone = record.mistakes?.length ? "bad" : "good";
    say({ tone: certain ? tone : "plain", text: record.message });
  }

  async function check() {
    report(await askAboutPuzzle(app, "check", entriesAsText()));
  }

  function restart() {
    app.edit(cluesOnly(game.position));
    say({ text: t("web-restarted") });
  }

  /** A full grid earns its verdict, but where the mistakes are is still for the player to ask. */
  async function judgeFullGrid() {
    const record = await app.requests.quietly("check", entriesAsText());
    if (record?.complete && !record.mistakes?.length) report(record);
    else if (record) say({ tone: "doubt", text: t("web-full-but-wrong") });
  }

  async function findDifficulty() {
    const { givens } = game.position;
    const record = labels.has(givens) ? null : await app.requests.quietly("rate", cluesAsText(game.position));
    if (!record?.rating) return;
    labels.set(givens, record.rating.label);
    app.draw();
  }

  const isFull = () => !blanksOf(game.position).length;

  return {
    title: t("web-play-title"),
    parent: "start",
    home: true,
    panel,
    board() {
      const { entries } = game.position;
      const mistakes = lastCheck?.mistakes?.filter(({ cell, entered }) => Number(entries[cellNamed(cell)]) === entered);
      return { cells: flagProblems(viewOf(game.position), lastCheck && { ...lastCheck, mistakes }), editable: true };
    },
    draw() {
      const label = labels.get(game.position.givens);
      setText(difficulty, label ? capitalised(t(`label-${label}`)) : "");
      const title = `${t("web-cells-left", { count: blanksOf(game.position).length })}.`;
      notice.say(news ?? { title, text: t("web-play-prompt", { label: label ?? "" }) });
      keypad.draw();
    },
    onEnter() {
      app.reach("play");
      if (isFull()) judgeFullGrid();
      else findDifficulty();
    },
    onEdit() {
      news = null;
      if (isFull()) judgeFullGrid();
    },
    onKey: keypad.onKey,
  };
}
