// Runs `sudokulens serve` on a free port of the loopback interface.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.SUDOKULENS_BIN ?? fileURLToPath(new URL("../../../target/release/sudokulens", import.meta.url));

/** @returns {Promise<{url: string, stop: () => Promise<unknown>}>} */
export async function startServer() {
  const server = spawn(BINARY, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  await once(server, "spawn").catch((cause) => {
    throw new Error(`Cannot run ${BINARY}. Build it with "cargo build --release", or set SUDOKULENS_BIN.`, { cause });
  });
  const exited = once(server, "exit");
  const [url] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  if (typeof url !== "string") throw new Error("The server ended before it gave its address.");
  return {
    url,
    stop() {
      server.kill();
      return exited;
    },
  };
}
