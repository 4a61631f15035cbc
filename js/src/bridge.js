// Calls into the Go library. js/bridge has the other side, and internal/bridge the calls.

import * as errors from "./errors.js";
import { startGo } from "./go.js";

/** @type {Record<string, typeof errors.HeistgamesError>} */
const ERRORS = {
  config: errors.ConfigError,
  illegal: errors.IllegalActionError,
  over: errors.GameOverError,
  stale: errors.StaleError,
  state: errors.StateError,
  syntax: errors.NotationError,
  turn: errors.NotYourTurnError,
};

/** What Go exports, once it has started. */
const go = /** @type {{call(name: string, json: string): unknown, release(handle: number): void}} */ ({});

/** @param {string | URL} url */
export async function connect(url) {
  try {
    await startGo(url, { exported: go });
  } catch (cause) {
    throw new errors.HeistgamesError(`cannot load ${url}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * Makes one of internal/bridge's calls.
 * @param {string} name
 * @param {Record<string, unknown>} args
 * @returns {any} the reply's JSON, or for features their bytes
 */
export function ask(name, args) {
  const reply = go.call(name, encode(args));
  if (Array.isArray(reply)) throw new (ERRORS[reply[0]] ?? errors.HeistgamesError)(reply[1]);
  return typeof reply === "string" ? JSON.parse(reply) : reply;
}

/**
 * Refuses what JSON would drop or turn to null. Go would read that as 0, and so show seat 0's hand.
 * @param {Record<string, unknown>} args
 */
function encode(args) {
  try {
    return JSON.stringify(args, function (key, value) {
      const required = this === args || this === args.seats;
      const blank = value === null || ["undefined", "function", "symbol"].includes(typeof value);
      const lost = typeof value === "number" ? !Number.isFinite(value) : required && blank;
      if (lost) throw new Error(`${this === args.seats ? "seat" : key} cannot be ${shown(value)}`);
      return value;
    });
  } catch (cause) {
    throw new errors.ConfigError(`invalid config: ${/** @type {Error} */ (cause).message}`);
  }
}

/** @type {WeakMap<object, number>} */
const handles = new WeakMap();
/** @type {number[]} the handles of values that have been collected */
const spares = [];
let issued = 0;

const dropped = new FinalizationRegistry((/** @type {number} */ handle) => {
  go.release(handle);
  spares.push(handle);
});

/**
 * Returns the handle under which Go keeps a value until `owner` is collected.
 * @param {object} owner
 */
export function handleOf(owner) {
  let handle = handles.get(owner);
  if (handle === undefined) {
    handle = spares.pop() ?? ++issued;
    handles.set(owner, handle);
    dropped.register(owner, handle);
  }
  return handle;
}

/**
 * Returns a seed as a call takes it.
 * @param {unknown} [seed] by default a fresh one
 */
export function seedText(seed = crypto.getRandomValues(new BigUint64Array(1))[0]) {
  const whole = Number.isSafeInteger(seed) ? BigInt(Number(seed)) : seed;
  if (typeof whole === "bigint" && whole === BigInt.asUintN(64, whole)) return String(whole);
  throw new errors.ConfigError(`invalid config: seed: want a BigInt from 0 to 2n ** 64n - 1n, or a number below 2 ** 53, not ${shown(seed)}`);
}

/** @param {unknown} action */
export function actionArguments(action) {
  if (typeof action === "string") return { action };
  if (Number.isSafeInteger(action)) return { id: action };
  throw new errors.IllegalActionError(`illegal action: want notation or an id, not ${shown(action)}`);
}

/** @param {unknown} text */
export function fileArguments(text) {
  if (typeof text === "string") return { text };
  throw new errors.StateError(`invalid state: want the JSON as text, not ${shown(text)}`);
}

/**
 * Names a wrong argument.
 * @param {unknown} value
 */
export function shown(value) {
  if (typeof value === "string") return JSON.stringify(value);
  return Object(value) === value ? "an object" : String(value);
}
