// Light or dark: the system's choice until the user makes their own.

import { savedSetting, saveSetting } from "../storage/values.js";

const root = document.documentElement;

export const isDark = () => root.dataset.theme === "dark";

/** @param {() => void} onChange */
export function followTheme(onChange) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => apply(savedSetting("theme", ["light", "dark"]) ?? (system.matches ? "dark" : "light"));
  system.addEventListener("change", () => {
    follow();
    onChange();
  });
  follow();
}

export function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  saveSetting("theme", theme);
  apply(theme);
}

/** @param {string} theme */
function apply(theme) {
  root.dataset.theme = theme;
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}
