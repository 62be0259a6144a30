// The way to the solution, one step at a time, forwards and backwards.

import { legendOf, markStep } from "../board/evidence.js";
import { viewOf } from "../board/view.js";
import { characterOf } from "../game/digits.js";
import { afterStep, withCandidates, withEntries, withoutMistakes } from "../game/moves.js";
import { asText, blanksOf, cluesOnly, hasProgress } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { button, enable, menu, toggle } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { askAboutPuzzle } from "./questions.js";
import { stepper } from "./stepper.js";

const LEVELS = ["beginner", "expert", "master", "extreme"];

/** @type {import("./screen.js").Opener} */
export async function explainScreen(app, { fromClues = false, level = "extreme" }, remember) {
  const { game } = app;
  const shape = shapeOf(game.position);
  const state = remember({
    index: 0,
    withCandidates: true,
    start: fromClues ? cluesOnly(game.position) : game.position,
  });
  const layout = await app.layout();
  const record = layout && (await askAboutPuzzle(app, "explain", asText(state.start), { level, marks: "auto" }));
  if (!layout || !record) return null;

  const { steps = [], candidates = state.start.marks, mistakes = [], struck = [] } = record;
  /** The position before each step, and then the one reached. */
  const positions = [withCandidates(withoutMistakes(layout, state.start, mistakes), candidates)];
  for (const [index, step] of steps.entries()) positions.push(afterStep(layout, positions[index], step));

  const path = stepper(state, () => positions.length, showStep);
  const counter = html("h2");
  const notice = new Notice();
  const mending = new Notice();
  mending.say(mistakes.length || struck.length ? { tone: "doubt", text: t("web-explain-mended") } : null);
  const legend = html("ul", { class: "legend" });
  const slider = html("input", {
    type: "range",
    max: steps.length,
    "aria-label": t("web-explain-slider"),
    input: (event) => path.moveTo(Number(event.target.value)),
  });
  const nextElimination = () => steps.findIndex((step, index) => index > state.index && step.eliminate.length);
  const skip = button(t("web-explain-skip"), skipAhead, { kind: "row", icon: "end" });
  const playOn = button(t("web-explain-play"), () => playFromHere(), { kind: "row", icon: "pencil" });
  /** @type {[string, string][]} */
  const levels = LEVELS.map((value) => [value, capitalised(t(`level-${value}`))]);
  const levelChoice = menu("web-explain-level", levels, level, (chosen) =>
    app.go("explain", { fromClues, level: chosen }),
  );
  const candidatesChoice = toggle("web-explain-candidates", state.withCandidates, (on) => {
    state.withCandidates = on;
    app.draw();
  });

  const panel = html(
    "div",
    { class: "panel" },
    steps.length > 0 && path.element,
    html(
      "div",
      { class: "sheet" },
      steps.length > 0 && html("div", { class: "path" }, counter, slider),
      notice.element,
      legend,
    ),
    mending.element,
    html(
      "div",
      { class: "rows" },
      levelChoice,
      candidatesChoice,
      hasProgress(game.position) &&
        toggle("web-explain-from-clues", fromClues, (on) => app.go("explain", { fromClues: on, level })),
      steps.some(({ eliminate }) => eliminate.length) && skip,
      steps.length > 0 && playOn,
    ),
  );

  function skipAhead() {
    path.moveTo(nextElimination());
    // On a phone this button is below the step, whose start would stay hidden behind the board.
    scrollTo(0, 0);
  }

  function showStep() {
    app.draw();
    const [target] = [...(steps[state.index]?.place ?? []), ...(steps[state.index]?.eliminate ?? [])];
    if (target) app.board.panTo(shape.cellNamed(target.cell));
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
    const wanted = state.withCandidates || taken.some(({ eliminate }) => eliminate.length);
    const conflict = blanksOf(own).some((cell) => own.marks[cell] && own.marks[cell] !== filled.marks[cell]);
    /** @type {["own" | "filled", string][]} */
    const answers = [
      ["own", t("web-explain-keep-notes")],
      ["filled", t("web-explain-take-candidates")],
    ];
    const answer = !wanted ? "own" : conflict ? await ask(t("web-explain-notes-question"), answers) : "filled";
    if (!answer) return;
    app.edit({ own, filled }[answer]);
    app.go("play");
  };

  return {
    title: t("web-explain-title"),
    parent: "play",
    panel,
    board() {
      const step = steps[state.index];
      const cells = viewOf(positions[state.index]);
      const drawing = step ? markStep(shape, layout, cells, step) : [];
      // Without the other candidates, those of the step still show.
      if (!state.withCandidates)
        for (const view of cells)
          view.marks = Object.keys(view.roles ?? {})
            .map(Number)
            .map(characterOf)
            .join("");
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
      notice.say(step ? { title: capitalised(step.name ?? ""), text: step.text } : { text: record.message });
      setChildren(legend, ...(step ? legendOf(step) : []));
      enable(skip, nextElimination() >= 0);
      path.draw();
    },
    onKey: path.onKey,
  };
}
