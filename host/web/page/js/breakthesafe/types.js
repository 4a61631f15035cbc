// Break the Safe's JSON, as far as the page reads it. See breakthesafe.View and breakthesafe.Event.

/** @typedef {{x: number, y: number, place: string, door?: boolean}} Cell */
/** @typedef {"guard" | "dog"} Patrol */

/**
 * @typedef {object} Board
 * @property {Cell[]} cells
 * @property {Record<string, {name: string, kind: string}>} rooms
 * @property {string} outOfJail
 * @property {Record<string, string>} beats each trap's tool
 * @property {Record<Patrol, string[]>} routes
 */

/** @typedef {{trap?: string, flipped: boolean, disarmed: boolean, secret?: string, revealed: boolean}} Tiles */
/** @typedef {{at: string, tools: string[], keys: number, stunned: boolean}} Seat */
/** @typedef {{agent: string, patrol: number}} Dice */

/**
 * @typedef {import("../types.js").View & Record<Patrol, {awake: boolean, step: number}> & {
 *   config: {realTime?: boolean, turnSeconds: number}, rank?: string, remainingMs: number, roll?: Dice,
 *   doubled: boolean, rooms: Record<string, Tiles>, seats: Seat[],
 * }} View
 */

/**
 * @typedef {{
 *   action: string, label: string, kind: string, tool?: string, seat?: number, place?: string, dice?: Dice, walk?: {steps: string[], safe: boolean},
 * }} Choice
 */

/** @typedef {{choices: Choice[], inRange: string[] | null}} Scene */

/**
 * Each kind has only some of these fields.
 * @typedef {{
 *   kind: string, seat: number, target: number, face: string, patrol: Patrol, tool: string, trap: string, secret: string,
 *   place: string, path: string[], amount: number, remainingMs: number,
 * }} Event
 */

/** @typedef {import("../types.js").Turn<View, Scene, Board>} Turn */

export {};
