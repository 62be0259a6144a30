// Buttons and form controls in the page's style.

import { html, setChildren } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {() => unknown} act
 * @param {{kind?: "primary" | "quiet" | "tool" | "row", icon?: IconName, id?: string}} [look]
 */
export function button(label, act, { kind, icon: iconName, id } = {}) {
  const element = html("button", {
    id,
    type: "button",
    class: kind ? `button ${kind}` : "button",
    click: (event) => event.currentTarget.getAttribute("aria-disabled") !== "true" && act(),
  });
  relabel(element, label, iconName);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} label
 * @param {IconName} [iconName]
 */
export function relabel(element, label, iconName) {
  if (element.textContent !== label) setChildren(element, iconName && icon(iconName), html("span", {}, label));
}

/**
 * @param {string} label
 * @param {IconName} iconName
 * @param {() => unknown} act
 */
export function iconButton(label, iconName, act) {
  const element = button(label, act, { kind: "quiet", icon: iconName });
  element.classList.add("icon-only");
  element.title = label;
  return element;
}

/**
 * Unlike `disabled`, this does not throw the keyboard's focus off the button.
 *
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

let groupsMade = 0;

/**
 * Radio buttons side by side.
 *
 * @param {string} label
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function segments(label, choices, chosen, choose) {
  const name = `group-${groupsMade++}`;
  const labels = choices.map(([value, text]) => {
    const input = html("input", { type: "radio", name, checked: value === chosen, change: () => choose(value) });
    return html("label", {}, input, html("span", {}, text));
  });
  return html("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...labels);
}

/**
 * @param {string} id Of its label's message.
 * @param {boolean} on
 * @param {(on: boolean) => unknown} change
 */
export function toggle(id, on, change) {
  const input = html("input", {
    id,
    type: "checkbox",
    role: "switch",
    checked: on,
    change: (event) => change(event.target.checked),
  });
  return field(t(id), input);
}

/**
 * @param {string} id Of its label's message.
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function menu(id, choices, chosen, choose) {
  const options = choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label));
  return field(t(id), html("select", { id, change: (event) => choose(event.target.value) }, ...options));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => html("label", { class: "field" }, html("span", {}, label), control);

/** @param {...import("./dom.js").Child} buttons */
export const actions = (...buttons) => html("div", { class: "actions" }, ...buttons);
