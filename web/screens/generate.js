// A new puzzle, of any kind by difficulty, or a classic one by the technique that it needs.

import { COURSE, taughtUpTo } from "../game/course.js";
import { Game } from "../game/game.js";
import { actions, button, menu, segments } from "../ui/controls.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { sizeName } from "../ui/kinds.js";
import { capitalised, t } from "../ui/language.js";

const DIFFICULTIES = ["easy", "medium", "hard", "diabolical"];

/** The sizes in which each kind is commonly printed. */
const KINDS = {
  classic: [4, 6, 8, 9, 12, 16],
  killer: [4, 6, 9],
  jigsaw: [5, 6, 7, 8, 9],
  diagonal: [6, 9],
  windoku: [9],
  samurai: [9],
};

/** @type {import("./screen.js").Opener} */
export function generateScreen(app, _detail, remember) {
  const kind = /** @type {keyof typeof KINDS} */ ("classic");
  const state = remember({ way: "difficulty", kind, size: 9, difficulty: "medium", technique: "x-wing" });
  const descriptions = DIFFICULTIES.map(() => html("small"));
  const choices = DIFFICULTIES.map((value, index) =>
    html(
      "label",
      { class: "card choice" },
      html("input", {
        type: "radio",
        name: "difficulty",
        checked: value === state.difficulty,
        change: () => (state.difficulty = value),
      }),
      html("span", {}, html("strong", {}, capitalised(t(`label-${value}`))), descriptions[index]),
    ),
  );
  const technique = html(
    "select",
    { change: (event) => (state.technique = event.target.value) },
    ...Object.entries(COURSE).map(([level, ids]) =>
      html(
        "optgroup",
        { label: capitalised(t(`level-${level}`)) },
        ...ids.map((id) =>
          html("option", { value: id, selected: id === state.technique }, capitalised(t(`technique-${id}`))),
        ),
      ),
    ),
  );
  const sizes = html("div");
  /** @type {[string, string][]} */
  const kinds = Object.keys(KINDS).map((name) => [name, capitalised(t(`web-kind-${name}`))]);
  const kindChoice = menu("web-generate-kind", kinds, state.kind, (chosen) => {
    state.kind = /** @type {keyof typeof KINDS} */ (chosen);
    if (!KINDS[state.kind].includes(state.size)) state.size = 9;
    app.draw();
  });
  const byDifficulty = html(
    "div",
    { class: "choices" },
    html("div", { class: "pair" }, kindChoice, sizes),
    html("div", { class: "choices", role: "radiogroup", "aria-label": t("web-rating-title") }, ...choices),
  );
  const byTechnique = html("label", { class: "stacked" }, t("web-generate-needs"), technique);
  /** @type {[string, string][]} */
  const ways = [
    ["difficulty", t("web-generate-by-difficulty")],
    ["technique", t("web-generate-by-technique")],
  ];
  const way = segments(t("web-generate-way"), ways, state.way, (chosen) => {
    state.way = chosen;
    app.draw();
  });

  function draw() {
    byDifficulty.hidden = state.way !== "difficulty";
    byTechnique.hidden = state.way !== "technique";
    /** @type {[string, string][]} */
    const offered = KINDS[state.kind].map((size) => [String(size), sizeName(size)]);
    setChildren(
      sizes,
      menu("web-size", offered, String(state.size), (size) => {
        state.size = Number(size);
        describe();
      }),
    );
    describe();
  }

  /** Only a classic 9×9 is labelled by its rating. The others go by the techniques that they need. */
  function describe() {
    const kind = state.kind === "classic" && state.size !== 9 ? "other" : state.kind;
    for (const [index, value] of DIFFICULTIES.entries())
      setText(descriptions[index], t(`web-generate-${value}`, { kind }));
  }

  function generate() {
    const { difficulty, kind, size, technique } = state;
    if (state.way === "difficulty") return playNewPuzzle(app, { difficulty, rules: kind, size });
    // The first techniques finish only puzzles that are made for them.
    const wish = COURSE.beginner.includes(technique) ? { techniques: taughtUpTo(technique) } : { needs: technique };
    return playNewPuzzle(app, { ...wish, size: 9 });
  }

  const make = button(t("web-generate-make"), generate, { kind: "primary", icon: "sparkle" });
  const panel = html("div", { class: "panel" }, way, byDifficulty, byTechnique, actions(make));
  return { title: t("web-generate-title"), parent: "start", panel, draw };
}

/**
 * @param {import("../app.js").App} app
 * @param {import("../engine/options.js").Options} wish
 */
export async function playNewPuzzle(app, wish) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const record = await app.requests.record("generate", "", { ...wish, seed });
  if (record) await app.receive(Game.from(record));
}
