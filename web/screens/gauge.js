// The Richter gauge: a half circle from 0 to 4, with a needle and its margin of error.

import { svg } from "../ui/dom.js";
import { t } from "../ui/language.js";

const TOP = 4;
const RADIUS = 100;
const BANDS = ["easy", "medium", "hard", "ultra-hard"];

/**
 * @param {number} value
 * @param {number} radius
 */
function pointAt(value, radius) {
  const angle = (Math.min(Math.max(value, 0), TOP) / TOP) * Math.PI;
  return { x: -radius * Math.cos(angle), y: -radius * Math.sin(angle) };
}

/** @type {(from: number, to: number, radius: number) => string} */
function arc(from, to, radius) {
  const [start, end] = [pointAt(from, radius), pointAt(to, radius)];
  return `M${start.x} ${start.y}A${radius} ${radius} 0 0 1 ${end.x} ${end.y}`;
}

/**
 * The figures stand beside it as text, so screen readers skip it.
 *
 * @param {import("../records.js").Richter} [richter] Without it the dial is empty.
 */
export function gauge(richter) {
  const bands = BANDS.flatMap((band, index) => [
    svg("path", {
      class: `band ${band === richter?.band ? "reached" : ""}`,
      d: arc(index + 0.02, index + 0.98, RADIUS),
    }),
    svg("path", { id: `band-${band}`, d: arc(index, index + 1, RADIUS - 3.5) }),
    svg(
      "text",
      { class: band === richter?.band && "reached" },
      svg("textPath", { href: `#band-${band}`, startOffset: "50%" }, t(`band-${band}`)),
    ),
  ]);
  const ticks = [0, 1, 2, 3, TOP].map((value) => {
    const { x, y } = pointAt(value, RADIUS + 21);
    return svg("text", { class: "tick", x, y: y + 3 }, String(value));
  });
  const tip = richter && pointAt(richter.eta ?? richter.low, RADIUS - 26);
  return svg(
    "svg",
    { class: "gauge", viewBox: "-132 -132 264 142", "aria-hidden": "true" },
    ...bands,
    ...ticks,
    richter && svg("path", { class: "interval", d: arc(richter.low, richter.high ?? TOP, RADIUS - 19) }),
    tip && svg("path", { class: "needle", d: `M0 0L${tip.x} ${tip.y}` }),
    svg("circle", { r: 5 }),
  );
}
