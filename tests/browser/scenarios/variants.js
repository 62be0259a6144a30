// Other kinds and sizes of Sudoku, on every screen.

import assert from "node:assert/strict";
import { generated, MEDIUM, MEDIUM_SOLUTION, printed } from "../support/puzzles.js";
import { eventually } from "../support/visitor.js";

/** @import { Visitor } from "../support/visitor.js" */

/**
 * @param {Visitor} visitor
 * @param {...string} options
 */
async function opens(visitor, ...options) {
  const puzzle = generated(...options);
  await visitor.uploads("puzzle.json", puzzle.text);
  await visitor.reaches("Your game");
  await visitor.seesGrid(puzzle.givens);
  return puzzle;
}

/**
 * @param {Visitor} visitor
 * @param {string} solution
 */
async function getsEveryHelp(visitor, solution) {
  const before = await visitor.grid();
  await visitor.readsHint();
  await visitor.presses("Write it in");
  await visitor.reaches("Your game");
  const after = await visitor.grid();
  const changed = [...after].flatMap((digit, cell) => (digit === before[cell] ? [] : [cell]));
  assert.deepEqual(
    changed.map((cell) => after[cell]),
    [solution.replaceAll("-", "")[changed[0]]],
  );
  await visitor.presses("Explain step by step");
  await visitor.page.getByRole("slider", { name: "Step" }).press("End");
  await visitor.seesGrid(solution);
  await visitor.presses("Back");
  await visitor.presses("Solve");
  await visitor.reaches("Solution");
  await visitor.seesGrid(solution);
  await visitor.presses("Back");
  await visitor.reloads();
  await visitor.seesGrid(after);
}

/**
 * Follows the puzzle's link, as someone who has never seen it.
 *
 * @param {Visitor} visitor
 */
async function getsItsLink(visitor) {
  await visitor.presses("Share the puzzle");
  const link = await visitor.page.getByRole("textbox").inputValue();
  await visitor.forgets();
  await visitor.page.goto(link);
  await visitor.reaches("Your game");
}

/** @param {Visitor} visitor */
async function typesRules(visitor, size = "4×4") {
  await visitor.presses("Type a grid");
  await visitor.presses(/^Kind of puzzle/);
  await visitor.page.getByRole("combobox", { name: "Size" }).selectOption(size);
}

/** @type {import("./index.js").Scenarios} */
export const phoneVariantScenarios = {
  async "a killer is played with its combinations, hinted, explained, solved and shared"(visitor) {
    const { rules, givens, solution } = await opens(visitor, "--rules", "killer");
    const cage = rules.cages?.find(({ cells }) => cells.length === 2);
    assert.ok(cage);
    await visitor.cell(cage.cells[0]).click();
    await visitor.presses("Sums");
    const digits = cage.cells.map((name) => solution[(Number(name[1]) - 1) * 9 + Number(name[3]) - 1]);
    await visitor.sees(new RegExp(`${cage.sum} in 2 cells:.*${digits.sort().join("\\+")}`));
    await visitor.audits();
    await getsEveryHelp(visitor, solution);
    await getsItsLink(visitor);
    await visitor.seesGrid(givens);
    assert.match((await visitor.cell(cage.cells[0]).getAttribute("aria-label")) ?? "", new RegExp(`sum ${cage.sum}$`));
  },

  async "a samurai is magnified, panned, played and shared"(visitor) {
    const { givens, solution } = await opens(visitor, "--rules", "samurai");
    const width = async () => (await visitor.cell("r21c21").boundingBox())?.width ?? 0;
    assert.ok((await width()) < 20);
    await visitor.presses("Magnify the grid");
    assert.ok((await width()) > 40);
    const last = givens.lastIndexOf("0");
    const name = `r${Math.floor(last / 21) + 1}c${(last % 21) + 1}`;
    await visitor.writes(name, solution[last]);
    assert.ok(await visitor.page.locator(".frame").evaluate(({ scrollTop }) => scrollTop > 300));
    assert.equal(await visitor.cell(name).innerText(), solution[last]);
    await getsEveryHelp(visitor, solution);
    await getsItsLink(visitor);
    await visitor.seesGrid(givens);
  },

  async "a magnified board stays where it was, and pans to a hint or a mistake"(visitor) {
    const { page } = visitor;
    const { givens, solution } = await opens(visitor, "--rules", "samurai");
    /** @param {string} selector */
    const isInView = (selector) =>
      page
        .locator(selector)
        .first()
        .evaluate((cell) => {
          const { x, y, width, height } = cell.getBoundingClientRect();
          return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        });
    const last = givens.lastIndexOf("0");
    await visitor.cell(`r${Math.floor(last / 21) + 1}c${(last % 21) + 1}`).click();
    await visitor.presses("Magnify the grid");
    await visitor.presses("Hint");
    await visitor.reaches("Hint");
    assert.ok(await isInView(".cell.house"));
    await visitor.presses("Close");
    await visitor.reaches("Your game");
    assert.ok(await page.locator(".frame").evaluate(({ scrollTop }) => scrollTop > 0));

    await visitor.writes(`r${Math.floor(last / 21) + 1}c${(last % 21) + 1}`, (Number(solution[last]) % 9) + 1);
    await visitor.cell("r1c1").click();
    await visitor.presses("Check");
    await visitor.seesCell("wrong");
    assert.ok(await isInView(".cell.wrong"));
  },

  async "a killer is entered from nothing by touch, and a wrong sum is found and corrected"(visitor) {
    await typesRules(visitor);
    await visitor.page.getByRole("radio", { name: "Cages" }).check();
    // With the clues below, 1234 3412 2143 4321 is the only grid that makes these sums.
    const cages = { "r1c1 r1c2": "3", "r3c3 r3c4 r4c3": "19" };
    for (const [cells, sum] of Object.entries(cages)) {
      for (const cell of cells.split(" ")) await visitor.cell(cell).click();
      for (const key of sum) await visitor.presses(key);
    }
    await visitor.audits();
    await visitor.presses("Done");
    await visitor.seesCell(/^Row 3, column 3: empty, may be what blocks the puzzle, cage 2, sum 19/);

    await visitor.presses(/^Kind of puzzle/);
    await visitor.page.getByRole("radio", { name: "Cages" }).check();
    await visitor.cell("r4c3").click();
    await visitor.presses("9");
    await visitor.presses("Done");
    const clues = { r1c1: 1, r1c3: 3, r2c1: 3, r2c3: 1, r3c1: 2 };
    for (const [cell, digit] of Object.entries(clues)) await visitor.writes(cell, digit);
    await visitor.sees("Killer 4×4, 5 clues, one solution");
    await visitor.presses("Solve");
    await visitor.seesGrid("1234341221434321");
  },

  async "a jigsaw's regions are drawn by touch"(visitor) {
    await typesRules(visitor);
    await visitor.page.getByRole("radio", { name: "Regions" }).check();
    await visitor.cell("r1c3").click();
    await visitor.sees("Region 1 has 5 of its 4 cells");
    await visitor.presses("2");
    await visitor.cell("r2c2").click();
    await visitor.sees("Region 2 has 4 of its 4 cells");
    await visitor.audits();
    await visitor.presses("Done");
    await visitor.button(/Jigsaw 4×4$/).waitFor();
    await visitor.presses("1");
    await visitor.seesCell("Row 1, column 1: 1, clue, region 1");
    // Every blank differs between its solutions, so marking them would say nothing.
    await visitor.sees("several solutions so far");
    await visitor.seesCell("Row 1, column 3: empty, region 1");
  },
};

/** @type {import("./index.js").Scenarios} */
export const desktopVariantScenarios = {
  async "a 16×16 takes letters from the keyboard, and gets every kind of help"(visitor) {
    const { givens, solution } = await opens(visitor, "--size", "16");
    const cell = [...givens].findIndex((given, index) => given === "0" && solution[index] > "9");
    await visitor.cell(`r${Math.floor(cell / 16) + 1}c${(cell % 16) + 1}`).click();
    await visitor.page.keyboard.press(solution[cell].toLowerCase());
    await visitor.seesCell(`${solution[cell]}, yours`);
    await getsEveryHelp(visitor, solution);
    await visitor.presses(/^Difficulty/);
    await visitor.sees("exist only for classic");
  },

  async "New puzzle makes other kinds, which are listed among the games"(visitor) {
    await visitor.presses("New puzzle");
    await visitor.sees("Scanning the boxes is enough");
    await visitor.page.getByRole("combobox", { name: "Kind" }).selectOption("killer");
    await visitor.sees("Needs cage combinations");
    await visitor.page.getByRole("combobox", { name: "Kind" }).selectOption("jigsaw");
    await visitor.page.getByRole("combobox", { name: "Size" }).selectOption("6×6");
    await visitor.page.getByRole("radio", { name: /^Easy/ }).check();
    await visitor.presses("Make a puzzle");
    await visitor.seesCell(/^Row 6, column 6: .*region \d$/);
    await visitor.presses("Solve");
    await visitor.page.getByRole("radio", { name: "By region" }).check();
    await visitor.sees("Region 1 of 6");
    await visitor.presses("Back");
    await visitor.presses("New");
    await visitor.button(/Jigsaw 6×6/).waitFor();
  },

  async "a Sukaku is played within its marks, and shared with them"(visitor) {
    const marks = [...MEDIUM].map((given) => (given === "0" ? "123456789" : given));
    await visitor.uploads("sukaku.json", JSON.stringify({ givens: "0".repeat(81), marks }));
    await visitor.reaches("Your game");
    await getsEveryHelp(visitor, MEDIUM_SOLUTION);
    await getsItsLink(visitor);
    await visitor.seesCell(/^Row 1, column 4: notes 4$/);
  },

  async "clues that need the diagonals are offered them"(visitor) {
    const { givens, solution } = generated("--rules", "diagonal");
    await visitor.uploads("puzzle.txt", givens);
    await visitor.presses("Yes: Diagonal 9×9");
    await visitor.sees("one solution");
    await visitor.presses("Solve");
    await visitor.seesGrid(solution);
  },

  async "a picture of a killer is read, and solved over the photo"(visitor) {
    const { text, solution } = generated("--rules", "killer", "--size", "6");
    await visitor.uploads("killer.png", printed(text, "png"));
    await visitor.button(/Killer 6×6$/).waitFor();
    await visitor.confirmsDoubts();
    await visitor.presses("Solve");
    await visitor.page.getByRole("switch", { name: "Show on my photo" }).check();
    await visitor.seesGrid(solution);
    await eventually(() => visitor.page.locator(".board img").isVisible(), true);
    await visitor.audits();
  },
};
