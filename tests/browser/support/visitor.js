// Someone using the page. They find things as a screen reader would: by role and by name.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";

/** @import { Page } from "playwright-core" */

/** How long anything may take on a slow, busy machine. */
const PATIENCE_MS = Number(process.env.SUDOKULENS_PATIENCE_MS ?? 60_000);

/**
 * @template T
 * @param {() => Promise<T>} look
 * @param {T} expected
 */
export async function eventually(look, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  let seen = await look();
  while (seen !== expected && Date.now() < deadline) seen = await pause(50).then(look);
  assert.equal(seen, expected);
}

export class Visitor {
  /**
   * @param {Page} page
   * @param {string} url Where the page is served.
   */
  constructor(page, url) {
    page.setDefaultTimeout(PATIENCE_MS);
    this.page = page;
    this.url = url;
  }

  /** Arrives as if for the first time. */
  async arrive() {
    if (this.page.url().startsWith(this.url)) await this.forgets();
    await this.page.goto(this.url);
    await this.reaches("sudokulens");
  }

  /** Clears the site's storage, from a document that cannot write to it again. */
  async forgets() {
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
      return new Promise((resolve) =>
        Object.assign(indexedDB.deleteDatabase("sudokulens"), { onsuccess: () => resolve(null) }),
      );
    });
  }

  async reloads() {
    await this.page.reload();
  }

  /** The same person, in another tab. */
  async inNewTab() {
    const visitor = new Visitor(await this.page.context().newPage(), this.url);
    await visitor.page.goto(this.url);
    return visitor;
  }

  /** @param {string} givens Opens this puzzle from a link. */
  async plays(givens) {
    await this.page.goto(`${this.url}#v=1&givens=${givens}`);
    await this.reaches("Your game");
    await this.seesGrid(givens);
  }

  /**
   * @param {string} name
   * @param {Buffer | string} content
   */
  uploads(name, content) {
    const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
    return this.page.locator("input[type=file]").setInputFiles(file);
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /**
   * Waits out the page's guard against double taps, which is quicker than Playwright's ever longer retries.
   *
   * @param {string | RegExp} name
   */
  async presses(name) {
    const button = this.button(name);
    await button.evaluate(async (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const covered = () => document.elementFromPoint(x + width / 2, y + height / 2)?.matches(".shield");
      while (covered()) await new Promise((resolve) => setTimeout(resolve, 20));
    });
    await button.click();
  }

  /** @param {string} name Such as "r3c4". */
  cell(name) {
    const [, row, column] = name.split(/[rc]/);
    return this.page.locator(`[role=row]:nth-child(${row}) > [role=gridcell]:nth-child(${column})`);
  }

  /**
   * @param {string} cell
   * @param {number | string} digit
   */
  async writes(cell, digit) {
    await this.cell(cell).click();
    await this.presses(digit ? String(digit) : "Erase");
  }

  /** @param {string} title */
  reaches(title) {
    return this.page.getByRole("heading", { level: 1, name: title, exact: true }).waitFor();
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** @param {string | RegExp} label The whole or a part of what a screen reader says of a cell. */
  seesCell(label) {
    return this.page.getByRole("gridcell", { name: label }).waitFor();
  }

  /** The large digits on the board, with 0 for none. */
  grid() {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => (!cell.childElementCount && cell.textContent) || "0").join(""));
  }

  /** @param {string} expected */
  async seesGrid(expected) {
    await eventually(() => this.grid(), expected.replaceAll("-", ""));
  }

  /** @param {string} label Of a button that saves a file. */
  async downloads(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.presses(label)]);
    return readFile(await download.path());
  }

  /** Goes through a hint to its last step, and returns that step's words. */
  async readsHint() {
    await this.presses("Hint");
    await this.presses("Which technique?");
    await this.presses("Show the step");
    await this.button(/^(Next step|Write it in|Put this in my notes)$/).waitFor();
    while (await this.button("Next step").count()) await this.presses("Next step");
    return this.page.locator(".sheet [role=status]").innerText();
  }

  /** Answers yes to each doubt of the reader's, if it has any. */
  async confirmsDoubts() {
    const next = /^(Yes, it’s|Next cell)/;
    while (await this.button(next).count()) await this.presses(next);
  }

  /** The screen has no serious axe-core finding, no sideways scrolling and no missing message. */
  async audits() {
    if (!(await this.page.evaluate("window.axe !== undefined"))) await this.page.evaluate(axe.source);
    const { violations } = /** @type {axe.AxeResults} */ (
      await this.page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })')
    );
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    const overflow = await this.page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    const text = await this.page.locator("body").innerText();
    assert.equal(overflow, 0, "the page scrolls sideways");
    assert.doesNotMatch(text, /\b(web|technique|label|level|band)-[a-z]|undefined|NaN|\{\w+\}/);
  }
}
