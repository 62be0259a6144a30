// The classroom algorithm, animated from the engine's events.

import { markStep } from "../board/evidence.js";
import { viewOf } from "../board/view.js";
import { cluesAsText, cluesOnly } from "../game/position.js";
import { PAGE, Search } from "../game/search.js";
import { shapeOf } from "../game/shape.js";
import { actions, button, enable, iconButton, relabel } from "../ui/controls.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { formatNumber, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { cellWord } from "../ui/places.js";
import { repeatable } from "../ui/taps.js";

/** @import { Layout } from "../game/layout.js" */
/** @import { SearchEvent } from "../records.js" */

const EVENTS_A_SECOND = [1, 3, 10, 30, 100, 300, 1000, 5000];
const FIRST_SPEED = 2;
/** About six sheets of paper. The command line prints a whole trace. */
const PRINTED_EVENTS = 400;
const shape = shapeOf({});

/** @type {import("./screen.js").Opener} */
export async function backtrackScreen(app, _detail, remember) {
  const clues = cluesOnly(app.game.position);
  /** @param {import("../engine/options.js").Options} options */
  const solve = (options) => app.requests.record("solve", cluesAsText(clues), { method: "backtrack", ...options });
  const layout = await app.layout();
  const record = layout && (await solve({ events: PAGE }));
  if (!layout || !record) return null;
  const { events: firstPage = [] } = record;
  if (!record.solution) {
    await app.go("review", { refusal: record });
    return null;
  }

  const state = remember({ search: new Search(firstPage), speed: FIRST_SPEED });
  let running = false;
  let fetching = false;
  let frame = 0;

  const notice = new Notice();
  const calls = html("dd");
  const tried = html("dd");
  const run = button("", () => (state.search.over ? restart(true) : setRunning(!running)), { kind: "primary" });
  const back = repeatable(iconButton(t("web-backtrack-back"), "back", () => stepOnce(-1)));
  const step = repeatable(button(t("web-backtrack-step"), () => stepOnce(1), { icon: "forward" }));
  back.classList.remove("quiet");
  const finish = button(t("web-backtrack-finish"), skipToEnd, { kind: "row", icon: "end" });
  const speed = html("input", {
    type: "range",
    max: EVENTS_A_SECOND.length - 1,
    value: state.speed,
    input: () => app.draw(),
  });
  const pace = html("small", { "aria-hidden": "true" });
  const trace = html("section", { class: "trace" });
  const panel = html(
    "div",
    { class: "panel" },
    actions(run, back, step),
    html(
      "dl",
      { class: "counters" },
      html("div", {}, html("dt", {}, t("web-backtrack-calls")), calls),
      html("div", {}, html("dt", {}, t("web-backtrack-tried")), tried),
    ),
    html("label", { class: "field speed" }, html("span", {}, t("web-backtrack-speed")), speed, pace),
    notice.element,
    html(
      "div",
      { class: "rows" },
      finish,
      button(t("web-backtrack-restart"), () => restart(false), { kind: "row", icon: "restart" }),
      button(t("web-backtrack-print"), () => print(), { kind: "row", icon: "print" }),
    ),
    trace,
  );
  const printed = firstPage.slice(0, PRINTED_EVENTS);
  setChildren(
    trace,
    html(
      "h2",
      {},
      t("web-backtrack-trace", { count: printed.length, whole: String(printed.length === firstPage.length) }),
    ),
    html("ol", {}, ...printed.map((event) => html("li", {}, describe(layout, event)))),
  );

  const rate = () => EVENTS_A_SECOND[Number(speed.value)];

  /** @param {number} count Backwards, it is only ever one. */
  async function move(count) {
    if (fetching) return;
    const { search } = state;
    const from = search.pageFor(count < 0 ? -1 : 1);
    if (from !== null) {
      fetching = true;
      const events = (await solve({ events: PAGE, "events-from": from }))?.events;
      fetching = false;
      if (!events) return setRunning(false);
      search.turnTo(from, events);
    }
    if (count < 0) search.retreat();
    else search.advance(count);
    if (search.over) setRunning(false);
    else app.draw();
  }

  /** @param {boolean} on */
  function setRunning(on) {
    running = on;
    cancelAnimationFrame(frame);
    let owed = 1;
    let then = performance.now();
    const tick = () => {
      const now = performance.now();
      // A tab that was hidden takes up where it was.
      owed += (Math.min(now - then, 250) / 1000) * rate();
      then = now;
      frame = requestAnimationFrame(tick);
      if (owed >= 1) move(Math.floor(owed));
      owed %= 1;
    };
    if (on) frame = requestAnimationFrame(tick);
    app.draw();
  }

  /** @param {1 | -1} way */
  function stepOnce(way) {
    setRunning(false);
    move(way);
  }

  async function skipToEnd() {
    setRunning(false);
    const { solution, stats } = (await solve({})) ?? {};
    if (solution && stats) state.search.skipTo(solution, stats);
    setRunning(false);
  }

  /** @param {boolean} andRun */
  function restart(andRun) {
    state.search = new Search(firstPage);
    setRunning(andRun);
  }

  return {
    title: t("web-backtrack-title"),
    parent: "play",
    panel,
    board() {
      const { digits, latest } = state.search;
      const cells = viewOf(clues).map((view, cell) =>
        view.digit ? view : { ...view, digit: digits[cell], kind: /** @type {const} */ ("found") },
      );
      if (!latest) return { cells };
      const { event, cell, digit, clash } = latest;
      // At speed, the house that rejects each digit would flicker.
      const evidence = clash && !running ? { focus: [clash.house], cells: [clash.cell] } : { focus: [] };
      const drawing = markStep(shape, layout, cells, { place: [], eliminate: [], evidence });
      Object.assign(cells[shape.cellNamed(cell)], { shade: "target" }, event === "try" && { digit, kind: "trial" });
      return { cells, drawing };
    },
    draw() {
      const { latest, skipped, over, played } = state.search;
      state.speed = Number(speed.value);
      const counts = skipped ?? latest;
      setText(calls, formatNumber(counts?.calls ?? 0));
      setText(tried, formatNumber(counts?.digits_tried ?? 0));
      setText(pace, t("web-backtrack-pace", { rate: formatNumber(rate()) }));
      speed.setAttribute("aria-valuetext", pace.textContent ?? "");
      if (over) relabel(run, t("web-backtrack-again"), "restart");
      else relabel(run, t(running ? "web-backtrack-pause" : "web-backtrack-run"), running ? "pause" : "play");
      enable(back, played > 0 && !skipped);
      enable(step, !over);
      enable(finish, !over);
      // A running commentary would be too fast to read, and would swamp a screen reader.
      const lesson = t(over ? "web-backtrack-done" : "web-backtrack-lead");
      notice.say({ text: latest && !running && !over ? describe(layout, latest) : lesson });
    },
    onLeave: () => cancelAnimationFrame(frame),
  };
}

/**
 * @param {Layout} layout
 * @param {SearchEvent} event
 */
function describe({ houses }, { event, cell, digit, clash }) {
  const index = shape.cellNamed(cell);
  const move = { digit, row: shape.rowOf(index) + 1, column: shape.columnOf(index) + 1 };
  if (!clash) return t(`web-backtrack-${event}`, move);
  const reason = { house: houses.get(clash.house)?.kind ?? "", other: cellWord(shape, clash.cell) };
  return t("web-backtrack-rejected", { ...move, ...reason });
}
