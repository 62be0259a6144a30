// Keeps the latest games and the settings in localStorage. docs/web.md gives the format.

import { cellNamed, EMPTY_GRID, nameOf } from "./cells.js";
import { Game } from "./game.js";

const VERSION = 1;
const GAMES = "sudokulens.games";
const SETTINGS = "sudokulens.settings";
const GAMES_KEPT = 3;

/**
 * The saved games, the one last played first. Damaged ones are left out.
 *
 * @returns {Game[]}
 */
export function savedGames() {
  const games = read(GAMES)?.games;
  return Array.isArray(games) ? games.filter(isSound).map(restore) : [];
}

/** @param {Game} game */
export function saveGame(game) {
  // Reading again keeps what another tab has saved meanwhile.
  const others = savedGames().filter(({ started }) => started !== game.started);
  const worthKeeping = [game, ...others].filter(({ position }) => position.givens !== EMPTY_GRID);
  const games = worthKeeping.slice(0, GAMES_KEPT).map(freeze);
  if (!write(GAMES, { games })) write(GAMES, { games: games.map((saved) => ({ ...saved, photo: null })) });
}

/**
 * @param {"lang" | "theme"} name
 * @param {readonly string[]} allowed
 * @returns {string | undefined}
 */
export const savedSetting = (name, allowed) => allowed.find((value) => value === read(SETTINGS)?.[name]);

/**
 * @param {"lang" | "theme"} name
 * @param {string} value
 */
export function saveSetting(name, value) {
  write(SETTINGS, { ...read(SETTINGS), [name]: value });
}

/** @param {Game} game */
function freeze({ started, stage, position, photo }) {
  return { started, stage, ...position, doubtful: position.doubtful.map(nameOf), photo };
}

/** @param {ReturnType<typeof freeze>} saved */
function restore({ started, stage, givens, entries, marks, doubtful, photo }) {
  return new Game({ started, stage, position: { givens, entries, marks, doubtful: doubtful.map(cellNamed) }, photo });
}

/** @param {any} saved */
function isSound(saved) {
  /** @type {(pattern: RegExp) => (value: unknown) => boolean} */
  const like = (pattern) => (value) => typeof value === "string" && pattern.test(value);
  /** @type {(list: unknown, test: (item: any) => boolean) => boolean} */
  const listOf = (list, test) => Array.isArray(list) && list.every(test);
  const isCell = like(/^r[1-9]c[1-9]$/);
  const isGrid = like(/^\d{81}$/);
  /** @param {any} photo */
  const isPhoto = (photo) =>
    like(/^data:image\/\w+;base64,[\w+/=]+$/)(photo?.picture) &&
    isGrid(photo.written) &&
    listOf(photo.corrected, (item) => isCell(item?.cell) && Number.isInteger(item.seen));
  return (
    Number.isSafeInteger(saved?.started) &&
    Math.abs(saved.started) < 8e15 &&
    like(/^(review|play)$/)(saved.stage) &&
    [saved.givens, saved.entries].every(isGrid) &&
    listOf(saved.marks, like(/^[1-9]{0,9}$/)) &&
    saved.marks.length === 81 &&
    listOf(saved.doubtful, isCell) &&
    (saved.photo === null || isPhoto(saved.photo))
  );
}

/**
 * @param {string} key
 * @returns {any} Null when storage is blocked or the value is not JSON.
 */
function readAnyVersion(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key */
function read(key) {
  const stored = readAnyVersion(key);
  return stored?.version === VERSION ? stored : null;
}

/**
 * @param {string} key
 * @param {object} value
 * @returns {boolean} False when storage is blocked, is full, or belongs to a later version of the page.
 */
function write(key, value) {
  if (readAnyVersion(key)?.version > VERSION) return false;
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    return true;
  } catch {
    return false;
  }
}
