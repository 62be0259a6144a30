// The way to the solution, one step at a time, forwards and backwards.

import { viewOf } from "../board/view.js";
import { COURSE, LESSONS } from "../game/course.js";
import { characterOf } from "../game/digits.js";
import { afterStep, withCandidates, withEntries, withoutMistakes } from "../game/moves.js";
import { asText, cluesOnly, hasProgress } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { button, enable, menu, toggle } from "../ui/controls.js";
import { html, setText } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { cellWord } from "../ui/places.js";
import { playNewPuzzle } from "./generate.js";
import { whichNotes } from "./player-keypad.js";
import { askAboutPuzzle } from "./questions.js";
import { stepCard } from "./step-card.js";
import { stepper } from "./stepper.js";

/** @import { App } from "../app.js" */
/** @import { Shape } from "../game/shape.js" */
/** @import { Step } from "../records.js" */

/**
 * Which path to show, and how.
 *
 * @typedef {object} Route
 * @property {string} level The hardest level of technique allowed.
 * @property {string[]} techniques Those added at dead ends.
 * @property {boolean} fromClues Set the player's entries aside.
 * @property {boolean} shortest
 * @property {boolean} compact Fold each run of singles into one step.
 * @property {boolean} candidates Whether they all show.
 */

/** @type {Route} */
const USUAL = { level: "extreme", techniques: [], fromClues: false, shortest: false, compact: false, candidates: true };

/** @type {import("./screen.js").Opener} */
export async function explainScreen(app, { route = USUAL, technique: opensOn }, remember) {
  const { game } = app;
  const shape = shapeOf(game.position);
  const { level, techniques, shortest } = route;
  const state = remember({
    index: -1,
    candidates: route.candidates,
    start: route.fromClues ? cluesOnly(game.position) : game.position,
  });
  const layout = await app.layout();
  const options = { level, techniques: techniques.length > 0 && techniques, shortest, marks: "auto" };
  const record = layout && (await askAboutPuzzle(app, "explain", asText(state.start), options));
  if (!layout || !record) return null;

  const { candidates = state.start.marks, mistakes = [], struck = [], steps: everyStep = [] } = record;
  const steps = route.compact ? folded(shape, everyStep) : everyStep;
  /** The position before each step, and then the one reached. */
  const positions = [withCandidates(withoutMistakes(layout, state.start, mistakes), candidates)];
  for (const [index, step] of steps.entries()) positions.push(afterStep(layout, positions[index], step));
  const opening = opensOn ? steps.findIndex((step) => step.technique === opensOn) : 0;
  state.index = Math.min(Math.max(state.index < 0 ? opening : state.index, 0), steps.length);

  /** What the controls show. Several may be changed before the engine has answered for the first. */
  let chosenRoute = route;
  /** @type {(change: Partial<Route>, technique?: string) => unknown} */
  const reroute = (change, technique) => {
    chosenRoute = { ...chosenRoute, candidates: state.candidates, ...change };
    return app.go("explain", { route: chosenRoute, technique });
  };
  const card = stepCard(app, shape, layout);
  const path = stepper(state, () => positions.length, showStep);
  const counter = html("h2");
  const mending = new Notice();
  mending.say(mistakes.length || struck.length ? { tone: "doubt", text: t("web-explain-mended") } : null);
  const slider = html("input", {
    type: "range",
    max: steps.length,
    "aria-label": t("web-explain-slider"),
    input: (event) => path.moveTo(Number(event.target.value)),
  });
  const nextElimination = () => steps.findIndex((step, index) => index > state.index && step.eliminate.length);
  const skip = button(t("web-explain-skip"), skipAhead, { kind: "row", icon: "end" });
  const playOn = button(t("web-explain-play"), () => playFromHere(), { kind: "row", icon: "pencil" });
  const stuckAt = record.next_technique;
  const deadEnd = html("div", { class: "rows" }, ...(stuckAt ? waysOn(app, route, stuckAt, reroute) : []));
  /** @type {[string, string][]} */
  const levels = Object.keys(COURSE).map((value) => [value, capitalised(t(`level-${value}`))]);

  const panel = html(
    "div",
    { class: "panel" },
    steps.length > 0 && path.element,
    html("div", { class: "sheet" }, steps.length > 0 && html("div", { class: "path" }, counter, slider), ...card.parts),
    deadEnd,
    mending.element,
    html(
      "div",
      { class: "rows" },
      steps.some(({ eliminate }) => eliminate.length) && skip,
      steps.length > 0 && playOn,
      menu("web-explain-level", levels, level, (chosen) => reroute({ level: chosen, techniques: [] })),
      toggle("web-explain-candidates", state.candidates, (on) => {
        state.candidates = on;
        app.draw();
      }),
      toggle("web-explain-compact", route.compact, (compact) => reroute({ compact })),
      toggle("web-explain-shortest", shortest, (on) => reroute({ shortest: on })),
      hasProgress(game.position) &&
        toggle("web-explain-from-clues", route.fromClues, (fromClues) => reroute({ fromClues })),
    ),
  );

  function skipAhead() {
    path.moveTo(nextElimination());
    // On a phone this button is below the step, whose start would stay hidden behind the board.
    scrollTo(0, 0);
  }

  function showStep() {
    app.draw();
    app.board.panToMarked();
  }

  /** Takes the steps so far on the player's own board. Notes of theirs give way to candidates only if they agree. */
  const playFromHere = async () => {
    const taken = steps.slice(0, state.index);
    const own = taken.reduce(
      (next, step) => afterStep(layout, next, step),
      withoutMistakes(layout, game.position, mistakes),
    );
    // Digits of the player's that the steps have not reached rule out candidates too.
    const filled = withEntries(layout, positions[state.index], own.entries);
    const wanted = state.candidates || taken.some(({ eliminate }) => eliminate.length);
    const answer = wanted ? await whichNotes(own, filled) : "own";
    if (!answer) return;
    app.edit({ own, filled }[answer]);
    app.go("play");
  };

  return {
    title: t("web-explain-title"),
    parent: "play",
    panel,
    board() {
      const cells = viewOf(positions[state.index]);
      const drawing = card.mark(cells);
      // Without the other candidates, those of the step still show.
      for (const view of state.candidates ? [] : cells) {
        view.marks = Object.keys(view.roles ?? {})
          .map((digit) => characterOf(Number(digit)))
          .join("");
      }
      return { cells, drawing };
    },
    draw() {
      const step = steps[state.index];
      const where = step
        ? t("web-explain-step", { number: state.index + 1, count: steps.length })
        : t("web-explain-end");
      setText(counter, where);
      slider.value = String(state.index);
      slider.setAttribute("aria-valuetext", where);
      card.draw(step, step ? undefined : { text: record.message });
      deadEnd.hidden = Boolean(step) || !stuckAt;
      enable(skip, nextElimination() >= 0);
      path.draw();
    },
    onEnter: () => app.board.panToMarked(),
    onKey: path.onKey,
  };
}

/**
 * What a dead end offers.
 *
 * @param {App} app
 * @param {Route} route
 * @param {string} technique The simplest that would go on.
 * @param {(change: Partial<Route>, technique: string) => unknown} reroute
 */
function waysOn(app, { level, techniques }, technique, reroute) {
  const name = t(`technique-${technique}`);
  const goOn = () => reroute({ techniques: [...techniques, technique] }, technique);
  const practise = () => playNewPuzzle(app, { level, techniques: techniques.length > 0 && techniques, size: 9 });
  return [
    button(t("web-explain-go-on", { name }), goOn, { kind: "row", icon: "forward" }),
    LESSONS.includes(technique) &&
      button(t("web-explain-learn", { name }), () => app.go("lesson", { technique }), { kind: "row", icon: "book" }),
    button(t("web-explain-practise"), practise, { kind: "row", icon: "sparkle" }),
  ];
}

/**
 * The same path, with each run of singles as one step.
 *
 * @param {Shape} shape
 * @param {Step[]} steps
 * @returns {Step[]}
 */
function folded(shape, steps) {
  /** @type {Step[][]} */
  const runs = [];
  for (const [index, step] of steps.entries()) {
    if (step.single && steps[index - 1]?.single) runs.at(-1)?.push(step);
    else runs.push([step]);
  }
  return runs.map((run) => {
    if (run.length === 1) return run[0];
    const place = run.flatMap((step) => step.place);
    const name = t("web-explain-singles", { count: run.length });
    const text = place.map(({ cell, digit }) => `${cellWord(shape, cell)}=${shape.symbolOf(digit)}`).join(", ");
    return { name, text, where: "", single: true, place, eliminate: [], evidence: { focus: [] } };
  });
}
