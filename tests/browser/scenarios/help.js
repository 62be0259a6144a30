// Hints, explanations, the backtracking animation and the ratings.

import assert from "node:assert/strict";
import { EASY, MEDIUM, MEDIUM_SOLUTION, NEEDS_CHAINS, PLATINUM_BLONDE } from "../support/puzzles.js";

/** @import { Visitor } from "../support/visitor.js" */

/**
 * Goes through the three stages, and returns the hint's words.
 *
 * @param {Visitor} visitor
 */
async function wholeHint(visitor) {
  await visitor.presses("Hint");
  await visitor.presses("Which technique?");
  await visitor.presses("Show the step");
  await visitor.button(/^(Write it in|Put this in my notes)$/).waitFor();
  return visitor.page.getByRole("status").filter({ hasText: /\w/ }).first().innerText();
}

/** @type {import("./index.js").Scenarios} */
export const helpScenarios = {
  async "a few pencil marks do not change the hint"(visitor) {
    await visitor.plays(MEDIUM);
    const unmarked = await wholeHint(visitor);
    await visitor.presses("Close");
    await visitor.reaches("Your game");
    await visitor.presses("Notes");
    await visitor.writes("r1c1", 3);
    await visitor.writes("r1c2", 6);
    assert.equal(await wholeHint(visitor), unmarked);
  },

  async "a hint that only rules digits out is not given twice"(visitor) {
    await visitor.plays(NEEDS_CHAINS);
    await visitor.presses("Explain step by step");
    await visitor.presses("Skip to the next elimination");
    await visitor.page.getByRole("switch", { name: "Show all candidates" }).uncheck();
    await visitor.presses("Play on from here");
    const first = await wholeHint(visitor);
    await visitor.presses("Put this in my notes");
    await visitor.reaches("Your game");
    assert.notEqual(await wholeHint(visitor), first);
  },

  async "with full notes, a hint points out a true candidate that is missing"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.presses("Fill in all notes");
    await visitor.seesCell("Row 1, column 1: notes 3 5 6 7 8");
    await visitor.presses("Notes");
    await visitor.writes("r1c1", 7);
    await visitor.presses("Hint");
    await visitor.seesCell("Row 1, column 1: notes 3 5 6 8, the right digit is missing");
    await visitor.presses("Redo my notes");
    await visitor.seesCell("Row 1, column 1: notes 3 5 6 7 8");
  },

  async "chains are drawn as arrows, and a lower level stops short"(visitor) {
    const { page } = visitor;
    await visitor.plays(NEEDS_CHAINS);
    await visitor.presses("Explain step by step");
    do await visitor.presses("Skip to the next elimination");
    while (!(await page.getByText("weak link", { exact: true }).count()));
    assert.ok((await page.locator(".arrow").count()) >= 3);
    assert.ok(await page.locator(".cell .eliminate").count());
    await visitor.audits();

    await page.getByRole("combobox").selectOption("beginner");
    await page.getByRole("slider").waitFor({ state: "detached" });
    await visitor.seesGrid(NEEDS_CHAINS);
  },

  async "backtracking steps, runs, pauses and ends on the right counts"(visitor) {
    const counters = () => visitor.page.getByRole("definition").allInnerTexts();
    await visitor.plays(MEDIUM);
    await visitor.presses("Watch backtracking");
    for (let step = 0; step < 4; step++) await visitor.presses("One step");
    await visitor.sees("Row 1, column 1: 3 fits");
    assert.equal((await counters())[1], "3");
    await visitor.audits();
    await visitor.presses("Run");
    await visitor.page
      .getByRole("definition")
      .last()
      .getByText(/^\d\d+$/)
      .waitFor();
    await visitor.presses("Pause");
    const paused = await counters();
    await visitor.page.waitForTimeout(300);
    assert.deepEqual(await counters(), paused);

    await visitor.page.getByRole("slider").press("End");
    await visitor.presses("Run");
    await visitor.sees("the search is over");
    await visitor.seesGrid(MEDIUM_SOLUTION);
    assert.deepEqual(await counters(), ["1,442", "8,698"]);
  },

  async "a puzzle is rated on both scales"(visitor) {
    await visitor.plays(EASY);
    await visitor.presses(/^Difficulty/);
    await visitor.page.getByRole("heading", { name: "Easy" }).waitFor();
    await visitor.presses("Measure it");
    await visitor.sees(/η = 0\.[5-9]\d/);
    await visitor.audits();
  },

  async "long work shows its progress and can be cancelled"(visitor) {
    await visitor.plays(PLATINUM_BLONDE);
    await visitor.presses(/^Difficulty/);
    await visitor.presses("Measure it");
    await visitor.page.getByRole("progressbar", { name: "Measuring the magnitude…" }).waitFor();
    await visitor.presses("Cancel");
    await visitor.page.getByRole("progressbar").waitFor({ state: "detached" });
    await visitor.button("Measure it").waitFor();
    await visitor.presses("Back");
    await visitor.presses("Solve");
    await visitor.reaches("Solution");
  },
};
