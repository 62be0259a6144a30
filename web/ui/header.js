// The top bar: where you are, the way back, language and theme.

import { button, iconButton } from "./controls.js";
import { byId, html, setChildren } from "./dom.js";
import { LANGUAGES, language, t } from "./language.js";
import { isDark, switchTheme } from "./theme.js";

/** @import { Screen } from "../screens/screen.js" */

/**
 * @param {Screen} screen
 * @param {import("../app.js").App} app
 */
export function drawHeader(screen, app) {
  const other = language() === "en" ? "fr" : "en";
  const languageButton = button(other.toUpperCase(), () => app.setLanguage(other), { kind: "quiet" });
  languageButton.id = "language";
  languageButton.lang = other;
  languageButton.title = LANGUAGES[other];
  languageButton.setAttribute("aria-label", `${other.toUpperCase()}: ${LANGUAGES[other]}`);

  const themeButton = iconButton(t(isDark() ? "web-theme-light" : "web-theme-dark"), isDark() ? "sun" : "moon", () => {
    switchTheme();
    drawHeader(screen, app);
    byId("theme").focus();
  });
  themeButton.id = "theme";

  const newButton = button(t("web-new"), () => app.go("start"), { kind: "quiet", icon: "plus" });
  newButton.id = "new";
  const goesBack = screen.parent && !(screen.home && screen.parent === "start");
  setChildren(
    byId("header"),
    goesBack ? iconButton(t("web-back"), "back", () => app.back()) : html("img", { src: "icon.svg", alt: "" }),
    html("h1", { id: "title", tabindex: -1 }, screen.title),
    screen.home && newButton,
    screen.board && app.board.zoomButton,
    languageButton,
    themeButton,
  );
  document.title = screen.parent ? `${screen.title} · sudokulens` : "sudokulens";
}
