import { test } from "node:test";

/** A browser on a busy machine stalls now and then. By default that is a failure, so that races are noticed. */
const RETRIES = Number(process.env.SUDOKULENS_RETRIES ?? 0);
/** Ends a try that waits inside the page, where Playwright sets no limit. */
const LONGEST_MS = 300_000;

/**
 * A test that may be tried again. Each failed try is reported.
 *
 * @param {string} title
 * @param {(context: import("node:test").TestContext) => Promise<void>} attempt
 */
export function browserTest(title, attempt) {
  test(title, { timeout: LONGEST_MS * (RETRIES + 1) }, async (context) => {
    for (let left = RETRIES; left > 0; left--) {
      try {
        return await attempt(context);
      } catch (error) {
        context.diagnostic(`tried again after: ${/** @type {Error} */ (error).stack}`);
      }
    }
    await attempt(context);
  });
}
