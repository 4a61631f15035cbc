// What the page adds to the shapes that the server sends, and what a game's module provides.

/** @import * as json from "../../../../js/types/games.js" */

/**
 * @template [B=any]
 * @typedef {Omit<json.Info, "board"> & {board: B}} Info
 */

/** @typedef {json.Listing} Listing */
/** @typedef {json.Presence} Player */
/** @typedef {json.Tokens} Tokens */
/** @typedef {Omit<json.Moment, "events"> & {events: any[]}} Moment */
/** @typedef {Omit<json.Frame, "events" | "view" | "scene"> & {events: any[], view: any, scene: any}} Frame of any game */

/**
 * A choice of a scene, to which the page adds the frame's label.
 * @template [C={action: string, kind: string}]
 * @typedef {C & {label: string}} Choice
 */

/**
 * @template {{choices: unknown[]}} S
 * @typedef {Omit<S, "choices"> & {choices: Choice<S["choices"][number]>[]}} Scene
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
 * @template V, S, B, E
 * @typedef {object} Game
 * @property {string} tagline
 * @property {string} icon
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
