// The classroom algorithm, animated from the engine's events.

import { viewOf } from "../board/view.js";
import { cluesAsText, cluesOnly } from "../game/position.js";
import { shapeOf } from "../game/shape.js";
import { actions, button, enable, relabel } from "../ui/controls.js";
import { html, setText } from "../ui/dom.js";
import { formatNumber, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { repeatable } from "../ui/taps.js";

/** @import { SearchEvent, SearchStats } from "../records.js" */

/** A search can have many millions of events, so they are fetched as they are needed. */
const PAGE = 5000;
const EVENTS_A_SECOND = [1, 3, 10, 30, 100, 300, 1000, 5000];
const FIRST_SPEED = 2;
/** The classroom algorithm is for classic puzzles. */
const { cellNamed, rowOf, columnOf, emptyGrid } = shapeOf({});

/** @type {import("./screen.js").Opener} */
export async function backtrackScreen(app, _detail, remember) {
  const clues = cluesOnly(app.game.position);
  /** @param {number} from */
  const fetchPage = (from) =>
    app.requests.record("solve", cluesAsText(clues), { method: "backtrack", events: PAGE, "events-from": from });
  const record = await fetchPage(0);
  if (!record) return null;
  const { events: firstPage = [] } = record;
  if (!record.solution) {
    await app.go("review", { refusal: record });
    return null;
  }

  const state = remember({ search: atStart(firstPage), speed: FIRST_SPEED });
  let { search } = state;
  let running = false;
  let fetching = false;
  let frame = 0;

  const notice = new Notice();
  const calls = html("dd");
  const tried = html("dd");
  const run = button("", () => (search.total ? restart(true) : setRunning(!running)), { kind: "primary" });
  const step = repeatable(button(t("web-backtrack-step"), stepOnce, { icon: "forward" }));
  const finish = button(t("web-backtrack-finish"), skipToEnd, { kind: "row", icon: "end" });
  const speed = html("input", {
    type: "range",
    max: EVENTS_A_SECOND.length - 1,
    value: state.speed,
    input: () => app.draw(),
  });
  const pace = html("small", { "aria-hidden": "true" });
  const panel = html(
    "div",
    { class: "panel" },
    html(
      "dl",
      { class: "counters" },
      html("div", {}, html("dt", {}, t("web-backtrack-calls")), calls),
      html("div", {}, html("dt", {}, t("web-backtrack-tried")), tried),
    ),
    actions(run, step),
    html("label", { class: "field speed" }, html("span", {}, t("web-backtrack-speed")), speed, pace),
    notice.element,
    html(
      "div",
      { class: "rows" },
      finish,
      button(t("web-backtrack-restart"), () => restart(false), { kind: "row", icon: "restart" }),
    ),
  );

  const rate = () => EVENTS_A_SECOND[Number(speed.value)];

  /** @param {number} count */
  function advance(count) {
    const due = search.page.slice(search.played, search.played + count);
    for (const { event, cell, digit } of due) {
      if (event !== "try") search.digits[cellNamed(cell)] = event === "place" ? digit : 0;
    }
    search.played += due.length;
    search.latest = due.at(-1) ?? search.latest;
    if (search.played < search.page.length) return;
    if (fetching) return;
    if (search.page.length < PAGE) skipToEnd();
    else turnPage();
  }

  async function turnPage() {
    const wanting = search;
    fetching = true;
    const next = await fetchPage(wanting.before + PAGE);
    fetching = false;
    if (next) Object.assign(wanting, { before: wanting.before + PAGE, page: next.events ?? [], played: 0 });
    else setRunning(false);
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
      if (owed < 1) return;
      advance(Math.floor(owed));
      owed %= 1;
      app.draw();
    };
    if (on) frame = requestAnimationFrame(tick);
    app.draw();
  }

  function stepOnce() {
    advance(1);
    setRunning(false);
  }

  async function skipToEnd() {
    setRunning(false);
    const { solution, stats } = (await app.requests.record("solve", cluesAsText(clues), { method: "backtrack" })) ?? {};
    if (!solution || !stats) return;
    search = { ...atStart([]), digits: [...solution].map(Number), total: stats };
    setRunning(false);
  }

  /** @param {boolean} andRun */
  function restart(andRun) {
    search = atStart(firstPage);
    setRunning(andRun);
  }

  return {
    title: t("web-backtrack-title"),
    parent: "play",
    panel,
    board() {
      const cells = viewOf(clues).map((view, cell) =>
        view.digit ? view : { ...view, digit: search.digits[cell], kind: /** @type {const} */ ("found") },
      );
      if (search.latest) {
        const { event, cell, digit } = search.latest;
        Object.assign(cells[cellNamed(cell)], { shade: "target" }, event === "try" && { digit, kind: "trial" });
      }
      return { cells };
    },
    draw() {
      Object.assign(state, { search, speed: Number(speed.value) });
      const counts = search.total ?? search.latest;
      setText(calls, formatNumber(counts?.calls ?? 0));
      setText(tried, formatNumber(counts?.digits_tried ?? 0));
      setText(pace, t("web-backtrack-pace", { rate: formatNumber(rate()) }));
      speed.setAttribute("aria-valuetext", pace.textContent ?? "");
      if (search.total) relabel(run, t("web-backtrack-again"), "restart");
      else relabel(run, t(running ? "web-backtrack-pause" : "web-backtrack-run"), running ? "pause" : "play");
      enable(step, !search.total);
      enable(finish, !search.total);
      // A running commentary would be too fast to read, and would swamp a screen reader.
      const lesson = t(search.total ? "web-backtrack-done" : "web-backtrack-lead");
      notice.say({ text: search.latest && !running ? describe(search.latest) : lesson });
    },
    onLeave: () => cancelAnimationFrame(frame),
  };
}

/** @param {SearchEvent[]} page */
const atStart = (page) => ({
  page,
  /** How many events came before this page, and how many of its own have been played. */
  before: 0,
  played: 0,
  digits: [...emptyGrid].map(Number),
  latest: /** @type {SearchEvent | null} */ (null),
  /** The counts for the whole search, once it is over. */
  total: /** @type {SearchStats | null} */ (null),
});

/** @param {SearchEvent} event */
function describe({ event, cell, digit }) {
  const index = cellNamed(cell);
  return t(`web-backtrack-${event}`, { digit, row: rowOf(index) + 1, column: columnOf(index) + 1 });
}
