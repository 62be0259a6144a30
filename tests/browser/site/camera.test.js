// The live camera, on the static site and under `sudokulens serve`.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { MEDIUM, MEDIUM_SOLUTION } from "../support/puzzles.js";
import { startServer } from "../support/server.js";
import { PATIENCE_MS } from "../support/visitor.js";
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
 * Holds the paper still, since the overlay trails a moving video, and reads the grid with the digits drawn over it.
 * One that is off the middle of its cell, or not upright on the paper, does not count.
 * @param {Visitor} visitor
 * @param {string} awaited
 * @returns {Promise<string>}
 */
function digitsOnPaper({ page }, awaited) {
  return page.evaluate(
    async ({ awaited, patience }) => {
      const { engine } = await import(new URL("engine/index.js", location.href).href);
      const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));
      const overlay = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
      const moving = video.srcObject;
      const still = Object.assign(document.createElement("canvas"), { width: video.videoWidth });
      still.height = video.videoHeight;
      const pen = /** @type {CanvasRenderingContext2D} */ (still.getContext("2d"));
      pen.drawImage(video, 0, 0);
      video.srcObject = still.captureStream();
      const [{ givens, reading }] = await engine.run("read", await new Promise((resolve) => still.toBlob(resolve)));

      let digits = [...givens];
      overlay.clearRect = (...area) => {
        digits = [...givens];
        CanvasRenderingContext2D.prototype.clearRect.apply(overlay, area);
      };
      overlay.fillText = (digit) => {
        const { a, b, e, f } = overlay.getTransform();
        const cell = digits.findIndex((_, cell) => {
          const topLeft = cell + Math.floor(cell / 9);
          const [[x0, y0], [x1, y1], [x2, y2]] = [0, 1, 11].map((offset) => reading.mesh[topLeft + offset]);
          const centred = Math.hypot((x0 + x2) / 2 - e, (y0 + y2) / 2 - f) < Math.hypot(x1 - x0, y1 - y0) / 4;
          return centred && Math.cos(Math.atan2(b, a) - Math.atan2(y1 - y0, x1 - x0)) > 0.95;
        });
        if (cell >= 0) digits[cell] = digit;
      };
      const deadline = Date.now() + patience;
      while (digits.join("") !== awaited && Date.now() < deadline) {
        // A canvas gives a frame only when it is drawn on.
        pen.drawImage(still, 0, 0);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      video.srcObject = moving;
      return digits.join("");
    },
    { awaited, patience: PATIENCE_MS },
  );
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
      test(title, async (context) => {
        const visitor = await visit(camera.browser, server.url, { permissions });
        context.after(() => visitor.page.context().close());
        await run(visitor);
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
      const video = visitor.page.locator("video");
      for (let look = 0; look < 2; look++) {
        await visitor.sees("The solution is drawn on your grid.");
        assert.equal(await digitsOnPaper(visitor, MEDIUM_SOLUTION), MEDIUM_SOLUTION);
        await visitor.page.waitForTimeout(400);
      }
      await visitor.audits();
      await visitor.page.keyboard.press("Escape");
      await video.waitFor({ state: "detached" });
      assert.ok(await isOff());
    });

    scenario("never captures what it cannot read, but the shutter does", ["camera"], async (visitor) => {
      await camera.show({ blur: ILLEGIBLE });
      await opensCamera(visitor);
      await visitor.button("Take it now").waitFor();
      await visitor.page.waitForTimeout(3000);
      await visitor.presses("Take it now");
      await visitor.sees(/corners/);
    });

    scenario("falls back to choosing a photo when it is refused", [], async (visitor) => {
      await opensCamera(visitor);
      await visitor.sees("The camera is not available. Choose a photo instead.");
    });
  });
}
