// The plainest web host: files under a path, over HTTP, with no type for WebAssembly.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Has Chromium reach the server by a name, so that its pages are in no secure context. */
export const BY_NAME = ["--host-resolver-rules=MAP games.test 127.0.0.1", "--no-proxy-server"];

/**
 * Serves a folder, and lists the requests that it has no file for.
 * `edit` may change a file, or give one that the folder lacks.
 */
export async function serveFiles(folder, edit = (_name, file) => file) {
  const missed = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://games.test");
    const name = pathname.slice(PATH.length) || "index.html";
    const file = pathname.startsWith(PATH) && edit(name, await readFile(join(folder, name)).catch(() => undefined));
    if (!file) missed.push(request.url);
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(file || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  return { url: `http://games.test:${server.address().port}${PATH}`, missed };
}
