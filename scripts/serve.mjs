// A static file server on the loopback address, for `npm start`, the tests and the benchmarks.
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on the port given or, if that is taken, on any free one.
 * @type {(folder: string, port?: number) => Promise<{ url: string, close(): void }>}
 */
export function serve(folder, port = 0) {
  // In `dev`, it looks for each file when asked, as some are built while it serves.
  const server = createServer(sirv(folder, { dev: true }));
  return new Promise((resolve) => {
    server.once("error", () => server.listen(0, "127.0.0.1"));
    server.listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}
