/**
 * Starts the library, once for each thread. A load that has failed can be tried again.
 * @param {string | URL} [url] of heistgames.wasm, if a bundler has parted it from this file
 * @returns {Promise<Library>}
 */
export function load(url?: string | URL): Promise<Library>;
export * from "./errors.js";
export { Match } from "./match.js";
export type Game = {
    name: GameName;
    title: string;
    minPlayers: number;
    maxPlayers: number;
    cooperative: boolean;
    bots: string[];
};
export type Library = typeof library;
import type { GameName } from "./state.js";
declare namespace library {
    /** @returns {Game[]} the games, with their ranges of seats and their bots */
    export function games(): Game[];
    /**
     * Deals what Go's New deals for the seed.
     * @template {GameName} G
     * @param {G} game
     * @param {Partial<Games[G]["config"]>} [config] without `players`, four play
     * @param {Seed} [seed] by default a fresh one
     * @returns {import("./state.js").State<G>}
     */
    export function newState<G extends GameName>(game: G, config?: Partial<Games[G]["config"]>, seed?: Seed): import("./state.js").State<G>;
    /**
     * Opens a save, or the end of a record. It throws a StateError for anything else.
     * @param {string} text
     * @returns {{[G in GameName]: import("./state.js").State<G>}[GameName]} its `game` tells the types apart
     */
    export function loadState(text: string): { [G in GameName]: import("./state.js").State<G>; }[GameName];
    export { loadMatch };
}
import type { Games } from "../types/games.js";
import type { Seed } from "./state.js";
import { loadMatch } from "./match.js";
export { SPECTATOR, State } from "./state.js";
