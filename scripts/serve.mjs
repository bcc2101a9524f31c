import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on loopback, on any free port if `port` is taken or 0.
 * @param {string} folder @param {number} [port]
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function serve(folder, port = 0) {
  const server = createServer(sirv(folder, { dev: true }));
  return new Promise((resolve, reject) => {
    server.on("error", (error) => (port ? resolve(serve(folder)) : reject(error)));
    server.listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        address: `http://127.0.0.1:${bound.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
