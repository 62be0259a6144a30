// A field to paste into, for phones, which have no Ctrl+V.

import { read } from "../intake.js";
import { actions, button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";

/** @type {import("./screen.js").Opener} */
export function pasteScreen(app, _detail, remember) {
  const state = remember({ text: "" });
  const text = html(
    "textarea",
    { rows: 11, spellcheck: "false", autocapitalize: "off", input: ({ target }) => (state.text = target.value) },
    state.text,
  );
  const open = () => (text.value.trim() ? read(app, text.value) : text.focus());
  const panel = html(
    "div",
    { class: "panel" },
    html("label", { class: "stacked" }, t("web-paste-label"), text),
    actions(button(t("web-paste-open"), open, { kind: "primary" })),
  );
  return { title: t("web-paste-title"), parent: "start", panel, onEnter: () => text.focus() };
}
