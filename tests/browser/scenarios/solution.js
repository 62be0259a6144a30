// Showing the solution, and saying when it cannot be trusted.

import assert from "node:assert/strict";
import { drawPage, MEDIUM, MEDIUM_SOLUTION, SEVERAL_SOLUTIONS } from "../support/puzzles.js";

/** @type {import("./index.js").Scenarios} */
export const solutionScenarios = {
  async "the solution comes a row or a box at a time, over the photo, in print and as a file"(visitor) {
    const { page } = visitor;
    await visitor.uploads("paper.png", await drawPage(page, [MEDIUM]));
    await visitor.presses("Solve");
    const readout = async () => (await page.getByRole("listitem").allInnerTexts()).join("");
    await page.getByRole("radio", { name: "By row" }).check();
    await visitor.presses("Next");
    await visitor.sees("Row 2 of 9");
    assert.equal(await readout(), MEDIUM_SOLUTION.slice(9, 18));
    await visitor.audits();
    await page.getByRole("radio", { name: "By box" }).check();
    assert.equal(await readout(), [0, 9, 18].map((start) => MEDIUM_SOLUTION.slice(start, start + 3)).join(""));

    await page.getByRole("switch", { name: "Show on my photo" }).check();
    await page.locator(".board img").waitFor();
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.getByRole("button").count(), 0);
    assert.ok(await page.getByRole("grid").isVisible());
    await page.emulateMedia({ media: null });

    // The reader itself is the judge of the downloaded picture.
    await page.getByRole("switch", { name: "Show on my photo" }).uncheck();
    await visitor.uploads("solution.png", await visitor.downloads("Download"));
    await visitor.reaches("Your grid");
    await visitor.seesGrid(MEDIUM_SOLUTION);
  },

  async "while a cell is doubtful, the solution comes with a warning"(visitor) {
    await visitor.page.goto(`${visitor.url}#v=1&givens=${MEDIUM}&doubtful=r1c1-r1c4`);
    await visitor.writes("r1c1", 7);
    await visitor.presses("Solve");
    await visitor.reaches("Solution");
    await visitor.sees("2 cells may be misread");
    await visitor.seesCell("Row 1, column 4: 4, clue, may be misread");
    assert.equal(await visitor.page.getByText("only solution").count(), 0);

    await visitor.presses("Review");
    await visitor.sees("2 cells to confirm");
    await visitor.audits();
    await visitor.presses("Yes, it’s a 7");
    await visitor.presses("Yes, it’s a 4");
    await visitor.presses("Solve");
    await visitor.sees("This is the only solution");
    assert.equal(await visitor.page.getByText("may be misread").count(), 0);
  },

  async "while a cell is doubtful, no verdict is firm, and a hint asks about it first"(visitor) {
    await visitor.page.goto(`${visitor.url}#v=1&givens=${MEDIUM}&doubtful=r1c4`);
    await visitor.presses("Check");
    await visitor.sees("only if the cells marked");
    await visitor.writes("r1c1", 3);
    await visitor.presses("Check");
    await visitor.seesCell("Row 1, column 1: 3, yours, may be wrong");
    await visitor.presses("Hint");
    await visitor.presses("Confirm that cell first");
    await visitor.presses("Yes, it’s a 4");
    await visitor.presses("Start playing");
    await visitor.presses("Hint");
    await visitor.button("Erase the mistake").waitFor();
  },

  async "with several solutions, Solve says so and Hint refuses"(visitor) {
    await visitor.plays(SEVERAL_SOLUTIONS);
    await visitor.presses("Solve");
    await visitor.sees(/434 solutions/);
    assert.ok(await visitor.page.getByRole("gridcell", { name: "differs between solutions" }).count());
    await visitor.presses("Back");
    await visitor.presses("Hint");
    await visitor.reaches("The clues");
    await visitor.sees("a puzzle with just one solution");
  },
};
