// The key to what a step draws. It names only what is on the board, in the words of that step's argument.

import { html } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { rolesIn } from "./evidence.js";

/** @import { Step } from "../records.js" */
/** @import { Role } from "./view.js" */

/** @type {Partial<Record<Role, string>>} The roles that stand for a colouring's colours. */
const COLOURS = { on: "A", off: "B", key: "C", fin: "D" };

/** @param {Step} step */
export const isColouring = ({ technique = "" }) => /colouring|medusa/.test(technique);

/** @param {Step} step */
export function legendOf(step) {
  const { links = [], houses = [], cages = [] } = step.evidence;
  if (!step.eliminate.length && !links.length && !cages.length) return [];
  const roles = new Set(rolesIn(step).map(({ role }) => role));
  const strengths = new Set(links.map(({ strong }) => (strong ? "strong" : "weak")));
  const outlines = new Set([...houses, ...cages].map(({ role }) => role));
  /** @type {(swatch: string, text: string) => HTMLElement} */
  const item = (swatch, text) => html("li", {}, html("span", { class: swatch }), text);
  return [
    ...[...roles].map((role) => item(`mark ${role}`, meaningOf(role, step, roles))),
    ...[...strengths].map((strength) => item(`line ${strength}`, t(`web-legend-${strength}`))),
    // One kind of outline needs no telling apart.
    ...(outlines.size > 1 ? [...outlines] : []).map((role) =>
      item(`border ${role}`, t(cages.length ? `web-legend-cage-${role}` : `web-legend-${role}`)),
    ),
  ];
}

/**
 * @param {Role} role
 * @param {Step} step
 * @param {Set<Role>} roles All those of the step.
 */
function meaningOf(role, step, roles) {
  const colour = isColouring(step) && COLOURS[role];
  if (colour) return t("web-legend-colour", { colour });
  if (role === "fin" && !/fish|finned/.test(step.technique ?? "")) return t("web-legend-extra");
  if (role === "on" && !roles.has("off")) return t("web-legend-one-of");
  return t(`web-legend-${role}`);
}
