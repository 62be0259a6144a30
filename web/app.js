// Holds the game and the board, and shows one screen at a time.

import { Board } from "./board/board.js";
import { LESSONS } from "./game/course.js";
import { Game } from "./game/game.js";
import { fetchLayout } from "./game/layout.js";
import { cluesAsText, doubtsOf, emptyPosition } from "./game/position.js";
import { shapeOf } from "./game/shape.js";
import { Requests } from "./requests.js";
import { Keeper } from "./storage/keeper.js";
import { onLibraryChange } from "./storage/library.js";
import { saveSetting, tabState } from "./storage/values.js";
import { button, iconButton } from "./ui/controls.js";
import { catchBackButton } from "./ui/dialog.js";
import { byId, html } from "./ui/dom.js";
import { drawHeader } from "./ui/header.js";
import { t, useLanguage } from "./ui/language.js";
import { Notice } from "./ui/notice.js";

/** @import { Position } from "./game/position.js" */
/** @import { Detail, Opener, Screen, ScreenName } from "./screens/screen.js" */

/** @param {Screen} screen */
const isAboutTheGame = ({ board, shape, parent }) => (board ? !shape : parent === "play");

export class App {
  game = new Game({ position: emptyPosition(null), stage: "review" });
  requests = new Requests((text) => this.alert(text));
  keeper = new Keeper({ changed: (game) => this.#changedElsewhere(game), failed: () => this.saveFailed() });
  board = new Board({ selected: () => this.draw(), tapped: (cell) => this.#screen?.onTap?.(cell) });
  /** Whether the keypad writes notes. */
  noting = false;
  #openers;
  /** @type {Screen | null} */
  #screen = null;
  /** @type {{name: ScreenName, detail: Detail, memory: object}} */
  #place = { name: "start", detail: {}, memory: {} };
  /** The puzzle that the screen was made for. */
  #clues = "";
  #visits = 0;
  #alert = new Notice("alert");
  #saving = new Notice("status");
  #doubts = new Notice();

  /** @param {Record<ScreenName, Opener>} openers */
  constructor(openers) {
    this.#openers = openers;
    byId("alert").append(this.#alert.element, this.#saving.element);
    addEventListener("popstate", () => location.hash || this.#onBackButton());
    addEventListener("keydown", (event) => this.#onKey(event));
    onLibraryChange(() => {
      this.keeper.catchUp(this.game);
      this.#screen?.onLibraryChange?.();
    });
  }

  /** Goes back to the lesson or the game that this tab had, else to the game last played, else to the beginning. */
  async resume() {
    const { selected, noting, lesson } = tabState.read();
    if (lesson) {
      const { technique, exercise } = lesson;
      if (LESSONS.includes(technique)) await this.go("lesson", { technique, exercise });
      return this.#screen ? undefined : this.go("learn");
    }
    const own = await this.keeper.ownGame();
    const game = own ?? (await this.keeper.latestGame());
    if (!game) return this.go("start");
    this.noting = Boolean(own && noting);
    await this.open(game, own && shapeOf(game.position).cells.includes(selected) ? selected : null);
    if (this.#screen) return;
    // The engine failed. Its alert has to outlast the change of screen.
    const screen = await this.#openers.start(this, {}, (state) => state);
    if (screen) this.#show(screen, "start");
  }

  /**
   * @param {ScreenName} name
   * @param {Detail} [detail]
   * @param {object} [memory] What the screen remembered, if it is being made again.
   */
  async go(name, detail = {}, memory = {}) {
    const visit = ++this.#visits;
    this.requests.cancel();
    this.alert(null);
    const screen = await this.#openers[name](this, detail, (state) => Object.assign(memory, { ...state, ...memory }));
    if (!screen || visit !== this.#visits) return;
    const from = this.#place.name;
    this.#place = { name, detail, memory };
    tabState.update({ lesson: name === "lesson" || name === "learn" ? detail : null });
    this.#show(screen, from);
  }

  back() {
    const { parent } = this.#screen ?? {};
    if (parent) this.go(parent, parent === "choose" ? { source: this.game.source ?? undefined } : {});
  }

  /**
   * @param {Game} game
   * @param {number | null} [selected]
   */
  async open(game, selected = null) {
    const before = { game: this.game, screen: this.#screen };
    this.game = game;
    this.board.reset(selected);
    this.keeper.save(game);
    await this.go(game.stage);
    // If the engine failed, the screen that stays is still about the other game.
    if (this.#screen && this.#screen === before.screen && this.game === game) this.game = before.game;
  }

  /** @param {Game} game A puzzle that has just come in, and may be among the saved games already. */
  async receive(game) {
    await this.open(await this.keeper.gameFor(game, this.game));
  }

  /** The engine's houses and peers for the game's rules. Rules that make no sense lead to the review. */
  layout() {
    return fetchLayout(this.requests, this.game.position, (refusal) => this.go("review", { refusal }));
  }

  /** @param {Game["stage"]} stage */
  reach(stage) {
    if (this.game.stage === stage) return;
    this.game.stage = stage;
    this.keeper.save(this.game);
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

  /**
   * @param {string | null} text
   * @param {HTMLElement} [remedy]
   */
  alert(text, remedy) {
    const action = iconButton(t("web-dismiss"), "close", () => this.alert(null));
    // An error in a text comes with the faulty line, and a caret under the fault.
    const [sentence, ...excerpt] = text?.split("\n") ?? [];
    this.#alert.say(text ? { tone: "bad", text: sentence, excerpt: excerpt.join("\n"), remedy, action } : null);
    if (text && !this.#screen?.board) scrollTo(0, 0);
  }

  /** Unlike an alert, this stands until it is dismissed. */
  saveFailed() {
    const dismiss = () => this.#saving.say(null);
    const remedy = button(t("web-games-title"), () => this.go("games").then(dismiss));
    const action = iconButton(t("web-dismiss"), "close", dismiss);
    this.#saving.say({ tone: "bad", text: t("web-error-saving"), remedy, action });
  }

  /** @param {string} code */
  async setLanguage(code) {
    try {
      await useLanguage(code);
    } catch {
      return this.alert(t("web-error-offline"));
    }
    saveSetting("lang", code);
    await this.#makeAgain();
  }

  draw() {
    const screen = this.#screen;
    screen?.draw?.();
    if (screen?.board) this.board.show(screen.shape ?? shapeOf(this.game.position), screen.board());
    this.#keepPlace();

    // Whatever is said of a puzzle holds only if it was read correctly. The review has its own way to say so.
    const count = doubtsOf(this.game.position).length;
    const action = button(t("web-doubts-review"), () => this.go("review"));
    const warn = count > 0 && !screen?.correcting;
    this.#doubts.say(warn ? { tone: "doubt", text: t("web-doubts-warning", { count }), action } : null);
  }

  drawHeader() {
    if (this.#screen) drawHeader(this.#screen, this);
  }

  #keepPlace() {
    const [place, kept] = [{ selected: this.board.selected, noting: this.noting }, tabState.read()];
    if (place.selected !== kept.selected || place.noting !== kept.noting) tabState.update(place);
  }

  #makeAgain() {
    const { name, detail, memory } = this.#place;
    return this.go(name, detail, memory);
  }

  #edited() {
    this.requests.cancel();
    this.keeper.save(this.game);
    this.#update();
  }

  /** @param {Game} game */
  #changedElsewhere(game) {
    if (game === this.game) this.#update();
  }

  /** Only the screens that correct the clues can follow a change in them. */
  #update() {
    const screen = this.#screen;
    if (screen && isAboutTheGame(screen) && !screen.correcting && cluesAsText(this.game.position) !== this.#clues) {
      this.go("review");
    } else {
      screen?.onEdit?.();
      this.draw();
    }
  }

  /**
   * @param {Screen} screen
   * @param {ScreenName} from
   */
  #show(screen, from) {
    const previous = this.#screen;
    const focusWasOnBoard = this.board.element.contains(document.activeElement);
    const focusedId = document.activeElement?.id ?? "";
    previous?.onLeave?.();
    this.#screen = screen;
    this.#clues = cluesAsText(this.game.position);

    const side = html("div", { class: "side" }, isAboutTheGame(screen) && this.#doubts.element, screen.panel);
    const container = byId("screen");
    container.className = screen.board ? "with-board" : "without-board";
    container.dataset.screen = this.#place.name;
    // A board that left the page, even for an instant, would forget where it was panned to.
    const stays = screen.board && container.contains(this.board.element);
    for (const part of [...container.children]) if (!stays || part !== this.board.element) part.remove();
    container.append(
      ...[screen.board && !stays && this.board.element, side, screen.photo].flatMap((part) => part || []),
    );
    this.draw();
    this.drawHeader();
    screen.onEnter?.();
    this.draw();

    scrollTo(0, 0);
    // Coming back from a screen, the focus returns to the button that led to it.
    const control = byId(focusedId) ?? byId(`to-${from}`) ?? byId("title");
    if (screen.board && focusWasOnBoard) this.board.focus();
    else if (previous && !container.contains(document.activeElement)) control.focus({ preventScroll: true });
    if (screen.parent && previous) catchBackButton();
  }

  #onBackButton() {
    const dialog = document.querySelector("dialog");
    if (!dialog) return this.back();
    dialog.close();
    if (this.#screen?.parent) catchBackButton();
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
