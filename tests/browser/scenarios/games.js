// The list of games, and several tabs at once.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { drawPage, EASY, MEDIUM, MEDIUM_SOLUTION, NEEDS_CHAINS } from "../support/puzzles.js";

/** @param {import("../support/visitor.js").Visitor} visitor */
async function opensList(visitor) {
  await visitor.presses("New");
  await visitor.presses("All your games");
  await visitor.reaches("Your games");
}

/** @type {import("./index.js").Scenarios} */
export const gamesScenarios = {
  async "opening puzzles never costs a game, and a puzzle read again takes no new place"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r1c1", 7);
    const photo = await drawPage(visitor.page, [EASY]);
    for (let time = 0; time < 3; time++) {
      await visitor.uploads("paper.png", photo);
      await visitor.reaches("Your grid");
      await visitor.plays(NEEDS_CHAINS);
    }
    await opensList(visitor);
    await visitor.sees("3 games are saved");
    await visitor.audits();

    await visitor.uploads("paper.png", await drawPage(visitor.page, [MEDIUM]));
    await visitor.seesCell("Row 1, column 1: 7, yours");
    await opensList(visitor);
    await visitor.sees("3 games are saved");

    // Notes made in the review are work too.
    await visitor.uploads("paper.png", photo);
    await visitor.reaches("Your grid");
    await visitor.presses("Notes");
    await visitor.writes("r1c1", 4);
    await visitor.presses("New");
    await visitor.reaches("sudokulens");
    await visitor.uploads("paper.png", photo);
    await visitor.seesCell("Row 1, column 1: notes 4");
  },

  async "hundreds of games are imported, resumed, deleted and exported"(visitor) {
    const games = Array.from({ length: 300 }, (_, index) => ({
      started: 1790000000000 - index,
      stage: "play",
      givens: MEDIUM,
      marks: [...MEDIUM].map((_, cell) => (cell < 3 ? String(1 + (Math.floor(index / 9 ** cell) % 9)) : "")),
    }));
    await visitor.uploads(
      "games.json",
      `\ufeff${JSON.stringify({ version: 2, games: [...games, { givens: "12" }] }, null, 1)}`,
    );
    await visitor.sees("300 games were added. One is damaged");
    await visitor.page.getByRole("combobox", { name: "Page" }).selectOption("271 to 300 of 300");
    await visitor
      .button(/^53 cells to go/)
      .last()
      .click();
    await visitor.seesCell("Row 1, column 2: notes 7");

    await opensList(visitor);
    await visitor
      .button(/^Delete: /)
      .first()
      .click();
    await visitor.audits();
    await visitor.presses("Cancel");
    await visitor
      .button(/^Delete: /)
      .first()
      .click();
    await visitor.presses("Delete");
    await visitor.sees("299 games are saved");
    const exported = await visitor.downloads("Export");
    await visitor.uploads("games.json", exported);
    await visitor.sees("No game was added. 299 were here already.");
    await visitor.uploads("games.json", '{"version": 3, "games": []}');
    await visitor.sees("newer version");
  },

  async "an exported game keeps its digits, notes, doubts and photo"(visitor) {
    const original = await readFile(new URL("../support/games-v1.json", import.meta.url), "utf8");
    await visitor.uploads("games.json", original);
    await visitor.sees("One game was added");
    const exported = await visitor.downloads("Export");
    const [[before], [after]] = [original, exported].map((file) => JSON.parse(String(file)).games);
    assert.deepEqual({ ...after, ...before }, after);
    await visitor.arrive();
    await visitor.uploads("games.json", exported);
    await visitor.presses(/^52 cells to go/);
    await visitor.seesCell("Row 1, column 2: notes 6 8");
    await visitor.sees("One cell may be misread");
  },

  async "two tabs stay in step, and each reloads to its own game"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r1c1", 7);
    const other = await visitor.inNewTab();
    await other.seesGrid(`7${MEDIUM.slice(1)}`);
    await other.writes("r1c2", 6);
    await visitor.seesGrid(`76${MEDIUM.slice(2)}`);

    // A tab that the phone has put to sleep hears nothing, and must still not overwrite the other's work.
    await other.page.evaluate(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }) && null);
    await other.writes("r1c3", 5);
    await other.presses("New");
    await other.button(/^50 cells to go/).waitFor();
    await visitor.writes("r1c5", 3);
    const joined = MEDIUM_SOLUTION.slice(0, 5) + MEDIUM.slice(5);
    await visitor.seesGrid(joined);

    await other.plays(EASY);
    await other.writes("r1c1", 4);
    await visitor.reloads();
    await visitor.seesGrid(joined);
    await other.reloads();
    await other.seesGrid(`4${EASY.slice(1)}`);
  },

  async "storage is asked to persist, and a save that fails says so and can be exported"(visitor) {
    const { page } = visitor;
    await visitor.plays(MEDIUM);
    const asked = await page.evaluateHandle(() => {
      const asked = { count: 0 };
      navigator.storage.persist = async () => Boolean(++asked.count);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
      return asked;
    });
    await visitor.writes("r1c1", 7);
    await visitor.sees("Your game could not be saved");
    assert.equal(await asked.evaluate(({ count }) => count), 1);
    await visitor.audits();
    await visitor.presses("Your games");
    const { games } = JSON.parse(String(await visitor.downloads("Export")));
    assert.equal(games[0].entries[0], "7");
    await visitor.reloads();
    await visitor.seesGrid(`7${MEDIUM.slice(1)}`);
  },
};
