// Saved games and shared links. The version-1 texts here must keep opening in every later version of the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { EASY, MEDIUM } from "../support/puzzles.js";

const KEY = "sudokulens.games";

/**
 * @param {import("../support/visitor.js").Visitor} visitor
 * @param {string} stored
 */
async function returnsWith({ page }, stored) {
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, stored]);
  await page.reload();
}

const versionOne = () => readFile(new URL("../support/games-v1.json", import.meta.url), "utf8");

/** @type {import("./index.js").Scenarios} */
export const keepingScenarios = {
  async "a version-1 game opens"(visitor) {
    await returnsWith(visitor, await versionOne());
    await visitor.reaches("Your game");
    await visitor.seesGrid(`7${MEDIUM.slice(1)}`);
    await visitor.seesCell("Row 1, column 1: 7, yours");
    await visitor.seesCell("Row 1, column 2: notes 6 8");
    await visitor.presses("Review");
    await visitor.sees("It looks like 9, but that does not fit. Is this a 4?");
    await visitor.page.getByRole("img", { name: "Your photo", exact: true }).waitFor();
  },

  async "damaged storage is ignored, and a later version's is left alone"(visitor) {
    const later = '{"version":2,"games":"in a form not yet invented"}';
    for (const stored of ["{", (await versionOne()).replace(MEDIUM, "12"), later]) {
      await returnsWith(visitor, stored);
      await visitor.reaches("sudokulens");
    }
    await visitor.plays(EASY);
    assert.equal(await visitor.page.evaluate((key) => localStorage.getItem(key), KEY), later);
  },

  async "a link shares the clues and nothing else"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r1c1", 7);
    await visitor.presses("Share the puzzle");
    const link = await visitor.page.getByRole("textbox").inputValue();
    assert.equal(link, `${visitor.url}#v=1&givens=${MEDIUM}`);
    await visitor.audits();

    await visitor.page.goto(link);
    await visitor.seesCell("Row 1, column 1: 7, yours");
    await visitor.page.goto(link.slice(0, -5));
    await visitor.sees("This link is incomplete or damaged");
    await visitor.page.goto(link.replace("v=1", "v=2"));
    await visitor.sees("newer version");

    await visitor.page.evaluate(() => localStorage.clear());
    await visitor.page.goto("about:blank");
    await visitor.page.goto(link);
    await visitor.seesGrid(MEDIUM);
  },
};
