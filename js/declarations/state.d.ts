/**
 * Makes a call that gives a state's brief, and perhaps more.
 * @param {string} name
 * @param {object} args
 * @returns {{state: State<any>, more: any}}
 */
export function makeState(name: string, args: object): {
    state: State<any>;
    more: any;
};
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
export const SPECTATOR: -1;
/**
 * A whole game as a value that never changes. It holds every secret. A seat out
 * of range is a spectator, and a seed that is left out is a fresh one.
 * @template {GameName} [G=GameName]
 */
export class State<G extends GameName = keyof Games> {
    /** @param {never} key A State comes from `newState` or `loadState`. */
    constructor(key: never);
    /** @returns {G} the game's name */
    get game(): G;
    /** @returns {Games[G]["config"]} the config, with its defaults filled in */
    get config(): Games[G]["config"];
    /** @returns {number} the number of seats */
    get players(): number;
    /** The seat that decides now, or -1 once the game is over. */
    get toMove(): number;
    /** Whether the game has ended. */
    get over(): boolean;
    /** @returns {Outcome | undefined} who won and why, once the game is over */
    get outcome(): Outcome | undefined;
    /**
     * @param {Names} [names]
     * @returns {string} a sentence on who won
     */
    outcomeText(names?: Names): string;
    /** @returns {number[]} each seat's score: 1 for a winner, and 0 for anyone else */
    scores(): number[];
    /** @param {number} seat */
    score(seat: number): number;
    /**
     * @param {number} seat
     * @returns {number} how near the seat is to a win, from 0 to 1
     */
    progress(seat: number): number;
    /** Lists the mover's actions. */
    legal(): string[];
    /** @returns {number[]} the id of each action that `legal` lists */
    legalIds(): number[];
    /**
     * @param {Names} [names]
     * @returns {string[]} a menu's line for each action that `legal` lists
     */
    labels(names?: Names): string[];
    /** @returns {string[]} the notation of every id */
    actions(): string[];
    /**
     * @param {number} seat
     * @returns {number[]} the game's own id for each id that the seat has in a batch with relative ids
     */
    relativeIds(seat: number): number[];
    /**
     * Returns the state after an action. An IllegalActionError gives the rule that forbids one.
     * @param {Action} action
     * @returns {State<G>}
     */
    next(action: Action): State<G>;
    /**
     * Is `next`, and also gives what happened.
     * @param {Action} action
     * @returns {{state: State<G>, events: GameEvent<G>[]}}
     */
    apply(action: Action): {
        state: State<G>;
        events: GameEvent<G>[];
    };
    /**
     * Plays up to `limit` uniformly random actions, and says how many.
     * @param {number} [limit]
     * @param {Seed} [seed]
     * @returns {{state: State<G>, played: number}}
     */
    playout(limit?: number, seed?: Seed): {
        state: State<G>;
        played: number;
    };
    /**
     * Deals again all that a seat's view omits. A match's `sample` also heeds the past.
     * @param {number} seat
     * @param {Seed} [seed]
     * @returns {State<G>}
     */
    resample(seat: number, seed?: Seed): State<G>;
    /**
     * Has a bundled bot play every legal action out on the same deals, sampled from the mover's view.
     * @param {string} [bot]
     * @param {{deals?: number, seed?: Seed}} [options] by default 200 deals
     * @returns {Worth[]} in the order of `legal`
     */
    evaluate(bot?: string, { deals, seed }?: {
        deals?: number;
        seed?: Seed;
    }): Worth[];
    /** @returns {Games[G]["view"]} what a seat may know */
    view(seat?: number): Games[G]["view"];
    /** @returns {string} the table as a seat sees it */
    text(seat?: number): string;
    /**
     * @param {number} seat
     * @param {{full?: boolean}} [options] `full` gives a batch's full features
     * @returns {Float32Array} the features of the seat's view
     */
    features(seat: number, { full }?: {
        full?: boolean;
    }): Float32Array;
    /**
     * @param {number} seat
     * @returns {Uint8Array} the compact features of the seat's view
     */
    compactFeatures(seat: number): Uint8Array;
    /**
     * @param {unknown} other
     * @returns {boolean} whether `other` is a state with the same content
     */
    equals(other: unknown): boolean;
    /** @returns {Games[G]["save"]} the game's own save, for `JSON.stringify` */
    toJSON(): Games[G]["save"];
    /** Shows the table as a spectator sees it. */
    toString(): string;
    #private;
}
export type GameName = keyof Games;
/**
 * an action's notation, or its id
 */
export type Action = string | number;
/**
 * the players' names, by seat
 */
export type Names = readonly string[];
/**
 * any of 64 bits as a BigInt, or a number below 2 ** 53
 */
export type Seed = bigint | number;
/**
 * One thing that happened, with the fields of its JSON. It holds secrets until `forSeat` blanks them.
 */
export type GameEvent<G extends GameName = keyof Games> = Games[G]["event"] & EventWords<G>;
/**
 * an action, which of its events, and for whom that is blanked
 */
export type Cause = {
    index: number;
    seats: number[];
};
import type { Games } from "../types/games.js";
import type { Outcome } from "../types/games.js";
import type { Worth } from "../types/games.js";
/** @typedef {{index: number, seats: number[]}} Cause an action, which of its events, and for whom that is blanked */
/**
 * The methods of an event.
 * @template {GameName} G
 */
declare class EventWords<G extends GameName> {
    /**
     * @param {State<G>} before
     * @param {Cause} cause
     */
    constructor(before: State<G>, cause: Cause);
    /**
     * @param {number} seat
     * @returns {GameEvent<G>} the event without what the seat may not see
     */
    forSeat(seat: number): GameEvent<G>;
    /**
     * @param {Names} [names]
     * @returns {string} a sentence
     */
    text(names?: Names): string;
    /**
     * @param {Names} [names]
     * @returns {string} the event's line in a log, or "" if a log leaves it out
     */
    narrate(names?: Names): string;
    #private;
}
export {};
