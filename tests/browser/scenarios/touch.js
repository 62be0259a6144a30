// Fingers: controls stay where they are, and a double tap acts once.

import assert from "node:assert/strict";
import { generated, MEDIUM } from "../support/puzzles.js";

/** @import { Visitor } from "../support/visitor.js" */

/**
 * Both taps land on the same spot, whatever is there by the second.
 *
 * @param {Visitor} visitor
 * @param {string} name
 */
const doubleTaps = (visitor, name) => visitor.button(name).dblclick();

/** @param {Visitor} visitor */
const controls = ({ page }) =>
  page
    .locator(":is(.keypad, .actions) button")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

/** @type {import("./index.js").Scenarios} */
export const touchScenarios = {
  async "the keys stay in place, whatever the page has to say"(visitor) {
    await visitor.presses("Type a grid");
    await visitor.reaches("The clues");
    const typing = await controls(visitor);
    await doubleTaps(visitor, "7");
    await visitor.seesCell("Row 1, column 2: 7, clue, clashes");
    assert.deepEqual(await controls(visitor), typing);

    await visitor.plays(MEDIUM);
    const playing = await controls(visitor);
    assert.ok(playing.every(({ bottom }) => bottom <= 640));
    await visitor.writes("r1c4", 1);
    await visitor.sees("one of the puzzle’s clues");
    await visitor.uploads("broken.txt", "no puzzle");
    await visitor.button("Dismiss").waitFor();
    assert.deepEqual(await controls(visitor), playing);

    const large = generated("--size", "16");
    await visitor.uploads("puzzle.json", large.text);
    await visitor.seesGrid(large.givens);
    const twoRows = await controls(visitor);
    await visitor.page.locator(".cell.given").first().click();
    await visitor.presses("1");
    const message = await visitor.button("Edit the clues").first().boundingBox();
    assert.ok(message && message.y + message.height <= 640);
    await visitor.presses("Check");
    await visitor.page.locator(".notice[data-tone=good]").waitFor();
    assert.deepEqual(await controls(visitor), twoRows);
  },

  async "a double tap acts once"(visitor) {
    await visitor.page.goto(`${visitor.url}#v=1&givens=${MEDIUM}&doubtful=r1c1-r1c2-r1c3`);
    await visitor.presses("Review");
    await doubleTaps(visitor, "Yes, it’s empty");
    await visitor.sees("2 cells to confirm");
    await doubleTaps(visitor, "6");
    await visitor.sees("One cell to confirm");
    await visitor.presses("Yes, it’s empty");
    await visitor.presses("Start playing");

    await visitor.presses("Hint");
    await doubleTaps(visitor, "Which technique?");
    await visitor.button("Show the step").waitFor();
    await doubleTaps(visitor, "Close");
    await visitor.writes("r1c1", 7);
    await visitor.seesGrid(`76${MEDIUM.slice(2)}`);
    await visitor.reaches("Your game");

    await visitor.presses("Explain step by step");
    await visitor.page.getByText("Show all candidates").dblclick();
    assert.equal(await visitor.page.getByRole("switch", { name: "Show all candidates" }).isChecked(), false);
  },

  async "one digit goes in two cells, however quick the taps"(visitor) {
    await visitor.plays(MEDIUM);
    const key = visitor.button("6");
    const boxes = await Promise.all(
      [visitor.cell("r1c2"), key, visitor.cell("r2c9"), key].map((it) => it.boundingBox()),
    );
    for (const box of boxes) await visitor.page.touchscreen.tap((box?.x ?? 0) + 15, (box?.y ?? 0) + 15);
    await visitor.seesCell("Row 1, column 2: 6, yours");
    await visitor.seesCell("Row 2, column 9: 6, yours");
  },

  async "the focus returns to Hint once a hint is applied"(visitor) {
    await visitor.plays(MEDIUM);
    await visitor.readsHint();
    await visitor.button("Write it in").press("Enter");
    await visitor.reaches("Your game");
    assert.equal(await visitor.page.locator(":focus").innerText(), "Hint");
  },

  async "a slow camera is asked for once, and its refusal leaves a button to choose a photo"(visitor) {
    const { page } = visitor;
    const refusals = await page.evaluateHandle(() => {
      /** @type {((error: Error) => void)[]} */
      const refusals = [];
      navigator.mediaDevices.getUserMedia = () => new Promise((_, reject) => refusals.push(reject));
      Object.defineProperty(navigator, "userActivation", { value: { isActive: false } });
      return refusals;
    });
    await doubleTaps(visitor, "Take a photo");
    await visitor.presses("Take a photo");
    assert.equal(await refusals.evaluate(({ length }) => length), 1);
    await refusals.evaluate(([refuse]) => refuse(new Error("refused")));
    await Promise.all([page.waitForEvent("filechooser"), visitor.presses("Choose a photo")]);
  },
};
