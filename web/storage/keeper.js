// Keeps this tab's game: saves each move, follows other tabs, and finds the game again after a reload.

import { changesBetween } from "../game/changes.js";
import { hasClues, hasProgress } from "../game/position.js";
import { readPosition, writePosition } from "../game/written.js";
import { deleteGame, gamesLike, listGames, loadGame, saveGame } from "./library.js";
import { freeze, thaw } from "./saved.js";
import { tabState } from "./values.js";

/** @import { Game } from "../game/game.js" */

export class Keeper {
  /** Whether the last save failed. */
  failing = false;
  /** Saving and catching up take turns, so that each sees what the last one did. */
  #queue = Promise.resolve();
  #waiting = 0;
  #askedToPersist = false;
  #listener;

  /** @param {{changed: (game: Game) => void, failed: () => void}} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Game} game */
  save(game) {
    if (!hasClues(game.position) && !game.played && !game.photo) {
      // A board with nothing on it is no game, though a reload must not lose its Undo.
      this.#remember(game);
      return this.#inTurn(() => deleteGame(game.id).catch(() => {}));
    }
    game.updated = Date.now();
    // The database answers later, and a reload does not wait for it. The tab's own storage answers at once.
    this.#remember(game);
    this.#waiting++;
    return this.#inTurn(async () => {
      if (game.played) this.#askToPersist();
      const listener = { caughtUp: () => this.#listener.changed(game), sending: () => this.#rememberAsSent(game) };
      const saved = await saveGame(game, listener).then(
        () => true,
        () => false,
      );
      if (!saved && !this.failing) this.#listener.failed();
      this.failing = !saved;
      if (--this.#waiting === 0 && saved && tabState.read().game === game.id)
        tabState.update({ unsaved: null, sent: null });
    });
  }

  /** @param {Game} game */
  catchUp(game) {
    return this.#inTurn(async () => {
      const stored = await loadGame(game.id);
      if (stored && game.catchUpWith(stored)) this.#listener.changed(game);
    });
  }

  /** @param {string} id */
  async delete(id) {
    await this.#queue;
    await deleteGame(id);
    if (tabState.read().game === id) tabState.update({ game: null, unsaved: null });
  }

  /** Resolves once every move so far is stored, or has failed to be. */
  settled() {
    return this.#queue;
  }

  /** The game that this tab had before it was reloaded. */
  async ownGame() {
    const { game: id, unsaved, base, sent } = tabState.read();
    if (typeof id !== "string") return null;
    const stored = await loadGame(id);
    const game = thaw(unsaved, stored?.photo);
    if (!game) return stored;
    game.base = readPosition(base) ?? game.position;
    // What this tab sent last may have arrived unconfirmed. It is no news from another tab.
    const own = readPosition(sent);
    if (stored && own && !changesBetween(own, stored.position).length) game.base = own;
    if (stored) game.catchUpWith(stored);
    return game;
  }

  async latestGame() {
    const [latest] = await listGames(1);
    return latest ? ((await loadGame(latest.id)) ?? latest) : null;
  }

  /**
   * The game to open for a puzzle that has just come in. It resumes a game of the same puzzle unless it brings other
   * digits or notes, and it replaces earlier readings that nobody has played.
   *
   * @param {Game} incoming
   * @param {Game} current
   */
  async gameFor(incoming, current) {
    await this.#queue;
    const { position, photo, source, reading } = incoming;
    const alike = await gamesLike(position);
    const twin = alike[0] && (await loadGame(alike[0].id));
    const bringsNothing =
      twin &&
      (!hasProgress(position) ||
        !changesBetween(twin.position, position).length ||
        (photo && photo.picture === twin.photo?.picture));
    const resumed = bringsNothing && (twin.played || !photo) ? twin : null;
    const reread = source && current.source?.file === source.file ? [current] : [];
    for (const { id, played } of [...(resumed ? [] : alike), ...reread]) {
      if (!played && id !== resumed?.id) await this.delete(id).catch(() => {});
    }
    return resumed ? Object.assign(resumed, { source, reading }, photo && { photo }) : incoming;
  }

  /** @param {Game} game */
  #remember(game) {
    tabState.update({ game: game.id, unsaved: freeze(game), base: writePosition(game.base) });
  }

  /** @param {Game} game */
  #rememberAsSent(game) {
    if (tabState.read().game !== game.id) return;
    this.#remember(game);
    tabState.update({ sent: writePosition(game.position) });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(work);
    return this.#queue;
  }

  /** Firefox asks the user, so this waits until there is something to lose. */
  #askToPersist() {
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }
}
