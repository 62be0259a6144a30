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

/** @type {Awaited<ReturnType<typeof hostSite>>} */
let host;

defineScenarios({
  name: "the static site, with the network off after one visit",
  async start() {
    host = await hostSite();
    return host;
  },
  async prepare(page) {
    await keptForOffline(page);
    await page.context().setOffline(true);
    // Chromium's switch does not bind service workers, so the host goes silent too, until the next device.
    host.reachable = false;
    page.on("close", () => Object.assign(host, { reachable: true }));
  },
  audit: false,
});
