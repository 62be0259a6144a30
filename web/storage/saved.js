// A game as it is stored and exported, in every version. docs/web.md gives the formats.

import { Game } from "../game/game.js";
import { cluesAsText, hasProgress } from "../game/position.js";
import { like, listOf, optional, readPosition, writePosition } from "../game/written.js";

/** @import { Test } from "../game/written.js" */

export const VERSION = 2;

/** @type {Test} */
const isTime = (value) => Number.isSafeInteger(value) && Math.abs(value) < 8e15;

const isGrid = like(/^[\dA-G-]+$/);

/** @type {Test} */
const isPhoto = (photo) =>
  like(/^data:image\/\w+;base64,[\w+/=]+$/)(photo.picture) &&
  isGrid(photo.written) &&
  optional(isGrid)(photo.printed) &&
  [photo.outside, photo.covered].every(optional(listOf(like(/./)))) &&
  listOf((item) => like(/./)(item?.cell) && Number.isInteger(item.seen))(photo.corrected);

/**
 * All but the photo, which is large and does not change.
 *
 * @param {Game} game
 */
export function freeze({ id, started, updated, stage, played, position, past, future }) {
  const puzzle = cluesAsText(position);
  return { version: VERSION, id, puzzle, started, updated, stage, played, ...writePosition(position), past, future };
}

/**
 * @param {any} saved A game of the browser's own storage.
 * @param {any} [photo]
 * @returns {Game | null} Null if it is damaged, or of a later version.
 */
export function thaw(saved, photo) {
  const game = saved?.version === VERSION && typeof saved.id === "string" ? fromFile({ ...saved, photo }) : null;
  const { id, played, past, future } = saved ?? {};
  const history = [past, future].every(listOf(listOf(Array.isArray))) && { past, future };
  return game && Object.assign(game, { id, played: Boolean(played) }, history);
}

/** @param {Game} game */
export const toFile = ({ started, updated, stage, position }) => ({
  started,
  updated,
  stage,
  ...writePosition(position),
});

/**
 * A game of an exported file, or of version 1, which lacks only members that are optional since.
 *
 * @param {any} saved
 * @returns {Game | null} Null if it is damaged. A damaged photo costs only the photo.
 */
export function fromFile(saved) {
  const position = readPosition(saved);
  if (!position) return null;
  const { started, updated, stage } = saved;
  if (!isTime(started) || !optional(isTime)(updated) || !like(/^(review|play)$/)(stage)) return null;
  const photo = saved.photo && isPhoto(saved.photo) ? saved.photo : null;
  return new Game({ position, stage, photo, started, updated, played: hasProgress(position) });
}
