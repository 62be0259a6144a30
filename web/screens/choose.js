// Picking one of the several puzzles in a picture or a file.

import { thumbnail } from "../board/thumbnail.js";
import { countDigits } from "../game/digits.js";
import { Game } from "../game/game.js";
import { html, setChildren } from "../ui/dom.js";
import { kindName } from "../ui/kinds.js";
import { t } from "../ui/language.js";
import { pager } from "../ui/pager.js";

const PER_PAGE = 60;

/** @type {import("./screen.js").Opener} */
export function chooseScreen(app, { source }, remember) {
  if (!source) return null;
  const { records } = source;
  const state = remember({ page: Math.floor((source.chosen ?? 0) / PER_PAGE) });

  /** @type {(record: import("../records.js").PuzzleRecord, index: number) => HTMLElement} */
  const card = (record, index) => {
    const picture = record.reading?.straightened;
    const choose = () => app.receive(Game.from(record, Object.assign(source, { chosen: index })));
    return html(
      "button",
      { type: "button", class: "card", click: choose },
      picture ? html("img", { src: picture, alt: "" }) : thumbnail(record),
      html("strong", {}, t("web-choose-number", { number: index + 1 })),
      html("small", {}, record.rules ? kindName(record) : t("web-clues", { count: countDigits(record.givens) })),
    );
  };
  const gallery = html("div", { class: "gallery" });
  const pages = pager(records.length, PER_PAGE, state, (first, end) =>
    setChildren(gallery, ...records.slice(first, end).map((record, index) => card(record, first + index))),
  );
  const lead = html("p", { class: "lead" }, t("web-choose-lead", { count: records.length }));
  return {
    title: t("web-choose-title"),
    parent: "start",
    panel: html("div", { class: "panel" }, lead, pages, gallery),
  };
}

/**
 * Where Back leads from a game.
 *
 * @param {Game} game
 */
export const cameFrom = ({ source }) => (source && source.records.length > 1 ? "choose" : "start");
