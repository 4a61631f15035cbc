// Go's catalog.Match.

import { actionArguments, ask, fileArguments, handleOf, seedText, shown } from "./bridge.js";
import { StateError } from "./errors.js";
import { makeState, SPECTATOR, State } from "./state.js";

/** @import {Games, Worth} from "../types/games.js" */
/** @import {Action, GameName, Names, Seed} from "./state.js" */

/**
 * A game in play. It keeps what a State does not: each seat's entries, undo and
 * a record. Every action and undo adds an entry, and entry 0 is its first state.
 * @template {GameName} [G=GameName]
 */
export class Match {
  /** @param {State<G>} state */
  constructor(state) {
    if (!(state instanceof State)) throw new StateError(`invalid state: want a State, as from newState, not ${shown(state)}`);
    ask("new_match", { on: handleOf(state), into: handleOf(this) });
  }

  /** @returns {G} the game's name */
  get game() {
    return this.state.game;
  }

  /** The present state, with every secret. */
  get state() {
    return this.stateAt(this.index);
  }

  /**
   * @param {number} index
   * @returns {State<G>} the state after an entry
   */
  stateAt(index) {
    return makeState("state_at", { on: handleOf(this), index }).state;
  }

  /** @returns {number} the index of the latest entry */
  get index() {
    return askOf(this, "status").index;
  }

  /** @returns {number} the seat that decides now, or -1 once the game is over */
  get toMove() {
    return askOf(this, "status").toMove;
  }

  /** Whether the game has ended. */
  get over() {
    return this.toMove < 0;
  }

  /** @returns {Names} the players' names, for the words of entries and for the record */
  get names() {
    return askOf(this, "status").names;
  }

  set names(names) {
    askOf(this, "set_names", { names });
  }

  /** @returns {Games[G]["entry"]} one of a seat's entries, by default the latest */
  entry(seat = SPECTATOR, index = this.index) {
    return askOf(this, "entry", { seat, index });
  }

  /** @returns {Games[G]["entry"][]} a seat's entries from an index on */
  entries(seat = SPECTATOR, start = 0) {
    const entries = [];
    for (let index = start, last = this.index; index <= last; index++) entries.push(this.entry(seat, index));
    return entries;
  }

  /**
   * Acts for whoever is to move, or for the clock.
   * @param {Action} action
   */
  apply(action) {
    askOf(this, "act", actionArguments(action));
  }

  /**
   * Takes a listed action from the seat to move, in answer to the entry `at`.
   * @param {number} seat
   * @param {number} at
   * @param {Action} action
   */
  play(seat, at, action) {
    askOf(this, "play", { seat, index: at, ...actionArguments(action) });
  }

  /** Returns to the state before the last listed action. */
  undo() {
    askOf(this, "undo");
  }

  /**
   * Returns a bundled bot's choice for the seat to move, from that seat's entries. It plays nothing.
   * @param {string} [bot]
   * @param {Seed} [seed]
   * @returns {string}
   */
  ask(bot = "new", seed) {
    return askOf(this, "ask", { bot, seed: seedText(seed) });
  }

  /**
   * Draws a state that fits all that a seat has seen.
   * @param {number} seat
   * @param {Seed} [seed]
   * @returns {State<G>}
   */
  sample(seat, seed) {
    return makeState("sample", { on: handleOf(this), seat, seed: seedText(seed) }).state;
  }

  /**
   * Is a state's `evaluate` from the mover's belief after an entry, by default the latest.
   * @param {string} [bot]
   * @param {{deals?: number, seed?: Seed, index?: number}} [options]
   * @returns {Worth[]}
   */
  evaluate(bot = "new", { deals = 0, seed, index = this.index } = {}) {
    return askOf(this, "evaluate", { bot, deals, seed: seedText(seed), index });
  }

  /** @returns {Games[G]["record"]} the record, with every secret, for `JSON.stringify` */
  toJSON() {
    return askOf(this, "record");
  }

  /** Shows the table as a spectator sees it. */
  toString() {
    return this.state.text();
  }
}

/**
 * @param {Match<any>} match
 * @param {string} name
 * @param {object} [args]
 */
function askOf(match, name, args) {
  return ask(name, { on: handleOf(match), ...args });
}

/**
 * Opens a record, or starts from a save. It throws a StateError for anything else.
 * @param {string} text
 * @returns {{[G in GameName]: Match<G>}[GameName]} its `game` tells the types apart
 */
export function loadMatch(text) {
  const match = Object.create(Match.prototype);
  ask("load_match", { into: handleOf(match), ...fileArguments(text) });
  return match;
}
