import { eventually, Visitor } from "../support/visitor.js";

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
  return eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
}

/**
 * Publishes a version whose body has the id "next", and waits until the browser has fetched it.
 * @param {Awaited<ReturnType<typeof import("./host.js").hostSite>>} host
 * @param {import("playwright-core").Page} page
 */
export async function publishUpdate(host, page) {
  host.rewrite = (name, content) => {
    if (name === "service-worker.js") return String(content).replace('"version":"', '"version":"next-');
    return name === "index.html" ? String(content).replace("<body", '<body id="next"') : content;
  };
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
}
