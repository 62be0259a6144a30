// The kinds of Sudoku, in words.

import { shapeOf } from "../game/shape.js";
import { capitalised, t } from "./language.js";

/** @param {number} size */
export const sizeName = (size) => `${size}×${size}`;

/**
 * Such as "Killer, diagonal 9×9".
 *
 * @param {{rules?: import("../game/shape.js").Rules | null}} puzzle
 */
export function kindName(puzzle) {
  const { size, samurai, cages, regions, diagonal, windoku } = shapeOf(puzzle).rules;
  const kinds = Object.entries({ samurai, killer: cages, jigsaw: regions, diagonal, windoku }).filter(([, on]) => on);
  const names = kinds.map(([kind]) => t(`web-kind-${kind}`)).join(", ") || t("web-kind-classic");
  return capitalised(samurai ? names : `${names} ${sizeName(size)}`);
}
