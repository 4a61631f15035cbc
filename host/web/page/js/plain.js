// A game that the page has no drawing for: the server's text, and a button for each action.

import { choiceButton, html } from "./dom.js";
import { seatPanel } from "./pieces.js";

/** @type {import("./types.js").Game<unknown, {choices: import("./types.js").Choice[]}, unknown, unknown>} */
export const plain = {
  tagline: "",
  icon: "cards",
  secretHands: true,
  help: {},

  draw: (turn) => ({
    board: html("pre", { class: "scroller", tabindex: 0, role: "group", "aria-label": "The table" }, turn.frame.table),
    prompt: turn.scene.choices.length > 0 ? "Pick a move." : "",
    actions: turn.scene.choices.map((choice) => choiceButton(turn, choice)),
    seats: turn.info.players.map((_, seat) => seatPanel(turn.info, seat, seat === turn.frame.toMove, null)),
  }),
};
