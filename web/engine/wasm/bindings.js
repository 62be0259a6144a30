// Loads the WebAssembly modules that `cargo xtask site` builds from `wasm/src/lib.rs`, and types their exports.

import { EngineError } from "../error.js";
import { optionPairs } from "../options.js";

/**
 * @typedef {{ progress(done: number, total?: number): void }} Listener
 * @typedef {object} Request
 * @property {(bytes: Uint8Array, listener: Listener) => string} onBytes
 * @property {(pixels: object, listener: Listener) => string} onPixels
 * @property {() => void} free
 */

/**
 * @typedef {object} Bindings
 * @property {new (command: string, names: string[], values: string[]) => Request} Request
 * @property {new (width: number, height: number, rgba: Uint8ClampedArray) => object} Pixels
 * @property {new () => { scan(request: Request, frame: object): string }} Scanner
 * @property {(frame: object) => string} outline
 */

/**
 * Each module is compiled once, however often it is asked for.
 * @param {"core" | "documents"} name
 * @returns {Promise<Bindings>}
 */
export async function loadModule(name) {
  const bindings = await import(new URL(`./modules/${name}.js`, import.meta.url).href);
  await bindings.default();
  return bindings;
}

/**
 * Does some work with a request, and parses the JSON that it gives.
 * @param {Bindings} module
 * @param {string} command
 * @param {import("../options.js").Options} options
 * @param {(request: Request) => string} work
 */
export function withRequest(module, command, options, work) {
  const pairs = optionPairs(options);
  const [names, values] = [pairs.map(([name]) => name), pairs.map(([, value]) => value)];
  let request;
  try {
    request = new module.Request(command, names, values);
  } catch (error) {
    throw typeof error === "string" ? new EngineError("bad-option", error) : error;
  }
  const json = work(request);
  request.free();
  return JSON.parse(json);
}
