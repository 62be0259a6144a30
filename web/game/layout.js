// What the engine says of a set of rules: its houses, which cells see each other, and how cages can make their sums.

import { shapeOf } from "./shape.js";

/** @import { Requests } from "../requests.js" */
/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Layout
 * @property {Map<string, {kind: string, cells: number[]}>} houses By the ids that steps use.
 * @property {number[][]} peers For each cell, those that cannot hold the same digit.
 * @property {string[][]} combinations For each cage, the sets of digits that make its sum.
 */

/** @type {{key: string, layout: Layout} | undefined} */
let latest;

/**
 * @param {Requests} requests
 * @param {Position} position
 * @param {(refusal: import("../records.js").PuzzleRecord) => unknown} refuse Called if the rules make no sense.
 * @returns {Promise<Layout | null>} Null if the engine could not say.
 */
export async function fetchLayout(requests, { rules, givens }, refuse) {
  const key = JSON.stringify(rules);
  if (latest?.key === key) return latest.layout;
  const body = JSON.stringify({ givens, rules: rules ?? undefined });
  const [record] = (await requests.records("read", body, { layout: true })) ?? [];
  if (!record?.layout) {
    if (record) await refuse(record);
    return null;
  }
  const { cellNamed } = shapeOf({ rules });
  const { houses, peers, combinations } = record.layout;
  const layout = {
    houses: new Map(houses.map(({ house, kind, cells }) => [house, { kind, cells: cells.map(cellNamed) }])),
    peers: peers.map((names) => names.map(cellNamed)),
    combinations,
  };
  latest = { key, layout };
  return layout;
}
