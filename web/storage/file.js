// The saved games as one file, to keep safe or to take to another device.

import { addGames, loadGame } from "./library.js";
import { fromFile, toFile, VERSION } from "./saved.js";

/** @import { Game } from "../game/game.js" */

/** @param {Game[]} listed Those without a photo may have one in storage. */
export async function exportGames(listed) {
  /** @param {Game} game */
  const photoOf = async ({ id, photo }) => photo ?? (await loadGame(id))?.photo ?? null;
  const games = await Promise.all(listed.map(async (game) => ({ ...toFile(game), photo: await photoOf(game) })));
  return new Blob([JSON.stringify({ version: VERSION, games })], { type: "application/json" });
}

/**
 * @param {Blob | string} file
 * @returns {Promise<{version: number, games: unknown[]} | null>} Null for any other file.
 */
export async function gamesIn(file) {
  const blob = new Blob([file]);
  try {
    const content = /^\s*\{/.test(await blob.slice(0, 64).text()) && JSON.parse(await blob.text());
    return Number.isInteger(content.version) && Array.isArray(content.games) ? content : null;
  } catch {
    return null;
  }
}

/**
 * Rejects if storage fails, and has then added nothing.
 *
 * @param {{version: number, games: unknown[]}} content
 * @returns {Promise<{added: number, known: number, damaged: number} | "newer">}
 */
export async function importGames({ version, games }) {
  if (version > VERSION) return "newer";
  const sound = games.map(fromFile).filter((game) => game !== null);
  const added = await addGames(sound);
  return { added, known: sound.length - added, damaged: games.length - sound.length };
}
