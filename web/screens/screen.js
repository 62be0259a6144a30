// What a screen is: a function from the app to a title, a panel, and what the board should show.

/** @import { App } from "../app.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Source } from "../game/game.js" */
/** @import { PuzzleRecord } from "../records.js" */
/** @import { Message } from "../ui/notice.js" */

/**
 * @typedef {"start" | "games" | "paste" | "generate" | "choose" | "corners" | "review" | "rules" | "play" | "hint"
 *   | "solution" | "explain" | "backtrack" | "rating" | "share" | "learn" | "lesson"} ScreenName
 */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement} panel
 * @property {ScreenName} [parent] Where Back leads.
 * @property {boolean} [home] Whether this is the game's own screen, which offers New.
 * @property {boolean} [correcting] Whether the clues and rules can be changed here.
 * @property {HTMLElement | null} [photo] Stands beside the board.
 * @property {() => BoardView} [board] Absent on a screen without the board.
 * @property {import("../game/shape.js").Shape} [shape] The board's, on a screen that shows another puzzle than the game.
 * @property {() => void} [draw] Brings the panel up to date, after any change.
 * @property {() => void} [onEnter]
 * @property {() => void} [onLeave]
 * @property {() => void} [onEdit] After a move, in this tab or another.
 * @property {() => void} [onLibraryChange]
 * @property {(cell: number) => void} [onTap] Also for a cell that was chosen already.
 * @property {(event: KeyboardEvent) => boolean} [onKey] Returns whether it used the key.
 */

/**
 * What one screen hands to the next.
 *
 * @typedef {object} Detail
 * @property {Source} [source]
 * @property {PuzzleRecord} [refusal] Why the clues, as they stand, will not do.
 * @property {Message} [news]
 * @property {import("./explain.js").Route} [route]
 * @property {string} [technique] That of a lesson, or of the step that an explanation opens on.
 * @property {number} [exercise] From 1. Without it, a lesson shows its worked example.
 */

/**
 * Gives the screen its state, from these first values. The state outlives a change of language, which makes the
 * screen again.
 *
 * @typedef {<State extends object>(first: State) => State} Remember
 */

/**
 * @typedef {(app: App, detail: Detail, remember: Remember) => Screen | null | Promise<Screen | null>} Opener Null
 *   stays put.
 */

export {};
