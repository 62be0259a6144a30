// All the saved games: resuming, deleting, and taking them out or in as a file.

import { thumbnail } from "../board/thumbnail.js";
import { Game } from "../game/game.js";
import { blanksOf, emptyPosition, hasClues } from "../game/position.js";
import { chooseFile } from "../intake.js";
import { exportGames } from "../storage/file.js";
import { listGames, loadGame } from "../storage/library.js";
import { actions, button, enable, iconButton } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { byId, download, html, setChildren, setText } from "../ui/dom.js";
import { kindName } from "../ui/kinds.js";
import { language, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { pager } from "../ui/pager.js";

/** @import { App } from "../app.js" */

const PER_PAGE = 30;

/** @type {import("./screen.js").Opener} */
export async function gamesScreen(app, { news = null }, remember) {
  const state = remember({ page: 0 });
  const notice = new Notice();
  notice.say(news);
  const lead = html("p", { class: "lead" });
  const list = html("ul", { class: "games" });
  const pages = html("div");
  const save = button(t("web-games-export"), saveAll, { icon: "download" });

  async function fill() {
    const games = await gamesOf(app);
    setText(lead, t("web-games-count", { count: games.length }));
    enable(save, games.length > 0);
    const show = (/** @type {number} */ first, /** @type {number} */ end) =>
      setChildren(list, ...games.slice(first, end).map(item));
    setChildren(pages, pager(games.length, PER_PAGE, state, show));
  }

  /** @param {Game} game */
  function item(game) {
    const bin = iconButton(t("web-games-delete-one", { game: describe(game).join(", ") }), "trash", () => remove(game));
    return html("li", {}, gameCard(app, game), bin);
  }

  /** @param {Game} game */
  async function remove({ id }) {
    if (!(await ask(t("web-games-delete-question"), [["delete", t("web-games-delete")]]))) return;
    if (id === app.game.id) app.game = new Game({ position: emptyPosition(null), stage: "review" });
    await app.keeper.delete(id).catch(() => app.saveFailed());
    await fill();
    byId("title").focus({ preventScroll: true });
  }

  async function saveAll() {
    download(t("web-games-file"), await exportGames(await gamesOf(app)));
  }

  await fill();
  const files = actions(
    save,
    button(t("web-games-import"), () => chooseFile("any"), { icon: "upload" }),
  );
  const advice = html("p", { class: "aside" }, t("web-games-advice"));
  const panel = html("div", { class: "panel" }, lead, files, notice.element, pages, list, advice);
  return { title: t("web-games-title"), parent: "start", panel, onLibraryChange: fill };
}

/**
 * The saved games, and the one in hand if storage has failed to keep it.
 *
 * @param {App} app
 * @param {number} [most]
 */
export async function gamesOf(app, most) {
  await app.keeper.settled();
  const games = await listGames(most);
  if (!app.keeper.failing || !hasClues(app.game.position)) return games;
  return [app.game, ...games.filter(({ id }) => id !== app.game.id)].slice(0, most);
}

/**
 * @param {App} app
 * @param {Game} game
 */
export function gameCard(app, game) {
  const [progress, ...details] = describe(game);
  // The game in hand still knows the file that it came from.
  const resume = async () => app.open(game.id === app.game.id ? app.game : ((await loadGame(game.id)) ?? game));
  return html(
    "button",
    { type: "button", class: "card", click: resume },
    thumbnail(game.position),
    html("span", {}, html("strong", {}, progress), ...details.map((detail) => html("small", {}, ` ${detail}`))),
  );
}

/**
 * How far a game has got, its kind, and when it was last played.
 *
 * @param {Game} game
 */
function describe({ position, updated }) {
  const when = new Date(updated).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return [t("web-cells-left", { count: blanksOf(position).length }), kindName(position), when];
}
