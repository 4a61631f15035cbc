// Heist, Time Breaker and Break the Safe. All the rules run in Go, as WebAssembly.

import { ask, connect, fileArguments, seedText } from "./bridge.js";
import { loadMatch } from "./match.js";
import { makeState } from "./state.js";

export * from "./errors.js";
export { Match } from "./match.js";
export { SPECTATOR, State } from "./state.js";

/** @import {Games} from "../types/games.js" */
/** @import {GameName, Seed} from "./state.js" */

/** @typedef {{name: GameName, title: string, minPlayers: number, maxPlayers: number, cooperative: boolean, bots: string[]}} Game */
/** @typedef {typeof library} Library */

const library = {
  /** @returns {Game[]} the games, with their ranges of seats and their bots */
  games() {
    return ask("games", {}).map((/** @type {any} */ { min_players, max_players, ...game }) => ({ ...game, minPlayers: min_players, maxPlayers: max_players }));
  },

  /**
   * Deals what Go's New deals for the seed.
   * @template {GameName} G
   * @param {G} game
   * @param {Partial<Games[G]["config"]>} [config] without `players`, four play
   * @param {Seed} [seed] by default a fresh one
   * @returns {import("./state.js").State<G>}
   */
  newState(game, config = {}, seed) {
    return makeState("new_state", { game, config, seed: seedText(seed) }).state;
  },

  /**
   * Opens a save, or the end of a record. It throws a StateError for anything else.
   * @param {string} text
   * @returns {{[G in GameName]: import("./state.js").State<G>}[GameName]} its `game` tells the types apart
   */
  loadState(text) {
    return makeState("load_state", fileArguments(text)).state;
  },

  loadMatch,
};

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Starts the library, once for each thread. A load that has failed can be tried again.
 * @param {string | URL} [url] of heistgames.wasm, if a bundler has parted it from this file
 * @returns {Promise<Library>}
 */
export async function load(url = new URL("./heistgames.wasm", import.meta.url)) {
  loading ??= connect(url).catch((error) => {
    loading = undefined;
    throw error;
  });
  await loading;
  return library;
}
