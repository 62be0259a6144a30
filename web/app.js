// Holds the game and the board, and shows one screen at a time.

import { Board } from "./board/board.js";
import { Game } from "./game/game.js";
import { EMPTY_POSITION } from "./game/position.js";
import { saveGame, saveSetting } from "./game/storage.js";
import { Requests } from "./requests.js";
import { button, iconButton } from "./ui/controls.js";
import { byId, html, setChildren } from "./ui/dom.js";
import { drawHeader } from "./ui/header.js";
import { t, useLanguage } from "./ui/language.js";
import { Notice } from "./ui/notice.js";

/** @import { BoardView } from "./board/board.js" */
/** @import { Source } from "./game/game.js" */
/** @import { Position } from "./game/position.js" */
/** @import { PuzzleRecord } from "./records.js" */

/**
 * @typedef {"start" | "paste" | "generate" | "choose" | "corners" | "review" | "play" | "hint" | "solution"
 *   | "explain" | "backtrack" | "rating" | "share"} ScreenName
 */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement} panel
 * @property {ScreenName} [parent] Where Back leads.
 * @property {boolean} [home] Whether this is the game's own screen, where Back is called New.
 * @property {HTMLElement | null} [photo] Stands beside the board.
 * @property {() => BoardView} [board] Absent on a screen without the board.
 * @property {() => void} [draw] Brings the panel up to date, after any change.
 * @property {() => void} [onEnter]
 * @property {() => void} [onLeave]
 * @property {() => void} [onEdit]
 * @property {() => void} [onSelect]
 * @property {(event: KeyboardEvent) => boolean} [onKey] Returns whether it used the key.
 */

/**
 * What one screen hands to the next.
 *
 * @typedef {object} Detail
 * @property {Source} [source]
 * @property {PuzzleRecord} [refusal] Why the clues, as they stand, will not do.
 * @property {string} [level] The hardest level of technique allowed.
 * @property {boolean} [fromClues] Set the player's entries aside.
 */

/** @typedef {(app: App, detail: Detail) => Screen | null | Promise<Screen | null>} Opener Null stays put. */

export class App {
  game = new Game({ position: EMPTY_POSITION, stage: "review" });
  requests = new Requests((text) => this.alert(text));
  board = new Board(() => {
    this.#screen?.onSelect?.();
    this.draw();
  });
  #openers;
  /** @type {Screen | null} */
  #screen = null;
  /** @type {{name: ScreenName, detail: Detail}} */
  #place = { name: "start", detail: {} };
  #visits = 0;
  #alert = new Notice("alert");
  #doubts = new Notice();

  /** @param {Record<ScreenName, Opener>} openers */
  constructor(openers) {
    this.#openers = openers;
    byId("alert").append(this.#alert.element);
    addEventListener("popstate", () => location.hash || this.back());
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {ScreenName} name
   * @param {Detail} [detail]
   */
  async go(name, detail = {}) {
    const visit = ++this.#visits;
    this.requests.cancel();
    this.alert(null);
    const screen = await this.#openers[name](this, detail);
    if (!screen || visit !== this.#visits) return;
    this.#place = { name, detail };
    this.#show(screen);
  }

  back() {
    if (this.#screen?.parent) this.go(this.#screen.parent);
  }

  /** @param {Game} game */
  open(game) {
    this.game = game;
    this.board.select(null);
    return this.go(game.stage);
  }

  /** @param {Game["stage"]} stage */
  reach(stage) {
    this.game.stage = stage;
    saveGame(this.game);
  }

  /** @param {Position} position */
  edit(position) {
    this.game.moveTo(position);
    this.#edited();
  }

  undo() {
    this.game.undo();
    this.#edited();
  }

  redo() {
    this.game.redo();
    this.#edited();
  }

  /** @param {string | null} text */
  alert(text) {
    const action = iconButton(t("web-dismiss"), "close", () => this.alert(null));
    // An error in a text comes with the faulty line, and a caret under the fault.
    const [sentence, ...excerpt] = text?.split("\n") ?? [];
    this.#alert.say(text ? { tone: "bad", text: sentence, excerpt: excerpt.join("\n"), action } : null);
    if (text) scrollTo(0, 0);
  }

  /** @param {string} code */
  async setLanguage(code) {
    try {
      await useLanguage(code);
    } catch {
      return this.alert(t("web-error-offline"));
    }
    saveSetting("lang", code);
    await this.go(this.#place.name, this.#place.detail);
  }

  draw() {
    const screen = this.#screen;
    screen?.draw?.();
    if (screen?.board) this.board.show(screen.board());

    // Whatever is said of a puzzle holds only if it was read correctly. The review has its own way to say so.
    const count = this.game.position.doubtful.length;
    const action = button(t("web-doubts-review"), () => this.go("review"));
    const warn = count > 0 && this.#place.name !== "review";
    this.#doubts.say(warn ? { tone: "doubt", text: t("web-doubts-warning", { count }), action } : null);
  }

  drawHeader() {
    if (this.#screen) drawHeader(this.#screen, this);
  }

  #edited() {
    this.requests.cancel();
    saveGame(this.game);
    this.#screen?.onEdit?.();
    this.draw();
  }

  /** @param {Screen} screen */
  #show(screen) {
    const previous = this.#screen;
    const focusWasOnBoard = this.board.element.contains(document.activeElement);
    const focusedId = document.activeElement?.id ?? "";
    previous?.onLeave?.();
    this.#screen = screen;

    const aboutThePuzzle = screen.board || screen.parent === "play";
    const side = html("div", { class: "side" }, aboutThePuzzle && this.#doubts.element, screen.panel);
    const container = byId("screen");
    container.className = screen.board ? "with-board" : "without-board";
    container.dataset.screen = this.#place.name;
    setChildren(container, screen.board && this.board.element, side, screen.photo);
    this.drawHeader();
    screen.onEnter?.();
    this.draw();

    scrollTo(0, 0);
    if (screen.board && focusWasOnBoard) this.board.focus();
    else if (previous && !container.contains(document.activeElement)) (byId(focusedId) ?? byId("title")).focus();
    // One entry in the history lets a phone's Back button go up a screen instead of leaving the page.
    if (screen.parent && previous && !history.state) history.pushState("inside", "");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || target.closest("dialog, select, textarea, input[type=text]")) return;
    if (event.key === "Escape") {
      if (this.requests.busy) this.requests.cancel();
      else if (!this.#screen?.home) this.back();
    } else if (this.#screen?.onKey?.(event)) {
      event.preventDefault();
    }
  }
}
