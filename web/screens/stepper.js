// Previous and Next, for screens that go through something in order.

import { actions, button, enable } from "../ui/controls.js";
import { t } from "../ui/language.js";
import { repeatable } from "../ui/taps.js";

/**
 * @param {{index: number}} state
 * @param {() => number} count
 * @param {() => void} moved
 */
export function stepper(state, count, moved) {
  const previous = button(t("web-previous"), () => moveTo(state.index - 1), { icon: "back" });
  const next = button(t("web-next"), () => moveTo(state.index + 1), { kind: "primary", icon: "forward" });
  next.classList.add("icon-last");

  /** @param {number} wanted */
  function moveTo(wanted) {
    state.index = Math.min(Math.max(wanted, 0), count() - 1);
    moved();
  }

  return {
    element: actions(repeatable(previous), repeatable(next)),
    moveTo,
    draw() {
      enable(previous, state.index > 0);
      enable(next, state.index < count() - 1);
    },
    /** @param {KeyboardEvent} event */
    onKey({ key, target, altKey, metaKey }) {
      const change = key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : 0;
      const hasOwnArrows = target instanceof HTMLInputElement && target.type !== "checkbox";
      if (!change || hasOwnArrows || altKey || metaKey) return false;
      moveTo(state.index + change);
      return true;
    },
  };
}
