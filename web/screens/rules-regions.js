// Drawing a jigsaw's regions by touch: choose a region's number, then tap the cells that belong to it.

import { Keypad } from "../board/keypad.js";
import { characterOf, digitOf } from "../game/digits.js";
import { moveToRegion, withRegions } from "../game/rule-edits.js";
import { shapeOf } from "../game/shape.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";

/**
 * @param {import("../app.js").App} app
 * @param {number | null} from A cell of the region to begin with.
 * @returns {import("./rules.js").Editor}
 */
export function regionEditor(app, from) {
  const { game } = app;
  const { size, digits, symbolOf, rules } = shapeOf(game.position);
  const notice = new Notice();
  if (rules.samurai) {
    const draw = () => notice.say({ text: t("web-rules-no-regions") });
    return { element: notice.element, draw };
  }

  const regions = () => withRegions(game.position).rules?.regions ?? "";
  let chosen = digitOf(regions()[from ?? 0]);
  const keypad = new Keypad(app, digits.map(symbolOf), (region) => {
    chosen = region || chosen;
    app.draw();
  });
  keypad.erase.remove();

  return {
    element: html("div", { class: "panel" }, keypad.element, notice.element),
    draw() {
      const count = regions().split(characterOf(chosen)).length - 1;
      const title = t("web-rules-region", { region: symbolOf(chosen), count, size });
      notice.say({ title, text: t("web-rules-region-change") });
      keypad.draw();
      for (const [index, key] of keypad.keys.buttons.entries())
        key.setAttribute("aria-pressed", String(index + 1 === chosen));
    },
    mark(views) {
      for (const [cell, name] of [...regions()].entries()) {
        const digit = digitOf(name);
        Object.assign(views[cell], { digit, kind: "region", shade: digit === chosen ? "house" : undefined });
      }
      return [];
    },
    onTap: (cell) => app.edit(moveToRegion(game.position, cell, chosen)),
    onKey: (event) => keypad.onKey(event),
  };
}
