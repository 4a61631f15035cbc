// Talks to the host: a server, or on the static page a worker.

import { html, showDialog } from "./dom.js";
import { local } from "./local.js";

/** @import {Frame, Info, Moment} from "./types.js" */

const RETRY_MS = 1000;
const HOUR_MS = 3_600_000; // a worker is silent while a bot thinks, and is never cut off
const STALL_MS = local ? HOUR_MS : 4000; // the server pings twice in this time
const CONNECT_MS = local ? HOUR_MS : 15_000;
const REQUEST_MS = 40_000;
const MOST_UNOPENED = 2; // sockets in a row, beyond which something must be refusing them

const LOST = "The connection is lost. Trying again…";
const CROWDED = "This link is open in too many tabs or on too many screens. Waiting for one to close…";
const NO_SOCKET = "The server answers, but no WebSocket gets through. A proxy in front of it must pass them on.";

/** A request that failed. Its status is 0 if the server was not reached, whatever a proxy has said. */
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
  const headers = { "Content-Type": "application/json" }; // which shows the server that this is its own page
  const post = body && { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await (local?.fetch ?? fetch)(`api/${path}`, { ...post, signal: AbortSignal.timeout(limitMs) }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  if (response && typeof answer?.error === "string") throw new RequestError(response.status, answer.error);
  throw new RequestError(0, "the server cannot be reached");
}

/**
 * The attributes of a link that saves a route's answer as a file.
 * @param {string} path
 * @returns {import("./dom.js").Attributes}
 */
export function download(path) {
  const route = local?.fetch.bind(local, `api/${path}`);
  if (!route) return { href: `api/${path}`, download: true };
  return {
    href: location.href,
    async onclick(/** @type {MouseEvent} */ event) {
      event.preventDefault();
      const response = await route();
      if (!response.ok) return showDialog("Download", html("p", {}, explain((await response.json()).error)));
      const name = response.headers.get("Content-Disposition")?.split('"')[1];
      return html("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
    },
  };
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
 * @property {(why: string) => void} lost the connection is down, refused or stalled; a start follows once it is back
 * @property {(error: RequestError) => void} gone the server has no such table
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
  let unopened = 0;
  let closed = false;

  function connect() {
    const path = `api/links/${token}/socket`;
    const socket = local?.socket(path) ?? new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
    // The first message is long, so a slow one is reported and still waited for.
    const slow = setTimeout(() => listener.lost(LOST), STALL_MS);
    let silence = setTimeout(reconnect, CONNECT_MS, LOST);
    unopened++;
    socket.onclose = () => reconnect(unopened === 0 ? LOST : unopened > MOST_UNOPENED ? NO_SOCKET : "");
    socket.onmessage = (/** @type {{data: string}} */ message) => {
      unopened = 0;
      clearTimeout(slow);
      clearTimeout(silence);
      silence = setTimeout(reconnect, STALL_MS, LOST);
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

  /**
   * A socket does not say why it failed, and browsers delay one that follows
   * many failures. So a plain request asks for the table until it has room.
   * @param {string} why or "" if that is not yet known
   */
  function reconnect(why) {
    hangUp();
    let wanted = true;
    const retry = setTimeout(async () => {
      const answer = await request(`links/${token}`, undefined, STALL_MS).catch((error) => error);
      if (wanted) proceed(answer);
    }, RETRY_MS);
    hangUp = () => {
      wanted = false;
      clearTimeout(retry);
    };
    if (why) listener.lost(why);
  }

  /** @param {Info | RequestError} answer */
  function proceed(answer) {
    const failed = answer instanceof RequestError;
    if (!failed && !answer.crowded) return connect();
    unopened = 0;
    if (!failed) return reconnect(CROWDED);
    if (answer.status !== 404) return reconnect(answer.status === 0 ? LOST : explain(answer));
    closed = true;
    return listener.gone(answer);
  }

  connect();
  return {
    reconnect() {
      if (!closed) reconnect(LOST);
    },
    close() {
      closed = true;
      hangUp();
    },
  };
}
