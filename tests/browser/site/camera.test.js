// The live camera, on the static site and under `sudokulens serve`.

import assert from "node:assert/strict";
import { after, before, describe } from "node:test";
import { drawPage, EASY, MEDIUM, MEDIUM_SOLUTION } from "../support/puzzles.js";
import { browserTest } from "../support/retry.js";
import { startServer } from "../support/server.js";
import { hostSite } from "./host.js";
import { launchWithCamera, takesAPhoto } from "./video.js";
import { visit } from "./visit.js";

/** @import { Visitor } from "../support/visitor.js" */

/** @type {[number, number]} */
const SHAKY = [0.5, 2.5];
/** @type {[number, number]} */
const ILLEGIBLE = [14, 16];

/** @type {Awaited<ReturnType<typeof launchWithCamera>>} */
let camera;
before(async () => {
  camera = await launchWithCamera();
});
after(() => camera?.close());

/**
 * Opens the camera, and gives a function that tells whether it has been switched off since.
 * @param {Visitor} visitor
 */
async function opensCamera({ page }, withSolution = false) {
  const opened = await takesAPhoto(page, withSolution);
  return () => opened.evaluate(({ stream }) => stream?.active === false);
}

/**
 * Finds the grid in the next frame that the overlay draws, and gives the digit drawn over each cell, or 0.
 * One that is off the middle of its cell, or not upright on the paper, does not count.
 * @param {Visitor} visitor
 * @returns {Promise<string>}
 */
function digitsOnPaper({ page }) {
  return page.evaluate(async () => {
    const { engine } = await import(new URL("engine/index.js", location.href).href);
    const overlay = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
    const paper = new OffscreenCanvas(overlay.canvas.width, overlay.canvas.height);
    /** @type {[string, DOMMatrix][]} */
    const drawn = [];
    await new Promise((resolve) => {
      overlay.fillText = (digit) => {
        drawn.push([digit, overlay.getTransform()]);
        resolve(null);
      };
      overlay.drawImage = (/** @type {HTMLCanvasElement} */ frame) =>
        paper.getContext("2d")?.drawImage(frame, 0, 0, paper.width, paper.height);
    });
    for (const spy of ["fillText", "drawImage"]) Reflect.deleteProperty(overlay, spy);

    const [{ reading }] = await engine.run("read", await paper.convertToBlob());
    const digits = Array.from({ length: 81 }, (_, cell) => {
      const topLeft = cell + Math.floor(cell / 9);
      const [[x0, y0], [x1, y1], [x2, y2]] = [0, 1, 11].map((offset) => reading.mesh[topLeft + offset]);
      const onIt = drawn.find(([, { a, b, e, f }]) => {
        const centred = Math.hypot((x0 + x2) / 2 - e, (y0 + y2) / 2 - f) < Math.hypot(x1 - x0, y1 - y0) / 4;
        return centred && Math.cos(Math.atan2(b, a) - Math.atan2(y1 - y0, x1 - x0)) > 0.95;
      });
      return onIt?.[0] ?? "0";
    });
    return digits.join("");
  });
}

for (const [name, start] of Object.entries({ "on the static site": hostSite, "under serve": startServer })) {
  describe(`the live camera ${name}`, () => {
    /** @type {{ url: string, stop: () => unknown }} */
    let server;
    before(async () => {
      server = await start();
    });
    after(() => server?.stop());

    /** @type {(title: string, permissions: string[], run: (visitor: Visitor) => Promise<void>) => void} */
    const scenario = (title, permissions, run) =>
      browserTest(title, async () => {
        const visitor = await visit(camera.browser, server.url, { permissions });
        await run(visitor).finally(() => visitor.page.context().close());
      });

    scenario("captures a shaking, blurring grid by itself", ["camera"], async (visitor) => {
      await camera.show({ blur: SHAKY });
      const isOff = await opensCamera(visitor);
      await visitor.reaches("Your grid");
      await visitor.seesGrid(MEDIUM);
      await visitor.page.getByRole("img", { name: "Your photo", exact: true }).waitFor();
      assert.ok(await isOff());
    });

    scenario("draws the solution on paper that moves and lies on its side", ["camera"], async (visitor) => {
      await camera.show({ blur: [0.3, 1], turn: Math.PI / 2 });
      const isOff = await opensCamera(visitor, true);
      await visitor.sees("The solution is drawn on your grid.");
      const missing = [...MEDIUM].map((given, cell) => (given === "0" ? MEDIUM_SOLUTION[cell] : "0")).join("");
      for (let look = 0; look < 3; look++) assert.equal(await digitsOnPaper(visitor), missing);
      await visitor.audits();
      await visitor.page.keyboard.press("Escape");
      await visitor.page.locator("video").waitFor({ state: "detached" });
      assert.ok(await isOff());
    });

    scenario("never captures what it cannot read, but the shutter does", ["camera"], async (visitor) => {
      await camera.show({ blur: ILLEGIBLE });
      await opensCamera(visitor);
      await visitor.button("Take it now").waitFor();
      // Nothing must happen, for longer than the camera waits before its first capture.
      await visitor.page.waitForTimeout(3000);
      await visitor.presses("Take it now");
      await visitor.sees(/corners/);
    });

    scenario("closes with the Back button", ["camera"], async (visitor) => {
      await camera.show({ blur: ILLEGIBLE });
      const isOff = await opensCamera(visitor);
      await visitor.button("Take it now").waitFor();
      await visitor.page.goBack();
      await visitor.page.locator("video").waitFor({ state: "detached" });
      assert.ok(await isOff());
      await visitor.reaches("sudokulens");
    });

    scenario("offers a choice when it sees two puzzles", ["camera"], async (visitor) => {
      await camera.show({ blur: [0, 0], picture: await drawPage(visitor.page, [EASY, MEDIUM]) });
      await opensCamera(visitor);
      await visitor.reaches("Which puzzle?");
      await visitor.presses(/28 clues/);
      await visitor.seesGrid(MEDIUM);
    });

    scenario("falls back to choosing a photo when it is refused", [], async (visitor) => {
      await opensCamera(visitor);
      await visitor.sees("The camera is not available. Choose a photo instead.");
    });
  });
}
