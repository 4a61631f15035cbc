/**
 * Opens a record, or starts from a save. It throws a StateError for anything else.
 * @param {string} text
 * @returns {{[G in GameName]: Match<G>}[GameName]} its `game` tells the types apart
 */
export function loadMatch(text: string): { [G in GameName]: Match<G>; }[GameName];
/** @import {Games, Worth} from "../types/games.js" */
/** @import {Action, GameName, Names, Seed} from "./state.js" */
/**
 * A game in play. It keeps what a State does not: each seat's entries, undo and
 * a record. Every action and undo adds an entry, and entry 0 is its first state.
 * @template {GameName} [G=GameName]
 */
export class Match<G extends GameName = keyof Games> {
    /** @param {State<G>} state */
    constructor(state: State<G>);
    /** @returns {G} the game's name */
    get game(): G;
    /** The present state, with every secret. */
    get state(): State<G>;
    /**
     * @param {number} index
     * @returns {State<G>} the state after an entry
     */
    stateAt(index: number): State<G>;
    /** @returns {number} the index of the latest entry */
    get index(): number;
    /** @returns {number} the seat that decides now, or -1 once the game is over */
    get toMove(): number;
    /** Whether the game has ended. */
    get over(): boolean;
    set names(names: Names);
    /** @returns {Names} the players' names, for the words of entries and for the record */
    get names(): Names;
    /** @returns {Games[G]["entry"]} one of a seat's entries, by default the latest */
    entry(seat?: number, index?: number): Games[G]["entry"];
    /** @returns {Games[G]["entry"][]} a seat's entries from an index on */
    entries(seat?: number, start?: number): Games[G]["entry"][];
    /**
     * Acts for whoever is to move, or for the clock.
     * @param {Action} action
     */
    apply(action: Action): void;
    /**
     * Takes a listed action from the seat to move, in answer to the entry `at`.
     * @param {number} seat
     * @param {number} at
     * @param {Action} action
     */
    play(seat: number, at: number, action: Action): void;
    /** Returns to the state before the last listed action. */
    undo(): void;
    /**
     * Returns a bundled bot's choice for the seat to move, from that seat's entries. It plays nothing.
     * @param {string} [bot]
     * @param {Seed} [seed]
     * @returns {string}
     */
    ask(bot?: string, seed?: Seed): string;
    /**
     * Draws a state that fits all that a seat has seen.
     * @param {number} seat
     * @param {Seed} [seed]
     * @returns {State<G>}
     */
    sample(seat: number, seed?: Seed): State<G>;
    /**
     * Is a state's `evaluate` from the mover's belief after an entry, by default the latest.
     * @param {string} [bot]
     * @param {{deals?: number, seed?: Seed, index?: number}} [options]
     * @returns {Worth[]}
     */
    evaluate(bot?: string, { deals, seed, index }?: {
        deals?: number;
        seed?: Seed;
        index?: number;
    }): Worth[];
    /** @returns {Games[G]["record"]} the record, with every secret, for `JSON.stringify` */
    toJSON(): Games[G]["record"];
    /** Shows the table as a spectator sees it. */
    toString(): string;
}
import type { GameName } from "./state.js";
import type { Games } from "../types/games.js";
import { State } from "./state.js";
import type { Names } from "./state.js";
import type { Action } from "./state.js";
import type { Seed } from "./state.js";
import type { Worth } from "../types/games.js";
