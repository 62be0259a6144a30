// Starts the page: on a shared puzzle, or where the player left off.

import { App } from "./app.js";
import { listenForInput, openLink } from "./intake.js";
import { backtrackScreen } from "./screens/backtrack.js";
import { chooseScreen } from "./screens/choose.js";
import { cornersScreen } from "./screens/corners.js";
import { explainScreen } from "./screens/explain.js";
import { gamesScreen } from "./screens/games.js";
import { generateScreen } from "./screens/generate.js";
import { hintScreen } from "./screens/hint.js";
import { learnScreen } from "./screens/learn.js";
import { lessonScreen } from "./screens/lesson.js";
import { pasteScreen } from "./screens/paste.js";
import { playScreen } from "./screens/play.js";
import { ratingScreen } from "./screens/rating.js";
import { reviewScreen } from "./screens/review.js";
import { rulesScreen } from "./screens/rules.js";
import { shareScreen } from "./screens/share.js";
import { solutionScreen } from "./screens/solution.js";
import { startScreen } from "./screens/start.js";
import { moveOldGames } from "./storage/library.js";
import { preferredLanguage, useLanguage } from "./ui/language.js";
import { guardAgainstDoubleTaps } from "./ui/taps.js";
import { followTheme } from "./ui/theme.js";

const app = new App({
  backtrack: backtrackScreen,
  choose: chooseScreen,
  corners: cornersScreen,
  explain: explainScreen,
  games: gamesScreen,
  generate: generateScreen,
  hint: hintScreen,
  learn: learnScreen,
  lesson: lessonScreen,
  paste: pasteScreen,
  play: playScreen,
  rating: ratingScreen,
  review: reviewScreen,
  rules: rulesScreen,
  share: shareScreen,
  solution: solutionScreen,
  start: startScreen,
});

/**
 * Once opened, the link leaves the address bar, so that a reload resumes the game.
 *
 * @param {string} address
 */
async function followLink(address) {
  const followed = await openLink(app, new URL(address).hash);
  if (followed && location.href === address) history.replaceState(null, "", location.pathname + location.search);
}

followTheme(() => app.drawHeader());
guardAgainstDoubleTaps();
export const translated = useLanguage(preferredLanguage());
const ready = Promise.all([translated, moveOldGames()]).then(() => app.resume());
listenForInput(app, ready);
// Links take turns, so that the last one to come is the one that stays.
let links = ready;
/** @param {string} address */
const queueLink = (address) => {
  links = links.then(() => followLink(address)).catch(reportError);
};
queueLink(location.href);
addEventListener("hashchange", ({ newURL }) => queueLink(newURL));
