import { defineScenarios } from "../scenarios/index.js";
import { hostSite } from "./host.js";
import { keptForOffline } from "./visit.js";

// Once the service worker is in place the network plays no part, so the other scenarios need only the run below.
defineScenarios({
  name: "the static site, with no service worker",
  start: hostSite,
  context: { serviceWorkers: "block" },
  mainOnly: true,
  audit: false,
});

defineScenarios({
  name: "the static site, with the network off after one visit",
  start: hostSite,
  async prepare(page, host) {
    await keptForOffline(page);
    await page.context().setOffline(true);
    // Chromium's switch does not bind service workers, so the host goes silent too.
    host.reachable = false;
  },
  audit: false,
});
