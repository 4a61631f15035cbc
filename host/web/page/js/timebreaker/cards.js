// How Time Breaker's cards look and what they do.

import { icon } from "../icons.js";

/** @import {Board} from "./types.js" */

export const TRA = 0;

/** @type {Record<string, [title: string, suit: string, text: string]>} */
const named = {
  "move-h": ["Move Across", "green", "Step left or right."],
  "move-v": ["Move Up or Down", "green", "Step up or down."],
  "move-any": ["Move Any Way", "green", "Step in any direction."],
  "return-to-hq": ["Return to HQ", "purple", "Send any pawn to the TRA."],
  "join-me": ["Join Me", "purple", "Bring every other pawn to your tile."],
  "tag-along": ["Tag Along", "purple", "Go to another player’s tile."],
  "desperate-grab": ["Desperate Grab", "purple", "Discard your hand and go to the Time Breaker."],
  "near-yet-far": ["Near Yet Far", "purple", "Go to a tile next to the Time Breaker."],
  "back-it-up": ["Back It Up", "purple", "Follow the red arrow."],
  "double-time": ["Double Time", "purple", "Follow two green arrows."],
  "quantum-leap": ["Quantum Leap", "purple", "Play one card from your hand and the top card of the pile."],
  "crash-a-gate": ["Crash a Gate", "orange", "Crash a gate. Pawns on it go back to the TRA."],
  "on-the-move": ["On the Move", "orange", "The Time Breaker follows its arrow, or a Move or Jump of yours."],
  "shut-and-run": ["Shut and Run", "orange", "The Time Breaker steps away, and its gate crashes."],
  "stop-time": ["Stop Time", "red", "Cancel a card as it is played."],
};

/** @param {string} name */
function jumpTile(name) {
  return Number(name.slice("jump-".length));
}

/**
 * @param {Board} board
 * @param {number} tile
 */
export function tileName(board, tile) {
  return tile === TRA ? "the TRA" : `${board[tile].label} (${tile})`;
}

/** @param {string} name */
export function cardTitle(name) {
  return named[name]?.[0] ?? `Jump to ${jumpTile(name) || "the TRA"}`;
}

/**
 * @param {Board} board
 * @param {string} name
 */
export function cardText(board, name) {
  return named[name]?.[2] ?? `Go to ${tileName(board, jumpTile(name))}, or from there to any tile.`;
}

/**
 * @param {Board} board
 * @param {string} name
 * @returns {import("../pieces.js").CardLook}
 */
export function cardLook(board, name) {
  if (name in named) return { face: icon(name), title: cardTitle(name), suit: named[name][1] };
  const tile = jumpTile(name);
  return { face: tile || icon("return-to-hq"), title: `Jump to ${board[tile].label}`, suit: "blue" };
}
