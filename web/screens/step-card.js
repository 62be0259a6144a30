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
  const links = () => step?.evidence.links ?? [];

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
    const { from, to, strong } = links()[link];
    const { holds, suffices } = premiseOf(links()[link]);
    const title = t("web-chain-link", { number: link + 1, count: links().length });
    const id = suffices ? "web-chain-follows" : "web-chain-follows-so-far";
    return { title, text: t(id, { from: claim(from, holds), to: claim(to, strong) }) };
  }

  const drawn = () => step && (link < 0 ? step : upToLink(step, links().slice(0, link + 1)));

  return {
    parts: [walker, notice.element, legend, notationChoice, notation],
    /**
     * @param {Step | undefined} current
     * @param {Message} [message] In place of the step's name and words.
     */
    draw(current, message) {
      if (current !== step) link = -1;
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

/**
 * Outside a forcing chain, a strong link leads from a falsehood to a truth, and a weak one back.
 *
 * @param {Link} link
 */
const premiseOf = ({ premise, strong }) => premise ?? { holds: !strong, suffices: true, branch: 1 };

/**
 * What a chain has shown by the last of these links, in that link's branch.
 *
 * @param {Step} step
 * @param {Link[]} walked
 * @returns {Step}
 */
function upToLink(step, walked) {
  /** @type {(node: Candidate[], holds: boolean) => import("../records.js").CandidateRole[]} */
  const taken = (node, holds) => node.map((candidate) => ({ ...candidate, role: holds ? "on" : "off" }));
  const { branch } = premiseOf(walked[walked.length - 1]);
  const candidates = walked
    .filter((link) => premiseOf(link).branch === branch)
    .flatMap((link) => [...taken(link.from, premiseOf(link).holds), ...taken(link.to, link.strong)]);
  const links = walked.slice(-1);
  const cells = links.flatMap(({ from, to }) => [...from, ...to]).map(({ cell }) => cell);
  return { ...step, place: [], eliminate: [], evidence: { focus: [], cells, candidates, links } };
}
