// How Time Breaker's cards look.

import { icon } from "../icons.js";
import { aboutTerm, termOf } from "../words.js";

/** @import {Info} from "../types.js" */
/** @import {Board} from "./types.js" */

export const TRA = 0;

/** @type {Record<string, string>} */
const SUITS = {
  "move-h": "green", "move-v": "green", "move-any": "green",
  "crash-a-gate": "orange", "on-the-move": "orange", "shut-and-run": "orange",
  "stop-time": "red",
};

/** @param {string} name */
export function isJump(name) {
  return name.startsWith("jump-");
}

/**
 * @param {Board} board
 * @param {number} tile
 */
export function tileName(board, tile) {
  return tile === TRA ? "the TRA" : `${board[tile].label} (${tile})`;
}

/**
 * @param {Info<Board>} info
 * @param {number[]} crashed
 * @param {string} name
 * @returns {import("../pieces.js").CardLook}
 */
export function cardLook(info, crashed, name) {
  const look = { name, title: termOf(info, name).title, about: aboutTerm(info, name) };
  if (!isJump(name)) return { ...look, face: icon(name), suit: SUITS[name] ?? "purple" };
  const tile = Number(name.slice("jump-".length));
  if (crashed.includes(tile)) return { ...look, face: icon("return-to-hq"), title: termOf(info, "jump-0").title, note: `${tile} crashed`, suit: "blue" };
  return { ...look, face: tile || icon("return-to-hq"), suit: "blue" };
}
