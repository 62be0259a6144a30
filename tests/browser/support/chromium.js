// Starts the system's Chromium: the one named by $CHROMIUM, or else the first found on PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** @param {string[]} names */
export function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {string[]} [args] More flags for Chromium. */
export function launchChromium(args = []) {
  const executablePath = process.env.CHROMIUM ?? onPath(NAMES);
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...args] });
}
