// Every way a puzzle comes in: camera, file, drop, paste, link and the sample.

import { cameraAvailable, openCamera } from "./camera/index.js";
import { Game } from "./game/game.js";
import { readLink } from "./game/link.js";
import { savedGames } from "./game/storage.js";
import { byId } from "./ui/dom.js";
import { language, t } from "./ui/language.js";

/** @import { App } from "./app.js" */
/** @import { PuzzleRecord } from "./records.js" */

const READ_OPTIONS = { straightened: true };

const fileInput = () => /** @type {HTMLInputElement} */ (byId("file"));

/**
 * @param {App} app
 * @param {Promise<unknown>} ready Input that comes before the first screen waits for it.
 */
export function listenForInput(app, ready) {
  /** @param {Blob | string | undefined} file */
  const take = (file) => file && ready.then(() => read(app, file));
  const input = fileInput();
  const takeChosen = () => {
    take(input.files?.[0]);
    // Or choosing the same file again would be no change.
    input.value = "";
  };
  input.addEventListener("change", takeChosen);
  takeChosen();

  /** @param {boolean} over */
  const showTarget = (over) => {
    if (over) document.body.dataset.drop = t("web-drop-here");
    else delete document.body.dataset.drop;
  };
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showTarget(true);
  });
  addEventListener("dragleave", (event) => showTarget(event.relatedTarget !== null));
  addEventListener("drop", (event) => {
    event.preventDefault();
    showTarget(false);
    take(contentOf(event.dataTransfer));
  });
  // The page's own pictures are not for dropping on it.
  addEventListener("dragstart", (event) => event.preventDefault());
  addEventListener("paste", (event) => {
    const content = contentOf(event.clipboardData);
    const intoField = /** @type {Element} */ (event.target).matches?.("textarea, input[type=text]");
    if (!intoField || content instanceof Blob) take(content);
  });
}

/** @param {"camera" | "any"} from */
export function chooseFile(from) {
  const input = fileInput();
  for (const [name, value] of Object.entries({ accept: "image/*", capture: "environment" })) {
    if (from === "camera") input.setAttribute(name, value);
    else input.removeAttribute(name);
  }
  input.click();
}

/**
 * The live camera where the browser allows it, and otherwise the device's own.
 *
 * @param {App} app
 */
export async function takePhoto(app) {
  if (!cameraAvailable()) return chooseFile("camera");
  let shot;
  try {
    shot = await openCamera({ ...READ_OPTIONS, lang: language() });
  } catch {
    app.alert(t("web-error-camera"));
    return chooseFile("any");
  }
  if (shot) await (shot.records ? accept(app, shot.photo, shot.records) : read(app, shot.photo));
}

/** @param {App} app */
export async function openSample(app) {
  const response = await fetch("sample.jpg").catch(() => null);
  if (response?.ok) await read(app, await response.blob());
  else app.alert(t("web-error-offline"));
}

/**
 * @param {App} app
 * @param {string} fragment
 * @returns {Promise<boolean>} Whether the fragment was a link to a puzzle, sound or not.
 */
export async function openLink(app, fragment) {
  const position = readLink(fragment);
  if (position === null) return false;
  if (typeof position === "string") {
    app.alert(t(`web-error-link-${position}`));
  } else {
    const begun = savedGames().find((game) => game.position.givens === position.givens);
    await app.open(begun ?? new Game({ position, stage: "play" }));
  }
  return true;
}

/**
 * @param {App} app
 * @param {Blob | string} file
 * @param {number[]} [corners] Where the user says the grid is.
 */
export async function read(app, file, corners) {
  const fragment = typeof file === "string" && /^\S+(#v=\d+&givens=\S*)$/.exec(file.trim())?.[1];
  if (fragment && (await openLink(app, fragment))) return;
  const options = corners ? { ...READ_OPTIONS, corners: corners.join(",") } : READ_OPTIONS;
  const records = await app.requests.records("read", file, options);
  if (!records) return;
  if (corners && records[0]?.error) app.alert(records[0].error.message);
  else await accept(app, file, records);
}

/**
 * @param {App} app
 * @param {Blob | string} file
 * @param {PuzzleRecord[]} records
 */
async function accept(app, file, records) {
  const puzzles = records.filter(({ error }) => !error);
  const failure = records.find(({ error }) => error)?.error;
  const source = { file, records: puzzles.length ? puzzles : records };
  if (puzzles.length > 1) await app.go("choose", { source });
  else if (puzzles.length === 1) await app.open(Game.from(puzzles[0], source));
  else if (failure?.kind === "no-grid" || failure?.kind === "other-size") return app.go("corners", { source });
  if (failure || !records.length) app.alert(failure?.message ?? t("web-error-unexpected"));
}

/** @param {DataTransfer | null} transfer */
const contentOf = (transfer) => transfer?.files[0] ?? transfer?.getData("text/plain");
