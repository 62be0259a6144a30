// Digits as records write them: a character each, "0" for a blank, "A" to "G" for 10 to 16, and "-" off the board.

/** @param {number} digit */
export const characterOf = (digit) => digit.toString(17).toUpperCase();

/**
 * @param {string | undefined} character
 * @returns {number} 0 for anything but a digit.
 */
export const digitOf = (character) => Number.parseInt(character ?? "", 17) || 0;

/**
 * @param {string} grid
 * @param {number} cell
 * @param {string} character
 */
export const withCharacter = (grid, cell, character) => grid.slice(0, cell) + character + grid.slice(cell + 1);

/**
 * @param {string} grid
 * @param {number} cell
 * @param {number} digit 0 for a blank.
 */
export const withDigit = (grid, cell, digit) => withCharacter(grid, cell, characterOf(digit));

/** @param {string} grid */
export const countDigits = (grid) => grid.replace(/[0-]/g, "").length;

/**
 * @param {string} marks
 * @param {string} more
 */
export const withMarks = (marks, more) => [...new Set(marks + more)].sort().join("");

/**
 * @param {string} marks
 * @param {string} fewer
 */
export const withoutMarks = (marks, fewer) => [...marks].filter((mark) => !fewer.includes(mark)).join("");

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);
