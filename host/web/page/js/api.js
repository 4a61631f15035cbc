// Talks to the server.

/** @import {Frame, Info, Moment} from "./types.js" */

const RETRY_MS = 1000;
const SILENCE_MS = 40_000; // the server pings more often than this

/** A request that failed. Its status is 0 if the server was not reached. */
export class RequestError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * Sends a GET, or with a body a POST.
 * @param {string} path
 * @param {object} [body] a file, or a value to send as JSON
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { ...post, signal: AbortSignal.timeout(SILENCE_MS) }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new RequestError(response?.status ?? 0, answer?.error ?? "the server cannot be reached");
}

/**
 * Words an error as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/**
 * @typedef {object} Listener
 * @property {(start: {info: Info, past: Moment[]}) => void} start at each connection and each rematch
 * @property {(frame: Frame) => void} frame
 * @property {() => void} lost the connection is down, and is being retried
 * @property {(error: RequestError) => void} gone the table no longer exists
 */

/**
 * Follows a table's stream, and reconnects for as long as the table exists.
 * @param {string} token
 * @param {Listener} listener
 * @returns {{close: () => void, reconnect: () => void}}
 */
export function follow(token, listener) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let closed = false;

  function connect() {
    if (closed) return;
    source?.close();
    source = new EventSource(`api/links/${token}/stream`);
    source.addEventListener("start", (event) => listener.start(JSON.parse(event.data)));
    source.addEventListener("frame", (event) => listener.frame(JSON.parse(event.data)));
    for (const name of ["frame", "ping"]) source.addEventListener(name, () => after(SILENCE_MS, reconnect));
    source.addEventListener("error", reconnect);
    after(SILENCE_MS, reconnect);
  }

  /**
   * @param {number} ms
   * @param {() => unknown} act
   */
  function after(ms, act) {
    clearTimeout(timer);
    if (!closed) timer = setTimeout(act, ms);
  }

  function reconnect() {
    source?.close();
    listener.lost();
    // An EventSource does not say why it failed, so ask before trying again.
    after(RETRY_MS, () => request(`links/${token}`).then(connect, (error) => {
      if (error.status === 404) listener.gone(error);
      else reconnect();
    }));
  }

  connect();
  return {
    reconnect,
    close() {
      closed = true;
      clearTimeout(timer);
      source?.close();
    },
  };
}
