// The bar that appears when work takes long enough to notice, with its Cancel button.

import { button } from "./controls.js";
import { byId, html } from "./dom.js";
import { t } from "./language.js";

const PATIENCE_MS = 300;

/**
 * @param {string} label
 * @param {() => void} cancel
 */
export function showProgress(label, cancel) {
  const bar = html("progress", { "aria-label": label });
  const element = html("div", { class: "progress" }, html("p", {}, label), bar, button(t("web-cancel"), cancel));
  const timer = setTimeout(() => byId("progress").append(element), PATIENCE_MS);
  return {
    /** @param {{done: number, total?: number | null}} progress */
    update({ done, total }) {
      if (total) bar.value = done / total;
    },
    close() {
      clearTimeout(timer);
      element.remove();
    },
  };
}
