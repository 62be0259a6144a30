// Runs every scenario against one way of serving the page.

import { after, describe } from "node:test";
import { Device } from "../support/device.js";
import { browserTest } from "../support/retry.js";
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

/** @import { Visitor } from "../support/visitor.js" */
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
 * @template {{url: string, stop: () => unknown}} Host
 * @param {import("../support/device.js").Site<Host> & {name: string, mainOnly?: boolean}} site
 */
export function defineScenarios(site) {
  for (const { name, context, scenarios } of DEVICES) {
    describe(`${site.name}: ${name}`, () => {
      const device = new Device(site, context);
      after(() => device.close());
      for (const [title, scenario] of Object.entries({ ...mainScenarios, ...(site.mainOnly ? {} : scenarios) })) {
        browserTest(title, () => device.run(scenario));
      }
    });
  }
}
