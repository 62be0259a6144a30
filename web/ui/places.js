// Cells as the engine's sentences write them, which depends on the language.

import { t } from "./language.js";

/**
 * @param {import("../game/shape.js").Shape} shape
 * @param {string} name As in records.
 */
export function cellWord({ cellNamed, rowOf, columnOf }, name) {
  return t("cell", { row: rowOf(cellNamed(name)) + 1, column: columnOf(cellNamed(name)) + 1 });
}
