// One step in words, with its legend and notation, and its drawing. A long chain can be walked link by link.

import { arrow, markStep } from "../board/evidence.js";
import { isColouring, legendOf } from "../board/legend.js";
import { savedSetting, saveSetting } from "../storage/values.js";
import { button, enable, iconButton, toggle } from "../ui/controls.js";
import { html, setChildren, setText } from "../ui/dom.js";
import { capitalised, t } from "../ui/language.js";
import { Notice } from "../ui/notice.js";
import { cellWord } from "../ui/places.js";
import { repeatable } from "../ui/taps.js";

/** @import { App } from "../app.js" */
/** @import { CellView } from "../board/view.js" */
/** @import { Layout } from "../game/layout.js" */
/** @import { Shape } from "../game/shape.js" */
/** @import { Candidate, Link, Step } from "../records.js" */
/** @import { Message } from "../ui/notice.js" */

/**
 * `supposed`: the link starts from a truth. `partial`: that may be one premise of several. `opens`: it starts a branch
 * of the argument.
 *
 * @typedef {Link & {supposed: boolean, partial: boolean, opens: boolean}} Inference
 */

/** Fewer links than this are taken in at a glance. */
const LONG_CHAIN = 5;
/** How many links stay faintly drawn behind the one in hand. */
const TRAIL = 3;

/**
 * @param {App} app
 * @param {Shape} shape
 * @param {Layout} layout
 */
export function stepCard(app, shape, layout) {
  /** @type {Step | undefined} */
  let step;
  /** The link in hand, or -1 while the whole step shows. */
  let link = -1;
  let withNotation = savedSetting("notation", ["on"]) !== undefined;
  /** @type {Inference[]} */
  let inferences = [];
  const links = () => inferences;

  const walking = button(t("web-chain-walk"), () => walkTo(link < 0 ? 0 : -1), { kind: "quiet", icon: "link" });
  const previous = repeatable(iconButton(t("web-chain-previous"), "back", () => walkTo(link - 1)));
  const next = repeatable(iconButton(t("web-chain-next"), "forward", () => walkTo(link + 1)));
  const walker = html("div", { class: "walker" }, walking, previous, next);
  const notice = new Notice();
  const legend = html("ul", { class: "legend" });
  const notation = html("code", { class: "notation" });
  const notationChoice = toggle("web-notation", withNotation, (on) => {
    withNotation = on;
    saveSetting("notation", on ? "on" : "off");
    app.draw();
  });

  /** @param {number} wanted Past the last link comes the whole step again, with its conclusion. */
  function walkTo(wanted) {
    link = wanted < links().length ? wanted : -1;
    app.draw();
    if (link >= 0) app.board.panTo(shape.cellNamed(links()[link].to[0].cell));
  }

  /** @type {(node: Candidate[], holds: boolean) => string} */
  const claim = (node, holds) =>
    t(holds ? "web-chain-true" : "web-chain-false", {
      count: node.length,
      cells: node.map(({ cell }) => cellWord(shape, cell)).join(", "),
      digit: shape.symbolOf(node[0].digit),
    });

  /** @returns {Message} */
  function linkInWords() {
    const { from, to, strong, supposed, partial } = links()[link];
    const title = t("web-chain-link", { number: link + 1, count: links().length });
    const id = partial ? "web-chain-follows-so-far" : "web-chain-follows";
    return { title, text: t(id, { from: claim(from, supposed), to: claim(to, strong) }) };
  }

  const drawn = () => step && (link < 0 ? step : upToLink(step, links().slice(0, link + 1)));

  return {
    parts: [walker, notice.element, legend, notationChoice, notation],
    /**
     * @param {Step | undefined} current
     * @param {Message} [message] In place of the step's name and words.
     */
    draw(current, message) {
      if (current !== step) [link, inferences] = [-1, current ? inferencesOf(shape, layout, current) : []];
      step = current;
      walker.hidden = !step || links().length < LONG_CHAIN || isColouring(step);
      walking.setAttribute("aria-pressed", String(link >= 0));
      enable(previous, link > 0);
      enable(next, link >= 0);
      notice.say(link >= 0 ? linkInWords() : (message ?? { title: capitalised(step?.name ?? ""), text: step?.text }));
      const shown = drawn();
      setChildren(legend, ...(shown ? legendOf(shown) : []));
      notationChoice.hidden = !step?.notation;
      notation.hidden = !step?.notation || !withNotation;
      setText(notation, step?.notation ?? "");
    },
    /**
     * Adds the step to the cells, and returns what is to be drawn over them.
     *
     * @param {CellView[]} cells
     */
    mark(cells) {
      const shown = drawn();
      if (!shown) return [];
      const trail = links().slice(Math.max(link - TRAIL, 0), Math.max(link, 0));
      return [...trail.map((earlier) => arrow(shape, earlier, "trail")), ...markStep(shape, layout, cells, shown)];
    },
  };
}

/** @param {Step} step */
const isForcing = ({ technique = "" }) => /forcing|nishio/.test(technique);

/**
 * A strong link leads from a falsehood to a truth, and a weak one back. In a forcing chain a weak link can also lead
 * from one falsehood to another, by way of a pattern, and the record does not say which it is.
 *
 * @param {Shape} shape
 * @param {Layout} layout
 * @param {Step} step
 * @returns {Inference[]}
 */
function inferencesOf({ cellNamed }, { peers }, step) {
  const { links = [], cages = [] } = step.evidence;
  if (!isForcing(step)) return links.map((link) => ({ ...link, supposed: !link.strong, partial: false, opens: false }));
  // A sum can follow from a truth as well as from a falsehood, so such a chain is only shown whole.
  if (cages.length) return [];
  /** @type {(a: Candidate[], b: Candidate[]) => boolean} */
  const same = ([a], [b]) => a.cell === b.cell && a.digit === b.digit;
  /** @type {(a: Candidate[], b: Candidate[]) => boolean} */
  const rivals = ([a], [b]) =>
    a.cell === b.cell || (a.digit === b.digit && peers[cellNamed(a.cell)].includes(cellNamed(b.cell)));
  // An argument that ends by denying what it first supposed has one branch. Others suppose its rivals in turn.
  const first = links[0]?.from;
  const branches = !step.eliminate.some((candidate) => first && same([candidate], first));
  let assumption = "";
  return links.map((link, index) => {
    const { from, to, strong } = link;
    const shown = links.slice(0, index).flatMap((earlier) => (same(earlier.to, from) ? [earlier.strong] : []));
    const mayHold = !shown.length || shown.includes(true) || (branches && rivals(from, first));
    const supposed = !strong && rivals(from, to) && mayHold;
    const premise = JSON.stringify([from, supposed]);
    const opens = !shown.includes(supposed) && premise !== assumption;
    if (opens) assumption = premise;
    return { ...link, supposed, partial: !supposed, opens };
  });
}

/**
 * What a chain has shown by the last of these links, in that link's branch.
 *
 * @param {Step} step
 * @param {Inference[]} walked
 * @returns {Step}
 */
function upToLink(step, walked) {
  /** @type {(node: Candidate[], holds: boolean) => import("../records.js").CandidateRole[]} */
  const taken = (node, holds) => node.map((candidate) => ({ ...candidate, role: holds ? "on" : "off" }));
  const start = walked.findLastIndex(({ opens }) => opens);
  const branch = walked.slice(Math.max(start, 0));
  const candidates = branch.flatMap(({ from, to, strong, supposed }) => [
    ...taken(from, supposed),
    ...taken(to, strong),
  ]);
  const links = walked.slice(-1);
  const cells = links.flatMap(({ from, to }) => [...from, ...to]).map(({ cell }) => cell);
  return { ...step, place: [], eliminate: [], evidence: { focus: [], cells, candidates, links } };
}
