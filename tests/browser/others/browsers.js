// Starts the system's Firefox and WebKit, each through its WebDriver server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onPath } from "../support/chromium.js";
import { eventually } from "../support/visitor.js";
import { pageOver } from "./webdriver-page.js";

/** @typedef {{page: import("playwright-core").Page, close: () => Promise<unknown>}} Browser */

const WINDOW = { width: 500, height: 800 };

/** @param {...string} names */
function program(...names) {
  const path = onPath(names);
  if (!path) throw new Error(`${names[0]} is not on PATH.`);
  return path;
}

export function launchFirefox() {
  const options = { binary: program("firefox-esr", "firefox"), args: ["-headless"] };
  return launch([program("geckodriver")], { "moz:firefoxOptions": options });
}

export const launchWebKit = () => launch([program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver")], {});

/**
 * @param {string[]} command
 * @param {object} capabilities
 * @returns {Promise<Browser>}
 */
async function launch([path, ...args], capabilities) {
  const port = await freePort();
  const driver = spawn(path, [...args, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en_GB", LC_ALL: "C.UTF-8" },
  });
  // The driver, the browser and any display are one process group.
  const stop = () => driver.pid && process.kill(-driver.pid);

  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  async function send(path, body, method = body ? "POST" : "GET") {
    const request = { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await eventually(() => send("status").then(() => "ready", String), "ready");
    const { sessionId } = await send("session", { capabilities: { alwaysMatch: capabilities } });
    const session = `session/${sessionId}`;
    await send(`${session}/window/rect`, WINDOW);
    return {
      page: pageOver((path, body) => send(`${session}/${path}`, body)),
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
