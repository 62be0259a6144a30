// Every way a puzzle comes in: camera, file, drop, paste, link and the sample.

import { cameraAvailable, openCamera } from "./camera/index.js";
import { Game } from "./game/game.js";
import { readLink } from "./game/link.js";
import { commonOptions } from "./requests.js";
import { gamesIn, importGames } from "./storage/file.js";
import { button } from "./ui/controls.js";
import { byId, html } from "./ui/dom.js";
import { t } from "./ui/language.js";

/** @import { App } from "./app.js" */
/** @import { PuzzleRecord } from "./records.js" */

const READ_OPTIONS = { straightened: true };
const GRID_NOT_FOUND = ["no-grid", "other-size"];

let cameraInUse = false;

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
  // The browser may take long to ask for permission, and the button stays in reach meanwhile.
  if (cameraInUse) return;
  cameraInUse = true;
  let shot;
  try {
    shot = await openCamera({ ...commonOptions(), ...READ_OPTIONS });
  } catch {
    const choose = () => chooseFile("any");
    app.alert(t("web-error-camera"), button(t("web-error-camera-choose"), choose));
    // Browsers open the chooser only just after a tap, so a slow refusal needs the button.
    if (navigator.userActivation?.isActive) choose();
    return;
  } finally {
    cameraInUse = false;
  }
  if (!shot) return;
  // The camera follows one grid and reads its digits. The whole photo may hold more puzzles, or more rules.
  const records = await app.requests.records("read", shot.photo, READ_OPTIONS);
  if (!records) return;
  const puzzles = records.filter(({ error }) => !error);
  const holdsMore = puzzles.length > 1 || puzzles[0]?.rules;
  await accept(app, shot.photo, holdsMore ? records : (shot.records ?? records));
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
    await app.receive(new Game({ position, stage: "play" }));
  }
  return true;
}

/**
 * @param {App} app
 * @param {Blob | string} file
 * @param {number[]} [corners] Where the user says the grid is.
 */
export async function read(app, file, corners) {
  const fragment = typeof file === "string" && /^\S+(#v=\d+&(givens|size)=\S*)$/.exec(file.trim())?.[1];
  if (fragment && (await openLink(app, fragment))) return;
  const exported = await gamesIn(file);
  if (exported) return takeInGames(app, exported);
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
  const source = { file, records: puzzles.length ? puzzles : records, displayable: await displayable(file) };
  if (puzzles.length > 1) await app.go("choose", { source });
  else if (puzzles.length === 1) await app.receive(Game.from(puzzles[0], source));
  else if (source.displayable && GRID_NOT_FOUND.includes(failure?.kind ?? "")) return app.go("corners", { source });
  if (failure || !records.length) app.alert(failure?.message ?? t("web-error-unexpected"));
}

/**
 * @param {App} app
 * @param {{version: number, games: unknown[]}} exported
 */
async function takeInGames(app, exported) {
  const outcome = await importGames(exported).catch(() => null);
  if (!outcome) return app.alert(t("web-error-import-storage"));
  if (outcome === "newer") return app.alert(t("web-error-import-newer"));
  const counts = Object.entries(outcome).filter(([name, count]) => count > 0 || name === "added");
  const text = counts.map(([name, count]) => t(`web-games-import-${name}`, { count })).join(" ");
  await app.go("games", { news: { tone: outcome.damaged ? "doubt" : "good", text } });
}

/**
 * Whether the browser can show the file as the reader saw it, which placing corners needs.
 *
 * @param {Blob | string} file
 */
async function displayable(file) {
  // Safari shows a PDF, but not at the size at which it was read.
  if (typeof file === "string" || (await file.slice(0, 5).text()) === "%PDF-") return false;
  const src = URL.createObjectURL(file);
  /** @type {boolean} */
  const loads = await new Promise((resolve) =>
    html("img", { load: () => resolve(true), error: () => resolve(false), src }),
  );
  URL.revokeObjectURL(src);
  return loads;
}

/** @param {DataTransfer | null} transfer */
const contentOf = (transfer) => transfer?.files[0] ?? transfer?.getData("text/plain");
