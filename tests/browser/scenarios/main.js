// The main job, from a photo to every kind of help.

import assert from "node:assert/strict";
import { drawPage, MEDIUM, MEDIUM_SOLUTION } from "../support/puzzles.js";

/** @type {import("./index.js").Scenarios} */
export const mainScenarios = {
  async "photo, fix a cell, solve, check, hint, explain and reload"(visitor) {
    await visitor.audits();
    const misprinted = `4${MEDIUM.slice(1)}`;
    await visitor.uploads("paper.png", await drawPage(visitor.page, [misprinted]));
    await visitor.reaches("Your grid");
    await visitor.seesGrid(misprinted);
    await visitor.page.getByRole("img", { name: "Your photo", exact: true }).waitFor();
    await visitor.audits();

    await visitor.presses("Solve");
    await visitor.sees("Compare the grid with your paper");
    await visitor.seesGrid(misprinted);
    await visitor.writes("r1c1", 0);
    await visitor.confirmsDoubts();
    await visitor.sees("28 clues, one solution");
    await visitor.presses("Looks right");
    await visitor.reaches("Your game");
    await visitor.seesGrid(MEDIUM);

    await visitor.presses("Solve");
    await visitor.seesGrid(MEDIUM_SOLUTION);
    await visitor.audits();
    await visitor.presses("Back");
    await visitor.seesGrid(MEDIUM);

    // A 3 here breaks no rule yet.
    await visitor.writes("r1c1", 3);
    await visitor.writes("r1c2", 6);
    await visitor.presses("Check");
    await visitor.seesCell("Row 1, column 1: 3, yours, wrong");
    assert.equal(await visitor.page.getByRole("gridcell", { name: "wrong" }).count(), 1);
    await visitor.audits();

    await visitor.presses("Hint");
    await visitor.presses("Erase the mistake");
    await visitor.reaches("Your game");
    const before = `06${MEDIUM.slice(2)}`;
    await visitor.presses("Hint");
    await visitor.presses("Which technique?");
    await visitor.button("Show the step").waitFor();
    await visitor.seesGrid(before);
    await visitor.presses("Show the step");
    await visitor.seesCell(/found/);
    await visitor.audits();
    await visitor.presses("Write it in");
    await visitor.reaches("Your game");
    const after = await visitor.grid();
    const written = [...after].flatMap((digit, cell) => (digit === before[cell] ? [] : [cell]));
    assert.equal(written.length, 1);
    assert.equal(after[written[0]], MEDIUM_SOLUTION[written[0]]);

    await visitor.presses("Explain step by step");
    await visitor.sees(/^Step 1 of/);
    const firstStep = await visitor.grid();
    await visitor.presses("Next");
    await visitor.sees(/^Step 2 of/);
    await visitor.audits();
    await visitor.presses("Previous");
    await visitor.seesGrid(firstStep);
    await visitor.page.getByRole("slider", { name: "Step" }).press("End");
    await visitor.seesGrid(MEDIUM_SOLUTION);

    await visitor.page.reload();
    await visitor.reaches("Your game");
    await visitor.seesGrid(after);
  },

  async "a bad file gets a clear message, and the page goes on working"(visitor) {
    const alert = visitor.page.getByRole("alert");
    const truncated = (await drawPage(visitor.page, [MEDIUM])).subarray(0, 40);
    for (const content of [truncated, "<img src=x> is no puzzle", ""]) {
      await visitor.uploads("broken.png", content);
      await visitor.button("Dismiss").waitFor();
      assert.match(await alert.innerText(), /(\w+\W+){3}/);
      assert.doesNotMatch(await alert.innerText(), /on our side|not text/);
      assert.equal(await alert.locator("img").count(), 0);
      if (!content) await visitor.audits();
      await visitor.presses("Dismiss");
    }
    await visitor.presses("Try the sample");
    await visitor.reaches("Your grid");
    await visitor.presses("Solve");
    await visitor.reaches("Solution");
    assert.match(await visitor.grid(), /^[1-9]{81}$/);
  },
};
