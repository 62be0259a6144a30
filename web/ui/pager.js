// A long list, a page at a time.

import { upTo } from "../game/digits.js";
import { enable, iconButton } from "./controls.js";
import { html } from "./dom.js";
import { t } from "./language.js";
import { repeatable } from "./taps.js";

/**
 * @param {number} count
 * @param {number} perPage
 * @param {{page: number}} state
 * @param {(first: number, end: number) => void} show Called now, and for each other page.
 * @returns {HTMLElement | false} False if one page holds everything.
 */
export function pager(count, perPage, state, show) {
  const pages = Math.max(Math.ceil(count / perPage), 1);
  /** @param {number} page */
  const range = (page) => ({ first: page * perPage + 1, last: Math.min((page + 1) * perPage, count), count });
  const previous = repeatable(iconButton(t("web-previous"), "back", () => turnTo(state.page - 1)));
  const next = repeatable(iconButton(t("web-next"), "forward", () => turnTo(state.page + 1)));
  const choice = html(
    "select",
    { "aria-label": t("web-page"), change: (event) => turnTo(Number(event.target.value)) },
    ...upTo(pages).map((page) => html("option", { value: page }, t("web-page-range", range(page)))),
  );

  /** @param {number} page */
  function turnTo(page) {
    state.page = Math.min(page, pages - 1);
    choice.value = String(state.page);
    enable(previous, state.page > 0);
    enable(next, state.page < pages - 1);
    show(range(state.page).first - 1, range(state.page).last);
  }

  turnTo(state.page);
  return pages > 1 && html("div", { class: "pager" }, previous, choice, next);
}
