// A static file server on the loopback address, for `npm start`, the tests and the benchmarks.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder on the port given or, if that is taken, on any free one.
 * @type {(folder: string, port?: number) => Promise<{ url: string, close(): void }>}
 */
export function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
      const file = join(folder, normalize(path.endsWith("/") ? `${path}index.html` : path));
      const body = await readFile(file);
      response.writeHead(200, {
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      });
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve) => {
    server.once("error", () => server.listen(0, "127.0.0.1"));
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}
