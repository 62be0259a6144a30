// The saved games, which all tabs share.

import { cluesAsText } from "../game/position.js";
import { result, transact } from "./database.js";
import { freeze, fromFile, thaw, VERSION } from "./saved.js";
import { oldGames } from "./values.js";

/** @import { Game, Photo } from "../game/game.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Stores } from "./database.js" */

const otherTabs = new BroadcastChannel("sudokulens.games");

/** @type {WeakMap<Game, Photo>} Spares writing a game's photo again at every move. */
const storedPhotos = new WeakMap();

/** @param {() => unknown} listener Called when another tab has changed the games, or may have while this one slept. */
export function onLibraryChange(listener) {
  otherTabs.addEventListener("message", listener);
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}

/**
 * The games without their photos, the one last played first. Where storage is blocked, those of version 1 still show.
 *
 * @param {number} [most]
 * @returns {Promise<Game[]>}
 */
export function listGames(most = Number.POSITIVE_INFINITY) {
  const listing = transact("readonly", async ({ games }) => {
    const ids = await result(games.index("updated").getAllKeys());
    const latest = ids.reverse().slice(0, most);
    return sound(await Promise.all(latest.map((id) => result(games.get(id)))));
  });
  return listing.catch(() => versionOneGames().games.slice(0, most));
}

/**
 * @param {string} id
 * @returns {Promise<Game | null>}
 */
export function loadGame(id) {
  const loading = transact("readonly", async ({ games, photos }) =>
    thaw(await result(games.get(id)), await result(photos.get(id))),
  );
  return loading.catch(() => null);
}

/**
 * The games of the same puzzle, without their photos, the one last played first.
 *
 * @param {Position} position
 */
export async function gamesLike(position) {
  const finding = transact("readonly", ({ games }) => result(games.index("puzzle").getAll(cluesAsText(position))));
  return sound(await finding.catch(() => [])).sort((a, b) => b.updated - a.updated);
}

/**
 * Stores a game, after taking in whatever another tab has stored of it meanwhile.
 *
 * @param {Game} game
 * @param {{caughtUp: () => void, sending: () => void}} listener Told if that changed the game, and just before it goes.
 */
export async function saveGame(game, { caughtUp, sending }) {
  const { position, photo } = await transact("readwrite", async (stores) => {
    const saved = await result(stores.games.get(game.id));
    if (saved?.version > VERSION) throw new Error("a later version has saved this game");
    const stored = thaw(saved);
    if (stored && game.catchUpWith(stored)) caughtUp();
    sending();
    put(stores, game, !stored || storedPhotos.get(game) !== game.photo);
    return { ...game };
  });
  game.base = position;
  if (photo) storedPhotos.set(game, photo);
  otherTabs.postMessage("changed");
}

/**
 * Adds games beside those that are there, and never in their place.
 *
 * @param {Game[]} games
 * @returns {Promise<number>} How many were not there already.
 */
export async function addGames(games) {
  const added = await transact("readwrite", async (stores) => {
    /** @param {Game} game */
    const textOf = ({ position }) => JSON.stringify(position);
    const known = new Set(sound(await result(stores.games.getAll())).map(textOf));
    const fresh = games.filter((game) => !known.has(textOf(game)) && known.add(textOf(game)));
    for (const game of fresh) put(stores, game, true);
    return fresh.length;
  });
  otherTabs.postMessage("changed");
  return added;
}

/** @param {string} id */
export async function deleteGame(id) {
  await transact("readwrite", async ({ games, photos }) => [games.delete(id), photos.delete(id)]);
  otherTabs.postMessage("changed");
}

/** Moves the games of version 1 here. Any that cannot be read or moved stay where they are. */
export async function moveOldGames() {
  const { games, damaged } = versionOneGames();
  if (!games.length) return;
  await addGames(games).then(
    () => oldGames.update({ games: damaged }),
    () => {},
  );
}

function versionOneGames() {
  const { games } = oldGames.read();
  /** @type {any[]} */
  const saved = Array.isArray(games) ? games : [];
  // They were kept with the one last played first, and with no time for that.
  const latest = Math.max(...saved.map((game) => fromFile(game)?.started ?? 0));
  const read = saved.map((game, index) => fromFile({ ...game, updated: latest - index }));
  return { games: read.filter((game) => game !== null), damaged: saved.filter((_, index) => !read[index]) };
}

/** @param {unknown[]} saved */
const sound = (saved) => saved.map((game) => thaw(game)).filter((game) => game !== null);

/**
 * @param {Stores} stores
 * @param {Game} game
 * @param {boolean} withPhoto
 */
function put({ games, photos }, game, withPhoto) {
  games.put(freeze(game));
  if (withPhoto && game.photo) photos.put(game.photo, game.id);
}
