// The static site's engine. Each job has a worker to itself, so a long one holds up neither the page nor a hint.

import { Lane } from "./lane.js";

const MOST_IDLE_LANES = 2;

const first = new Lane();
const idle = [first];
first.start();

const borrow = () => idle.pop() ?? new Lane();

/** @type {import("../index.js").Backend} */
export const backend = {
  async run(command, body, options, watch) {
    watch.signal?.throwIfAborted();
    const lane = borrow();
    try {
      return await lane.ask({ task: "run", command, body, options }, watch);
    } finally {
      if (idle.length < MOST_IDLE_LANES) idle.push(lane);
      else lane.stop();
    }
  },

  live() {
    const closed = new AbortController();
    const watch = { signal: closed.signal };
    const [outlining, scanning] = [new Lane(), new Lane()];
    scanning.start();
    return {
      outline: (frame) => outlining.ask({ task: "outline", frame }, watch),
      scan: (command, frame, options) => scanning.ask({ task: "scan", command, frame, options }, watch),
      close() {
        closed.abort();
        outlining.stop();
        scanning.stop();
      },
    };
  },
};
