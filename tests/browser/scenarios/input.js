// The ways in, other than one good photo.

import assert from "node:assert/strict";
import { drawPage, EASY, LAYOUT, MEDIUM } from "../support/puzzles.js";

/** @type {import("./index.js").Scenarios} */
export const inputScenarios = {
  async "a grid is typed with the keyboard alone"(visitor) {
    const { keyboard } = visitor.page;
    await visitor.button("Type a grid").press("Enter");
    await visitor.reaches("The clues");
    await keyboard.type("44");
    await visitor.seesCell("Row 1, column 2: 4, clue, clashes");
    await keyboard.press("Backspace");
    await keyboard.press("Backspace");
    await keyboard.type(MEDIUM);
    await visitor.sees("28 clues, one solution");
    await keyboard.press("Enter");
    await visitor.reaches("Your game");
    await visitor.seesGrid(MEDIUM);
  },

  async "text is pasted, a picture is dropped, and the earlier game is kept"(visitor) {
    await visitor.presses("Paste a puzzle");
    await visitor.page.getByRole("textbox").fill(EASY.replaceAll("0", ".").replace(/.{9}/g, "$&\n"));
    await visitor.audits();
    await visitor.presses("Open this puzzle");
    await visitor.seesGrid(EASY);

    await visitor.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, MEDIUM);
    await visitor.seesGrid(MEDIUM);

    const picture = [...(await drawPage(visitor.page, [EASY]))];
    await visitor.page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped.png"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, picture);
    await visitor.reaches("Your grid");
    await visitor.seesGrid(EASY);

    await visitor.presses("New");
    await visitor.presses(/^53 cells to go/);
    await visitor.seesGrid(MEDIUM);
  },

  async "one of several puzzles in a picture is chosen"(visitor) {
    await visitor.uploads("page.png", await drawPage(visitor.page, [EASY, MEDIUM]));
    await visitor.reaches("Which puzzle?");
    await visitor.audits();
    await visitor.presses(/28 clues/);
    await visitor.seesGrid(MEDIUM);
    await visitor.presses("Choose another puzzle");
    await visitor.presses(/32 clues/);
    await visitor.seesGrid(EASY);
    await visitor.presses("New");
    await visitor.presses("All your games");
    await visitor.sees("One game is saved");
  },

  async "with no grid found, the corners can be placed by hand"(visitor) {
    const { page } = visitor;
    await visitor.uploads("blank.png", await drawPage(page, []));
    await visitor.reaches("Place the corners");
    await visitor.audits();

    await visitor.uploads("page.png", await drawPage(page, [EASY, MEDIUM]));
    await visitor.presses(/32 clues/);
    await visitor.presses("Place the corners");
    const photo = await page
      .getByRole("img", { name: "Your photo", exact: true })
      .and(page.locator("img"))
      .boundingBox();
    assert.ok(photo);
    const { margin, side } = LAYOUT;
    const scale = photo.height / (side + 2 * margin);
    const corners = { "Top left": [0, 0], "Top right": [1, 0], "Bottom right": [1, 1], "Bottom left": [0, 1] };
    for (const [name, [across, down]] of Object.entries(corners)) {
      await visitor.button(new RegExp(`^${name}`)).hover();
      await page.mouse.down();
      await page.mouse.move(
        photo.x + (2 * margin + side + across * side) * scale,
        photo.y + (margin + down * side) * scale,
      );
      await page.mouse.up();
    }
    await visitor.presses("Read this grid");
    await visitor.seesGrid(MEDIUM);
  },

  async "a 77-megapixel photo is read, and its corners start on the grid"(visitor) {
    await visitor.page.evaluate(async () => {
      const sample = await createImageBitmap(await (await fetch("sample.jpg")).blob());
      const canvas = new OffscreenCanvas(8 * sample.width, 8 * sample.height);
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.imageSmoothingEnabled = false;
      pen.drawImage(sample, 0, 0, canvas.width, canvas.height);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg" })], "large.jpg"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await visitor.seesGrid(MEDIUM);
    await visitor.presses("Place the corners");
    await visitor.presses("Read this grid");
    await visitor.reaches("Your grid");
    await visitor.seesGrid(MEDIUM);
  },

  async "a new puzzle is made by difficulty or by technique"(visitor) {
    await visitor.presses("New puzzle");
    await visitor.page.getByRole("radio", { name: /^Hard/ }).check();
    await visitor.audits();
    await visitor.presses("Make a puzzle");
    await visitor.button(/^Difficulty ?Hard$/).waitFor();

    await visitor.presses("New");
    await visitor.presses("New puzzle");
    await visitor.page.getByRole("radio", { name: "By technique" }).check();
    await visitor.page.getByRole("combobox").selectOption("pointing");
    assert.doesNotMatch(await visitor.page.getByRole("combobox").innerText(), /technique-/i);
    await visitor.presses("Make a puzzle");
    await visitor.presses("Explain step by step");
    await visitor.reaches("Step by step");
    // The puzzle is made at random, and now and then begins with the technique.
    if (!(await visitor.page.getByText(/^Pointing/).count())) await visitor.presses("Skip to the next elimination");
    await visitor.sees(/^Pointing/);
  },
};
