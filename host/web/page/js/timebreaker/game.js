// Time Breaker: the seats, and what each event looks and reads like.

import { html } from "../dom.js";
import { card, fact, seatPanel } from "../pieces.js";
import { count, nameOf, namesOf } from "../words.js";
import { drawBoard, spot } from "./board.js";
import { cardLook, cardTitle, tileName } from "./cards.js";
import { actions, hand, prompt, targets } from "./controls.js";

/** @import {Board, Event, Scene, Turn, View} from "./types.js" */

/** @type {import("../types.js").Game<View, Scene, Board, Event>} */
export const timeBreaker = {
  title: "Time Breaker",
  tagline: "Chase a fugitive through history and bring it to justice.",
  icon: "hourglass",
  players: [2, 5],
  secretHands: true,
  options: [
    { field: "autoArrest", label: "Arrest without being asked", type: "checkbox" },
    { field: "strictAdjacency", label: "Only touching tiles are next to each other", type: "checkbox" },
    { field: "maxTurns", label: "Limit on turns", type: "number", placeholder: "none" },
  ],
  help: [
    "Reach the Time Breaker (the white cube), arrest it, and bring it to the TRA in the middle.",
    "Each turn you draw a card and do one thing: play a card, follow your gate’s green arrow, or try the wormhole, which makes you play the top card of the pile.",
    "A gate’s green arrow points right and names the gate to which it leads. Its red arrow points left.",
    "Steps wrap round the edges and hop over crashed gates. An arrow or a Jump into a crashed gate lands on the TRA.",
    "Arresting is free. With custody you take the cube along whenever you move yourself, but a rival on its tile can arrest it too.",
    "A Stop Time cancels any card as it is played. Everyone gets the same few seconds, so nobody can tell who holds one.",
    "If the cube reaches the TRA by itself it surrenders, and nobody wins.",
  ],

  draw: (turn) => ({
    board: drawBoard(turn, targets(turn)), prompt: prompt(turn), actions: actions(turn), hand: hand(turn), seats: seats(turn),
  }),

  animate(event, motion, info, before) {
    const seat = `[data-seat="${event.seat}"]`;
    switch (event.kind) {
      case "played":
      case "turned-up":
        return motion.fly(card(cardLook(info.board, event.card)), event.seat === before.seat ? ".hand" : seat, ".grid");
      case "pawn-moved":
        return motion.move(`seat-${event.seat}`, [spot(before, event.tile, event.seat)]);
      case "breaker-moved":
        return motion.move("cube", [spot(before, event.tile, "cube")]);
      case "crashed":
        return motion.run(`[data-tile="${event.tile}"]`, [{ filter: "brightness(3)" }, { opacity: 0.1 }]);
      case "bounced":
        return motion.pulse(`[data-tile="${event.tile}"]`);
      case "stopped":
        return motion.shout(`${nameOf(info, event.seat)} stops time!`);
      case "arrested":
        return motion.shout(`${nameOf(info, event.seat)} makes the arrest!`);
    }
    return undefined;
  },

  tell(event, info) {
    const who = nameOf(info, event.seat);
    const what = event.card && cardTitle(event.card);
    const where = event.tile === undefined ? "" : tileName(info.board, event.tile);
    switch (event.kind) {
      case "turn-began": return `${who}’s turn`;
      case "reshuffled": return "The discards are shuffled.";
      case "dumped": return `${who} dumps ${what}.`;
      case "turned-up": return `${who} turns up ${what} and must play it.`;
      case "kept": return `${who} turns up ${what} and keeps it.`;
      case "played": return `${who} plays ${what}.`;
      case "stopped": return `${who} stops time!`;
      case "cancelled": return `${what} is cancelled.`;
      case "returned": return `${who} takes back ${what}.`;
      case "set-out": return `${who} sets out ${what}.`;
      case "set-out-none": return `${who} has no card to set out.`;
      case "declined": return `${who} gives up ${what}.`;
      case "discarded": return `${who} discards ${what}.`;
      case "bounced": return `${where} has crashed, so the way leads to the TRA.`;
      case "pawn-moved": return `${who} ${{ arrow: "follows the arrow", crash: "is thrown back" }[event.cause] ?? "goes"} to ${where}.`;
      case "breaker-moved": return event.cause === "tow" ? `${who} takes the Time Breaker along.` : `The Time Breaker flees to ${where}.`;
      case "crashed": return `${where} crashes!`;
      case "arrested": return `${who} arrests the Time Breaker!`;
      case "custody-lost": return `${who} loses custody.`;
      case "surrendered": return "The Time Breaker surrenders.";
    }
    return undefined;
  },

  ending({ outcome: { winners, reason } }, info) {
    if (winners.length > 0) return [`${namesOf(info, winners)} wins!`, "The Time Breaker is safely in the hands of the TRA."];
    return ["Nobody wins", reason === "surrender" ? "The Time Breaker gave itself up." : "The turns ran out with the Time Breaker still at large."];
  },
};

/** @param {Turn} turn */
function seats({ view, info }) {
  return [
    view.seats.map(({ handCount, shown, custody }, seat) => seatPanel(info, seat, seat === view.turn && view.toMove >= 0, [
      custody && fact("cuffs", "custody", "Has custody", "warning"),
      fact("cards", handCount, `${count(handCount, "card")} in hand`),
    ], shown.length > 0 && html("p", { class: "aside" }, `Seen to hold ${shown.map(cardTitle).join(", ")}`))),
    html("p", { class: "aside" }, `${count(view.drawCount, "card")} to draw`, view.discard.length > 0 && ` · last discard: ${cardTitle(view.discard[0])}`),
  ];
}
