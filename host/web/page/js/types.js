// The shapes that the server sends, and what a game's module provides.

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {"here" | "link" | "bot" | ""} sits
 */

/**
 * A table, as one link sees it.
 * @template [B=any]
 * @typedef {object} Info
 * @property {string} game
 * @property {number} deal counts the table's matches from 1
 * @property {Player[]} players
 * @property {number[]} seats those that this link plays
 * @property {string} watch the token for spectators
 * @property {boolean} replay
 * @property {number} stepMs
 * @property {number} waitMs
 * @property {B} board what play never changes
 */

/** @typedef {{here?: string, away: Record<string, string>, watch: string}} Tokens */
/** @typedef {{action: string, kind: string}} Choice */
/** @typedef {{seat: number, toMove: number, turn: number, phase: string, outcome: {winners: number[], reason: string}}} View */

/**
 * @template [E=any]
 * @typedef {{index: number, undo?: boolean, events: E[]}} Moment
 */

/**
 * One entry of a match.
 * @template [V=View]
 * @template [S={choices: Choice[]}]
 * @typedef {Moment & {view: V, scene: S, forced: boolean, undoable: boolean, halted: boolean, ageMs: number}} Frame
 */

/**
 * What a game draws from.
 * @template V, S, B
 * @typedef {object} Turn
 * @property {Info<B>} info
 * @property {V} view
 * @property {S} scene
 * @property {boolean} ours the mover plays at this screen, though a curtain may hide their choices
 * @property {number} waitedMs how long the mover has been waited for
 * @property {string[]} picked the first clicks of a move that takes several
 * @property {(...picked: string[]) => void} pick
 * @property {(action: string) => void} play
 * @property {string} hint the action that the bot suggests, or ""
 */

/**
 * @typedef {object} Drawing
 * @property {Element} board
 * @property {string} prompt what the mover must do, if the mover is ours
 * @property {import("./dom.js").Child} actions
 * @property {import("./dom.js").Child} hand
 * @property {import("./dom.js").Child} [seats]
 */

/**
 * A field of a game's config. A blank number leaves the default.
 * @typedef {{field: string, label: string, type: "checkbox" | "number", placeholder?: string, on?: boolean}} Option
 */

/**
 * @template V, S, B, E
 * @typedef {object} Game
 * @property {string} title
 * @property {string} tagline
 * @property {string} icon
 * @property {[number, number]} players the fewest and the most
 * @property {Option[]} options
 * @property {string[]} help
 * @property {boolean} secretHands
 * @property {(turn: Turn<V, S, B>) => Drawing} draw
 * @property {(event: E, motion: import("./motion.js").Motion, info: Info<B>, before: V) => Promise<unknown> | void} animate
 * @property {(event: E, info: Info<B>, previous?: E) => string | undefined} tell a public line for the log
 * @property {(view: V, info: Info<B>) => [string, string]} ending a headline and a sentence
 * @property {(view: V, root: Element) => void} [showClock]
 */

/** @typedef {Game<any, any, any, any>} AnyGame */

export {};
