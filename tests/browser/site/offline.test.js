// What only the static site does: installing, updating, loading on demand, and its JavaScript API.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { launchChromium } from "../support/chromium.js";
import { MEDIUM, MEDIUM_SOLUTION, PLATINUM_BLONDE, printed } from "../support/puzzles.js";
import { browserTest } from "../support/retry.js";
import { BINARY } from "../support/server.js";
import { eventually } from "../support/visitor.js";
import { hostSite } from "./host.js";
import { SAMPLE } from "./video.js";
import { keptForOffline, publishUpdate, visit } from "./visit.js";

/** @import { Visitor } from "../support/visitor.js" */

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser?.close());

/** @type {(title: string, run: (visitor: Visitor, host: Awaited<ReturnType<typeof hostSite>>) => Promise<void>) => void} */
const scenario = (title, run) =>
  browserTest(title, async (context) => {
    const host = await hostSite();
    context.after(() => host.stop());
    const visitor = await visit(browser, host.url);
    context.after(() => visitor.page.context().close());
    await keptForOffline(visitor.page);
    await run(visitor, host);
  });

scenario("it can be installed, and a photo never leaves the device", async (visitor, host) => {
  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser context counts as a private window.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await visitor.uploads("photo.jpg", readFileSync(SAMPLE));
  await visitor.seesGrid(MEDIUM);
  assert.deepEqual(
    host.requests.filter((request) => !request.startsWith("GET /any/path/") || request.includes("documents")),
    [],
  );
});

scenario("PDF support is fetched when it is first needed, and then kept", async (visitor, host) => {
  const pdf = printed(MEDIUM, "pdf");
  host.reachable = false;
  await visitor.uploads("puzzle.pdf", pdf);
  await visitor.sees("Go online once");
  for (const reachable of [true, false]) {
    host.reachable = reachable;
    await visitor.uploads("puzzle.pdf", pdf);
    await visitor.reaches("Your grid");
    await visitor.seesGrid(MEDIUM);
    assert.equal(await visitor.button("Place the corners").count(), 0);
    await visitor.arrive();
  }
});

scenario(
  "a browser that never says it has installed the app fetches PDF support at the second visit",
  async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, "onappinstalled"));
    await page.reload();
    const isKept = () =>
      page.evaluate(async () => Boolean(await caches.match("engine/wasm/modules/documents_bg.wasm")));
    await eventually(isKept, true);
  },
);

browserTest("a worker that cannot be downloaded gives an error, and the next try fetches it again", async (context) => {
  const host = await hostSite();
  context.after(() => host.stop());
  for (const file of ["worker.js", "core_bg.wasm"]) {
    host.missing = file;
    const visitor = await visit(browser, host.url, { serviceWorkers: "block" });
    await visitor.presses("Try the sample");
    await visitor.sees("sudokulens cannot be reached");
    host.missing = null;
    await visitor.presses("Try the sample");
    await visitor.seesGrid(MEDIUM);
    await visitor.page.context().close();
  }
});

browserTest(
  "a file lost while the page loads is fetched again, and one that stays lost is announced",
  async (context) => {
    const host = await hostSite();
    context.after(() => host.stop());
    const visitor = await visit(browser, host.url, { serviceWorkers: "block" });
    const { page } = visitor;
    context.after(() => page.context().close());
    for (const file of ["app.js", "wasm/backend.js", "messages/en.json"]) {
      await visitor.forgets();
      await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
      await visitor.plays(MEDIUM);

      await visitor.forgets();
      host.missing = file;
      await page.goto(host.url, { waitUntil: "commit" });
      await visitor.sees("This page did not load in full");
      host.missing = null;
    }
  },
);

scenario("an update arrives at the next visit, and keeps the saved game", async (visitor, host) => {
  const { page } = visitor;
  await visitor.plays(MEDIUM);
  await visitor.writes("r1c1", 7);
  await publishUpdate(host, page);
  host.reachable = false;
  const otherTab = await page.context().newPage();
  await otherTab.goto(host.url);
  await otherTab.getByRole("grid").waitFor();
  assert.equal(await otherTab.locator("#next").count(), 0, "the files changed under an open tab");
  await otherTab.goto("about:blank");

  await page.reload();
  await page.locator("#next").waitFor();
  await visitor.reaches("Your game");
  await visitor.seesGrid(`7${MEDIUM.slice(1)}`);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

scenario("long work reports progress, holds nothing up, and can be cancelled", async ({ page }) => {
  const outcome = await page.evaluate(
    async ([hard, easy]) => {
      const { engine } = await import(new URL("engine/index.js", location.href).href);
      const stop = new AbortController();
      let rating;
      const progress = await new Promise((onProgress) => {
        rating = engine.run("rate", hard, { richter: true }, { signal: stop.signal, onProgress });
      });
      const [{ solution }] = await engine.run("solve", easy);
      stop.abort();
      const ending = await Promise.resolve(rating).catch((error) => error.name);
      const [{ count }] = await engine.run("count", easy);
      return { progress: typeof progress.done, solution, ending, count };
    },
    [PLATINUM_BLONDE, MEDIUM],
  );
  assert.deepEqual(outcome, { progress: "number", solution: MEDIUM_SOLUTION, ending: "AbortError", count: 1 });
});

scenario("the module gives the command line's records", async ({ page }) => {
  for (const command of ["solve", "count", "explain", "hint", "check", "rate"]) {
    const printed = execFileSync(BINARY, [command, MEDIUM, "--format", "json", "--lang", "fr"], { encoding: "utf8" });
    const records = await page.evaluate(
      async ([command, puzzle]) => {
        const { load } = await import(new URL("engine/wasm/sudokulens.js", location.href).href);
        return (await load()).run(command, puzzle, { lang: "fr" });
      },
      [command, MEDIUM],
    );
    assert.deepEqual(records, [{ ...JSON.parse(printed), source: "upload" }]);
  }
});

scenario("a photo that is reduced keeps its own coordinates", async ({ page }) => {
  const [small, large] = await page.evaluate(async () => {
    const { engine } = await import(new URL("engine/index.js", location.href).href);
    const sample = await (await fetch("sample.jpg")).blob();
    const bitmap = await createImageBitmap(sample);
    const canvas = new OffscreenCanvas(4 * bitmap.width, 4 * bitmap.height);
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const [small] = await engine.run("read", sample);
    const corners = small.reading.corners.flat().map((/** @type {number} */ value) => 4 * value);
    return [small, ...(await engine.run("read", await canvas.convertToBlob({ type: "image/jpeg" }), { corners }))];
  });
  assert.equal(large.givens, MEDIUM);
  assert.deepEqual(large.reading.size, [4 * small.reading.size[0], 4 * small.reading.size[1]]);
  assert.ok(Math.abs(large.reading.corners[2][0] - 4 * small.reading.corners[2][0]) < 20);
});

scenario("the example in the documentation runs", async ({ page }) => {
  const manual = readFileSync(new URL("../../../docs/site.md", import.meta.url), "utf8");
  const [, example] = manual.match(/```js\n(.*?)```/s) ?? [];
  /** @type {string[]} */
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.evaluate(
    `(async () => {${example.replace(/import (.*) from "(.*)"/, 'const $1 = await import("$2")')}})()`,
  );
  assert.deepEqual(logged.slice(0, 1), [`unique ${MEDIUM_SOLUTION}`]);
  assert.match(logged.at(-1) ?? "", /^bad-option .*guess/);
});
