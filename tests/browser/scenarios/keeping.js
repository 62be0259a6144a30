// What earlier versions stored, shared links, and what survives a reload or a change of language.
// The version-1 texts here must keep opening in every later version of the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { drawPage, EASY, MEDIUM } from "../support/puzzles.js";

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

    // An old tab may write it again, which must not make a second game.
    await returnsWith(visitor, await versionOne());
    await visitor.presses("New");
    await visitor.presses("All your games");
    await visitor.sees("One game is saved");
  },

  async "undo, redo, notes mode and the chosen cell survive a reload"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r1c1", 7);
    await visitor.writes("r1c2", 6);
    await visitor.presses("Notes");
    await visitor.presses("Start again");
    await visitor.reloads();
    await visitor.seesGrid(MEDIUM);
    assert.equal(await visitor.cell("r1c2").getAttribute("aria-selected"), "true");
    assert.equal(await visitor.button("Notes").getAttribute("aria-pressed"), "true");
    await visitor.presses("Undo");
    await visitor.presses("Undo");
    await visitor.seesGrid(`7${MEDIUM.slice(1)}`);
    await visitor.reloads();
    await visitor.presses("Redo");
    await visitor.seesGrid(`76${MEDIUM.slice(2)}`);

    // A reload in the very instant of a move comes before the database has it.
    await visitor.presses("Notes");
    await visitor.cell("r1c3").click();
    const reloaded = visitor.page.waitForEvent("load");
    await visitor.button("5").evaluate((key) => {
      /** @type {HTMLElement} */ (key).click();
      location.reload();
    });
    await reloaded;
    await visitor.seesGrid(`765${MEDIUM.slice(3)}`);
  },

  async "a move that is redone while its undoing is being stored survives a reload"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r1c1", 7);
    await visitor.reloads();
    await visitor.seesGrid(`7${MEDIUM.slice(1)}`);
    // The database gets the undoing, and nothing after it.
    await visitor.button("Redo").evaluate((redo) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (saved, key) {
        if (saved.future?.length) {
          IDBDatabase.prototype.transaction = () => {
            location.reload();
            throw new Error("the page is gone");
          };
          queueMicrotask(() => /** @type {HTMLElement} */ (redo).click());
        }
        return put.call(this, saved, key);
      };
    });
    await Promise.all([visitor.page.waitForEvent("load"), visitor.presses("Undo")]);
    await visitor.reaches("Your game");
    await visitor.seesGrid(`7${MEDIUM.slice(1)}`);
  },

  async "a change of language keeps the text, the corners, the step and the Richter result"(visitor) {
    const { page } = visitor;
    await visitor.presses("Paste a puzzle");
    await page.getByRole("textbox").fill(EASY);
    await visitor.presses("FR: Français");
    await visitor.presses("Ouvrir cette grille");
    await visitor.presses("Expliquer pas à pas");
    await visitor.presses("Suivant");
    await visitor.presses("EN: English");
    await visitor.sees(/^Step 2 of/);
    await visitor.presses("Back");
    await visitor.presses(/^Difficulty/);
    await visitor.presses("Measure it");
    await visitor.sees(/η = 0\.\d/);
    await visitor.presses("FR: Français");
    await visitor.sees(/η = 0,\d/);

    await visitor.uploads("blank.png", await drawPage(page, []));
    await visitor.button(/^Coin en haut à gauche/).press("Shift+ArrowRight");
    await visitor.presses("EN: English");
    assert.match((await visitor.button(/^Top left/).getAttribute("style")) ?? "", /left: 20%/);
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

  async "our link shares the clues alone, and those to other sites the position"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r1c1", 7);
    await visitor.presses("Share the puzzle");
    const link = await visitor.page.getByRole("textbox").inputValue();
    assert.equal(link, `${visitor.url}#v=1&givens=${MEDIUM}`);
    for (const site of ["sudoku.coach", "SudokuWiki", "SudokuPad"]) {
      await visitor.page.getByRole("link", { name: site }).waitFor();
    }
    const elsewhere = await visitor.page.getByRole("link", { name: "sudoku.coach" }).getAttribute("href");
    await visitor.audits();
    await visitor.arrive();
    await visitor.uploads("link.txt", elsewhere ?? "");
    await visitor.seesCell("Row 1, column 1: 7, yours");

    await visitor.page.goto(link);
    await visitor.seesCell("Row 1, column 1: 7, yours");
    await visitor.page.goto(link.slice(0, -5));
    await visitor.sees("This link is incomplete or damaged");
    await visitor.page.goto(link.replace("v=1", "v=3"));
    await visitor.sees("newer version");

    await visitor.forgets();
    await visitor.page.goto(link);
    await visitor.seesGrid(MEDIUM);
  },
};
