// A browser with the page served to it, which scenarios take turns to use.

import assert from "node:assert/strict";
import { launchChromium } from "./chromium.js";
import { Visitor } from "./visitor.js";

/**
 * @template {{url: string, stop: () => unknown}} Host
 * @typedef {object} Site
 * @property {() => Promise<Host>} start Serves the page.
 * @property {(page: import("playwright-core").Page, host: Host) => Promise<unknown>} [prepare] Runs after the first
 *   visit: the place to cut the network.
 * @property {import("playwright-core").BrowserContextOptions} [context]
 * @property {boolean} [audit] Whether to check accessibility, which does not depend on how the page is served.
 */

export class Device {
  #site;
  #context;
  /** @type {Visitor | null} */
  #visitor = null;
  /** @type {(() => unknown)[]} */
  #closers = [];
  /** @type {string[]} Uncaught errors, breaches of the content security policy, and requests to other sites. */
  #faults = [];
  /** @type {string[]} What fails no scenario, but may explain a failure. */
  #mishaps = [];

  /**
   * @param {Site<any>} site
   * @param {import("playwright-core").BrowserContextOptions} context
   */
  constructor(site, context) {
    this.#site = site;
    this.#context = context;
  }

  /**
   * After a failure the browser may be in any state, so the next scenario gets a new one.
   *
   * @param {(visitor: Visitor) => Promise<void>} scenario
   */
  async run(scenario) {
    this.#faults.length = this.#mishaps.length = 0;
    try {
      const visitor = this.#visitor ?? (await this.#open());
      for (const tab of visitor.page.context().pages()) if (tab !== visitor.page) await tab.close();
      await visitor.arrive();
      await scenario(visitor);
      assert.deepEqual(this.#faults, []);
    } catch (error) {
      const shown = await this.#visitor?.page.locator("main").innerText({ timeout: 5000 }).catch(String);
      const seen = [...this.#faults, ...this.#mishaps, `The page showed: ${shown?.replace(/\s+/g, " ").slice(0, 300)}`];
      await this.close();
      throw new Error([/** @type {Error} */ (error).stack, ...seen].join("\n"));
    }
  }

  async close() {
    this.#visitor = null;
    await Promise.allSettled(this.#closers.splice(0).map((close) => close()));
  }

  async #open() {
    const { start, prepare, context, audit = true } = this.#site;
    const host = await start();
    this.#closers.push(() => host.stop());
    const browser = await launchChromium();
    this.#closers.push(() => browser.close());
    const tabs = await browser.newContext({ ...this.#context, ...context, locale: "en-GB" });
    tabs.on("page", (tab) => this.#watch(tab, host.url));
    const visitor = new Visitor(await tabs.newPage(), host.url);
    this.#visitor = visitor;
    if (!audit) visitor.audits = async () => {};
    await visitor.arrive();
    await prepare?.(visitor.page, host);
    return visitor;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   */
  #watch(page, url) {
    page.on("pageerror", (error) => this.#faults.push(String(error.stack)));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.#faults.push(message.text());
      else if (message.type() === "error") this.#mishaps.push(message.text());
    });
    page.on("request", (request) => {
      const address = request.url();
      if (address.startsWith("http") && !address.startsWith(url)) this.#faults.push(`requested ${address}`);
    });
    page.on("requestfailed", (request) => this.#mishaps.push(`${request.url()}: ${request.failure()?.errorText}`));
  }
}
