// The way to the solution, one step at a time, forwards and backwards.

import { legendOf, markStep } from "../board/evidence.js";
import { viewOf } from "../board/view.js";
import { cellNamed, EMPTY_GRID } from "../game/cells.js";
import { afterStep, asText, cluesOnly, EMPTY_POSITION, enter } from "../game/position.js";
import { button, enable, field, toggle } from "../ui/controls.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { askAboutPuzzle } from "./questions.js";
import { stepper } from "./stepper.js";

const LEVELS = ["beginner", "expert", "master", "extreme"];

/** @type {import("../app.js").Opener} */
export async function explainScreen(app, { fromClues = false, level = "extreme" }) {
  const { game } = app;
  const start = fromClues ? cluesOnly(game.position) : game.position;
  const record = await askAboutPuzzle(app, "explain", asText(start), { level });
  if (!record) return null;

  const { steps = [], candidates = start.marks, mistakes = [], struck = [] } = record;
  const mended = mistakes.reduce((rest, { cell }) => enter(rest, cellNamed(cell), 0), start);
  /** The position before each step, and then the one reached. */
  const positions = [{ ...mended, marks: candidates }];
  for (const [index, step] of steps.entries()) positions.push(afterStep(positions[index], step));
  let withCandidates = true;

  const path = stepper(positions.length, () => app.draw());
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
  const nextElimination = () => steps.findIndex((step, index) => index > path.index && step.eliminate.length);
  const skip = button(t("web-explain-skip"), skipAhead, { kind: "row", icon: "end" });
  const playOn = button(t("web-explain-play"), playFromHere, { kind: "row", icon: "pencil" });
  const levelChoice = html(
    "select",
    { id: "level", change: (event) => app.go("explain", { fromClues, level: event.target.value }) },
    ...LEVELS.map((value) => html("option", { value, selected: value === level }, capitalised(t(`level-${value}`)))),
  );
  const candidatesChoice = toggle("web-explain-candidates", withCandidates, (on) => {
    withCandidates = on;
    app.draw();
  });
  const hasProgress = game.position.entries !== EMPTY_GRID || game.position.marks.some(Boolean);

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
      field(t("web-explain-level"), levelChoice),
      candidatesChoice,
      hasProgress && toggle("web-explain-from-clues", fromClues, (on) => app.go("explain", { fromClues: on, level })),
      steps.some(({ eliminate }) => eliminate.length) && skip,
      steps.length > 0 && playOn,
    ),
  );

  function skipAhead() {
    path.moveTo(nextElimination());
    // On a phone this button is below the step, whose start would stay hidden behind the board.
    scrollTo(0, 0);
  }

  function playFromHere() {
    const needsMarks = steps.slice(0, path.index).some(({ eliminate }) => eliminate.length);
    const position = positions[path.index];
    app.edit(withCandidates || needsMarks ? position : { ...position, marks: EMPTY_POSITION.marks });
    app.go("play");
  }

  return {
    title: t("web-explain-title"),
    parent: "play",
    panel,
    board() {
      const step = steps[path.index];
      const cells = viewOf(positions[path.index]);
      const drawing = step ? markStep(cells, step) : [];
      // Without the other candidates, those of the step still show.
      if (!withCandidates) for (const view of cells) view.marks = Object.keys(view.roles ?? {}).join("");
      return { cells, drawing };
    },
    draw() {
      const step = steps[path.index];
      const where = step
        ? t("web-explain-step", { number: path.index + 1, count: steps.length })
        : t("web-explain-end");
      setText(counter, where);
      slider.value = String(path.index);
      slider.setAttribute("aria-valuetext", where);
      notice.say(step ? { title: capitalised(step.name ?? ""), text: step.text } : { text: record.message });
      setChildren(legend, ...(step ? legendOf(step) : []));
      enable(skip, nextElimination() >= 0);
      path.draw();
    },
    onKey: path.onKey,
  };
}
