// Talks to the server.

/** @import {Frame, Info, Moment} from "./types.js" */

const RETRY_MS = 1000;
const STALL_MS = 4000; // the server pings twice in this time
const CONNECT_MS = 15_000;
const REQUEST_MS = 40_000;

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
 * @param {number} [limitMs]
 * @returns {Promise<any>}
 */
export async function request(path, body, limitMs = REQUEST_MS) {
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { ...post, signal: AbortSignal.timeout(limitMs) }).catch(() => undefined);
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
 * @property {(info: Info) => void} table someone has come or gone, a seat has changed hands, or a hold has begun or ended
 * @property {() => void} lost the connection is down or has stalled; a start follows once it is back
 * @property {(error: RequestError) => void} gone the table no longer exists
 */

/**
 * Follows a table, and reconnects for as long as the table exists. It uses a
 * WebSocket, since a browser allows only six HTTP connections to a server.
 * @param {string} token
 * @param {Listener} listener
 * @returns {{close: () => void, reconnect: () => void}}
 */
export function follow(token, listener) {
  let hangUp = () => {}; // ends the present connection, or the wait for the next

  function connect() {
    const socket = new WebSocket(new URL(`api/links/${token}/socket`, location.href).href.replace(/^http/, "ws"));
    // The first message is long, so a slow one is reported and still waited for.
    const slow = setTimeout(() => listener.lost(), STALL_MS);
    let silence = setTimeout(reconnect, CONNECT_MS);
    socket.onclose = reconnect;
    socket.onmessage = (message) => {
      clearTimeout(slow);
      clearTimeout(silence);
      silence = setTimeout(reconnect, STALL_MS);
      const { event, data } = JSON.parse(message.data);
      if (event === "start") listener.start(data);
      if (event === "frame") listener.frame(data);
      if (event === "table") listener.table(data);
    };
    hangUp = () => {
      clearTimeout(slow);
      clearTimeout(silence);
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
    };
  }

  // A socket does not say why it failed, and browsers delay one that follows
  // many failures. So a plain request asks for the table until it answers.
  function reconnect() {
    hangUp();
    let wanted = true;
    const retry = setTimeout(async () => {
      const error = await request(`links/${token}`, undefined, STALL_MS).then(() => undefined, (failure) => failure);
      if (!wanted) return;
      if (!error) connect();
      else if (error.status === 404) listener.gone(error);
      else reconnect();
    }, RETRY_MS);
    hangUp = () => {
      wanted = false;
      clearTimeout(retry);
    };
    listener.lost();
  }

  let closed = false;
  connect();
  return {
    reconnect() {
      if (!closed) reconnect();
    },
    close() {
      closed = true;
      hangUp();
    },
  };
}
