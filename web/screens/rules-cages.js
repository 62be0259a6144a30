// Drawing cages by touch: tap their cells, then type the sum.

import { outline } from "../board/evidence.js";
import { Keypad } from "../board/keypad.js";
import { withCage } from "../game/rule-edits.js";
import { shapeOf } from "../game/shape.js";
import { button, enable } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";

const KEYS = [..."1234567890"];

/**
 * @param {import("../app.js").App} app
 * @param {number | null} from A cell of the cage to begin with.
 * @returns {import("./rules.js").Editor}
 */
export function cageEditor(app, from) {
  const { game } = app;
  const shape = () => shapeOf(game.position);
  /** A cell of the cage in hand, since a cage's index changes when another goes. */
  let anchor = from;
  /** What has been typed of its sum. After that, a tap moves on to another cage. */
  let typed = "";
  const index = () => shape().cageOf(anchor);
  const cage = () => shape().cages[index()];

  const notice = new Notice();
  const another = button(t("web-rules-another-cage"), () => takeUp(null), { kind: "tool", icon: "cage" });
  const keypad = new Keypad(app, KEYS, write, another);

  /** @param {number | null} cell */
  function takeUp(cell) {
    [anchor, typed] = [cell, ""];
    app.draw();
  }

  /** @param {number} cell */
  function onTap(cell) {
    if (!cage() || typed) {
      if (shape().cageOf(cell) < 0) app.edit(withCage(game.position, -1, { cells: [cell] }));
      return takeUp(cell);
    }
    const [at, { sum, cells: before }] = [index(), cage()];
    const cells = before.includes(cell) ? before.filter((other) => other !== cell) : [...before, cell];
    anchor = cells[0] ?? null;
    app.edit(withCage(game.position, at, { sum, cells }));
  }

  /** @param {number} key */
  function write(key) {
    if (!cage()) return;
    const { sum, cells } = cage();
    // Erase takes the sum first, and then the cage.
    if (!key) {
      typed = "";
      return app.edit(withCage(game.position, index(), { cells: sum ? cells : [] }));
    }
    const longest = String(shape().digits.reduce((total, digit) => total + digit)).length;
    typed = (typed.length < longest ? typed : "") + KEYS[key - 1];
    app.edit(withCage(game.position, index(), { sum: Number(typed), cells }));
  }

  return {
    element: html("div", { class: "panel" }, keypad.element, notice.element),
    draw() {
      const { sum = 0, cells = [] } = cage() ?? {};
      const title = cage() && t("web-rules-cage", { count: cells.length, sum });
      notice.say({ title, text: t(!cage() || typed ? "web-rules-cage-choose" : "web-rules-cage-change") });
      keypad.draw({ typing: true });
      keypad.erase.removeAttribute("data-repeatable");
      enable(another, Boolean(cage()));
    },
    mark(views) {
      if (!cage()) return [];
      for (const cell of cage().cells) views[cell].shade = "house";
      return [outline(shape(), cage().cells, "base")];
    },
    onTap,
    onKey: (event) => keypad.onKey(event),
  };
}
