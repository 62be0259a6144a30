// What the review says: the question about a doubtful cell, or what the engine makes of the clues.

import { countDigits } from "../game/digits.js";
import { digitAt, doubtsOf, hasClues } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { kindName } from "../ui/kinds.js";
import { t } from "../ui/language.js";

/** @import { Game } from "../game/game.js" */
/** @import { Position } from "../game/position.js" */
/** @import { PuzzleRecord } from "../records.js" */
/** @import { Message } from "../ui/notice.js" */

/**
 * A cell's digit, as the review's messages take it.
 *
 * @param {Position} position
 * @param {number} cell
 */
export const digitWord = (position, cell) =>
  digitAt(position, cell) ? shapeOf(position).symbolOf(digitAt(position, cell)) : "empty";

/**
 * @param {Game} game
 * @param {number | null} cell The selected one.
 * @returns {Message}
 */
export function doubtMessage({ position, photo }, cell) {
  const shape = shapeOf(position);
  const title = t("web-review-doubts", { count: doubtsOf(position).length });
  /** @type {(...sentences: (string | false)[]) => Message} */
  const asking = (...sentences) => ({ tone: "doubt", title, text: sentences.filter(Boolean).join(" ") });
  if (cell === null || !doubtsOf(position).includes(cell)) return asking(t("web-review-doubts-where"));
  if (!position.doubtful.includes(cell)) {
    const sum = shape.cages[shape.cageOf(cell)]?.sum;
    return asking(sum ? t("web-review-question-cage", { sum }) : t("web-review-question-lines"));
  }
  if (photo?.outside?.includes(shape.nameOf(cell))) return asking(t("web-review-outside"));
  if (photo?.covered?.includes(shape.nameOf(cell))) return asking(t("web-review-covered"));
  const seen = photo?.corrected.find((corrected) => corrected.cell === shape.nameOf(cell))?.seen;
  const question = t("web-review-question", { digit: digitWord(position, cell) });
  return asking(seen ? t("web-review-seen", { seen: shape.symbolOf(seen) }) : false, question);
}

/**
 * @param {Game} game
 * @param {PuzzleRecord | null} verdict
 * @param {boolean} refused Whether the user has just tried to go on.
 * @returns {Message}
 */
export function verdictMessage({ position, photo }, verdict, refused) {
  const count = countDigits(position.givens);
  const counted = t("web-clues", { count });
  const clues = position.rules ? [kindName(position), ...(count ? [counted] : [])].join(", ") : counted;
  if (verdict?.status === "unique") {
    return { tone: "good", title: t("web-review-sound", { clues }), text: t("web-review-compare") };
  }
  const notBegun = !hasClues(position) || (!count && !position.rules?.cages && verdict?.status === "multiple");
  if (!verdict || (notBegun && !refused)) {
    return { title: hasClues(position) ? `${clues}.` : "", text: t(photo ? "web-review-compare" : "web-review-type") };
  }
  if (verdict.status === "multiple" && !photo && !refused) {
    return {
      tone: "doubt",
      title: `${clues}.`,
      text: t("web-review-several", { marked: String(differInPlaces(position, verdict)) }),
    };
  }
  const advice = t(photo?.unreadRules ? "web-review-unread-rules" : "web-review-misread");
  return { tone: "bad", text: `${verdict.error?.message ?? verdict.message} ${advice}` };
}

/**
 * Whether marking the cells in which the solutions differ points anywhere. While a grid is still being typed, all or
 * nearly all of them do.
 *
 * @param {Position} position
 * @param {PuzzleRecord} verdict
 */
export const differInPlaces = (position, { status, exhaustive = false, differing = [] }) =>
  status === "multiple" &&
  exhaustive &&
  differing.length < shapeOf(position).cells.length - countDigits(position.givens);
