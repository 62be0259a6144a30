// Runs every scenario against one way of serving the page.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launchChromium } from "../support/chromium.js";
import { Visitor } from "../support/visitor.js";
import { gamesScenarios } from "./games.js";
import { helpScenarios } from "./help.js";
import { inputScenarios } from "./input.js";
import { keepingScenarios } from "./keeping.js";
import { learnScenarios } from "./learn.js";
import { mainScenarios } from "./main.js";
import { notesScenarios } from "./notes.js";
import { playScenarios } from "./play.js";
import { reviewScenarios } from "./review.js";
import { solutionScenarios } from "./solution.js";
import { touchScenarios } from "./touch.js";
import { desktopVariantScenarios, phoneVariantScenarios } from "./variants.js";

/** @typedef {Record<string, (visitor: Visitor) => Promise<void>>} Scenarios Each begins on the first screen. */

// The main scenarios run on both devices, which also covers both themes. The others are shared out between them.
const DEVICES = /** @type {const} */ ([
  {
    name: "phone, dark",
    context: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
    scenarios: {
      ...solutionScenarios,
      ...helpScenarios,
      ...keepingScenarios,
      ...touchScenarios,
      ...learnScenarios,
      ...phoneVariantScenarios,
    },
  },
  {
    name: "desktop, light",
    context: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
    scenarios: {
      ...inputScenarios,
      ...playScenarios,
      ...gamesScenarios,
      ...notesScenarios,
      ...reviewScenarios,
      ...desktopVariantScenarios,
    },
  },
]);

/**
 * @param {object} site
 * @param {string} site.name
 * @param {() => Promise<{url: string, stop: () => unknown}>} site.start Serves the page.
 * @param {(page: import("playwright-core").Page) => Promise<unknown>} [site.prepare] Runs once on each device,
 *   after its first visit: the place to cut the network.
 * @param {import("playwright-core").BrowserContextOptions} [site.context]
 * @param {boolean} [site.mainOnly]
 * @param {boolean} [site.audit] Whether to check accessibility, which does not depend on how the page is served.
 */
export function defineScenarios({ name, start, prepare, context, mainOnly = false, audit = true }) {
  describe(name, () => {
    /** @type {Awaited<ReturnType<typeof start>>} */
    let server;
    /** @type {import("playwright-core").Browser} */
    let browser;
    before(async () => {
      server = await start();
      browser = await launchChromium();
    });
    after(() => Promise.all([browser?.close(), server?.stop()]));

    for (const device of DEVICES) {
      describe(device.name, () => {
        /** @type {Visitor} */
        let visitor;
        /** @type {string[]} */
        const faults = [];
        before(async () => {
          const tabs = await browser.newContext({ ...device.context, ...context, locale: "en-GB" });
          tabs.on("page", (tab) => watch(tab, server.url, faults));
          const page = await tabs.newPage();
          visitor = new Visitor(page, server.url);
          if (!audit) visitor.audits = async () => {};
          await visitor.arrive();
          await prepare?.(page);
        });
        after(() => visitor?.page.context().close());

        for (const [title, run] of Object.entries({ ...mainScenarios, ...(mainOnly ? {} : device.scenarios) })) {
          test(title, async () => {
            faults.length = 0;
            for (const tab of visitor.page.context().pages()) if (tab !== visitor.page) await tab.close();
            await visitor.arrive();
            await run(visitor);
            assert.deepEqual(faults, []);
          });
        }
      });
    }
  });
}

/**
 * Collects uncaught errors, breaches of the content security policy, and requests to other sites.
 *
 * @param {import("playwright-core").Page} page
 * @param {string} url
 * @param {string[]} faults
 */
function watch(page, url, faults) {
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("request", (request) => {
    const address = request.url();
    if (address.startsWith("http") && !address.startsWith(url)) faults.push(`requested ${address}`);
  });
}
