// Compares the WebAssembly reader with the native one on the reference pictures, and times the live outline.
//
//     node tests/browser/site/benchmark.js [--agreement]
//
// It fails below the targets. With --agreement it checks only the digits, which do not depend on the machine's load.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startServer } from "../support/server.js";
import { hostSite } from "./host.js";
import { FRAME, launchWithCamera, takesAPhoto } from "./video.js";
import { visit } from "./visit.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ digits: string, milliseconds: number }} Result */

const DATA = process.env.SUDOKULENS_DATA ?? fileURLToPath(new URL("../../../../shared/data", import.meta.url));
const SETS = ["newspaper", "creased", "wild"];
// The native networks may have vectors four times as wide as WebAssembly's.
const TARGETS = { agreement: 0.98, ratio: 5, framesPerSecond: 15 };
const timed = !process.argv.includes("--agreement");

/** @param {{ givens?: string, entries?: string }[]} records */
const digitsOf = ([{ givens, entries }]) => `${givens} ${entries}`;

/**
 * From a file's bytes to its records, in a process that is already running, like the worker.
 * @type {(url: string, bytes: Buffer<ArrayBuffer>) => Promise<Result>}
 */
async function readNatively(url, bytes) {
  const start = performance.now();
  const records = await (await fetch(`${url}api/v1/read`, { method: "POST", body: bytes })).json();
  return { digits: digitsOf(records), milliseconds: performance.now() - start };
}

/** @type {(page: Page, bytes: Buffer) => Promise<Result>} */
async function readInBrowser(page, bytes) {
  const { records, milliseconds } = await page.evaluate(async (base64) => {
    const { engine } = await import(new URL("engine/index.js", location.href).href);
    const binary = atob(base64);
    const file = new Blob([new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index))]);
    const start = performance.now();
    return { records: await engine.run("read", file), milliseconds: performance.now() - start };
  }, bytes.toString("base64"));
  return { digits: digitsOf(records), milliseconds };
}

/** @type {(page: Page, url: string, set: string) => Promise<{ same: number, count: number, ratio: number }>} */
async function compare(page, url, set) {
  const folder = join(DATA, "pictures", set);
  const names = readdirSync(folder).filter((name) => /\.(jpe?g|png|webp|gif|bmp)$/i.test(name));
  const total = { same: 0, native: 0, wasm: 0 };
  for (const name of names) {
    const bytes = readFileSync(join(folder, name));
    const [native, wasm] = [await readNatively(url, bytes), await readInBrowser(page, bytes)];
    if (native.digits === wasm.digits) total.same++;
    else console.log(`  ${set}/${name} differs\n    native ${native.digits}\n    wasm   ${wasm.digits}`);
    total.native += native.milliseconds;
    total.wasm += wasm.milliseconds;
  }
  const [native, wasm] = [total.native, total.wasm].map((sum) => (sum / names.length).toFixed(0));
  const ratio = total.wasm / total.native;
  const times = timed ? `; mean ${native} ms native, ${wasm} ms in the browser: ${ratio.toFixed(2)}×` : "";
  console.log(`${set}: ${total.same} of ${names.length} agree${times}`);
  return { same: total.same, count: names.length, ratio };
}

/**
 * Counts the outlines that the camera's own dialog gets, while it also scans and draws the solution.
 * @param {import("../support/visitor.js").Visitor} visitor
 */
async function framesPerSecond(visitor) {
  await takesAPhoto(visitor.page, true);
  await visitor.sees("The solution is drawn on your grid.");
  return visitor.page.evaluate(async () => {
    const overlay = /** @type {HTMLCanvasElement} */ (document.querySelector(".camera-stage canvas"));
    const context = /** @type {CanvasRenderingContext2D} */ (overlay.getContext("2d"));
    const closePath = context.closePath.bind(context);
    let outlines = 0;
    context.closePath = () => {
      outlines++;
      closePath();
    };
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 5000));
    return (1000 * outlines) / (performance.now() - start);
  });
}

const [server, host, camera] = [await startServer(), await hostSite(), await launchWithCamera()];
try {
  const visitor = await visit(camera.browser, host.url, { permissions: ["camera"] });
  /** @type {Awaited<ReturnType<typeof compare>>[]} */
  const results = [];
  for (const set of SETS) results.push(await compare(visitor.page, server.url, set));
  const total = (/** @type {"same" | "count"} */ key) => results.reduce((sum, result) => sum + result[key], 0);
  console.log(`in all: ${total("same")} of ${total("count")} agree`);
  assert.ok(total("same") / total("count") >= TARGETS.agreement, "the readers disagree");
  if (timed) {
    await camera.show({ blur: [0.5, 2.5] });
    const rate = await framesPerSecond(visitor);
    console.log(`live outline: ${rate.toFixed(1)} frames a second at ${FRAME.width}×${FRAME.height}, of a camera's 30`);
    assert.ok(
      results.every(({ ratio }) => ratio <= TARGETS.ratio),
      "WebAssembly is too slow",
    );
    assert.ok(rate >= TARGETS.framesPerSecond, "the outline is too slow");
  }
} finally {
  await Promise.all([camera.close(), host.stop(), server.stop()]);
}
