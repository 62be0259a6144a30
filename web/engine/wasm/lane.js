import { EngineError } from "../error.js";

/**
 * @typedef {{ progress: import("../index.js").Progress }
 *   | { result: unknown }
 *   | { failure: { kind: string, message: string } }} Reply
 */

/** A worker that does one job at a time. */
export class Lane {
  /** @type {Worker | undefined} */
  #worker;

  /** Starts the worker, so that the module is compiled by the time it is needed. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    // One that fails to download before its first job would never answer, so that job has to start another.
    worker.addEventListener("error", () => this.#worker === worker && this.stop());
    this.#worker = worker;
    return worker;
  }

  /** A static host shares no memory with workers, so the one way to interrupt a job is to end its worker. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /**
   * @param {import("./worker.js").Job} job
   * @param {import("../index.js").Watch} watch
   * @returns {Promise<any>}
   */
  async ask(job, { signal, onProgress }) {
    signal?.throwIfAborted();
    const worker = this.start();
    const finished = new AbortController();
    const untilFinished = { signal: finished.signal };
    try {
      return await new Promise((resolve, reject) => {
        /** @param {MessageEvent<Reply>} event */
        const hear = ({ data }) => {
          if ("progress" in data) onProgress?.(data.progress);
          else if ("result" in data) resolve(data.result);
          else reject(new EngineError(data.failure.kind, data.failure.message));
        };
        worker.addEventListener("message", hear, untilFinished);
        // An exception comes as an `ErrorEvent`, and a failed download as a bare event.
        /** @param {Event} event */
        const fail = (event) =>
          reject(new EngineError(event instanceof ErrorEvent ? "internal" : "offline", "the worker failed"));
        worker.addEventListener("error", fail, untilFinished);
        signal?.addEventListener("abort", () => reject(signal.reason), untilFinished);
        worker.postMessage(job, "frame" in job ? [job.frame.data.buffer] : []);
      });
    } catch (error) {
      // After anything but a wrong option, the module's memory may be in any state.
      if (!(error instanceof EngineError && error.kind === "bad-option")) this.stop();
      throw error;
    } finally {
      finished.abort();
    }
  }
}
