// A link to the puzzle, to copy or send.

import { thumbnail } from "../board/thumbnail.js";
import { linkTo } from "../game/link.js";
import { asText, cluesOnly } from "../game/position.js";
import { actions, button } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";

const SITES = { "sudoku-coach": "sudoku.coach", sudokuwiki: "SudokuWiki", sudokupad: "SudokuPad" };

/** @type {import("./screen.js").Opener} */
export function shareScreen(app) {
  const { position } = app.game;
  const url = linkTo(position, location.href);
  const address = html("input", { type: "text", readonly: true, value: url, focus: (event) => event.target.select() });
  const notice = new Notice();

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      notice.say({ tone: "good", text: t("web-share-copied") });
    } catch {
      // Browsers keep the clipboard from pages that come over plain HTTP, as this one does on a home network.
      address.focus();
      notice.say({ text: t("web-share-copy-yourself") });
    }
  }

  // Closing the system's share sheet rejects, and is no failure.
  const send = () => navigator.share({ url }).catch(() => {});
  const elsewhere = html("div", { class: "stacked" });

  async function offerOtherSites() {
    /** @type {Record<string, string | undefined>} */
    const links = (await app.requests.record("read", asText(position), { links: true }))?.links ?? {};
    const offers = Object.entries(SITES).flatMap(([site, name]) =>
      links[site] ? [html("a", { class: "button", href: links[site], target: "_blank", rel: "noreferrer" }, name)] : [],
    );
    if (offers.length) setChildren(elsewhere, html("p", {}, t("web-share-elsewhere")), actions(...offers));
  }

  const panel = html(
    "div",
    { class: "panel share" },
    thumbnail(cluesOnly(position)),
    html("label", { class: "stacked" }, t("web-share-label"), address),
    actions(
      button(t("web-share-copy"), copy, { kind: "primary", icon: "link" }),
      "share" in navigator && button(t("web-share-send"), send),
    ),
    notice.element,
    elsewhere,
  );
  return { title: t("web-share-title"), parent: "play", panel, onEnter: offerOtherSites };
}
