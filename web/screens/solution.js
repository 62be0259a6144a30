// The solution, laid out for copying onto paper: whole, or one row or box at a time.

import { downloadBoard } from "../board/download.js";
import { outline } from "../board/evidence.js";
import { viewOf } from "../board/view.js";
import { CELLS, cellNamed, cellsOf } from "../game/cells.js";
import { asText, blanksOf, EMPTY_POSITION } from "../game/position.js";
import { actions, button, segments, toggle } from "../ui/controls.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { stepper } from "./stepper.js";

/** @import { CellView } from "../board/view.js" */
/** @import { Game } from "../game/game.js" */
/** @import { PuzzleRecord } from "../records.js" */
/** @import { Message } from "../ui/notice.js" */

/** @type {import("../app.js").Opener} */
export async function solutionScreen(app) {
  const { game } = app;
  const record = await app.requests.record("solve", asText({ ...game.position, marks: EMPTY_POSITION.marks }));
  if (!record) return null;
  if (!record.solution) {
    await app.go("review", { refusal: record });
    return null;
  }
  const cells = solvedCells(game, record, record.solution);
  /** "r" or "b" while copying by row or by box. */
  let unit = "";
  let onPhoto = false;

  const notice = new Notice();
  notice.say(summary(game, record));
  const steps = stepper(9, () => app.draw());
  const houseName = html("h2");
  const digits = html("ol");
  const readout = html(
    "div",
    { class: "sheet readout", "aria-live": "polite", "aria-atomic": "true" },
    houseName,
    digits,
  );
  const copying = html("div", { class: "panel copying" }, readout, steps.element);
  /** @type {[string, string][]} */
  const units = [
    ["", t("web-solution-whole")],
    ["r", t("web-solution-rows")],
    ["b", t("web-solution-boxes")],
  ];
  const unitChoice = segments(t("web-solution-unit"), units, unit, (chosen) => {
    unit = chosen;
    steps.moveTo(0);
  });
  const photoChoice = toggle("web-solution-on-photo", onPhoto, (on) => {
    onPhoto = on;
    app.draw();
  });

  const photo = () => (onPhoto && game.photo ? game.photo.picture : null);
  const house = () => unit && `${unit}${steps.index + 1}`;
  const download = () =>
    downloadBoard(t("web-solution-file"), { cells, photo: photo(), caption: caveat(game, record) });
  const panel = html(
    "div",
    { class: "panel" },
    unitChoice,
    notice.element,
    copying,
    game.photo && photoChoice,
    actions(
      button(t("web-download"), download, { icon: "download" }),
      button(t("web-print"), () => print(), { icon: "print" }),
    ),
  );

  return {
    title: t("web-solution-title"),
    parent: game.stage,
    panel,
    board() {
      const lit = unit ? cellsOf(house()) : CELLS;
      return {
        cells: cells.map((view, cell) => (lit.includes(cell) ? view : { ...view, shade: "dim" })),
        drawing: unit ? [outline(house(), "base")] : [],
        photo: photo(),
        answer: true,
      };
    },
    draw() {
      copying.hidden = !unit;
      notice.element.hidden = Boolean(unit) && record.status === "unique";
      if (!unit) return;
      steps.draw();
      setText(houseName, t(unit === "r" ? "web-solution-row" : "web-solution-box", { number: steps.index + 1 }));
      readout.dataset.unit = unit;
      const inHouse = cellsOf(house()).map((cell) => cells[cell]);
      setChildren(digits, ...inHouse.map(({ digit, kind }) => html("li", { class: kind }, String(digit))));
    },
    onKey: (event) => Boolean(unit) && steps.onKey(event),
  };
}

/**
 * @param {Game} game
 * @param {PuzzleRecord} record
 * @param {string} solution
 * @returns {CellView[]}
 */
function solvedCells({ position, photo }, record, solution) {
  const differing = record.differing?.map(cellNamed) ?? [];
  const wrong = record.mistakes?.map(({ cell }) => cellNamed(cell)) ?? [];
  return viewOf(position).map((view, cell) => {
    const digit = Number(solution[cell]);
    const flag = view.flag ?? (differing.includes(cell) ? "differs" : undefined);
    if (wrong.includes(cell)) return { digit, kind: "found", marks: "", flag: flag ?? "wrong", replaces: view.digit };
    const inPhoto = !flag && (view.kind === "given" || photo?.written[cell] === solution[cell]);
    return { digit, kind: view.digit === digit ? view.kind : "found", marks: "", flag, inPhoto };
  });
}

/**
 * @param {Game} game
 * @param {PuzzleRecord} record
 * @returns {Message | null} Null when the warning about doubtful cells is all there is to say.
 */
function summary({ position }, { status, message, mistakes = [] }) {
  if (status === "multiple") return { tone: "doubt", text: message };
  if (position.doubtful.length) return null;
  if (mistakes.length) return { tone: "bad", text: t("web-solution-mistakes", { count: mistakes.length }) };
  const text = t(blanksOf(position).length ? "web-solution-key" : "web-solution-yours");
  return { tone: "good", title: t("web-solution-unique"), text };
}

/**
 * What a downloaded picture must say for itself.
 *
 * @param {Game} game
 * @param {PuzzleRecord} record
 */
function caveat({ position }, { status }) {
  if (status === "multiple") return t("web-solution-caption-multiple");
  return position.doubtful.length ? t("web-solution-caption-doubtful") : "";
}
