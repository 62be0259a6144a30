// The solution, laid out for copying onto paper: whole, or one row or box at a time.

import { downloadBoard } from "../board/download.js";
import { outline } from "../board/evidence.js";
import { viewOf } from "../board/view.js";
import { digitOf } from "../game/digits.js";
import { blanksOf, digitsAsText, doubtsOf } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { actions, button, segments, toggle } from "../ui/controls.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { stepper } from "./stepper.js";

/** @import { CellView } from "../board/view.js" */
/** @import { Game } from "../game/game.js" */
/** @import { PuzzleRecord } from "../records.js" */
/** @import { Message } from "../ui/notice.js" */

const LONGEST_LINE = 10;

/** @type {import("./screen.js").Opener} */
export async function solutionScreen(app, _detail, remember) {
  const { game } = app;
  const shape = shapeOf(game.position);
  const layout = await app.layout();
  const record = layout && (await app.requests.record("solve", digitsAsText(game.position)));
  if (!layout || !record) return null;
  if (!record.solution) {
    await app.go("review", { refusal: record });
    return null;
  }
  const cells = solvedCells(game, record, record.solution);
  /** `unit` is the kind of house, while copying one at a time. */
  const state = remember({ unit: "", index: 0, onPhoto: false });
  const houses = () => [...layout.houses.values()].filter(({ kind }) => kind === state.unit);
  const lit = () => (state.unit ? houses()[state.index].cells : shape.cells);
  const block = shape.rules.regions ? "region" : "box";

  const notice = new Notice();
  const steps = stepper(
    state,
    () => houses().length || 1,
    () => {
      app.draw();
      app.board.panTo(lit()[0]);
    },
  );
  const houseName = html("h2");
  const digits = html("ol");
  const readout = html(
    "div",
    { class: "sheet readout", "aria-live": "polite", "aria-atomic": "true" },
    houseName,
    digits,
  );
  const copying = html("div", { class: "panel copying" }, steps.element, readout);
  /** @type {[string, string][]} */
  const units = [
    ["", t("web-solution-whole")],
    ["row", t("web-solution-by-row")],
    [block, t(`web-solution-by-${block}`)],
  ];
  const unitChoice = segments(t("web-solution-unit"), units, state.unit, (chosen) => {
    state.unit = chosen;
    steps.moveTo(0);
  });
  const photoChoice = toggle("web-solution-on-photo", state.onPhoto, (on) => {
    state.onPhoto = on;
    app.draw();
  });

  const photo = () => (state.onPhoto && game.photo ? game.photo.picture : null);
  const download = () =>
    downloadBoard(t("web-solution-file"), { shape, cells, photo: photo(), caption: caveat(game, record) });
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
      const inView = new Set(lit());
      return {
        cells: cells.map((view, cell) => (inView.has(cell) ? view : { ...view, shade: "dim" })),
        drawing: state.unit ? [outline(shape, lit(), "base")] : [],
        photo: photo(),
        answer: true,
      };
    },
    draw() {
      const { unit, index } = state;
      notice.say(summary(game, record, state.onPhoto));
      copying.hidden = !unit;
      notice.element.hidden = Boolean(unit) && record.status === "unique";
      if (!unit) return;
      steps.draw();
      setText(houseName, t(`web-solution-house-${unit}`, { number: index + 1, count: houses().length }));
      // A box keeps its shape. A row shows where each box begins, and a long one takes two lines.
      const [, boxWidth = shape.size] = shape.rules.box ?? [];
      const abreast = unit === "box" ? boxWidth : shape.size > LONGEST_LINE ? Math.ceil(shape.size / 2) : shape.size;
      readout.dataset.unit = unit;
      readout.style.setProperty("--abreast", String(abreast));
      const items = lit().map((cell, place) => {
        const { digit, kind } = cells[cell];
        const beginsBox = place % abreast > 0 && place % boxWidth === 0;
        return html("li", { class: beginsBox ? `${kind} begins-box` : kind }, shape.symbolOf(digit));
      });
      setChildren(digits, ...items);
    },
    onKey: (event) => Boolean(state.unit) && steps.onKey(event),
  };
}

/**
 * @param {Game} game
 * @param {PuzzleRecord} record
 * @param {string} solution
 * @returns {CellView[]}
 */
function solvedCells({ position, photo }, record, solution) {
  const { cellNamed } = shapeOf(position);
  const differing = record.differing?.map(cellNamed) ?? [];
  const wrong = record.mistakes?.map(({ cell }) => cellNamed(cell)) ?? [];
  return viewOf(position).map((view, cell) => {
    const digit = digitOf(solution[cell]);
    const flag = view.flag ?? (differing.includes(cell) ? "differs" : undefined);
    if (wrong.includes(cell)) return { digit, kind: "found", marks: "", flag: flag ?? "wrong", replaces: view.digit };
    // A clue that was entered or corrected in the review is not on the paper, or not plainly.
    const inPhoto = !flag && [photo?.printed, photo?.written].some((grid) => grid?.[cell] === solution[cell]);
    return { digit, kind: view.digit === digit ? view.kind : "found", marks: "", flag, inPhoto };
  });
}

/**
 * @param {Game} game
 * @param {PuzzleRecord} record
 * @param {boolean} onPhoto
 * @returns {Message | null} Null when the warning about doubtful cells is all there is to say.
 */
function summary({ position }, { status, message, mistakes = [] }, onPhoto) {
  if (status === "multiple") return { tone: "doubt", text: message };
  if (doubtsOf(position).length) return null;
  if (mistakes.length) return { tone: "bad", text: t("web-solution-mistakes", { count: mistakes.length }) };
  const key = onPhoto ? "web-solution-key-photo" : "web-solution-key";
  const text = t(blanksOf(position).length || position.clueMarks ? key : "web-solution-yours");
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
  return doubtsOf(position).length ? t("web-solution-caption-doubtful") : "";
}
