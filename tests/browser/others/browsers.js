// Starts the system's Firefox and WebKit: Debian's `firefox-esr`, and `webkit2gtk-driver` with `xvfb`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { firefox } from "playwright-core";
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

/** @returns {Promise<Browser>} */
export async function launchFirefox() {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: program("firefox-esr", "firefox") });
  const context = await browser.newContext({ viewport: WINDOW, locale: "en-GB" });
  return { page: await context.newPage(), close: () => browser.close() };
}

/** @returns {Promise<Browser>} */
export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(program("xvfb-run"), ["--auto-servernum", program("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LANGUAGE: "en_GB", LC_ALL: "C.UTF-8" },
  });
  // The display, the driver and the browser are one process group.
  const stop = () => driver.pid && process.kill(-driver.pid);

  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await eventually(() => send("status").then(() => "ready", String), "ready");
    const { sessionId } = await send("session", { capabilities: {} });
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
