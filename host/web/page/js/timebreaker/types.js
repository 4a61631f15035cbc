// Time Breaker's JSON, as far as the page reads it. See timebreaker.View and timebreaker.Event.

/** @typedef {{label: string, green: number, red: number}[]} Board by tile; tile 0 is the TRA */
/** @typedef {{handCount: number, shown: string[], tile: number, custody: boolean}} Seat */

/**
 * @typedef {import("../types.js").View & {
 *   grid: number[], crashed: number[], breaker: number, hand: string[], drawCount: number,
 *   discard: string[], table: string[], owed: string[], seats: Seat[], window?: {opener: number, stops: number},
 * }} View
 */

/**
 * @typedef {{
 *   action: string, label: string, kind: string, card?: string, steering?: string, seat?: number, tile?: number, toward?: string,
 *   to?: number, ends?: "delivered" | "surrender",
 * }} Choice
 */

/** @typedef {{choices: Choice[], pending?: Choice & {cancelled?: boolean}}} Scene pending is the play that a window may stop */

/**
 * Each kind has only some of these fields.
 * @typedef {{kind: string, seat: number, card: string, from: number, tile: number, cause: string}} Event
 */

/** @typedef {import("../types.js").Turn<View, Scene, Board>} Turn */

export {};
