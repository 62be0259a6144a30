// A sentence or two on where things stand, which screen readers say when it changes.

import { html, setChildren } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Message
 * @property {"plain" | "good" | "doubt" | "bad"} [tone]
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} [excerpt] Lines whose columns must line up.
 * @property {HTMLElement} [remedy] A button under the words.
 * @property {HTMLElement} [action] One beside them.
 */

const ICONS = /** @type {const} */ ({ plain: null, good: "tick", doubt: "warning", bad: "warning" });

export class Notice {
  #shown = "";

  /** @param {"status" | "alert"} [role] */
  constructor(role = "status") {
    this.element = html("div", { class: "notice", role });
  }

  /** @param {Message | null} message */
  say(message) {
    const { tone = "plain", title, text, excerpt, remedy, action } = message ?? {};
    const shown = JSON.stringify([tone, title, text, excerpt, action?.textContent]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.element.dataset.tone = tone;
    const iconName = ICONS[tone];
    const words = html(
      "p",
      {},
      title && html("strong", {}, title),
      title && text && " ",
      text,
      excerpt && html("samp", {}, excerpt),
      remedy,
    );
    setChildren(this.element, iconName && icon(iconName), message && words, action);
  }
}
