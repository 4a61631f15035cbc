// Time Breaker: the seats, and what each event looks like.

import { html } from "../dom.js";
import { card, chip, fact, seatPanel } from "../pieces.js";
import { count } from "../words.js";
import { drawBoard, spot } from "./board.js";
import { cardLook, isJump } from "./cards.js";
import { about, actions, hand, prompt, targets } from "./controls.js";

/** @import {Board, Event, Scene, Turn, View} from "./types.js" */

/** @type {import("../types.js").Game<View, Scene, Board, Event>} */
export const timeBreaker = {
  tagline: "Chase a fugitive through history and bring it to justice.",
  icon: "hourglass",
  secretHands: true,
  help: {
    "The aim": [
      "Reach the Time Breaker (the white cube), arrest it, and bring it to the TRA in the middle.",
      "Arresting is free. With custody you take the cube along whenever you move yourself, but a rival on its tile can arrest it too.",
      "If the cube reaches the TRA by itself it surrenders, and nobody wins.",
    ],
    "A turn": [
      "You draw a card and do one thing: play a card, follow your gate’s green arrow, or try the wormhole, which makes you play the top card of the pile.",
      "A gate names where its green arrow leads, top right, and its red arrow, top left. The TRA’s four arrows lead to the tiles beside it.",
      "A Jump takes you to the tile that it names. If you are there already, it takes you anywhere.",
      "Whenever a card is played, the others are asked in turn for a Stop Time. Everyone gets the same few seconds, so nobody can tell who holds one.",
      "A tap on your Stop Time then plays it at once. Any other card is explained first, and played with a button or a lit tile.",
    ],
    "Crashed gates and dumping": [
      "Steps wrap round the edges and hop over crashed gates. An arrow or a Jump into a crashed gate lands on the TRA.",
      "Once a turn, before your action, you may dump Jumps to crashed gates and draw as many new cards. Pick such a card to dump it.",
    ],
  },
  inHelp: (name) => !isJump(name),

  draw: (turn) => ({
    board: drawBoard(turn, targets(turn)), prompt: prompt(turn), about: about(turn), actions: actions(turn), hand: hand(turn), seats: seats(turn),
  }),

  animate(event, motion, info, before, text) {
    const seat = "seat" in event ? `[data-seat="${event.seat}"]` : "";
    switch (event.kind) {
      case "played":
      case "turned-up":
        return motion.fly(card(cardLook(info, before.crashed, event.card), "flier"), event.seat === before.seat ? ".hand" : seat, ".grid");
      case "pawn-moved":
        return motion.move(`seat-${event.seat}`, [spot(before, event.tile, event.seat)]);
      case "breaker-moved":
        return motion.move("cube", [spot(before, event.tile, "cube")]);
      case "crashed":
        return motion.run(`[data-tile="${event.tile}"]`, [{ filter: "brightness(3)" }, { opacity: 0.1 }]);
      case "bounced":
        return motion.pulse(`[data-tile="${event.tile}"]`);
      case "stopped":
      case "arrested":
        return motion.shout(text);
    }
    return undefined;
  },
};

/** @param {Turn} turn */
function seats({ view, info }) {
  const pile = (/** @type {string} */ label, /** @type {string[]} */ cards) =>
    cards.length > 0 && [html("span", {}, label), cards.slice(0, 2).map((name, i) => chip(info, name, `${label}-${i}`))];
  return [
    view.seats.map(({ handCount, shown, custody }, seat) => seatPanel(info, seat, seat === view.turn && view.toMove >= 0, [
      custody && fact("cuffs", "custody", "Has custody", "warning"),
      fact("cards", handCount, `${count(handCount, "card")} in hand`),
    ], shown.length > 0 && html("p", { class: "aside chips" }, "Seen to hold", shown.map((name, i) => chip(info, name, `shown-${seat}-${i}`))))),
    html("p", { class: "aside chips" }, `${view.drawCount} to draw.`, pile("On the table:", view.table) || pile("Top discards:", view.discard)),
  ];
}
