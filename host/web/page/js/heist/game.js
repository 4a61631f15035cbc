// Heist: the hand, the prompts, and what each event looks like.

import { backButton, choiceButton, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { card, nameTag } from "../pieces.js";
import { count, nameOf, termOf } from "../words.js";
import { aimOf, DEGREES_PER_NUMBER, drawBoard } from "./board.js";
import { cardLook, isSpecial } from "./cards.js";

/** @import {Choice, Event, Scene, Turn, View} from "./types.js" */

/** @type {import("../types.js").Game<View, Scene, null, Event>} */
export const heist = {
  tagline: "Spin the vault’s dial and crack your secret codes first.",
  icon: "dial",
  secretHands: true,
  help: {
    "The aim": [
      "Be the first to crack every code in your row. Only you can see them.",
      "Pick one code to aim at. It stays your aim until you crack it, or the rows are passed on.",
    ],
    "A turn": [
      "Play one card or more. Numbers turn the dial, which wraps from 9 to 0.",
      "A tap on a number plays it at once: the card says where the dial will go. Any other card is explained first, and played with a button.",
      "End your turn with the dial on your code, and it is cracked. Only one code falls in a turn.",
      "You draw just one card a turn, so every extra card you play shrinks your hand for the rest of the round.",
      "Your left-hand neighbour is the next one down the list.",
    ],
    "Rounds and points": [
      "A game of one round has no points. In a longer one, whoever cracks their row scores a point for each code that the others have not cracked.",
      "Each round is dealt afresh, and the next player starts it. After the last, the highest score wins, and a tie is shared.",
    ],
  },
  inHelp: isSpecial,

  draw: (turn) => ({ board: drawBoard(turn), prompt: prompt(turn), about: about(turn), actions: actions(turn), hand: hand(turn) }),

  animate(event, motion, info, before, text) {
    const seat = "seat" in event ? `[data-seat="${event.seat}"]` : "";
    switch (event.kind) {
      case "played":
        return motion.fly(card(cardLook(info, event.card), "flier"), event.seat === before.seat ? ".hand" : seat, ".discards .card");
      case "drew":
        return before.turn === event.seat ? motion.fly(html("div", { class: "card back" }, icon("dial")), ".draw-pile", seat) : undefined;
      case "dial-turned":
        return motion.run(".needle", [event.dial - event.amount, event.dial].map((n) => ({ rotate: `${n * DEGREES_PER_NUMBER}deg` })));
      case "cracked":
        motion.shout(text);
        return motion.run(`[data-code="${event.seat}-${event.slot}"]`, [{ scale: 1 }, { scale: 1.5 }, { scale: 1 }]);
      case "rows-passed":
        motion.shout(termOf(info, "alarm").title);
        return Promise.all(before.seats.map((_, n) =>
          motion.run(`[data-seat="${n}"] .codes`, [{ translate: `0 ${event.direction * 60}px`, opacity: 0 }])));
      case "skip-laid":
      case "skipped":
        return motion.pulse(seat);
    }
    return undefined;
  },

  result({ config, seats }, info) {
    return config.rounds > 1 ? seats.map(({ points }, seat) => `${nameOf(info, seat)}: ${count(points, "point")}`).join(" · ") : "";
  },
};

/** @param {Turn} turn */
function prompt({ view, info, scene: { choices }, picked: [picked] }) {
  if (choices.length === 0) return "";
  if (picked) return `Play ${termOf(info, picked).title}?`;
  if (choices[0].kind === "choose") return "Pick a code from your row to aim at.";
  if (view.phase === "start") return `Play a card. The dial is on ${view.dial} and you need ${aimOf(view)}.`;
  if (choices.some(({ cracks }) => cracks)) return "The dial is on your code! End your turn to crack it.";
  if (view.dial === aimOf(view)) return "Your numbers cancel out, so they crack nothing.";
  return view.hand.length > 0 ? `Play on, or end your turn. You need ${aimOf(view)}.` : "You have no more cards.";
}

/** @param {Turn} turn */
function about({ info, picked: [picked] }) {
  return picked && termOf(info, picked).help;
}

/** @param {Turn} turn */
function hand(turn) {
  const { view, info, scene, picked } = turn;
  return view.hand.map((name, i) => {
    const look = cardLook(info, name);
    const spot = `card-${i}`;
    const plays = scene.choices.filter((choice) => choice.card === name);
    if (plays.length === 0) return card(look, spot);
    const hinted = picked[0] !== name && view.hand.indexOf(name) === i && plays.some((play) => play.action === turn.hint);
    if (!isSpecial(name)) {
      const [{ action, dial }] = plays;
      return card({ ...look, note: `to ${dial}` }, spot, pressable(spot, () => turn.play(action), hinted));
    }
    const isPicked = picked[1] === spot;
    return card(look, spot, { ...pressable(spot, () => (isPicked ? turn.pick() : turn.pick(name, spot)), hinted), "aria-pressed": String(isPicked) });
  });
}

/** @param {Turn} turn */
function actions(turn) {
  const { scene: { choices }, picked: [picked] } = turn;
  if (!picked) return choices.filter(({ kind }) => kind === "end").map((end) => choiceButton(turn, end, end.cracks ? "primary" : ""));
  const plays = choices.filter((choice) => choice.card === picked);
  if (plays[0].noSpare) {
    const any = plays.find(({ action }) => action === turn.hint) ?? plays[0];
    return [choiceButton(turn, { ...any, label: "Play it to no effect: no spare code is left" }), backButton(turn)];
  }
  return [plays.map((play) => choiceButton(turn, play, plays.length === 1 ? "primary" : "", brief(turn, play))), backButton(turn)];
}

/**
 * What sets a play apart from the card's others.
 * @param {Turn} turn
 * @param {Choice} play
 */
function brief({ info }, { seat, amount, dial, toward, giver }) {
  if (seat !== undefined) return nameTag(info, seat);
  if (giver !== undefined) return `Pass ${toward}, and take ${nameOf(info, giver)}’s row`;
  return amount === undefined ? undefined : `${amount > 0 ? "+" : "−"}${Math.abs(amount)} to ${dial}`;
}
