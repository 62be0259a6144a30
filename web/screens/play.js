// Playing on, with help at hand and nothing given away until it is asked for.

import { flagProblems, viewOf } from "../board/view.js";
import { digitOf } from "../game/digits.js";
import { blanksOf, cluesAsText, cluesOnly, digitsAsText } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { actions, button } from "../ui/controls.js";
import { html, setText } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { cameFrom } from "./choose.js";
import { fillMarks, playerKeypad } from "./player-keypad.js";
import { askAboutPuzzle, verdictOn } from "./questions.js";

/** @import { IconName } from "../ui/icons.js" */
/** @import { Message } from "../ui/notice.js" */
/** @import { PuzzleRecord } from "../records.js" */

/** @type {Map<string, string>} The difficulty of the clues met so far. */
const labels = new Map();

/** @type {import("./screen.js").Opener} */
export async function playScreen(app) {
  const { game } = app;
  const shape = shapeOf(game.position);
  const clues = cluesAsText(game.position);
  const layout = await app.layout();
  if (!layout) return null;
  /** @type {Message | null} Stands until the next edit. */
  let news = null;
  /** @type {PuzzleRecord | null} */
  let lastCheck = null;

  const notice = new Notice();
  const keypad = playerKeypad(app, layout, say, () => game.position);
  const difficulty = html("small");
  /** @type {(id: string, icon: IconName, act: () => unknown) => HTMLElement} */
  const row = (id, icon, act) => button(t(id), act, { kind: "row", icon });
  /** @type {(id: string, icon: IconName, to: import("./screen.js").ScreenName) => HTMLElement} */
  const link = (id, icon, to) =>
    Object.assign(
      row(id, icon, () => app.go(to)),
      { id: `to-${to}` },
    );
  const ratingRow = link("web-rating-title", "gauge", "rating");
  ratingRow.append(difficulty);
  const panel = html(
    "div",
    { class: "panel" },
    keypad.element,
    actions(
      button(t("web-hint"), () => app.go("hint"), { kind: "primary", icon: "bulb", id: "to-hint" }),
      !game.position.clueMarks && button(t("web-check"), check),
      button(t("web-solve"), () => app.go("solution"), { id: "to-solution" }),
    ),
    notice.element,
    html(
      "div",
      { class: "rows" },
      link("web-explain", "steps", "explain"),
      !game.position.rules && !game.position.clueMarks && link("web-backtrack", "play", "backtrack"),
      ratingRow,
      row("web-fill-notes", "notes", async () => (await fillMarks(app, layout)) && scrollTo(0, 0)),
      link("web-share-title", "link", "share"),
      row("web-print", "print", () => print()),
      row("web-edit-clues", "pencil", () => app.go("review")),
      row("web-restart", "restart", restart),
    ),
  );

  /** @param {Message} message */
  function say(message) {
    news = message;
    app.draw();
  }

  /** @param {PuzzleRecord | null} record */
  function report(record) {
    if (!record) return;
    lastCheck = record;
    say(verdictOn(game.position, record));
  }

  async function check() {
    report(await askAboutPuzzle(app, "check", digitsAsText(game.position)));
    app.board.panToMarked();
    // Scrolling moves the keys under a finger, so it is only for a verdict that would be missed.
    const { top, bottom } = notice.element.getBoundingClientRect();
    if ((top + bottom) / 2 > innerHeight) notice.element.scrollIntoView({ block: "nearest" });
  }

  function restart() {
    app.edit(cluesOnly(game.position));
    say({ text: t("web-restarted") });
    scrollTo(0, 0);
  }

  /** A full grid earns its verdict, but where the mistakes are is still for the player to ask. */
  async function judgeFullGrid() {
    const record = await app.requests.quietly("check", digitsAsText(game.position));
    if (record?.complete && !record.mistakes?.length) report(record);
    else if (record && !record.error) say({ tone: "doubt", text: t("web-full-but-wrong") });
  }

  async function findDifficulty() {
    const record = labels.has(clues) ? null : await app.requests.quietly("rate", clues);
    if (!record?.rating) return;
    labels.set(clues, record.rating.label);
    app.draw();
  }

  const canBeJudged = () => !game.position.clueMarks && !blanksOf(game.position).length;

  return {
    title: t("web-play-title"),
    parent: cameFrom(game),
    home: true,
    panel,
    board() {
      const { entries } = game.position;
      const mistakes = lastCheck?.mistakes?.filter(
        ({ cell, entered }) => digitOf(entries[shape.cellNamed(cell)]) === entered,
      );
      return {
        cells: flagProblems(shape, viewOf(game.position), lastCheck && { ...lastCheck, mistakes }),
        editable: true,
      };
    },
    draw() {
      const label = labels.get(clues);
      setText(difficulty, label ? capitalised(t(`label-${label}`)) : "");
      const title = `${t("web-cells-left", { count: blanksOf(game.position).length })}.`;
      notice.say(news ?? { title, text: t("web-play-prompt", { label: label ?? "" }) });
      keypad.draw();
    },
    onEnter() {
      app.reach("play");
      if (canBeJudged()) judgeFullGrid();
      else findDifficulty();
    },
    onEdit() {
      news = null;
      if (canBeJudged()) judgeFullGrid();
    },
    onKey: keypad.onKey,
  };
}
