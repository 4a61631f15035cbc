// Heist's JSON, as far as the page reads it. See heist.View and heist.Event.

/** @typedef {{value: number, cracked: boolean}} Code a value of -1 is hidden */
/** @typedef {{handCount: number, codes: Code[], chosen: number, skips: number, points: number}} Seat */

/**
 * @typedef {import("../types.js").View & {
 *   config: {rounds: number}, spareCount: number, dial: number, direction: number, round: number,
 *   hand: string[], drawCount: number, discard: string[], seats: Seat[],
 * }} View
 */

/**
 * @typedef {{
 *   action: string, label: string, kind: string, card?: string, slot?: number, seat?: number, amount?: number, toward?: string,
 *   dial?: number, giver?: number, cracks?: boolean, noSpare?: boolean,
 * }} Choice
 */

/**
 * Each kind has only some of these fields.
 * @typedef {{
 *   kind: string, seat: number, card: string, slot: number, value: number, amount: number, dial: number, direction: number,
 * }} Event
 */

/** @typedef {import("../types.js").Turn<View, {choices: Choice[]}, null>} Turn */

export {};
