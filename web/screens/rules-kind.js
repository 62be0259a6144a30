// The kind of puzzle: its size, its boxes, and any more houses.

import { upTo } from "../game/digits.js";
import { hasClues } from "../game/position.js";
import { resized, withRegions, withRules } from "../game/rule-edits.js";
import { boxesFor, SIZES, shapeOf } from "../game/shape.js";
import { menu, toggle } from "../ui/controls.js";
import { byId, html, setChildren } from "../ui/dom.js";
import { sizeName } from "../ui/kinds.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";

/**
 * @param {import("../app.js").App} app
 * @returns {import("./rules.js").Editor}
 */
export function kindEditor(app) {
  const { game } = app;
  const fields = html("div", { class: "rows" });
  const notice = new Notice();
  let drawn = {};

  /** @param {string} chosen */
  function resize(chosen) {
    const cleared = hasClues(game.position);
    app.edit(resized(Number(chosen) || 9, chosen === "samurai"));
    notice.say(cleared ? { text: t("web-rules-cleared") } : null);
  }

  /** @param {string} chosen */
  function reshape(chosen) {
    const box = chosen.split("×").map(Number);
    app.edit(chosen ? withRules(game.position, { box, regions: undefined }) : withRegions(game.position));
  }

  function draw() {
    const { rules, size } = shapeOf(game.position);
    if (rules === drawn) return;
    drawn = rules;
    /** @type {[string, string][]} */
    const sizes = upTo(SIZES.most + 1)
      .slice(SIZES.least)
      .map((each) => [String(each), sizeName(each)]);
    /** @type {[string, string][]} */
    const boxes = boxesFor(size).map(([rows, columns]) => [
      `${rows}×${columns}`,
      t("web-rules-box", { rows, columns }),
    ]);
    /** @param {"diagonal" | "windoku"} name */
    const house = (name) =>
      toggle(`web-rules-${name}`, Boolean(rules[name]), (on) => app.edit(withRules(game.position, { [name]: on })));
    const focused = fields.contains(document.activeElement) && document.activeElement?.id;
    setChildren(
      fields,
      menu(
        "web-size",
        [...sizes, ["samurai", capitalised(t("web-kind-samurai"))]],
        rules.samurai ? "samurai" : String(size),
        resize,
      ),
      !rules.samurai &&
        menu("web-rules-boxes", [...boxes, ["", t("web-rules-jigsaw")]], rules.box?.join("×") ?? "", reshape),
      !rules.samurai && house("diagonal"),
      !rules.samurai && size === 9 && house("windoku"),
    );
    if (focused) byId(focused)?.focus({ preventScroll: true });
  }

  return { element: html("div", { class: "panel" }, fields, notice.element), draw };
}
