// A plain static host for the built site: no special header, and not at the root.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const SITE = new URL("../../../target/site/", import.meta.url);
const BASE = "/any/path/";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function hostSite() {
  if (!existsSync(SITE)) throw new Error("target/site is missing: run `cargo xtask site`");
  const host = {
    url: "",
    /** When false, every request fails as if the network were down. */
    reachable: true,
    /** @type {string | null} the end of the name of a file that fails to download */
    missing: null,
    /** @type {string[]} the method and path of each request */
    requests: [],
    /** @type {(name: string, content: Buffer) => Buffer | string} stands in for publishing another version */
    rewrite: (_name, content) => content,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  const server = createServer(async (request, response) => {
    if (!host.reachable || (host.missing && request.url?.endsWith(host.missing))) return request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", host.url);
    host.requests.push(`${request.method} ${pathname}`);
    const name = pathname.slice(BASE.length) || "index.html";
    const content = pathname.startsWith(BASE) ? await readFile(new URL(`./${name}`, SITE)).catch(() => null) : null;
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream" });
    return response.end(host.rewrite(name, content));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  host.url = `http://127.0.0.1:${port}${BASE}`;
  return host;
}
