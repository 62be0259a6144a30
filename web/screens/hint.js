// A hint in three stages: where to look, which technique, and the steps that lead to the next digit.

import { needsCandidates } from "../board/evidence.js";
import { flagProblems, viewOf } from "../board/view.js";
import { changesBetween } from "../game/changes.js";
import { afterStep, withCandidates, withoutMistakes } from "../game/moves.js";
import { asText, digitsAsText, doubtsOf } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { actions, button, relabel } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { playerKeypad, whichNotes } from "./player-keypad.js";
import { askAboutPuzzle, verdictOn } from "./questions.js";
import { stepCard } from "./step-card.js";

/** @import { Position } from "../game/position.js" */

const LAST_STAGE = 3;

/** @type {WeakSet<import("../game/game.js").Game>} Those whose player wants hints in spite of doubtful cells. */
const insisted = new WeakSet();

/** @type {import("./screen.js").Opener} */
export async function hintScreen(app, _detail, remember) {
  const { game } = app;
  const shape = shapeOf(game.position);
  if (!(await goesOnDespiteDoubts(app))) return null;
  /** `index` is the step on show. `asked` is the position that the hint is about. */
  const state = remember({ stage: 1, index: 0, asked: game.position });
  /** @param {number} reveal */
  const fetchHint = (reveal) =>
    askAboutPuzzle(app, "hint", asText(state.asked), { reveal, marks: "auto", "to-digit": "auto" });
  const layout = await app.layout();
  const first = layout && (await fetchHint(state.stage));
  if (!layout || !first) return null;
  let record = first;
  /** The position as it was when the player last changed it here, with the steps before `done` taken. */
  let own = ownWork();

  function ownWork() {
    return changesBetween(game.position, state.asked).length ? { position: game.position, done: state.index } : null;
  }

  const steps = () => record.steps ?? [];
  /** @type {(position: Position, from: number, to?: number) => Position} */
  const taking = (position, from, to) =>
    steps()
      .slice(from, to)
      .reduce((next, step) => afterStep(layout, next, step), position);

  /** The board shows one set of notes, and the keys change that one. It is the engine's if the steps need it. */
  const shown = () => {
    if (own) return taking(own.position, own.done, state.index);
    const { candidates } = record;
    const start =
      candidates && steps().some(needsCandidates) ? withCandidates(game.position, candidates) : game.position;
    return taking(start, 0, state.index);
  };

  /**
   * A digit leaves the player's notes alone. A change of notes takes those on show, but replaces no jottings unasked.
   *
   * @param {boolean} notes
   */
  async function toChange(notes) {
    const kept = () => taking(game.position, own?.done ?? 0, state.index);
    if (!notes) return kept();
    const answer = record.marks_taken === "candidates" ? "filled" : await whichNotes(kept(), shown());
    return answer && { own: kept, filled: shown }[answer]();
  }

  async function eliminate() {
    const position = await toChange(true);
    if (position) finish(taking(position, state.index));
  }

  const card = stepCard(app, shape, layout);
  const aside = new Notice();
  const stages = html("ol", { class: "stages" });
  const remark = html("p", { class: "aside" });
  const keypad = playerKeypad(app, layout, (message) => aside.say(message), toChange);
  const next = button("", () => nextMove().act(), { kind: "primary" });
  const close = button(t("web-hint-close"), () => app.go("play"));
  const sheet = html("div", { class: "sheet" }, stages, ...card.parts, remark);
  const panel = html("div", { class: "panel" }, actions(next, close), sheet, keypad.element, aside.element);

  async function tellMore() {
    const more = await fetchHint(state.stage + 1);
    if (!more) return;
    record = more;
    state.stage++;
    showStep();
  }

  function showStep(index = state.index) {
    state.index = index;
    app.draw();
    app.board.panToMarked();
  }

  /** @param {Position} position */
  function finish(position) {
    app.edit(position);
    app.go("play");
  }

  /** @returns {{label: string, act: () => unknown}} */
  const nextMove = () => {
    const { position } = game;
    const { mistakes = [], struck = [] } = record;
    if (doubtsOf(position).length && (mistakes.length || struck.length)) {
      return { label: t("web-doubts-review"), act: () => app.go("review") };
    }
    if (mistakes.length) {
      const label = t("web-hint-erase", { count: mistakes.length });
      return { label, act: () => finish(withoutMistakes(layout, position, mistakes)) };
    }
    if (struck.length) return { label: t("web-hint-refill"), act: () => refill(struck) };
    const last = steps().at(-1);
    if (!last) return { label: t("web-hint-close"), act: () => app.go("play") };
    if (state.stage < LAST_STAGE) return { label: t(`web-hint-more-${state.stage}`), act: tellMore };
    if (state.index < steps().length - 1) return { label: t("web-hint-next"), act: () => showStep(state.index + 1) };
    // A digit is progress in itself, so the player's own notes stay. An elimination lives only in the candidates.
    if (last.place.length) return { label: t("web-hint-place"), act: () => finish(taking(position, 0)) };
    return { label: t("web-hint-eliminate"), act: eliminate };
  };

  /**
   * Gives the cells that lack their true digit all their candidates again, and keeps the other notes.
   *
   * @param {string[]} struck
   */
  async function refill(struck) {
    const { position } = game;
    const { candidates } = (await askAboutPuzzle(app, "hint", digitsAsText(position), { reveal: 1 })) ?? {};
    const cells = struck.map(shape.cellNamed);
    if (candidates)
      finish({
        ...position,
        marks: position.marks.map((marks, cell) => (cells.includes(cell) ? candidates[cell] : marks)),
      });
  }

  return {
    title: t("web-hint"),
    parent: "play",
    panel,
    board() {
      const cells = flagProblems(shape, viewOf(shown()), record);
      return { cells, drawing: card.mark(cells), editable: true };
    },
    draw() {
      const step = steps()[state.index];
      const { label } = nextMove();
      stages.hidden = !step;
      setChildren(stages, ...[1, 2, LAST_STAGE].map((number) => stageMarker(number, state.stage)));
      const whole = state.stage === LAST_STAGE;
      const count = whole && steps().length > 1 ? ` (${state.index + 1}/${steps().length})` : "";
      const title = whole ? capitalised(step?.name ?? "") + count : "";
      card.draw(step, step ? { title, text: step.text } : verdictOn(game.position, record));
      setText(remark, (step && record.message) || "");
      remark.hidden = !remark.textContent;
      relabel(next, label);
      close.hidden = label === close.textContent;
      keypad.draw();
    },
    onEnter() {
      app.board.select(null);
      app.board.panToMarked();
    },
    onEdit() {
      // Crossing out notes by hand is following the hint. A digit ends it.
      if (!steps().length || game.position.entries !== state.asked.entries) app.go("play");
      else own = ownWork();
    },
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
 * A hint about a misread grid can lead astray, so the doubtful cells are asked about first.
 *
 * @param {import("../app.js").App} app
 */
async function goesOnDespiteDoubts(app) {
  const count = doubtsOf(app.game.position).length;
  if (!count || insisted.has(app.game)) return true;
  const answer = await ask(t("web-hint-doubts", { count }), [
    ["review", t("web-hint-confirm-first", { count })],
    ["anyway", t("web-hint-anyway")],
  ]);
  if (answer === "review") await app.go("review");
  if (answer === "anyway") insisted.add(app.game);
  return answer === "anyway";
}
