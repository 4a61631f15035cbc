// Heist: the hand, the prompts, and what each event looks and reads like.

import { backButton, choiceButton, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { badge, card } from "../pieces.js";
import { count, nameOf, namesOf } from "../words.js";
import { aimOf, DEGREES_PER_NUMBER, drawBoard } from "./board.js";
import { cardLook, cardTitle, specials, turned } from "./cards.js";

/** @import {Choice, Event, Turn, View} from "./types.js" */

/** @type {import("../types.js").Game<View, {choices: Choice[]}, null, Event>} */
export const heist = {
  title: "Heist",
  tagline: "Spin the vault’s dial and crack your secret codes first.",
  icon: "dial",
  players: [2, 6],
  secretHands: true,
  options: [
    { field: "rounds", label: "Rounds, played for points", type: "number", placeholder: "1" },
    { field: "maxTurns", label: "Limit on turns", type: "number", placeholder: "none" },
  ],
  help: [
    "Be the first to crack every code in your row. Only you can see them.",
    "Pick one code to aim at. It stays your aim until you crack it.",
    "On your turn, play one card or more. Numbers turn the dial, which wraps from 9 to 0.",
    "End your turn with the dial on your code, and it is cracked.",
    "You draw just one card a turn, so every extra card you play shrinks your hand for good.",
    ...Object.values(specials).map(({ title, text }) => `${title}: ${text}`),
  ],

  draw: (turn) => ({ board: drawBoard(turn), prompt: prompt(turn), actions: actions(turn), hand: hand(turn) }),

  animate(event, motion, info, before) {
    const seat = `[data-seat="${event.seat}"]`;
    switch (event.kind) {
      case "played":
        return motion.fly(card(cardLook(event.card)), event.seat === before.seat ? ".hand" : seat, ".discards .card");
      case "drew":
        return before.turn === event.seat ? motion.fly(html("div", { class: "card back" }, icon("dial")), ".draw-pile", seat) : undefined;
      case "dial-turned":
        return motion.run(".needle", [event.dial - event.amount, event.dial].map((n) => ({ rotate: `${n * DEGREES_PER_NUMBER}deg` })));
      case "cracked":
        motion.shout(`${nameOf(info, event.seat)} cracks ${event.value}!`);
        return motion.run(`[data-code="${event.seat}-${event.slot}"]`, [{ scale: 1 }, { scale: 1.5 }, { scale: 1 }]);
      case "rows-passed":
        motion.shout("Alarm Bells!");
        return Promise.all(before.seats.map((_, n) =>
          motion.run(`[data-seat="${n}"] .codes`, [{ translate: `0 ${event.direction * 60}px`, opacity: 0 }])));
      case "skip-laid":
      case "skipped":
        return motion.pulse(seat);
      case "round-won":
        return before.config.rounds > 1 ? motion.shout(`${nameOf(info, event.seat)} wins the round!`) : undefined;
    }
    return undefined;
  },

  tell(event, info, cause) {
    const who = nameOf(info, event.seat);
    switch (event.kind) {
      case "round-began": return `Round ${event.value} is dealt.`;
      case "turn-began": return `${who}’s turn`;
      case "chose": return `${who} aims at a code.`;
      case "turned-up": return `${cardTitle(event.card)} is turned up to set the dial.`;
      case "played": return `${who} plays ${cardTitle(event.card)}.`;
      case "dial-turned": return `The dial ${event.amount === 0 ? "stays at" : "turns to"} ${event.dial}.`;
      case "reversed": return "The order of turns is reversed.";
      case "skip-laid": return `${who} will lose a turn.`;
      case "skipped": return `${who} loses a turn.`;
      case "code-dealt": return cause?.kind === "played" ? `${who} gets one more code to crack.` : undefined;
      case "no-spare": return `There is no spare code for ${who}.`;
      case "rows-passed": return `Every row passes ${event.direction > 0 ? "down" : "up"} the list.`;
      case "cracked": return `${who} cracks code ${event.value}!`;
      case "reshuffled": return "The discards are shuffled.";
      case "round-won": return `${who} has cracked every code${event.amount > 0 ? ` and scores ${count(event.amount, "point")}` : ""}.`;
    }
    return undefined;
  },

  ending({ outcome: { winners, reason }, seats }, info) {
    if (winners.length === 0) return ["Nobody wins", "The turns ran out with the vault still shut."];
    const headline = `${namesOf(info, winners)} ${winners.length > 1 ? "win" : "wins"}!`;
    return [headline, reason === "points" ? `The top score is ${count(seats[winners[0]].points, "point")}.` : "Every code in the row is cracked."];
  },
};

/** @param {Turn} turn */
function prompt({ view, scene: { choices }, picked: [picked] }) {
  if (choices.length === 0) return "";
  if (picked) return specials[picked].text;
  if (choices[0].kind === "choose") return "Pick a code from your row to aim at.";
  if (view.phase === "start") return `Play a card. The dial is on ${view.dial} and you need ${aimOf(view)}.`;
  if (view.dial === aimOf(view)) return "The dial is on your code!";
  return view.hand.length > 0 ? `Play on, or end your turn. You need ${aimOf(view)}.` : "You have no more cards.";
}

/** @param {Turn} turn */
function hand(turn) {
  const { view, scene, picked } = turn;
  return view.hand.map((name, i) => {
    const plays = scene.choices.filter((choice) => choice.card === name);
    if (plays.length === 0) return card(cardLook(name));
    const [{ action, amount }] = plays;
    const isPicked = picked[1] === String(i);
    const isSpecial = name in specials;
    const hinted = picked[0] !== name && view.hand.indexOf(name) === i && plays.some((play) => play.action === turn.hint);
    const act = () => (!isSpecial ? turn.play(action) : isPicked ? turn.pick() : turn.pick(name, String(i)));
    return card(cardLook(name), { ...pressable(`card-${i}`, act, hinted), "aria-pressed": isSpecial && String(isPicked) },
      !isSpecial && `to ${turned(view.dial, amount ?? 0)}`);
  });
}

/** @param {Turn} turn */
function actions(turn) {
  const { view, scene: { choices }, picked: [picked] } = turn;
  if (picked) {
    const plays = choices.filter((choice) => choice.card === picked);
    return [plays.map((play) => choiceButton(turn, play, playLabel(turn, play), plays.length === 1 ? "primary" : "")), backButton(turn)];
  }
  const end = choices.find((choice) => choice.kind === "end");
  const cracks = view.dial === aimOf(view);
  return end && choiceButton(turn, end, cracks ? `Crack ${view.dial} and end the turn` : "End the turn", cracks ? "primary" : "");
}

/**
 * @param {Turn} turn
 * @param {Choice} play
 */
function playLabel({ info, view }, { card: name = "", seat, amount, direction }) {
  if (seat !== undefined) return [badge(info, seat), nameOf(info, seat)];
  if (amount !== undefined) return `${amount > 0 ? "+" : "−"}${Math.abs(amount)} to ${turned(view.dial, amount)}`;
  if (direction === undefined) return `Play ${cardTitle(name)}`;
  const giver = (view.seat - direction + view.seats.length) % view.seats.length;
  return `Pass ${direction > 0 ? "down" : "up"}: take ${nameOf(info, giver)}’s row`;
}
