// A hint in three stages: where to look, which technique, and the whole step.

import { legendOf, markStep, needsCandidates } from "../board/evidence.js";
import { flagProblems, viewOf } from "../board/view.js";
import { cellNamed } from "../game/cells.js";
import { afterStep, asText, enter } from "../game/position.js";
import { actions, button, relabel } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { fillMarks, playerKeypad } from "./player-keypad.js";
import { askAboutPuzzle } from "./questions.js";

/** @import { PuzzleRecord } from "../records.js" */

const LAST_STAGE = 3;

/** @type {import("../app.js").Opener} */
export async function hintScreen(app) {
  const { game } = app;
  /** @param {number} reveal */
  const ask = (reveal) => askAboutPuzzle(app, "hint", asText(game.position), { reveal });
  const first = await ask(1);
  if (!first) return null;
  let record = first;
  let stage = 1;

  const notice = new Notice();
  const aside = new Notice();
  const legend = html("ul", { class: "legend" });
  const stages = html("ol", { class: "stages" });
  const keypad = playerKeypad(app, (message) => aside.say(message));
  const next = button("", () => nextMove().act(), { kind: "primary" });
  const close = button(t("web-hint-close"), () => app.go("play"));
  const card = html("div", { class: "sheet" }, stages, notice.element, legend);
  const panel = html("div", { class: "panel" }, card, actions(next, close), aside.element, keypad.element);

  async function tellMore() {
    const more = await ask(stage + 1);
    if (!more) return;
    record = more;
    stage++;
    app.draw();
  }

  /** @returns {{label: string, act: () => unknown}} */
  function nextMove() {
    const { position } = game;
    const { steps: [step] = [], mistakes = [], struck = [], candidates = position.marks } = record;
    if (mistakes.length) {
      const erased = mistakes.reduce((rest, { cell }) => enter(rest, cellNamed(cell), 0), position);
      return { label: t("web-hint-erase", { count: mistakes.length }), act: () => app.edit(erased) };
    }
    if (struck.length) return { label: t("web-hint-refill"), act: () => fillMarks(app) };
    if (!step) return { label: t("web-hint-close"), act: () => app.go("play") };
    if (stage < LAST_STAGE) return { label: t(`web-hint-more-${stage}`), act: tellMore };
    if (!step.eliminate.length) return { label: t("web-hint-place"), act: () => app.edit(afterStep(position, step)) };
    // An elimination only counts for the next hint if the marks are complete.
    return { label: t("web-hint-eliminate"), act: () => app.edit(afterStep({ ...position, marks: candidates }, step)) };
  }

  return {
    title: t("web-hint"),
    parent: "play",
    panel,
    board() {
      const step = record.steps?.[0];
      const marks = (step && needsCandidates(step) && record.candidates) || game.position.marks;
      const cells = flagProblems(viewOf({ ...game.position, marks }), record);
      return { cells, drawing: step && markStep(cells, step), editable: true };
    },
    draw() {
      const step = record.steps?.[0];
      const { label } = nextMove();
      stages.hidden = !step;
      setChildren(stages, ...[1, 2, LAST_STAGE].map((number) => stageMarker(number, stage)));
      notice.say(
        step ? { title: stage === LAST_STAGE ? capitalised(step.name ?? "") : "", text: step.text } : obstacle(record),
      );
      setChildren(legend, ...(step ? legendOf(step) : []));
      relabel(next, label);
      close.hidden = label === close.textContent;
      keypad.draw();
    },
    onEnter: () => app.board.select(null),
    onEdit: () => app.go("play"),
    onKey: keypad.onKey,
  };
}

/**
 * @param {number} number
 * @param {number} current
 */
const stageMarker = (number, current) =>
  html(
    "li",
    { class: number <= current && "reached", "aria-current": number === current && "step" },
    t(`web-hint-stage-${number}`),
  );

/**
 * @param {PuzzleRecord} record
 * @returns {import("../ui/notice.js").Message}
 */
const obstacle = ({ mistakes, struck, message }) => ({
  tone: mistakes?.length || struck?.length ? "bad" : "plain",
  text: message,
});
