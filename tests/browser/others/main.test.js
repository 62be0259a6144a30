// The main scenarios in Firefox and WebKit, served and static, and the faults that only those browsers had.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { mainScenarios } from "../scenarios/main.js";
import { hostSite } from "../site/host.js";
import { keptForOffline, publishUpdate } from "../site/visit.js";
import { MEDIUM } from "../support/puzzles.js";
import { startServer } from "../support/server.js";
import { eventually, Visitor } from "../support/visitor.js";
import { launchFirefox, launchWebKit } from "./browsers.js";

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  describe(name, () => {
    /** @type {import("./browsers.js").Browser} */
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());

    /**
     * Each has a port of its own, and so starts with empty storage.
     *
     * @template {{url: string, stop: () => unknown}} Host
     * @param {string} title
     * @param {() => Promise<Host>} start
     * @param {(visitor: Visitor, host: Host) => Promise<void>} run
     */
    const scenario = (title, start, run) =>
      test(title, async (context) => {
        const host = await start();
        context.after(() => host.stop());
        const visitor = new Visitor(browser.page, host.url);
        // Accessibility does not depend on the browser.
        visitor.audits = async () => {};
        await visitor.arrive();
        await run(visitor, host);
      });

    for (const [title, run] of Object.entries(mainScenarios)) {
      scenario(`served: ${title}`, startServer, run);
      scenario(`static: ${title}`, hostSite, run);
    }

    scenario("served: the board's digits cannot be selected as text", startServer, async (visitor) => {
      await visitor.plays(MEDIUM);
      const selectable = await visitor.page.evaluate(() => {
        const style = getComputedStyle(/** @type {Element} */ (document.querySelector(".board")));
        return style.getPropertyValue("user-select") || style.getPropertyValue("-webkit-user-select");
      });
      assert.equal(selectable, "none");
    });

    scenario("static: a reload takes an update, and fetches PDF support ahead", hostSite, async (visitor, host) => {
      const { page } = visitor;
      await keptForOffline(page);
      await visitor.plays(MEDIUM);
      await visitor.writes("r1c1", 7);
      await publishUpdate(host, page);
      await visitor.reloads();
      await page.locator("#next").waitFor();
      await visitor.seesGrid(`7${MEDIUM.slice(1)}`);
      const isKept = () =>
        page.evaluate(async () => Boolean(await caches.match("engine/wasm/modules/documents_bg.wasm")));
      await eventually(isKept, true);
    });
  });
}
