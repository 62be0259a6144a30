// Playing on, and the page's own settings.

import assert from "node:assert/strict";
import { MEDIUM, MEDIUM_SOLUTION } from "../support/puzzles.js";

/** @type {import("./index.js").Scenarios} */
export const playScenarios = {
  async "entries, pencil marks and undo work from the keyboard"(visitor) {
    const { keyboard } = visitor.page;
    await visitor.plays(MEDIUM);
    await visitor.cell("r1c1").focus();
    await keyboard.type("n763n");
    await visitor.seesCell("Row 1, column 1: notes 3 6 7");
    await keyboard.press("ArrowRight");
    await keyboard.press("6");
    await visitor.seesCell("Row 1, column 1: notes 3 7");
    await keyboard.press("Control+z");
    await visitor.seesCell("Row 1, column 1: notes 3 6 7");
    await keyboard.press("Control+y");
    await visitor.seesCell("Row 1, column 2: 6, yours");

    await keyboard.press("End");
    await keyboard.press("5");
    await visitor.sees("one of the puzzle’s clues");
    await visitor.page.reload();
    await visitor.seesCell("Row 1, column 1: notes 3 7");
    await visitor.seesGrid(`06${MEDIUM.slice(2)}`);
  },

  async "one cell is revealed, and a finished grid is recognised"(visitor) {
    const entries = [...MEDIUM]
      .map((given, cell) => (given === "0" && cell > 1 ? MEDIUM_SOLUTION[cell] : "0"))
      .join("");
    await visitor.uploads("game.json", JSON.stringify({ givens: MEDIUM, entries }));
    await visitor.cell("r1c1").click();
    await visitor.presses("Reveal");
    await visitor.seesGrid(`70${MEDIUM_SOLUTION.slice(2)}`);
    await visitor.writes("r1c2", 5);
    await visitor.sees("something is not right");
    assert.equal(await visitor.page.getByRole("gridcell", { name: "wrong" }).count(), 0);
    await visitor.presses("6");
    await visitor.sees(/complete and correct/);
    await visitor.presses("Solve");
    await visitor.sees("You had already found it");
  },

  async "French and the dark theme are chosen, and remembered"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.presses("Hint");
    await visitor.reaches("Hint");
    const hint = visitor.page.getByRole("status").filter({ hasText: /\w/ }).first();
    const inEnglish = await hint.innerText();
    await visitor.presses("Dark theme");
    await visitor.presses("FR: Français");
    await visitor.reaches("Indice");
    assert.notEqual(await hint.innerText(), inEnglish);
    await visitor.page.reload();
    await visitor.reaches("Votre partie");
    await visitor.seesCell(/^Ligne 1, colonne 4\s: 4, chiffre de départ$/);
    await visitor.button("Thème clair").waitFor();
    await visitor.audits();
  },

  async "the browser's Back button and Escape go up one screen"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.presses("Solve");
    await visitor.reaches("Solution");
    await visitor.page.goBack();
    await visitor.reaches("Your game");
    await visitor.presses("Hint");
    await visitor.reaches("Hint");
    await visitor.page.keyboard.press("Escape");
    await visitor.reaches("Your game");
  },
};
