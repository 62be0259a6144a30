// The top bar: where you are, the way back, language and theme.

import { button, iconButton } from "./controls.js";
import { byId, html, setChildren } from "./dom.js";
import { LANGUAGES, language, t } from "./language.js";
import { isDark, switchTheme } from "./theme.js";

/** @import { Screen } from "../app.js" */

/**
 * @param {Screen} screen
 * @param {{back: () => void, setLanguage: (code: string) => void}} app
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

  const goesBack = screen.parent && !screen.home;
  setChildren(
    byId("header"),
    goesBack ? iconButton(t("web-back"), "back", () => app.back()) : html("img", { src: "icon.svg", alt: "" }),
    html("h1", { id: "title", tabindex: -1 }, screen.title),
    screen.home && button(t("web-new"), () => app.back(), { kind: "quiet", icon: "plus" }),
    languageButton,
    themeButton,
  );
  document.title = screen.parent ? `${screen.title} · sudokulens` : "sudokulens";
}
