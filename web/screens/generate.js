// A new puzzle, by difficulty or by the technique that it needs.

import { Game } from "../game/game.js";
import { actions, button, segments } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";

const DIFFICULTIES = ["easy", "medium", "hard", "diabolical"];

/** The techniques that people practise, and that turn up often enough to be found while one waits. */
const PRACTICE = {
  expert: [
    "hidden-single",
    "naked-single",
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
  ],
  master: [
    "x-wing",
    "swordfish",
    "skyscraper",
    "two-string-kite",
    "empty-rectangle",
    "xy-wing",
    "xyz-wing",
    "w-wing",
    "unique-rectangle",
    "bug-plus-one",
    "finned-x-wing",
  ],
  extreme: ["x-chain", "xy-chain", "aic", "als-xz"],
};

/** @type {import("../app.js").Opener} */
export function generateScreen(app) {
  let difficulty = "medium";
  const choices = DIFFICULTIES.map((value) =>
    html(
      "label",
      { class: "card choice" },
      html("input", {
        type: "radio",
        name: "difficulty",
        checked: value === difficulty,
        change: () => (difficulty = value),
      }),
      html(
        "span",
        {},
        html("strong", {}, capitalised(t(`label-${value}`))),
        html("small", {}, t(`web-generate-${value}`)),
      ),
    ),
  );
  const technique = html(
    "select",
    {},
    ...Object.entries(PRACTICE).map(([level, ids]) =>
      html(
        "optgroup",
        { label: capitalised(t(`level-${level}`)) },
        ...ids.map((id) => html("option", { value: id, selected: id === "x-wing" }, capitalised(t(`technique-${id}`)))),
      ),
    ),
  );
  const byDifficulty = html(
    "div",
    { class: "choices", role: "radiogroup", "aria-label": t("web-rating-title") },
    ...choices,
  );
  const byTechnique = html("label", { class: "stacked", hidden: true }, t("web-generate-needs"), technique);
  /** @type {[string, string][]} */
  const ways = [
    ["difficulty", t("web-generate-by-difficulty")],
    ["technique", t("web-generate-by-technique")],
  ];
  const way = segments(t("web-generate-way"), ways, "difficulty", (chosen) => {
    byDifficulty.hidden = chosen !== "difficulty";
    byTechnique.hidden = chosen !== "technique";
  });

  async function generate() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    /** @type {import("../engine/options.js").Options} */
    const wish = byTechnique.hidden ? { difficulty } : { needs: technique.value };
    const record = await app.requests.record("generate", "", { ...wish, seed });
    if (record) await app.open(Game.from(record));
  }

  const make = button(t("web-generate-make"), generate, { kind: "primary", icon: "sparkle" });
  const panel = html("div", { class: "panel" }, way, byDifficulty, byTechnique, actions(make));
  return { title: t("web-generate-title"), parent: "start", panel };
}
