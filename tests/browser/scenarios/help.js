// Hints, explanations, the backtracking animation and the ratings.

import assert from "node:assert/strict";
import { EASY, MEDIUM, MEDIUM_SOLUTION, NEEDS_CHAINS, PLATINUM_BLONDE } from "../support/puzzles.js";

/** @type {import("./index.js").Scenarios} */
export const helpScenarios = {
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

  async "backtracking steps both ways with its reasons, prints its trace, runs, pauses and ends on the right counts"(
    visitor,
  ) {
    const counters = () => visitor.page.getByRole("definition").allInnerTexts();
    await visitor.plays(MEDIUM);
    await visitor.presses("Watch backtracking");
    for (let step = 0; step < 4; step++) await visitor.presses("One step");
    await visitor.sees("Row 1, column 1: 3 fits");
    assert.equal((await counters())[1], "3");
    await visitor.presses("One step back");
    await visitor.seesCell("Row 1, column 1: trying 3");
    await visitor.presses("One step back");
    await visitor.sees("2 is rejected, as its row already has one, in r1c9");
    await visitor.audits();
    await visitor.page.emulateMedia({ media: "print" });
    assert.match(await visitor.page.getByRole("listitem").nth(1).innerText(), /2 is rejected, as its row/);
    await visitor.page.emulateMedia({ media: null });
    await visitor.presses("Run");
    await visitor.page
      .getByRole("definition")
      .last()
      .getByText(/^\d\d+$/)
      .waitFor();
    await visitor.presses("Pause");
    const paused = await counters();
    await visitor.button("Run").waitFor();
    await visitor.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    assert.deepEqual(await counters(), paused);

    await visitor.page.getByRole("slider").press("End");
    await visitor.presses("Run");
    await visitor.sees("the search is over");
    await visitor.seesGrid(MEDIUM_SOLUTION);
    assert.deepEqual(await counters(), ["1,442", "8,698"]);
    await visitor.presses("One step back");
    await visitor.seesCell("Row 9, column 9: trying 7");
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
