// Does a lane's jobs, off the page's thread.

import { EngineError } from "../error.js";
import { load } from "./sudokulens.js";

/**
 * @typedef {import("../options.js").Command} Command
 * @typedef {import("../options.js").Options} Options
 * @typedef {{ task: "run", command: Command, body: Blob | string, options: Options }
 *   | { task: "outline", frame: ImageData }
 *   | { task: "scan", command: Command, frame: ImageData, options: Options }} Job
 */

const PROGRESS_INTERVAL_MS = 100;

/** A failure waits for the first job, which is there to hear of it. */
const loading = load().catch(
  (error) => new EngineError(error instanceof TypeError ? "offline" : "internal", String(error)),
);
/** @type {import("./sudokulens.js").Scanner | undefined} */
let scanner;
let lastProgress = Number.NEGATIVE_INFINITY;

/** @param {import("./lane.js").Reply} message */
const reply = (message) => postMessage(message);

/** @param {import("../index.js").Progress} progress */
function onProgress(progress) {
  if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
  lastProgress = performance.now();
  reply({ progress });
}

/** @param {Job} job */
async function perform(job) {
  const lens = await loading;
  if (lens instanceof EngineError) throw lens;
  switch (job.task) {
    case "run":
      return lens.run(job.command, job.body, job.options, { onProgress });
    case "outline":
      return lens.outline(job.frame);
    case "scan":
      scanner ??= lens.scanner();
      return scanner.scan(job.command, job.frame, job.options);
  }
}

addEventListener("message", async (/** @type {MessageEvent<Job>} */ { data }) => {
  try {
    reply({ result: await perform(data) });
  } catch (error) {
    const { kind, message } = error instanceof EngineError ? error : { kind: "internal", message: String(error) };
    reply({ failure: { kind, message } });
  }
});
