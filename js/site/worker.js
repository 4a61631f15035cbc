// Runs the host away from the page's thread. Each request comes with a port for its answer.

import { startGo } from "../src/go.js";
import { openStore } from "./store.js";

try {
  const store = await openStore();
  /** @type {(request: object, port: MessagePort) => void} */
  const serve = await new Promise((started, reject) => {
    const failed = (/** @type {string} */ reason) => reject(new Error(reason));
    startGo(new URL("table.wasm", import.meta.url), { worker: { store, started, failed } })
      .catch((error) => failed(`the games could not be loaded (${error.message})`));
  });
  onmessage = async ({ data, ports: [port] }) => {
    if (data.path !== "api/stored") return serve(data, port);
    const answer = await storedTables(store).catch((error) => ({ error: error.message }));
    return port.postMessage({ status: Array.isArray(answer) ? 200 : 503, body: JSON.stringify(answer) });
  };
  postMessage({});
} catch (error) {
  postMessage({ failure: /** @type {Error} */ (error).message });
}

/**
 * Lists the tables for the lobby. Nobody else has their links, so the list comes from the matches themselves.
 * @param {Awaited<ReturnType<typeof openStore>>} store
 */
async function storedTables(store) {
  const tables = new Map();
  for (const { key, changed } of (await store.heads()).sort((a, b) => a.changed - b.changed)) {
    const header = await store.first(key);
    try {
      const { tokens, replay } = JSON.parse(header);
      if (!replay) tables.set(tokens.owner, { token: tokens.owner, opened: changed * 1000 });
    } catch {
      // A damaged log hides only its own table.
    }
  }
  return [...tables.values()];
}
