// The board's geometry. On the page a cell is its index, 0 to 80, row by row.

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const EMPTY_GRID = "0".repeat(81);

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / 9);

/** @param {number} cell */
export const columnOf = (cell) => cell % 9;

/** @param {number} cell */
export const boxOf = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** @param {string} name Such as "r3c4". */
export const cellNamed = (name) => (Number(name[1]) - 1) * 9 + Number(name[3]) - 1;

/** @param {number} cell */
export const nameOf = (cell) => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;

/**
 * @param {number} a
 * @param {number} b
 */
export const shareHouse = (a, b) => rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b);

/** @param {string} house Such as "r3", "c4" or "b5". */
export function cellsOf(house) {
  const indexOf = house[0] === "r" ? rowOf : house[0] === "c" ? columnOf : boxOf;
  return CELLS.filter((cell) => indexOf(cell) === Number(house[1]) - 1);
}

/**
 * @param {string} grid
 * @param {number} cell
 * @param {number} digit 0 for a blank.
 */
export const withDigit = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);

/** @param {string} grid */
export const countDigits = (grid) => grid.replaceAll("0", "").length;
