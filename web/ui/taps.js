// A double tap acts once. Its second half would otherwise land on whatever the first put under the finger.

import { html } from "./dom.js";

/** The longest gap that phones take for a double tap. */
const DOUBLE_TAP_MS = 400;
/** A second tap strays a little. More than this would cover part of the next key. */
const MARGIN_PX = 3;
/** A switch or a radio button is tapped anywhere on its label. */
const CONTROLS = "button, label:has([type=checkbox], [type=radio])";

const shields = () => document.querySelectorAll(".shield");

/**
 * For a control that is meant to be tapped again and again, such as Undo.
 *
 * @template {HTMLElement} Control
 * @param {Control} control
 */
export function repeatable(control, yes = true) {
  control.toggleAttribute("data-repeatable", yes);
  return control;
}

/** For a moment after each tap, covers the place where the control was. Anywhere else can be tapped at once. */
export function guardAgainstDoubleTaps() {
  /** @type {DOMRect | undefined} */
  let area;
  /** @param {MouseEvent} event */
  const measure = ({ target, detail }) => {
    // After a tap elsewhere, such as on the next cell, another on the same key is meant.
    if (detail > 0 && target instanceof Element && !target.matches(".shield"))
      for (const shield of shields()) shield.remove();
    // A click from the keyboard has no detail.
    const control = detail > 0 && target instanceof Element ? target.closest(CONTROLS) : null;
    area = control && !control.hasAttribute("data-repeatable") ? control.getBoundingClientRect() : undefined;
  };
  const cover = () => {
    if (!area) return;
    const shield = html("div", { class: "shield", mousedown: (event) => event.preventDefault() });
    const { left, top, width, height } = area;
    const box = {
      left: left - MARGIN_PX,
      top: top - MARGIN_PX,
      width: width + 2 * MARGIN_PX,
      height: height + 2 * MARGIN_PX,
    };
    for (const [name, pixels] of Object.entries(box)) shield.style.setProperty(name, `${pixels}px`);
    document.body.append(shield);
    keepShieldsOnTop();
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
  };
  addEventListener("click", measure, { capture: true });
  addEventListener("click", cover);
}

/** Nothing outside a modal dialog can cover it, so one that opens or closes has to call this. */
export function keepShieldsOnTop() {
  (document.querySelector("dialog[open]") ?? document.body).append(...shields());
}
