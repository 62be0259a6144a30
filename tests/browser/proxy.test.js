// The page behind a reverse proxy, set up as docs/http.md says: plain HTTP, a name of its own, and a sub-path.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import test from "node:test";
import { launchChromium } from "./support/chromium.js";
import { startServer } from "./support/server.js";
import { Visitor } from "./support/visitor.js";

const PREFIX = "/sudoku/";
const PUZZLE = "000400092001059080000607000030000670006804500094000010000102000050980300210005000";

/** @param {URL} server */
async function startProxy(server) {
  /** @type {{origin?: string, line: string}[]} */
  const answers = [];
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url?.startsWith(PREFIX)) return outgoing.writeHead(200, { "content-type": "text/html" }).end();
    const path = `/${incoming.url.slice(PREFIX.length)}`;
    const options = { path, method: incoming.method, headers: { ...incoming.headers, host: server.host } };
    const onward = request(server, options, (answer) => {
      answers.push({ origin: incoming.headers.origin, line: `${incoming.method} ${answer.statusCode}` });
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { proxy, answers, port: /** @type {import("node:net").AddressInfo} */ (proxy.address()).port };
}

test("the page works behind a reverse proxy, and other sites stay out", async (context) => {
  const server = await startServer();
  context.after(server.stop);
  const { proxy, answers, port } = await startProxy(new URL(server.url));
  context.after(() => proxy.close());
  const browser = await launchChromium(["--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1"]);
  context.after(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  const visitor = new Visitor(page, `http://sudoku.test:${port}${PREFIX}`);
  const nextAnswer = async () => (await page.waitForResponse(/api\/v1/)).status();

  await visitor.arrive();
  const [own] = await Promise.all([nextAnswer(), visitor.uploads("puzzle.txt", PUZZLE)]);
  assert.equal(own, 200);

  await page.goto(`http://other.test:${port}/`);
  /** @param {RequestInit} how */
  const send = (how) =>
    page.evaluate(({ url, how }) => fetch(url, how).then(String, () => "blocked"), {
      url: `${visitor.url}api/v1/solve`,
      how: { method: "POST", body: PUZZLE, ...how },
    });
  await send({ mode: "no-cors" });
  assert.equal(await send({ headers: { "X-Sudokulens": "page" } }), "blocked");
  // The browser may send a request again if its connection closes.
  const foreign = answers.filter(({ origin }) => origin !== new URL(visitor.url).origin).map(({ line }) => line);
  assert.deepEqual([...new Set(foreign.filter((line) => !line.startsWith("GET")))], ["POST 403", "OPTIONS 403"]);
});
