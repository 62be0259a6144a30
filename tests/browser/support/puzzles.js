// Well-known puzzles, and pictures of them drawn in the browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BINARY } from "./server.js";

export const MEDIUM = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";
export const MEDIUM_SOLUTION = "765438192341259786928617453832591674176824539594763218683172945457986321219345867";
export const EASY = "003020600900305001001806400008102900700000008006708200002609500800203009005010300";
export const NEEDS_CHAINS = "005300000800000020070010500400005300010070006003200080060500009004000030000009700";
export const PLATINUM_BLONDE = "000000012000000003002300400001800005060070800000009000008500000900040500470006000";
/** The first of the list known as top1465. After its singles, it takes many eliminations to find a digit. */
export const MANY_ELIMINATIONS = "400030000000600800000000001000050090080000600070200000000102700503000040900000000";
export const SEVERAL_SOLUTIONS = "900100005005090201800040000000080000000700000000026009200300006000200900001904570";

/**
 * A puzzle as the command line prints it.
 *
 * @param {string} puzzle
 * @param {"pdf" | "png"} extension
 */
export function printed(puzzle, extension) {
  const folder = mkdtempSync(join(tmpdir(), "sudokulens-printed-"));
  try {
    const file = join(folder, `puzzle.${extension}`);
    execFileSync(BINARY, ["read", "-", "-o", file], { input: puzzle, stdio: "pipe" });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Where `drawPage` puts its grids, in pixels. */
export const LAYOUT = { margin: 60, side: 450 };

/**
 * A sheet of paper with these puzzles side by side, or a blank one.
 *
 * @param {import("playwright-core").Page} page
 * @param {string[]} puzzles
 */
export async function drawPage(page, puzzles) {
  const dataUrl = await page.evaluate(
    ({ puzzles, margin, side }) => {
      const canvas = document.createElement("canvas");
      canvas.width = margin + Math.max(puzzles.length, 1) * (side + margin);
      canvas.height = side + 2 * margin;
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const cell = side / 9;
      pen.fillStyle = "#f1eee6";
      pen.fillRect(0, 0, canvas.width, canvas.height);
      Object.assign(pen, { fillStyle: "#222", font: `${cell * 0.66}px sans-serif`, textAlign: "center" });
      pen.translate(margin, margin);
      for (const puzzle of puzzles) {
        for (let line = 0; line <= 9; line++) {
          const width = line % 3 ? 1 : 3;
          pen.fillRect(line * cell - (width >> 1), 0, width, side);
          pen.fillRect(0, line * cell - (width >> 1), side, width);
        }
        for (const [index, digit] of [...puzzle].entries()) {
          if (digit !== "0") pen.fillText(digit, ((index % 9) + 0.5) * cell, (Math.floor(index / 9) + 0.74) * cell);
        }
        pen.translate(side + margin, 0);
      }
      return canvas.toDataURL("image/png");
    },
    { puzzles, ...LAYOUT },
  );
  return Buffer.from(dataUrl.split(",")[1], "base64");
}

/**
 * A puzzle made by the command line, the same each time.
 *
 * @param {...string} options
 * @returns {{givens: string, solution: string, rules: import("../../../web/game/shape.js").Rules, text: string}}
 */
export function generated(...options) {
  /** @type {(input: string, ...command: string[]) => any} */
  const run = (input, ...command) =>
    JSON.parse(execFileSync(BINARY, [...command, "--format", "json"], { input, encoding: "utf8" }));
  const { givens, rules } = run("", "generate", "--seed", "1", "--difficulty", "easy", ...options);
  const text = JSON.stringify({ givens, rules });
  return { givens, rules, text, solution: run(text, "solve", "-", "--size", "any").solution };
}
