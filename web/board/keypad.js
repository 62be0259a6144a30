// Digits going in, from the on-screen keys or from a keyboard.

import { button, enable } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { repeatable } from "../ui/taps.js";

/** @import { App } from "../app.js" */

const ERASE_KEYS = ["Backspace", "Delete", ".", "0"];
/** More keys than this in a row are too narrow for a thumb. */
const MOST_ABREAST = 10;

/** The digits alone. */
export class Keys {
  #labels;
  #write;

  /**
   * @param {string[]} labels Those of keys 1, 2, 3 and so on.
   * @param {(key: number) => void} write Gets 0 to erase.
   */
  constructor(labels, write) {
    this.#labels = labels;
    this.#write = write;
    this.buttons = labels.map((label, index) => button(label, () => write(index + 1)));
    const twoRows = labels.length > MOST_ABREAST;
    this.element = html("div", { class: twoRows ? "keys two-rows" : "keys" }, ...this.buttons);
    this.element.style.setProperty("--abreast", String(twoRows ? Math.ceil(labels.length / 2) : labels.length));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of these.
   */
  onKey({ key, code, ctrlKey, metaKey, altKey }) {
    // On a French keyboard the top row gives digits only with Shift, so its position counts too.
    const typed = /^[\d.]$/.test(key) ? key : (/^Digit(\d)$/.exec(code)?.[1] ?? key);
    const index = this.#labels.findIndex((label) => label.toUpperCase() === typed.toUpperCase());
    if (ctrlKey || metaKey || altKey || (index < 0 && !ERASE_KEYS.includes(typed))) return false;
    this.#write(index + 1);
    return true;
  }
}

/** The digits, with Undo, Redo and Erase. */
export class Keypad {
  #app;
  #undo;
  #redo;

  /**
   * @param {App} app
   * @param {string[]} labels Those of keys 1, 2, 3 and so on.
   * @param {(key: number) => void} write Gets 0 to erase.
   * @param {...(HTMLElement | false)} tools More buttons, to stand beside Erase.
   */
  constructor(app, labels, write, ...tools) {
    this.#app = app;
    this.#undo = repeatable(button(t("web-undo"), () => app.undo(), { kind: "tool", icon: "undo" }));
    this.#redo = repeatable(button(t("web-redo"), () => app.redo(), { kind: "tool", icon: "redo" }));
    this.erase = button(t("web-erase"), () => write(0), { kind: "tool", icon: "erase" });
    this.keys = new Keys(labels, write);
    this.element = html(
      "div",
      { class: "keypad", role: "group", "aria-label": t("web-keypad") },
      this.keys.element,
      html("div", { class: "tools" }, this.#undo, this.#redo, this.erase, ...tools),
    );
  }

  /** @param {{typing?: boolean, noting?: boolean}} [state] While typing, the same key twice means two digits. */
  draw({ typing = false, noting = false } = {}) {
    enable(this.#undo, this.#app.game.past.length > 0);
    enable(this.#redo, this.#app.game.future.length > 0);
    for (const key of [...this.keys.buttons, this.erase]) repeatable(key, typing);
    this.element.classList.toggle("noting", noting);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of the keypad's.
   */
  onKey(event) {
    if (!event.ctrlKey && !event.metaKey) return this.keys.onKey(event);
    const letter = event.key.toLowerCase();
    if (letter === "y" || (letter === "z" && event.shiftKey)) this.#app.redo();
    else if (letter === "z") this.#app.undo();
    return letter === "y" || letter === "z";
  }
}

/**
 * The button that switches the keys between digits and notes, and its shortcut.
 *
 * @param {App} app
 */
export function notesSwitch(app) {
  function flip() {
    app.noting = !app.noting;
    app.draw();
  }
  const element = button(t("web-notes"), flip, { kind: "tool", icon: "notes" });
  return {
    element,
    draw: () => element.setAttribute("aria-pressed", String(app.noting)),
    /** @param {KeyboardEvent} event */
    onKey({ key, ctrlKey, metaKey }) {
      const meant =
        key.toLowerCase() === "n" && !ctrlKey && !metaKey && app.board.element.contains(document.activeElement);
      if (meant) flip();
      return meant;
    },
  };
}
