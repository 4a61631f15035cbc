// Turns Time Breaker's choices into clicks: a card first, then its tile or its button.

import { backButton, choiceButton, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { card, nameTag } from "../pieces.js";
import { aboutTerm, nameOf, termOf } from "../words.js";
import { cardLook } from "./cards.js";

/** @import {Choice, Turn} from "./types.js" */

/**
 * What has been picked: a card, where it lies, and a card to steer with. A lone owed card picks itself.
 * @param {Turn} turn
 * @returns {(string | undefined)[]}
 */
function picks({ picked, view, scene }) {
  const owesOne = view.phase === "owed" && scene.choices.length > 0 && view.owed.length === 1;
  return picked.length === 0 && owesOne ? [view.owed[0], "owed-0"] : picked;
}

/**
 * The choices that the picks leave open.
 * @param {Turn} turn
 */
function open(turn) {
  const [name, , steering] = picks(turn);
  return turn.scene.choices.filter((choice) => (choice.card === name && choice.steering === steering) || choice.kind === "arrest");
}

/**
 * The tile whose click stands for a choice, if one does.
 * @param {Choice} choice
 */
function tileOf({ card: name, seat, tile, to }) {
  return seat !== undefined || name === "join-me" ? undefined : tile ?? to;
}

/** @param {Turn} turn */
export function targets(turn) {
  /** @type {Map<number, Choice[]>} */
  const byTile = new Map();
  for (const choice of open(turn)) {
    const tile = tileOf(choice);
    if (tile !== undefined) byTile.set(tile, [...(byTile.get(tile) ?? []), choice]);
  }
  return byTile;
}

/** @param {Turn} turn */
export function prompt(turn) {
  const { view, info, scene } = turn;
  if (view.window) return windowPrompt(turn, view.window.stops);
  if (scene.choices.length === 0) return "";
  const [name, , steering] = picks(turn);
  if (steering) return "Pick where the Time Breaker goes.";
  if (name) {
    const { title } = termOf(info, name);
    return `${view.phase === "owed" ? `You owe ${title}.` : `Play ${title}?`}${targets(turn).size > 1 ? " Pick a lit tile." : ""}`;
  }
  switch (view.phase) {
    case "dumping":
    case "late-dumping": return "Dump another Jump to a crashed gate, or draw.";
    case "follow": return "Double Time: follow a green arrow.";
    case "leap": return "Quantum Leap: pick a card to set out.";
    case "owed": return "Play the cards that you owe, in any order.";
    case "arrest": return "You have caught up with the Time Breaker!";
    case "late": return scene.choices.some(({ kind }) => kind === "dump") ? "Dump a Jump to a crashed gate, or end your turn." : "Finish your turn.";
  }
  if (scene.choices[0].kind === "arrest") return "The Time Breaker is here. Arrest it before you move!";
  return view.seats[view.seat].custody ? "You have the Time Breaker. Bring it to the TRA!" : "Play a card, follow a green arrow or try the wormhole.";
}

/**
 * @param {Turn} turn
 * @param {number} stops
 */
function windowPrompt({ view, info, scene, recall }, stops) {
  const who = scene.choices.length > 0 ? "you" : nameOf(info, view.toMove);
  return `${recall(stops > 0 ? "stopped" : "played")} Will ${who} stop ${stops > 0 ? "that" : "it"}?`;
}

/**
 * Explains the card that is picked, or the one that may be stopped.
 * @param {Turn} turn
 */
export function about(turn) {
  const { view, info, scene } = turn;
  const [name] = picks(turn);
  const pending = scene.pending?.card;
  if (!view.window || !pending) return name && termOf(info, name).help;
  if (view.window.stops === 0) return aboutTerm(info, pending);
  return `As things stand, ${termOf(info, pending).title} ${view.window.stops % 2 ? "fails" : "works"}.`;
}

/** @param {Turn} turn */
export function hand(turn) {
  const { view } = turn;
  const owed = view.owed.map((name, i) => handCard(turn, name, `owed-${i}`, true));
  return [owed, view.hand.map((name, i) => handCard(turn, name, `card-${i}`, false))];
}

/**
 * @param {Turn} turn
 * @param {string} name
 * @param {string} key
 * @param {boolean} owed
 */
function handCard(turn, name, key, owed) {
  const { view, info, scene: { choices } } = turn;
  const [picked = "", pickedKey = "", steering] = picks(turn);
  const look = cardLook(info, view.crashed, name);
  if (owed) Object.assign(look, { note: "owed", suit: `${look.suit} owed` });
  const hinted = (/** @type {Choice[]} */ some) => some.some(({ action }) => action === turn.hint);

  const steers = owed ? [] : choices.filter((choice) => choice.card === picked && choice.steering === name);
  if (steers.length > 0) {
    const act = () => (steering === name ? turn.pick(picked, pickedKey) : turn.pick(picked, pickedKey, name));
    return card({ ...look, note: "steer" }, key, { ...pressable(key, act, steering !== name && hinted(steers)), "aria-pressed": String(steering === name) });
  }

  // While cards are owed, only they can be played; at other times only the hand can.
  const own = owed === (view.phase === "owed") ? choices.filter((choice) => choice.card === name) : [];
  if (own.length === 0) return card(look, key);
  const act = () => (pickedKey === key ? turn.pick() : turn.pick(name, key));
  return card(look, key, { ...pressable(key, act, picked !== name && hinted(own)), "aria-pressed": String(pickedKey === key) });
}

/** @param {Turn} turn */
export function actions(turn) {
  if (turn.view.window) return windowActions(turn);
  const choices = open(turn);
  // A tile is enough for a choice among several places. One place gets a button too.
  const placed = choices.filter((choice) => tileOf(choice) !== undefined);
  const buttons = choices.filter((choice) => placed.length === 1 || !placed.includes(choice));
  return [
    ...buttons.map((choice) => choiceButton(turn, choice, choice.kind === "arrest" ? "primary" : "", brief(turn, choice))),
    turn.picked.length > 0 && backButton(turn),
  ];
}

/**
 * Everyone who is asked gets the same time, with a Stop Time or without, so
 * only a person who plays alone may pass early.
 * @param {Turn} turn
 */
function windowActions(turn) {
  const { info, scene: { choices }, cover } = turn;
  const [stop, pass] = ["stop", "pass"].map((wanted) => choices.find(({ kind }) => kind === wanted));
  if (!pass) return [];
  const alone = info.players.filter(({ sits }) => sits !== "bot").length === 1;
  return [
    stop ? choiceButton(turn, stop, "danger", [icon("stop-time"), "Stop Time!"]) : html("span", { class: "aside" }, "You hold no Stop Time."),
    alone ? choiceButton(turn, pass) : cover && html("button", pressable("cover", cover, turn.hint === pass.action), "Hide my cards"),
  ];
}

/**
 * A face for a button whose whole label would crowd the others.
 * @param {Turn} turn
 * @param {Choice} choice
 * @returns {import("../dom.js").Child}
 */
function brief({ info }, { kind, seat }) {
  if (kind === "arrest") return [icon("cuffs"), "Arrest"];
  if (kind === "wormhole") return [icon("wormhole"), "Wormhole"];
  return seat === undefined ? undefined : nameTag(info, seat);
}
