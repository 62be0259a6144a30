// Correcting what was read, typing clues, and choosing among many puzzles.

import assert from "node:assert/strict";
import { drawPage, EASY, MEDIUM, MEDIUM_SOLUTION, printed, SEVERAL_SOLUTIONS } from "../support/puzzles.js";

/**
 * Resumes a reading with just these doubts, which no picture would give the reader for certain.
 *
 * @param {import("../support/visitor.js").Visitor} visitor
 * @param {object} doubts
 * @param {object} [unseen] The cells that the photo does not show.
 */
async function reviews(visitor, doubts, unseen) {
  const picture = `data:image/png;base64,${(await drawPage(visitor.page, [])).toString("base64")}`;
  const photo = { picture, written: "0".repeat(81), corrected: [], ...unseen };
  const game = { started: 1790000000000, stage: "review", givens: MEDIUM, photo, ...doubts };
  await visitor.uploads("games.json", JSON.stringify({ version: 2, games: [game] }));
  await visitor.presses(/^\d+ cells to go/);
  await visitor.reaches("Your grid");
}

/** @type {import("./index.js").Scenarios} */
export const reviewScenarios = {
  async "a clue entered in the review is in the solution over the photo, and in its download"(visitor) {
    const { page } = visitor;
    await visitor.uploads("paper.png", await drawPage(page, [MEDIUM]));
    await visitor.writes("r1c1", 7);
    await visitor.presses("Solve");
    await page.getByRole("switch", { name: "Show on my photo" }).check();
    await visitor.sees("The blue digits are the ones to copy");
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

  async "pencil marks in a picture reach the board"(visitor) {
    const marks = [...MEDIUM].map((_, cell) => ["357", "68"][cell] ?? "");
    await visitor.uploads("marked.png", printed(JSON.stringify({ givens: MEDIUM, marks }), "png"));
    await visitor.seesCell("Row 1, column 1: notes 3 5 7");
    await visitor.seesCell("Row 1, column 2: notes 6 8");
  },

  async "notes that may be misread accuse nobody until they are confirmed"(visitor) {
    // Every empty cell allows every digit, but for the first, which lacks its 7.
    const marks = [...MEDIUM].map((given, cell) => (given !== "0" ? "" : cell ? "123456789" : "35"));
    await reviews(visitor, { marks, unsureMarks: ["r1c1"] });
    await visitor.presses("Looks right");
    await visitor.readsHint();
    await visitor.sees("taken as all the candidates");
    await visitor.presses("Close");
    await visitor.presses("Edit the clues");
    await visitor.cell("r1c1").click();
    await visitor.presses("They’re right");
    await visitor.presses("Looks right");
    await visitor.presses("Hint");
    await visitor.seesCell("Row 1, column 1: notes 3 5, the right digit is missing");
  },

  async "cells that the photo does not show are asked for, and a doubtful sum is corrected"(visitor) {
    const rules = { size: 9, box: [3, 3], cages: [{ sum: 18, cells: ["r9c8", "r9c9"] }] };
    const givens = `${MEDIUM.slice(0, 3)}0${MEDIUM.slice(4)}`;
    const doubts = { givens, rules, doubtful: ["r1c4", "r2c1"], doubtfulRules: ["r9c8"] };
    await reviews(visitor, doubts, { outside: ["r1c4"], covered: ["r2c1"] });
    await visitor.sees("This cell is outside the picture");
    await visitor.presses("4");
    await visitor.sees("Something hides this cell");
    await visitor.presses("Yes, it’s empty");
    await visitor.sees("Is this cage right, with its sum of 18?");
    await visitor.presses("Correct it");
    for (const name of ["1", "3", "Done"]) await visitor.presses(name);
    await visitor.sees("28 clues, one solution");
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
