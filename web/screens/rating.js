// How hard the puzzle is: in plain words first, then on the two recognised scales.

import { cluesAsText } from "../game/position.js";
import { actions, button } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { capitalised, formatNumber, t } from "../ui/language.js";
import { gauge } from "./gauge.js";
import { askAboutPuzzle } from "./questions.js";

/** @import { Richter } from "../records.js" */

/** Where each label ends on the Sudoku Explainer scale. */
const LABEL_ENDS = { easy: 1.5, medium: 2.5, hard: 5, diabolical: Number.POSITIVE_INFINITY };
const RICHTER_SECONDS = 15;

/** @type {import("./screen.js").Opener} */
export async function ratingScreen(app, _detail, remember) {
  const state = remember({ richter: /** @type {Richter | undefined} */ (undefined) });
  const clues = cluesAsText(app.game.position);
  const { rating, message = null } = (await askAboutPuzzle(app, "rate", clues)) ?? {};
  if (!rating) return null;
  if (!rating.hardest_name) {
    app.alert(message);
    return null;
  }

  const dial = html("div", {}, gauge());
  const figures = html("div", { role: "status", tabindex: -1 });
  const measuring = actions(button(t("web-richter-measure"), measure, { kind: "primary", icon: "gauge" }));

  async function measure() {
    const options = { richter: true, "time-limit": RICHTER_SECONDS };
    state.richter = (await askAboutPuzzle(app, "rate", clues, options, t("web-working-richter")))?.richter;
    draw();
    if (state.richter) figures.focus();
  }

  function draw() {
    const { richter } = state;
    if (!richter) return;
    setChildren(dial, gauge(richter));
    setChildren(figures, ...richterFigures(richter));
    measuring.remove();
  }

  /** @param {number} se */
  const scales = (se) => [
    html(
      "section",
      { class: "sheet" },
      html("h2", {}, t("web-rating-se")),
      html("p", { class: "reading" }, formatNumber(se, 1)),
      labelScale(rating.label),
      html("p", { class: "aside" }, t("web-rating-se-meaning")),
    ),
    html(
      "section",
      { class: "sheet" },
      html("h2", {}, t("web-richter")),
      dial,
      figures,
      html("p", { class: "aside" }, t("web-richter-meaning", { seconds: RICHTER_SECONDS })),
      measuring,
    ),
  ];
  const panel = html(
    "div",
    { class: "panel rating" },
    html("h2", { class: "headline" }, capitalised(t(`label-${rating.label}`))),
    html("p", { class: "lead" }, t("web-rating-hardest", { technique: rating.hardest_name })),
    ...(rating.se ? scales(rating.se) : [html("p", { class: "aside" }, t("web-rating-classic-only"))]),
  );
  return { title: t("web-rating-title"), parent: "play", panel, onEnter: draw };
}

/** @param {string} current */
function labelScale(current) {
  const items = Object.entries(LABEL_ENDS).map(([label, end], index, all) => {
    const range = Number.isFinite(end) ? `< ${formatNumber(end, 1)}` : `≥ ${formatNumber(all[index - 1][1], 1)}`;
    const state = { class: label === current && "reached", "aria-current": label === current && "true" };
    return html("li", state, capitalised(t(`label-${label}`)), html("small", {}, range));
  });
  return html("ol", { class: "stages" }, ...items);
}

/** @param {Richter} richter */
function richterFigures({ eta, low, high, band, solved, trajectories, provisional }) {
  const value = eta === null ? `η > ${formatNumber(low, 2)}` : `η = ${formatNumber(eta, 2)}`;
  const name = t(`band-${band}`);
  const sentences = [
    high === null
      ? t("web-richter-bound")
      : t("web-richter-interval", { low: formatNumber(low, 2), high: formatNumber(high, 2) }),
    t("web-richter-runs", { solved: formatNumber(solved), runs: formatNumber(trajectories) }),
    provisional && eta !== null && t("web-richter-provisional"),
  ];
  return [
    html(
      "p",
      { class: "reading" },
      value,
      " ",
      html("small", {}, eta === null ? t("web-richter-at-least", { band: name }) : name),
    ),
    html("p", {}, sentences.filter(Boolean).join(" ")),
  ];
}
