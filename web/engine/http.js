// The engine behind `sudokulens serve`.

import { EngineError } from "./error.js";
import { optionPairs } from "./options.js";

/**
 * @param {string} path
 * @param {BodyInit} body
 * @param {import("./options.js").Options} options
 * @param {AbortSignal} [signal]
 */
async function post(path, body, options, signal) {
  const url = new URL(`../${path}?${new URLSearchParams(optionPairs(options))}`, import.meta.url);
  let response;
  let answer;
  try {
    // The header shows that this is the server's own page, even where a proxy hides its address.
    response = await fetch(url, { method: "POST", headers: { "X-Sudokulens": "page" }, body, signal: signal ?? null });
    answer = await response.json();
  } catch (error) {
    signal?.throwIfAborted();
    throw new EngineError("offline", String(error));
  }
  if (response.ok || response.status === 422) return answer;
  const { kind = "internal", message = response.statusText } = answer[0]?.error ?? {};
  throw new EngineError(kind, message);
}

/** @type {import("./index.js").Backend} */
export const backend = {
  run: (command, body, options, { signal }) => post(`api/v1/${command}`, body, options, signal),

  live() {
    const closed = new AbortController();
    const [camera] = crypto.getRandomValues(new Uint32Array(1));
    /** @type {(path: string, frame: ImageData, options?: import("./options.js").Options) => Promise<any>} */
    const send = (path, { data, width, height }, options) =>
      post(path, data, { ...options, width, height }, closed.signal);
    return {
      outline: (frame) => send("live/outline", frame),
      scan: (command, frame, options) => send("live/scan", frame, { ...options, command, camera }),
      close: () => closed.abort(),
    };
  },
};
