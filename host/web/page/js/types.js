// The shapes that the server sends, and what a game's module provides.

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {"here" | "link" | "bot" | ""} sits
 * @property {string} [bot] the name of the bot that plays the seat
 * @property {boolean} [joined] has ever opened the link
 * @property {boolean} [present] is connected
 */

/**
 * A table, as one link sees it.
 * @template [B=any]
 * @typedef {object} Info
 * @property {string} game
 * @property {string} title
 * @property {string} summary
 * @property {string} [fault] why no move can be stored just now
 * @property {Record<string, {title: string, help: string}>} terms by notation
 * @property {number} deal counts the table's matches from 1
 * @property {Player[]} players
 * @property {number[]} seats those that this link plays
 * @property {string} watch the token for spectators
 * @property {boolean} replay
 * @property {boolean} over
 * @property {boolean} owner this link opened the table
 * @property {boolean} waiting for people to join
 * @property {boolean} held
 * @property {boolean} canHold this link has all the people's seats
 * @property {boolean} realTime the game has a real-time clock
 * @property {boolean} crowded this link has all the connections that it may
 * @property {number} [dueMs] when the table acts for the person to move
 * @property {number} stepMs
 * @property {number} waitMs
 * @property {B} board what play never changes
 */

/** @typedef {{here?: string, away: Record<string, string>, watch: string, owner: string}} Tokens */
/** @typedef {{action: string, label: string, kind: string}} Choice */
/** @typedef {{seat: number, toMove: number, turn: number, phase: string, outcome: {winners: number[], reason: string}}} View */

/**
 * Events, and a sentence for each that is not routine.
 * @typedef {{index: number, undo?: boolean, events: any[], texts: string[]}} Moment
 */

/**
 * One entry of a match.
 * @typedef {Moment & {
 *   view: any, scene: any, toMove: number, table?: string, action?: string, legal?: string[], labels?: string[], outcome?: string,
 *   forced: boolean, undoable: boolean, halted: boolean, timed: boolean, overdue: boolean, dueMs?: number,
 * }} Frame
 */

/**
 * What a game draws from.
 * @template V, S, B
 * @typedef {object} Turn
 * @property {Info<B>} info
 * @property {Frame} frame
 * @property {V} view
 * @property {S} scene with no choices unless they can be made here and now
 * @property {{width: number, height: number}} space for the board, in pixels
 * @property {(kind: string) => string} recall the log's latest sentence for a kind of event
 * @property {() => void} redraw
 * @property {string[]} picked the first clicks of a move that takes several
 * @property {(...picked: string[]) => void} pick
 * @property {(action: string) => void} play
 * @property {string} hint the action that the bot suggests, or ""
 * @property {() => void} [cover] ends a look behind the curtain, for which the table waits
 */

/**
 * @typedef {object} Drawing
 * @property {Element} board
 * @property {string} prompt what the mover must do, if the mover is ours
 * @property {string} [about] what to explain until something else is tapped
 * @property {import("./dom.js").Child} actions
 * @property {import("./dom.js").Child} [hand]
 * @property {import("./dom.js").Child} [seats]
 */

/**
 * A field of a game's config. A blank number leaves the default. `unless` names a checkbox with which it has no effect.
 * @typedef {{
 *   field: string, label: string, type: "checkbox" | "number", placeholder?: string, on?: boolean, min?: number, max?: number, unless?: string,
 * }} Option
 */

/**
 * @template V, S, B, E
 * @typedef {object} Game
 * @property {string} title
 * @property {string} tagline
 * @property {string} icon
 * @property {[number, number]} players the fewest and the most
 * @property {Option[]} options
 * @property {Record<string, string[]>} help paragraphs by heading
 * @property {(name: string) => boolean} [inHelp] whether the help lists a term; by default all
 * @property {boolean} secretHands
 * @property {(turn: Turn<V, S, B>) => Drawing} draw
 * @property {(event: E, motion: import("./motion.js").Motion, info: Info<B>, before: V, text: string) => Promise<unknown> | void} [animate]
 * @property {(view: V, info: Info<B>) => string} [result] what to add to the outcome's sentence
 * @property {(view: V, root: Element) => void} [showClock]
 */

/** @typedef {Game<any, any, any, any>} AnyGame */

export {};
