// Notes, and what hints make of them.

import assert from "node:assert/strict";
import { MANY_ELIMINATIONS, MEDIUM, NEEDS_CHAINS } from "../support/puzzles.js";

/** @import { Visitor } from "../support/visitor.js" */

/** @param {Visitor} visitor */
const cellLabels = ({ page }) => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** @param {Visitor} visitor */
async function reachesAnElimination(visitor, withCandidates = true) {
  await visitor.presses("Explain step by step");
  await visitor.presses("Skip to the next elimination");
  await visitor.page.getByRole("switch", { name: "Show all candidates" }).setChecked(withCandidates);
  await visitor.presses("Play on from here");
  await visitor.reaches("Your game");
}

/** @param {Visitor} visitor */
async function takesHint(visitor) {
  const words = await visitor.readsHint();
  await visitor.presses(/^(Write it in|Put this in my notes)$/);
  await visitor.reaches("Your game");
  return words;
}

/** @type {import("./index.js").Scenarios} */
export const notesScenarios = {
  async "a few pencil marks do not change the hint"(visitor) {
    await visitor.plays(MEDIUM);
    const unmarked = await visitor.readsHint();
    await visitor.presses("Close");
    await visitor.presses("Notes");
    await visitor.writes("r1c1", 3);
    await visitor.writes("r1c2", 6);
    assert.equal(await visitor.readsHint(), unmarked);
  },

  async "no hint comes twice, even after a cell's notes are emptied or a mistake is erased"(visitor) {
    await visitor.plays(MANY_ELIMINATIONS);
    await reachesAnElimination(visitor);
    const hints = [await takesHint(visitor), await takesHint(visitor)];
    await visitor.writes("r9c9", 0);
    hints.push(await takesHint(visitor));
    await visitor.writes("r1c2", 4);
    await visitor.presses("Hint");
    await visitor.presses("Erase the mistake");
    hints.push(await takesHint(visitor));
    assert.equal(new Set(hints).size, hints.length, hints.join("\n"));
  },

  async "without notes, a hint leads to a digit, and its keys change the candidates on show"(visitor) {
    await visitor.plays(NEEDS_CHAINS);
    await reachesAnElimination(visitor, false);
    await visitor.readsHint();
    await visitor.button("Write it in").waitFor();
    const shown = visitor.page.getByRole("gridcell", { name: /notes \d \d \d/ }).first();
    const [, place, first, rest] = /^(.*): notes (\d) (.*)$/.exec((await shown.getAttribute("aria-label")) ?? "") ?? [];
    await shown.click();
    await visitor.presses("Notes");
    await visitor.presses(first);
    await visitor.seesCell(new RegExp(`^${place}: notes ${rest}$`));
    await visitor.presses("Close");
    await visitor.reaches("Your game");
    await visitor.seesCell(new RegExp(`^${place}: notes ${rest}$`));
  },

  async "a key pressed during a hint replaces no jottings unasked"(visitor) {
    const noted = () => visitor.page.getByRole("gridcell", { name: /notes/ }).count();
    await visitor.plays(MANY_ELIMINATIONS);
    await reachesAnElimination(visitor, false);
    await visitor.presses("Notes");
    await visitor.writes("r1c2", 2);
    await visitor.readsHint();
    assert.ok((await noted()) > 1);
    await visitor.writes("r1c2", 6);
    await visitor.presses("Cancel");
    await visitor.presses("Notes");
    await visitor.writes("r9c9", 1);
    await visitor.reaches("Your game");
    assert.equal(await noted(), 1);

    await visitor.presses("Undo");
    await visitor.readsHint();
    await visitor.presses("Notes");
    await visitor.writes("r1c2", 6);
    await visitor.presses("Keep my notes");
    await visitor.seesCell(/^Row 1, column 2: notes 2 6$/);
    assert.equal(await noted(), 1);
  },

  async "with full notes, a hint points out a true candidate that is missing"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.presses("Fill in all notes");
    await visitor.seesCell("Row 1, column 1: notes 3 5 6 7 8");
    await visitor.presses("Notes");
    await visitor.writes("r1c2", 8);
    await visitor.writes("r1c1", 7);
    await visitor.presses("Hint");
    await visitor.seesCell("Row 1, column 1: notes 3 5 6 8, the right digit is missing");
    await visitor.presses("Redo these notes");
    await visitor.seesCell("Row 1, column 1: notes 3 5 6 7 8");
    await visitor.seesCell(/^Row 1, column 2: notes 6 7$/);
  },

  async "filling in notes gives no mistake away, and erasing a digit brings back what it rubbed out"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.presses("Fill in all notes");
    await visitor.seesCell("Row 1, column 1: notes");
    const full = await cellLabels(visitor);
    await visitor.presses("Start again");
    await visitor.writes("r1c1", 3);
    await visitor.presses("Fill in all notes");
    await visitor.seesCell(/^Row 1, column 3: notes 5 7 8$/);
    await visitor.seesCell(/^Row 1, column 1: 3, yours$/);

    // A second 3 sees r1c3, whose note has to wait for both to go.
    await visitor.writes("r1c5", 3);
    await visitor.reloads();
    await visitor.writes("r1c1", 0);
    await visitor.seesCell(/^Row 2, column 1: notes 3 /);
    await visitor.seesCell(/^Row 1, column 3: notes 5 7 8$/);
    await visitor.writes("r1c5", 0);
    assert.deepEqual(await cellLabels(visitor), full);
  },

  async "playing on from a step keeps the player's digits, and asks about their notes"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.writes("r9c9", 7);
    await visitor.presses("Notes");
    await visitor.writes("r1c1", 3);
    await visitor.presses("Explain step by step");
    await visitor.page.getByRole("switch", { name: "Start from the clues alone" }).check();
    await visitor.seesCell("Row 9, column 9: notes");
    await visitor.presses("Next");
    await visitor.presses("Play on from here");
    await visitor.presses("Keep my notes");
    await visitor.sees("51 cells to go");
    await visitor.seesCell("Row 9, column 9: 7, yours");
    await visitor.seesCell(/^Row 1, column 1: notes 3$/);
  },
};
