// Picking one of the several puzzles in a picture or a file.

import { thumbnail } from "../board/thumbnail.js";
import { countDigits } from "../game/cells.js";
import { Game } from "../game/game.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";

const MOST_SHOWN = 60;

/** @type {import("../app.js").Opener} */
export function chooseScreen(app, { source }) {
  if (!source) return null;
  const cards = source.records.slice(0, MOST_SHOWN).map((record, index) => {
    const picture = record.reading?.straightened;
    return html(
      "button",
      { type: "button", class: "card", click: () => app.open(Game.from(record, source)) },
      picture ? html("img", { src: picture, alt: "" }) : thumbnail(record),
      html("strong", {}, t("web-choose-number", { number: index + 1 })),
      html("small", {}, t("web-clues", { count: countDigits(record.givens) })),
    );
  });
  const count = source.records.length;
  const panel = html(
    "div",
    { class: "panel" },
    html(
      "p",
      { class: "lead" },
      t(count > MOST_SHOWN ? "web-choose-first" : "web-choose-lead", { count: cards.length }),
    ),
    html("div", { class: "gallery" }, ...cards),
  );
  return { title: t("web-choose-title"), parent: "start", panel };
}
