// The path of lessons, from the last cell of a row upwards.

import { COURSE, LESSONS } from "../game/course.js";
import { solvedExercises } from "../storage/values.js";
import { actions, button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";

/** How many right answers finish a lesson. */
export const ENOUGH_EXERCISES = 3;

/** @type {import("./screen.js").Opener} */
export function learnScreen(app) {
  /** @param {string} technique */
  const isDone = (technique) => solvedExercises(technique) >= ENOUGH_EXERCISES;
  /** @param {string} technique */
  function row(technique) {
    const icon = isDone(technique) ? "tick" : "forward";
    const element = button(t(`technique-${technique}`), () => app.go("lesson", { technique }), { kind: "row", icon });
    const solved = solvedExercises(technique);
    const progress = isDone(technique)
      ? t("web-learn-done")
      : t("web-learn-progress", { solved, of: ENOUGH_EXERCISES });
    if (solved) element.append(html("small", {}, ` ${progress}`));
    return element;
  }
  const levels = Object.entries(COURSE).map(([level, techniques]) =>
    html("section", { class: "rows" }, html("h2", {}, capitalised(t(`level-${level}`))), ...techniques.map(row)),
  );
  const technique = LESSONS.find((each) => !isDone(each));
  const label = t(LESSONS.some(solvedExercises) ? "web-learn-resume" : "web-learn-begin");
  const panel = html(
    "div",
    { class: "panel" },
    html("p", { class: "lead" }, t("web-learn-lead")),
    technique && actions(button(label, () => app.go("lesson", { technique }), { kind: "primary" })),
    ...levels,
  );
  return { title: t("web-learn-title"), parent: "start", panel };
}
