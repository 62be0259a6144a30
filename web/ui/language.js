// The language in use. Its messages are those of the command line, plus locales/*/web.ftl.

import { loadMessages } from "../engine/messages.js";
import { savedSetting } from "../storage/values.js";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", fr: "Français" };

/** @type {(id: string, args?: Record<string, string | number>) => string} */
export let t = (id) => id;

export const language = () => document.documentElement.lang;

export function preferredLanguage() {
  const known = Object.keys(LANGUAGES);
  const ofBrowser = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => known.includes(code));
  return savedSetting("lang", known) ?? ofBrowser ?? "en";
}

/** @param {string} code */
export async function useLanguage(code) {
  t = await loadMessages(code);
  document.documentElement.lang = code;
}

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export const formatNumber = (value, decimals = 0) =>
  value.toLocaleString(language(), { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
