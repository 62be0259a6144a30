// The first screen: the ways to bring in a puzzle, and the games to go back to.

import { thumbnail } from "../board/thumbnail.js";
import { engine } from "../engine/index.js";
import { Game } from "../game/game.js";
import { emptyPosition } from "../game/position.js";
import { chooseFile, openSample, takePhoto } from "../intake.js";
import { actions, button } from "../ui/controls.js";
import { html, setChildren, svg } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { gameCard, gamesOf } from "./games.js";

const RECENT_GAMES = 3;

const ILLUSTRATION = {
  givens: "000400092001059080000607000030000670006804500094000010000102000050980300210005000",
  entries: "765008000300000000000000000000000000000000000000000000000000000000000000000000000",
};

/** @type {import("./screen.js").Opener} */
export async function startScreen(app) {
  const onPhone = matchMedia("(pointer: coarse)").matches;
  const camera = button(t("web-take-photo"), () => takePhoto(app), { icon: "camera" });
  const file = button(t("web-choose-file"), () => chooseFile("any"), { icon: "picture" });
  const ways = onPhone ? [camera, file] : [file, camera];
  ways[0].classList.add("primary");
  const typeGrid = () => app.open(new Game({ position: emptyPosition(null), stage: "review" }));
  const recent = html("section", { class: "recent" });

  async function listRecent() {
    const cards = (await gamesOf(app, RECENT_GAMES)).map((game) => gameCard(app, game));
    const all = button(t(cards.length ? "web-games-all" : "web-games-title"), () => app.go("games"), {
      kind: "quiet",
      id: "to-games",
    });
    setChildren(recent, cards.length > 0 && html("h2", {}, t("web-continue")), ...cards, all);
  }
  await listRecent();

  const panel = html(
    "div",
    { class: "start" },
    illustration(),
    html(
      "div",
      { class: "panel" },
      html("h2", { class: "headline" }, t("web-headline")),
      html("p", { class: "lead" }, t("web-lead")),
      actions(...ways),
      !onPhone && html("p", { class: "aside" }, t("web-drop-or-paste")),
      html(
        "div",
        { class: "tools" },
        button(t("web-try-sample"), () => openSample(app), { kind: "tool", icon: "eye" }),
        button(t("web-type-grid"), typeGrid, { kind: "tool", icon: "grid" }),
        button(t("web-paste-title"), () => app.go("paste"), { kind: "tool", icon: "paste" }),
        button(t("web-generate-title"), () => app.go("generate"), { kind: "tool", icon: "sparkle" }),
        button(t("web-learn-title"), () => app.go("learn"), { kind: "tool", icon: "book", id: "to-learn" }),
      ),
    ),
    recent,
    html("p", { class: "aside privacy" }, icon("lock"), t(engine.local ? "web-privacy-local" : "web-privacy-server")),
  );
  return { title: "sudokulens", panel, onLibraryChange: listRecent };
}

function illustration() {
  const brackets = "M1 13V5a4 4 0 0 1 4-4h8M87 1h8a4 4 0 0 1 4 4v8M99 87v8a4 4 0 0 1-4 4h-8M13 99H5a4 4 0 0 1-4-4v-8";
  const viewfinder = svg("svg", { class: "viewfinder", viewBox: "0 0 100 100" }, svg("path", { d: brackets }));
  return html("div", { class: "illustration", "aria-hidden": "true" }, thumbnail(ILLUSTRATION), viewfinder);
}
