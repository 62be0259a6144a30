// The page's calls to the engine: one at a time, in the page's language, with progress and a way to cancel.

import { EngineError, engine } from "./engine/index.js";
import { language, t } from "./ui/language.js";
import { showProgress } from "./ui/progress.js";

/** @import { Command, Options } from "./engine/options.js" */
/** @import { PuzzleRecord } from "./records.js" */

/** Rating one of the very hardest puzzles can take a minute, which is too much to spend unasked. */
const QUIET_SECONDS = 3;

export const commonOptions = () => ({ lang: language(), size: "any" });

export class Requests {
  /** Whether the user is waiting for an answer. */
  busy = false;
  #current = new AbortController();
  #complain;

  /** @param {(text: string | null) => void} complain Shows a failure, or clears the last one. */
  constructor(complain) {
    this.#complain = complain;
  }

  cancel() {
    this.#current.abort();
    this.busy = false;
  }

  /**
   * @param {Command} command
   * @param {Blob | string} body
   * @param {Options} [options]
   * @param {string} [label] Says what is going on, if it takes a while.
   * @returns {Promise<PuzzleRecord[] | null>} Null if it was cancelled, or failed and has said why.
   */
  async records(command, body, options = {}, label = t(`web-working-${command}`)) {
    const signal = this.#begin();
    const progress = showProgress(label, () => this.cancel());
    this.busy = true;
    this.#complain(null);
    try {
      const watch = { signal, onProgress: progress.update };
      const records = await engine.run(command, body, { ...commonOptions(), ...options }, watch);
      return signal.aborted ? null : records;
    } catch (error) {
      if (!signal.aborted) this.#complain(explain(error));
      return null;
    } finally {
      progress.close();
      if (!signal.aborted) this.busy = false;
    }
  }

  /**
   * The same for a single puzzle, where an error record is a failure too.
   *
   * @param {Command} command
   * @param {string} body
   * @param {Options} [options]
   * @param {string} [label]
   * @returns {Promise<PuzzleRecord | null>}
   */
  async record(command, body, options, label) {
    const records = await this.records(command, body, options, label);
    if (!records) return null;
    const [record] = records;
    if (record && !record.error) return record;
    this.#complain(record?.error?.message ?? t("web-error-unexpected"));
    return null;
  }

  /**
   * For what nobody asked for and the page can do without: it shows nothing, and any other request ends it.
   *
   * @param {Command} command
   * @param {string} body
   * @param {number} [pauseMs] Lets the next keystroke end it before it has cost anything.
   * @returns {Promise<PuzzleRecord | null>} Perhaps an error record.
   */
  async quietly(command, body, pauseMs = 0) {
    const signal = this.#begin();
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    if (signal.aborted) return null;
    const options = { ...commonOptions(), "time-limit": QUIET_SECONDS };
    const [record] = await engine.run(command, body, options, { signal }).catch(() => []);
    return record && !signal.aborted ? record : null;
  }

  #begin() {
    this.cancel();
    this.#current = new AbortController();
    return this.#current.signal;
  }
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof EngineError) || error.kind === "internal") return t("web-error-unexpected");
  return error.kind === "offline" ? t("web-error-offline") : error.message;
}
