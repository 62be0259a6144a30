// Someone using the page. They find things as a screen reader would: by role and by name.

import assert from "node:assert/strict";
import axe from "axe-core";

/** @import { Page } from "playwright-core" */

/** How long anything may take on a slow, busy machine. */
const PATIENCE_MS = 60_000;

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
    if (this.page.url().startsWith(this.url)) await this.page.evaluate(() => localStorage.clear());
    await this.page.goto(this.url);
    await this.reaches("sudokulens");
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

  /** @param {string | RegExp} name */
  presses(name) {
    return this.button(name).click();
  }

  /** @param {string} name Such as "r3c4". */
  cell(name) {
    return this.page.getByRole("gridcell").nth((Number(name[1]) - 1) * 9 + Number(name[3]) - 1);
  }

  /**
   * @param {string} cell
   * @param {number} digit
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

  /** The 81 large digits on the board, with 0 for none. */
  grid() {
    return this.page
      .getByRole("grid")
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => (!cell.childElementCount && cell.textContent) || "0").join(""));
  }

  /** @param {string} expected */
  async seesGrid(expected) {
    const deadline = Date.now() + PATIENCE_MS;
    while ((await this.grid()) !== expected && Date.now() < deadline) await this.page.waitForTimeout(50);
    assert.equal(await this.grid(), expected);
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
