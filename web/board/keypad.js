// Digits going in, from the on-screen keys or from a keyboard.

import { DIGITS } from "../game/cells.js";
import { button, enable } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** @import { App } from "../app.js" */

const ERASE_KEYS = ["Backspace", "Delete", "."];

export class Keypad {
  #app;
  #write;
  #undo;
  #redo;

  /**
   * @param {App} app
   * @param {(digit: number) => void} write Gets 0 to erase.
   * @param {...HTMLElement} tools More buttons, to stand beside Erase.
   */
  constructor(app, write, ...tools) {
    this.#app = app;
    this.#write = write;
    this.#undo = button(t("web-undo"), () => app.undo(), { kind: "tool", icon: "undo" });
    this.#redo = button(t("web-redo"), () => app.redo(), { kind: "tool", icon: "redo" });
    const erase = button(t("web-erase"), () => write(0), { kind: "tool", icon: "erase" });
    const keys = DIGITS.map((digit) => button(String(digit), () => write(digit)));
    this.element = html(
      "div",
      { class: "keypad", role: "group", "aria-label": t("web-keypad") },
      html("div", { class: "keys" }, ...keys),
      html("div", { class: "tools" }, this.#undo, this.#redo, erase, ...tools),
    );
  }

  draw() {
    enable(this.#undo, this.#app.game.canUndo);
    enable(this.#redo, this.#app.game.canRedo);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of the keypad's.
   */
  onKey({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
    if (ctrlKey || metaKey) {
      const letter = key.toLowerCase();
      if (letter === "y" || (letter === "z" && shiftKey)) this.#app.redo();
      else if (letter === "z") this.#app.undo();
      return letter === "y" || letter === "z";
    }
    // On a French keyboard the top row gives digits only with Shift, so its position counts too.
    const digit = ERASE_KEYS.includes(key) ? "0" : (/^\d$/.exec(key) ?? /^Digit(\d)$/.exec(code))?.at(-1);
    if (altKey || digit === undefined) return false;
    this.#write(Number(digit));
    return true;
  }
}
