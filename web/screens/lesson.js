// One technique: what it is and a worked example, then positions in which the pupil finds the step.

import { Keys } from "../board/keypad.js";
import { viewOf } from "../board/view.js";
import { exerciseFor, LESSONS, taughtUpTo } from "../game/course.js";
import { characterOf, digitOf } from "../game/digits.js";
import { fetchLayout } from "../game/layout.js";
import { digitAt, emptyPosition } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { countSolvedExercise, nextExercise, solvedExercises } from "../storage/values.js";
import { actions, button, enable, relabel } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { cellWord } from "../ui/places.js";
import { playNewPuzzle } from "./generate.js";
import { ENOUGH_EXERCISES } from "./learn.js";
import { stepCard } from "./step-card.js";

/** @import { App } from "../app.js" */
/** @import { Exercise } from "../game/course.js" */
/** @import { Step } from "../records.js" */
/** @import { Message } from "../ui/notice.js" */
/** @import { Screen } from "./screen.js" */

/** @typedef {Exercise & {technique: string, number: number, card: ReturnType<typeof stepCard>}} Lesson */

const shape = shapeOf({});

/** @type {import("./screen.js").Opener} */
export async function lessonScreen(app, { technique = LESSONS[0], exercise: number = 0 }, remember) {
  const layout = await fetchLayout(app.requests, emptyPosition(null), () => {});
  const exercise = layout && (await exerciseFor(app.requests, layout, technique, number, t("web-working-lesson")));
  if (!layout || !exercise) return null;
  const lesson = { ...exercise, technique, number, card: stepCard(app, shape, layout) };
  const part = number ? practice(app, lesson, remember) : example(app, lesson);
  return { ...part, title: t(`technique-${technique}`), parent: "learn", shape };
}

/**
 * @param {App} app
 * @param {Lesson} lesson
 * @returns {Omit<Screen, "title">}
 */
function example(app, { technique, position, steps: [step], card }) {
  const practise = () => app.go("lesson", { technique, exercise: nextExercise(technique) });
  const panel = html(
    "div",
    { class: "panel" },
    actions(button(t("web-lesson-practise"), practise, { kind: "primary" })),
    html("p", {}, t(`web-teach-${technique}`)),
    html("div", { class: "sheet" }, ...card.parts),
    html("p", { class: "aside" }, t("web-lesson-names", { cell: cellWord(shape, "r3c4") })),
  );
  return {
    panel,
    board() {
      const cells = viewOf(position);
      return { cells, drawing: card.mark(cells) };
    },
    draw: () => card.draw(step, { title: t("web-lesson-example"), text: step.text }),
  };
}

/**
 * @param {App} app
 * @param {Lesson} lesson
 * @param {import("./screen.js").Remember} remember
 * @returns {Omit<Screen, "title">}
 */
function practice(app, { technique, number, position, steps, solution, card }, remember) {
  /** `found` is the step that ended the exercise. `verdict` names the message about the last answer. */
  const state = remember({ found: -1, helped: false, verdict: "", symbol: "" });
  const placing = !steps[0].eliminate.length;
  /** @type {Step} */
  const whereToLook = {
    ...steps[0],
    place: [],
    eliminate: [],
    notation: "",
    evidence: { focus: steps[0].evidence.focus },
  };
  const isOver = () => state.found >= 0;

  const keys = new Keys(shape.digits.map(shape.symbolOf), answer);
  const notice = new Notice();
  const sheet = html("div", { class: "sheet" }, ...card.parts);
  const help = button("", helpMore);
  const goOn = () => app.go("lesson", { technique, exercise: nextExercise(technique, number) });
  const next = button(t("web-lesson-next"), goOn, { kind: "primary", id: "next-exercise" });
  const following = LESSONS[LESSONS.indexOf(technique) + 1];
  const wholePuzzle = () => playNewPuzzle(app, { techniques: taughtUpTo(technique), size: 9 });
  const panel = html(
    "div",
    { class: "panel" },
    keys.element,
    actions(next, help),
    notice.element,
    sheet,
    html(
      "div",
      { class: "rows" },
      button(t("web-lesson-again"), () => app.go("lesson", { technique }), { kind: "row", icon: "book" }),
      button(t("web-lesson-whole-puzzle"), wholePuzzle, { kind: "row", icon: "grid" }),
    ),
  );

  /** @param {number} digit */
  function answer(digit) {
    if (isOver() || !digit) return;
    state.verdict = judge(app.board.selected, digit);
    state.symbol = shape.symbolOf(digit);
    if (isOver()) countSolvedExercise(technique, number);
    app.draw();
  }

  /**
   * @param {number | null} cell
   * @param {number} digit
   */
  function judge(cell, digit) {
    if (cell === null || digitAt(position, cell)) return "no-cell";
    state.found = steps.findIndex((step) =>
      (placing ? step.place : step.eliminate).some((it) => it.cell === shape.nameOf(cell) && it.digit === digit),
    );
    if (isOver()) return "right";
    const isTrue = digitOf(solution[cell]) === digit;
    if (placing) return isTrue ? "true-but-other" : "wrong-digit";
    return position.marks[cell].includes(characterOf(digit)) ? "not-ruled-out" : "no-candidate";
  }

  const isPassed = () => isOver() && solvedExercises(technique) >= ENOUGH_EXERCISES;

  function helpMore() {
    if (isPassed()) return following ? app.go("lesson", { technique: following }) : app.go("learn");
    Object.assign(state, { verdict: "" }, state.helped ? { found: 0 } : { helped: true });
    return app.draw();
  }

  /** @returns {Message | null} */
  function message() {
    const { verdict, symbol: digit } = state;
    if (verdict === "right") {
      const left = Math.max(ENOUGH_EXERCISES - solvedExercises(technique), 0);
      return { tone: "good", title: t("web-lesson-right"), text: t("web-lesson-left", { left }) };
    }
    if (verdict)
      return { tone: verdict === "wrong-digit" ? "bad" : "doubt", text: t(`web-lesson-${verdict}`, { digit }) };
    if (isOver()) return null;
    const task = t(placing ? "web-lesson-place" : "web-lesson-eliminate");
    return { title: t("web-lesson-exercise", { number }), text: state.helped ? steps[0].where : task };
  }

  return {
    panel,
    board() {
      const cells = viewOf(position);
      return { cells, drawing: card.mark(cells), editable: !isOver() };
    },
    draw() {
      const step = steps[state.found];
      card.draw(step ?? (state.helped ? whereToLook : undefined));
      sheet.hidden = !step;
      notice.say(message());
      for (const key of keys.buttons) enable(key, !isOver());
      next.classList.toggle("primary", isOver() && !isPassed());
      help.classList.toggle("primary", isPassed());
      relabel(help, t(isPassed() ? "web-lesson-following" : state.helped ? "web-lesson-show" : "web-lesson-where"));
      enable(help, !isOver() || isPassed());
    },
    onEnter: () => app.board.select(null),
    onKey: (event) => keys.onKey(event),
  };
}
