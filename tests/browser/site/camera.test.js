// The live camera, on the static site and under `sudokulens serve`.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { MEDIUM, MEDIUM_SOLUTION } from "../support/puzzles.js";
import { startServer } from "../support/server.js";
import { hostSite } from "./host.js";
import { launchWithCamera } from "./video.js";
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
async function opensCamera({ page }) {
  await page.evaluate(() => {
    new MutationObserver(() => {
      const stream = document.querySelector("video")?.srcObject;
      if (stream) Object.assign(window, { stream });
    }).observe(document.body, { childList: true });
  });
  await page.getByRole("button", { name: "Take a photo" }).click();
  return () => page.evaluate("stream.active === false");
}

/**
 * What a reader makes of the video and its overlay together, as they are on the screen.
 * @param {Visitor} visitor
 * @returns {Promise<string>}
 */
function digitsOnScreen({ page }) {
  return page.evaluate(async () => {
    const { engine } = await import(new URL("engine/index.js", location.href).href);
    const [video, overlay] = /** @type {[HTMLVideoElement, HTMLCanvasElement]} */ ([
      ...document.querySelectorAll(".camera-stage > *"),
    ]);
    const canvas = new OffscreenCanvas(overlay.width, overlay.height);
    for (const layer of [video, overlay]) canvas.getContext("2d")?.drawImage(layer, 0, 0);
    const [{ givens = "", entries }] = await engine.run("read", await canvas.convertToBlob());
    return [...givens].map((given, cell) => (given === "0" ? entries[cell] : given)).join("");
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
      const isOff = await opensCamera(visitor);
      await visitor.page.getByLabel("Show the solution on the paper").check();
      await visitor.sees("The solution is drawn on your grid.");
      // The overlay trails a moving video, so hold the paper still to look, in two different places.
      const video = visitor.page.locator("video");
      for (let look = 0; look < 2; look++) {
        await video.evaluate((/** @type {HTMLVideoElement} */ it) => it.pause());
        let digits = "";
        for (let tries = 0; tries < 10 && digits !== MEDIUM_SOLUTION; tries++) digits = await digitsOnScreen(visitor);
        assert.equal(digits, MEDIUM_SOLUTION);
        await video.evaluate((/** @type {HTMLVideoElement} */ it) => it.play());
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
