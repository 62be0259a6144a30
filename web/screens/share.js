// A link to the puzzle, to copy or send.

import { thumbnail } from "../board/thumbnail.js";
import { linkTo } from "../game/link.js";
import { actions, button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";

/** @type {import("../app.js").Opener} */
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
  const panel = html(
    "div",
    { class: "panel share" },
    thumbnail({ givens: position.givens }),
    html("label", { class: "stacked" }, t("web-share-label"), address),
    actions(
      button(t("web-share-copy"), copy, { kind: "primary", icon: "link" }),
      "share" in navigator && button(t("web-share-send"), send),
    ),
    notice.element,
  );
  return { title: t("web-share-title"), parent: "play", panel };
}
