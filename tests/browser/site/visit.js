import { Visitor } from "../support/visitor.js";

/**
 * Someone on a phone, on the first screen.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function visit(browser, url, options) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, locale: "en-GB", ...options });
  const visitor = new Visitor(await context.newPage(), url);
  await visitor.arrive();
  return visitor;
}

/** @param {import("playwright-core").Page} page */
export function keptForOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
