// The part of Playwright's Page that the main scenarios use, over WebDriver: Playwright drives only its own builds.

import { eventually } from "../support/visitor.js";

/** @typedef {(path: string, body?: object) => Promise<any>} Send Sends a command to the session. */
/** @typedef {{css: string, name?: [source: string, flags: string], byText?: boolean, nth?: number}} Query */

/** @type {Record<string, string>} */
const ROLES = { button: "button", heading: "h1", img: "img, [role=img]", slider: "input[type=range]" };
/** @type {Record<string, string>} */
const KEYS = { End: "\uE010", Enter: "\uE007" };

/**
 * Runs in the page. Each query looks within the results of the one before.
 *
 * @param {Query[]} queries
 */
function find(queries) {
  let found = [document.documentElement];
  for (const { css, name, byText, nth } of queries) {
    const pattern = name && new RegExp(...name);
    /** @param {Element} element */
    const matches = (element) => {
      const label = byText ? null : (element.getAttribute("aria-label") ?? element.getAttribute("alt"));
      return pattern?.test((label ?? element.textContent).trim()) && element.getClientRects().length > 0;
    };
    found = found.flatMap((parent) => [.../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(css))]);
    if (pattern) found = found.filter(matches);
    if (nth !== undefined) found = found.slice(nth, nth + 1);
  }
  return found;
}

/**
 * @param {string | RegExp | undefined} name
 * @returns {Query["name"]}
 */
function patternOf(name, exact = false) {
  if (typeof name !== "string") return name && [name.source, name.flags];
  const escaped = name.replace(/[^\w\s]/g, "\\$&");
  return exact ? [`^${escaped}$`, ""] : [escaped, "i"];
}

class Locator {
  /**
   * @param {Send} send
   * @param {Query[]} queries
   */
  constructor(send, queries = []) {
    this.send = send;
    this.queries = queries;
  }

  /** @type {(css: string, more?: Partial<Query>) => Locator} */
  locator = (css, more) => new Locator(this.send, [...this.queries, { css, ...more }]);

  /** @type {(role: string, options?: {name?: string | RegExp, exact?: boolean}) => Locator} */
  getByRole = (role, { name, exact } = {}) =>
    this.locator(ROLES[role] ?? `[role=${role}]`, { name: patternOf(name, exact) });

  /** @param {string | RegExp} text */
  getByText = (text) => this.locator("body *", { name: patternOf(text), byText: true });

  first = () =>
    new Locator(
      this.send,
      this.queries.map((query, index, all) => (index < all.length - 1 ? query : { ...query, nth: 0 })),
    );

  /** @type {(work: (elements: any[], argument?: any) => any, argument?: unknown) => Promise<any>} */
  evaluateAll = (work, argument) =>
    this.send("execute/sync", {
      script: `return (${work})((${find})(arguments[0]), arguments[1])`,
      args: [this.queries, argument ?? null],
    });

  count = () => this.evaluateAll((all) => all.length);

  waitFor = () =>
    eventually(async () => ((await this.count().catch(() => 0)) ? "there" : JSON.stringify(this.queries)), "there");

  /** @type {(work: (element: any, argument?: any) => any, argument?: unknown) => Promise<any>} */
  evaluate = async (work, argument) => {
    await this.waitFor();
    return this.send("execute/sync", {
      script: `return (${work})((${find})(arguments[0])[0], arguments[1])`,
      args: [this.queries, argument ?? null],
    });
  };

  innerText = () => this.evaluate((element) => element.textContent);

  /** @param {string} name */
  getAttribute = (name) => this.evaluate((element, name) => element.getAttribute(name), name);

  /** Tries again while something else would get the click. */
  click = () => eventually(() => this.#act("click", {}).then(() => "clicked", String), "clicked");

  /** @param {string} key */
  press = (key) => this.#act("value", { text: KEYS[key] });

  /** @param {{name: string, buffer: Buffer}} file */
  setInputFiles = ({ name, buffer }) =>
    this.evaluate(
      (input, [name, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
      },
      [name, buffer.toString("base64")],
    );

  /** @type {(action: string, body: object) => Promise<void>} */
  #act = async (action, body) => {
    const [id] = Object.values(await this.evaluate((element) => element));
    await this.send(`element/${id}/${action}`, body);
  };
}

/**
 * @param {Send} send
 * @returns {import("playwright-core").Page}
 */
export function pageOver(send) {
  const { locator, getByRole, getByText } = new Locator(send);
  let address = "about:blank";
  const page = {
    locator,
    getByRole,
    getByText,
    setDefaultTimeout: (/** @type {number} */ ms) => send("timeouts", { script: ms, pageLoad: ms }),
    url: () => address,
    /** @param {string} url */
    async goto(url) {
      address = url;
      await send("url", { url });
    },
    reload: () => send("refresh", {}),
    /** @type {(work: (argument: any) => any, argument?: unknown) => Promise<any>} */
    evaluate: (work, argument) =>
      send("execute/sync", { script: `return (${work})(arguments[0])`, args: [argument ?? null] }),
  };
  return /** @type {any} */ (page);
}
