// Lessons, dead ends, and what experts ask of an explanation.

import assert from "node:assert/strict";
import { EASY, NEEDS_CHAINS } from "../support/puzzles.js";

/** @import { Visitor } from "../support/visitor.js" */

const ONE_CHAIN_IS_ENOUGH = "009607400700090008002138700000000000600503007001000300070000010000020000208304609";

/** @type {Record<string, (house: number, place: number) => number>} */
const HOUSES = {
  row: (house, place) => house * 9 + place,
  column: (house, place) => place * 9 + house,
  box: (house, place) => (house - (house % 3) + Math.floor(place / 3)) * 9 + (house % 3) * 3 + (place % 3),
};

/**
 * What a pupil would do: finds a house with one empty cell, and the digit that it lacks.
 *
 * @param {string} grid
 * @param {string} kind
 */
function lastCell(grid, kind) {
  const nine = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const houses = nine.map((house) => nine.map((place) => HOUSES[kind](house, place)));
  const cells = houses.find((house) => house.filter((cell) => grid[cell] === "0").length === 1) ?? [];
  const cell = cells.find((each) => grid[each] === "0") ?? -1;
  const digit = cells.reduce((rest, each) => rest - Number(grid[each]), 45);
  return { cell: `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`, digit };
}

/** @param {Visitor} visitor */
async function stepCount({ page }) {
  return Number(await page.getByRole("slider", { name: "Step" }).getAttribute("max"));
}

/** @type {import("./index.js").Scenarios} */
export const learnScenarios = {
  async "the first three lessons are followed, with a wrong answer on the way"(visitor) {
    await visitor.presses("Learn");
    await visitor.reaches("Learn");
    await visitor.audits();
    await visitor.presses("Start with the first lesson");
    for (const kind of Object.keys(HOUSES)) {
      await visitor.reaches(`Last cell in a ${kind}`);
      await visitor.sees(/^Worked example/);
      await visitor.presses("Your turn");
      for (const number of [1, 2, 3]) {
        await visitor.sees(`Exercise ${number}.`);
        const { cell, digit } = lastCell(await visitor.grid(), kind);
        if (kind === "row" && number === 1) {
          await visitor.writes(cell, (digit % 9) + 1);
          await visitor.sees("does not go there");
          await visitor.audits();
        }
        await visitor.writes(cell, digit);
        await visitor.sees("Right!");
        await visitor.presses(number < 3 ? "Next exercise" : "Next lesson");
      }
    }
    await visitor.reaches("Hidden single");
    await visitor.reloads();
    await visitor.reaches("Hidden single");
    await visitor.presses("Back");
    await visitor.reaches("Learn");
    await visitor.reloads();
    await visitor.button("Last cell in a box done").waitFor();
  },

  async "an exercise counts once"(visitor) {
    /** @type {(number: number, left: number) => Promise<void>} */
    const solves = async (number, left) => {
      await visitor.sees(`Exercise ${number}.`);
      const { cell, digit } = lastCell(await visitor.grid(), "row");
      await visitor.writes(cell, digit);
      await visitor.sees(new RegExp(`Right! (${left}|${["One", "Two"][left - 1]}) more`));
    };
    await visitor.presses("Learn");
    await visitor.presses("Start with the first lesson");
    await visitor.presses("Your turn");
    await visitor.presses("Next exercise");
    await solves(2, 2);
    await visitor.reloads();
    await solves(2, 2);
    await visitor.presses("Read the lesson again");
    await visitor.presses("Your turn");
    await solves(1, 1);
    await visitor.presses("Next exercise");
    await visitor.sees("Exercise 3.");
  },

  async "an elimination is judged by the engine, and an answer that is shown does not count"(visitor) {
    const { page } = visitor;
    await visitor.presses("Learn");
    await visitor.presses("Pointing");
    await visitor.presses("Your turn");
    await visitor.presses("Where to look?");
    await visitor.sees(/Look at /);
    await visitor.presses("Show me");
    /** @param {string} role */
    const marked = (role) =>
      page
        .locator(`.cell > .${role}`)
        .first()
        .evaluate((mark) => [mark.parentElement?.ariaLabel ?? "", mark.textContent.trim()]);
    const answers = { "does not rule out": await marked("key"), "2 more": await marked("eliminate") };
    await visitor.presses("Read the lesson again");
    await visitor.presses("Your turn");
    await visitor.sees("Exercise 1.");
    for (const [verdict, [label, digit]] of Object.entries(answers)) {
      await page.getByRole("gridcell", { name: label }).click();
      await visitor.presses(digit);
      await visitor.sees(verdict);
    }
  },

  async "a dead end offers the next technique, or a puzzle made for the level"(visitor) {
    const { page } = visitor;
    await visitor.plays(EASY);
    await visitor.presses("Explain step by step");
    await page.getByRole("combobox").selectOption("beginner");
    await visitor.button("Learn: Hidden single").waitFor();
    assert.doesNotMatch(await page.locator(".sheet").innerText(), /hidden-single|--/);
    await visitor.presses("Go on with: Hidden single");
    await page.getByRole("slider", { name: "Step" }).press("End");
    await visitor.sees("without guessing");

    await page.getByRole("combobox").selectOption("beginner");
    await visitor.presses("Practise on a puzzle made for this level");
    await visitor.reaches("Your game");
    await visitor.presses("Explain step by step");
    await page.getByRole("switch", { name: "Fold the singles away" }).check();
    await visitor.sees(/^Step 1 of 1$/);
    await page.getByRole("combobox").selectOption("beginner");
    await visitor.sees(/^\d+ singles/);
    assert.match(await visitor.grid(), /^[1-9]{81}$/);
  },

  async "a chain is walked link by link, and written in Eureka notation"(visitor) {
    const { page } = visitor;
    await visitor.plays(ONE_CHAIN_IS_ENOUGH);
    await visitor.presses("Explain step by step");
    do await visitor.presses("Skip to the next elimination");
    while (!(await visitor.button("Link by link").count()));
    const links = await page.locator(".arrow").count();
    await page.getByRole("switch", { name: "Eureka notation" }).check();
    assert.match(await page.locator("code").innerText(), /=.*-.*r\d/);

    await visitor.presses("Link by link");
    await visitor.sees(new RegExp(`Link 1 of ${links} If r\\dc\\d is not \\d, then`));
    for (let link = 1; link < links; link++) await visitor.presses("Next link");
    assert.equal(await page.locator(".arrow:not(.trail)").count(), 1);
    assert.equal(await page.locator(".cell > .eliminate").count(), 0);
    await visitor.audits();
    await visitor.presses("Next link");
    await page.locator(".cell > .eliminate").first().waitFor();

    // In a forcing chain, one falsehood can lead to another.
    await visitor.plays(NEEDS_CHAINS);
    await visitor.presses("Explain step by step");
    await page.getByRole("slider", { name: "Step" }).fill("4");
    await visitor.presses("Link by link");
    for (let link = 1; link < 11; link++) await visitor.button("Next link").press("Enter");
    await visitor.sees("If r5c1 is not 2, then r5c3 is not 9.");
    assert.equal(await visitor.cell("r5c1").locator(".off").innerText(), "2");
    await visitor.button("Next link").press("Enter");
    await visitor.sees("If r5c3 is not 9, then, with what is known so far, r3c3 is 9.");
  },

  async "the path with fewest hard steps is offered"(visitor) {
    const { page } = visitor;
    await visitor.plays(ONE_CHAIN_IS_ENOUGH);
    await visitor.presses("Explain step by step");
    await visitor.sees("Step 1 of");
    const counts = [await stepCount(visitor)];
    for (const name of ["Fold the singles away", "Fewest hard steps"]) {
      await page.getByRole("switch", { name }).check();
      await page.locator(`input[type=range]:not([max="${counts.at(-1)}"])`).waitFor();
      counts.push(await stepCount(visitor));
    }
    assert.ok(counts[0] > counts[1] && counts[1] > counts[2], String(counts));
  },

  async "two switches turned before the engine answers both hold"(visitor) {
    const { page } = visitor;
    await visitor.plays(ONE_CHAIN_IS_ENOUGH);
    await visitor.presses("Explain step by step");
    const before = await stepCount(visitor);
    const switches = page.getByRole("switch", { name: /^(Fold the singles away|Fewest hard steps)$/ });
    await switches.evaluateAll((all) => all.map((each) => /** @type {HTMLElement} */ (each).click()));
    await page.locator(`input[type=range]:not([max="${before}"])`).waitFor();
    assert.equal(await switches.and(page.locator(":checked")).count(), 2);
  },

  async "a colouring's legend names its colours, and a lone candidate stays small"(visitor) {
    const { page } = visitor;
    await visitor.presses("Learn");
    await visitor.presses("Simple colouring");
    await visitor.sees(/^Worked example/);
    const legend = await page.locator(".legend").innerText();
    assert.match(legend, /colour B/);
    assert.doesNotMatch(legend, /true|false|fin/);

    await visitor.plays(EASY);
    await visitor.presses("Fill in all notes");
    const lone = page.getByRole("gridcell", { name: /notes \d$/ }).first();
    /** @param {Element} element */
    const size = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
    assert.ok((await lone.locator(".mark").evaluate(size)) < 0.6 * (await visitor.cell("r1c3").evaluate(size)));
  },
};
