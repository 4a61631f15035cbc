// Carries the page's requests to a host in a Web Worker, for one tab at a time.

/** @typedef {{message?: string, status?: number, headers?: Record<string, string>, body?: string}} Reply */

const ELSEWHERE = "the game table is open in another tab of this browser; play on there, or close it and try again";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {Set<(reply: Reply) => void>} those who wait for the worker */
const waiting = new Set();
/** @type {Reply | undefined} the answer to everything, once the worker has stopped */
let refusal;

// A new tab asks whether another has the table, and the answer has until the worker
// starts. A tab that sleeps through that gives way when it wakes. Web Locks would
// need HTTPS. This only saves confusion: it is the store that keeps matches safe.
const tabs = new BroadcastChannel("heistgames");
let ours = false;
tabs.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (data === "asking" && ours) tabs.postMessage("in use");
  if (data === (ours ? "taken" : "in use")) stop(ELSEWHERE);
};
tabs.postMessage("asking");

let settle = () => {};
const settled = new Promise((resolve) => (settle = () => resolve(undefined)));
worker.onerror = () => stop("the games could not be run in this browser");
worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (data.failure) return stop(data.failure);
  ours = true;
  tabs.postMessage("taken");
  return settle();
};

/** @param {string} error */
function stop(error) {
  refusal = { status: 503, body: JSON.stringify({ error }) };
  worker.terminate();
  tabs.close();
  for (const hear of waiting) hear(refusal);
  settle();
}

/**
 * Sends a request. Its last reply has a status.
 * @param {{method: string, path: string, body: Uint8Array}} request
 * @param {(reply: Reply) => void} listener
 * @returns {() => void} cancels it
 */
function send(request, listener) {
  const { port1, port2 } = new MessageChannel();
  const hear = (/** @type {Reply} */ reply) => {
    if (reply.status) {
      waiting.delete(hear);
      port1.close();
    }
    listener(reply);
  };
  port1.onmessage = ({ data }) => hear(data);
  settled.then(() => {
    if (refusal) return hear(refusal);
    waiting.add(hear);
    return worker.postMessage(request, [port2]);
  });
  return () => port1.postMessage("cancel");
}

/** @type {import("../../host/web/page/js/local.js").Local} */
export const local = {
  async fetch(path, { method = "GET", body } = {}) {
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    /** @type {Reply} */
    const reply = await new Promise((resolve) => send({ method, path, body: bytes }, resolve));
    return new Response(reply.body, reply);
  },

  socket(path) {
    const close = send({ method: "GET", path, body: new Uint8Array() }, ({ message }) => {
      if (message) socket.onmessage?.({ data: message });
      else socket.onclose?.();
    });
    /** @type {import("../../host/web/page/js/local.js").Socket} */
    const socket = { onmessage: null, onclose: null, close };
    return socket;
  },
};
