// Correcting what was read, typing clues, and choosing among many puzzles.

import assert from "node:assert/strict";
import { drawPage, EASY, MEDIUM, MEDIUM_SOLUTION, SEVERAL_SOLUTIONS } from "../support/puzzles.js";

/** @type {import("./index.js").Scenarios} */
export const reviewScenarios = {
  async "a clue entered in the review is in the solution over the photo, and in its download"(visitor) {
    const { page } = visitor;
    await visitor.uploads("paper.png", await drawPage(page, [MEDIUM]));
    await visitor.writes("r1c1", 7);
    await visitor.presses("Solve");
    await page.getByRole("switch", { name: "Show on my photo" }).check();
    /** @param {string} cell */
    const isWritten = (cell) => visitor.cell(cell).evaluate((element) => getComputedStyle(element).fontSize !== "0px");
    for (const media of /** @type {const} */ (["print", null])) {
      await page.emulateMedia({ media });
      assert.deepEqual([await isWritten("r1c1"), await isWritten("r1c4")], [true, false]);
    }
    await visitor.uploads("solution.png", await visitor.downloads("Download"));
    await visitor.reaches("Your grid");
    await visitor.seesGrid(MEDIUM_SOLUTION);
  },

  async "a handwritten digit stays handwritten when it is erased and typed again, and notes can be corrected"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r1c1", 3);
    await visitor.presses("Edit the clues");
    await visitor.writes("r1c1", 0);
    await visitor.reloads();
    await visitor.writes("r1c1", 7);
    await visitor.seesCell("Row 1, column 1: 7, yours");
    await visitor.writes("r1c2", 6);
    await visitor.seesCell("Row 1, column 2: 6, clue");
    await visitor.presses("Notes");
    await visitor.writes("r1c3", 5);
    await visitor.presses("8");
    await visitor.seesCell("Row 1, column 3: notes 5 8");
  },

  async "typed clues with several solutions get a warning and marked cells, and 0 always moves on"(visitor) {
    await visitor.presses("Type a grid");
    await visitor.reaches("The clues");
    await visitor.page.keyboard.type(MEDIUM.slice(0, 9));
    await visitor.cell("r1c1").click();
    await visitor.page.keyboard.type(SEVERAL_SOLUTIONS);
    await visitor.seesGrid(SEVERAL_SOLUTIONS);
    await visitor.sees("several solutions, which differ in the marked cells");
    assert.ok(await visitor.page.getByRole("gridcell", { name: "differs between solutions" }).count());
    await visitor.audits();
  },

  async "every puzzle of a long file can be reached, and Back returns to it"(visitor) {
    await visitor.uploads("list.txt", `${`${EASY}\n`.repeat(129)}${MEDIUM}\n`);
    await visitor.sees("There are 130 puzzles here");
    await visitor.presses("Next");
    await visitor.presses("Next");
    await visitor.presses(/^Puzzle 130/);
    await visitor.seesGrid(MEDIUM);
    await visitor.page.goBack();
    await visitor.presses(/^Puzzle 129/);
    await visitor.seesGrid(EASY);
    await visitor.presses("Back");
    await visitor.reaches("Which puzzle?");
    await visitor.audits();
  },
};
