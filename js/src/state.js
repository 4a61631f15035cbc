// Go's catalog.State.

import { actionArguments, ask, handleOf, seedText } from "./bridge.js";

/** @import {Games, Outcome, Worth} from "../types/games.js" */

/** @typedef {keyof Games} GameName */
/** @typedef {string | number} Action an action's notation, or its id */
/** @typedef {readonly string[]} Names the players' names, by seat */
/** @typedef {bigint | number} Seed any of 64 bits as a BigInt, or a number below 2 ** 53 */

/**
 * One thing that happened, with the fields of its JSON. It holds secrets until `forSeat` blanks them.
 * @template {GameName} [G=GameName]
 * @typedef {Games[G]["event"] & EventWords<G>} GameEvent
 */

/** The seat of someone who holds no cards. */
export const SPECTATOR = -1;

/** @type {(state: State<any>, brief: string) => void} */
let setBrief;
const INTERNAL = Symbol();

/**
 * A whole game as a value that never changes. It holds every secret. A seat out
 * of range is a spectator, and a seed that is left out is a fresh one.
 * @template {GameName} [G=GameName]
 */
export class State {
  /** @type {string[]} the legal actions, and then the mover */
  #brief = [];

  static {
    setBrief = (state, brief) => (state.#brief = brief.split("\n"));
  }

  /** @param {never} key A State comes from `newState` or `loadState`. */
  constructor(key) {
    if (key !== INTERNAL) throw new TypeError("a State comes from newState or loadState");
  }

  /**
   * @param {string} name
   * @param {object} [args]
   */
  #ask(name, args) {
    return ask(name, { on: handleOf(this), ...args });
  }

  /** @returns {G} the game's name */
  get game() {
    return this.#ask("about").game;
  }

  /** @returns {Games[G]["config"]} the config, with its defaults filled in */
  get config() {
    return this.#ask("about").config;
  }

  /** @returns {number} the number of seats */
  get players() {
    return this.#ask("about").players;
  }

  /** The seat that decides now, or -1 once the game is over. */
  get toMove() {
    return Number(this.#brief.at(-1));
  }

  /** Whether the game has ended. */
  get over() {
    return this.toMove < 0;
  }

  /** @returns {Outcome | undefined} who won and why, once the game is over */
  get outcome() {
    return this.over ? this.#ask("outcome").outcome : undefined;
  }

  /**
   * @param {Names} [names]
   * @returns {string} a sentence on who won
   */
  outcomeText(names = []) {
    return this.#ask("outcome", { names }).text;
  }

  /** @returns {number[]} each seat's score: 1 for a winner, and 0 for anyone else */
  scores() {
    return this.#ask("outcome").scores;
  }

  /** @param {number} seat */
  score(seat) {
    return this.scores()[seat] ?? 0;
  }

  /**
   * @param {number} seat
   * @returns {number} how near the seat is to a win, from 0 to 1
   */
  progress(seat) {
    return this.#ask("progress", { seat });
  }

  /** Lists the mover's actions. */
  legal() {
    return this.#brief.slice(0, -1);
  }

  /** @returns {number[]} the id of each action that `legal` lists */
  legalIds() {
    return this.#ask("legal_ids");
  }

  /**
   * @param {Names} [names]
   * @returns {string[]} a menu's line for each action that `legal` lists
   */
  labels(names = []) {
    return this.#ask("labels", { names });
  }

  /** @returns {string[]} the notation of every id */
  actions() {
    return this.#ask("actions");
  }

  /**
   * @param {number} seat
   * @returns {number[]} the game's own id for each id that the seat has in a batch with relative ids
   */
  relativeIds(seat) {
    return this.#ask("relative_ids", { seat });
  }

  /**
   * Returns the state after an action. An IllegalActionError gives the rule that forbids one.
   * @param {Action} action
   * @returns {State<G>}
   */
  next(action) {
    return makeState("next", { on: handleOf(this), ...actionArguments(action) }).state;
  }

  /**
   * Is `next`, and also gives what happened.
   * @param {Action} action
   * @returns {{state: State<G>, events: GameEvent<G>[]}}
   */
  apply(action) {
    const cause = actionArguments(action);
    const { state, more } = makeState("apply", { on: handleOf(this), ...cause });
    return { state, events: /** @type {object[]} */ (more).map((fields, index) => makeEvent(fields, this, { ...cause, index, seats: [] })) };
  }

  /**
   * Plays up to `limit` uniformly random actions, and says how many.
   * @param {number} [limit]
   * @param {Seed} [seed]
   * @returns {{state: State<G>, played: number}}
   */
  playout(limit = 100_000, seed) {
    const { state, more } = makeState("playout", { on: handleOf(this), limit, seed: seedText(seed) });
    return { state, played: more };
  }

  /**
   * Deals again all that a seat's view omits. A match's `sample` also heeds the past.
   * @param {number} seat
   * @param {Seed} [seed]
   * @returns {State<G>}
   */
  resample(seat, seed) {
    return makeState("resample", { on: handleOf(this), seat, seed: seedText(seed) }).state;
  }

  /**
   * Has a bundled bot play every legal action out on the same deals, sampled from the mover's view.
   * @param {string} [bot]
   * @param {{deals?: number, seed?: Seed}} [options] by default 200 deals
   * @returns {Worth[]} in the order of `legal`
   */
  evaluate(bot = "new", { deals = 0, seed } = {}) {
    return this.#ask("evaluate", { bot, deals, seed: seedText(seed) });
  }

  /** @returns {Games[G]["view"]} what a seat may know */
  view(seat = SPECTATOR) {
    return this.#ask("view", { seat });
  }

  /** @returns {string} the table as a seat sees it */
  text(seat = SPECTATOR) {
    return this.#ask("text", { seat });
  }

  /**
   * @param {number} seat
   * @param {{full?: boolean}} [options] `full` gives a batch's full features
   * @returns {Float32Array} the features of the seat's view
   */
  features(seat, { full = false } = {}) {
    return new Float32Array(this.#ask("features", { seat, kind: full ? "full" : "plain" }).buffer);
  }

  /**
   * @param {number} seat
   * @returns {Uint8Array} the compact features of the seat's view
   */
  compactFeatures(seat) {
    return this.#ask("features", { seat, kind: "compact" });
  }

  /**
   * @param {unknown} other
   * @returns {boolean} whether `other` is a state with the same content
   */
  equals(other) {
    return other instanceof State && this.#ask("equal", { other: handleOf(other) });
  }

  /** @returns {Games[G]["save"]} the game's own save, for `JSON.stringify` */
  toJSON() {
    return this.#ask("save");
  }

  /** Shows the table as a spectator sees it. */
  toString() {
    return this.text();
  }
}

/**
 * Makes a call that gives a state's brief, and perhaps more.
 * @param {string} name
 * @param {object} args
 * @returns {{state: State<any>, more: any}}
 */
export function makeState(name, args) {
  const state = new State(/** @type {never} */ (INTERNAL));
  const reply = ask(name, { into: handleOf(state), ...args });
  const [brief, more] = Array.isArray(reply) ? reply : [reply];
  setBrief(state, brief);
  return { state, more };
}

/** @typedef {{index: number, seats: number[]}} Cause an action, which of its events, and for whom that is blanked */

/**
 * The methods of an event.
 * @template {GameName} G
 */
class EventWords {
  #before;
  #cause;

  /**
   * @param {State<G>} before
   * @param {Cause} cause
   */
  constructor(before, cause) {
    this.#before = before;
    this.#cause = cause;
  }

  /** @param {object} args */
  #ask(args) {
    return ask("event", { on: handleOf(this.#before), ...this.#cause, ...args });
  }

  /**
   * @param {number} seat
   * @returns {GameEvent<G>} the event without what the seat may not see
   */
  forSeat(seat) {
    const cause = { ...this.#cause, seats: [...this.#cause.seats, seat] };
    return makeEvent(this.#ask(cause).event, this.#before, cause);
  }

  /**
   * @param {Names} [names]
   * @returns {string} a sentence
   */
  text(names = []) {
    return this.#ask({ names }).text;
  }

  /**
   * @param {Names} [names]
   * @returns {string} the event's line in a log, or "" if a log leaves it out
   */
  narrate(names = []) {
    return this.#ask({ names }).narration;
  }
}

/**
 * @param {object} fields
 * @param {State<any>} before
 * @param {Cause} cause
 * @returns {any}
 */
function makeEvent(fields, before, cause) {
  return Object.assign(new EventWords(before, cause), fields);
}
