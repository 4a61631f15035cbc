// Turns Time Breaker's choices into clicks: a card first, then its tile or its button.

import { askingButton, backButton, choiceButton, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { card, nameTag } from "../pieces.js";
import { aboutTerm, nameOf, termOf } from "../words.js";
import { cardLook, isJump, tileName } from "./cards.js";

/** @import {Choice, Pending, Turn} from "./types.js" */

/** @type {Record<string, string>} what each kind of choice does with its card */
const VERBS = { play: "play", dump: "dump", leap: "set out", decline: "give up" };
const STAKES = { delivered: ", a winning move", surrender: ", a surrender that nobody wins" };

/**
 * What has been picked: "end", or a card, where it lies, and a card to steer with. A lone owed card picks itself.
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

/**
 * Whether the prompt asks for an arrest, which is free and easily missed.
 * @param {Turn} turn
 */
function urgesArrest({ picked, scene }) {
  return picked.length === 0 && scene.choices.some(({ kind }) => kind === "arrest");
}

/** @param {Turn} turn */
export function prompt(turn) {
  const { view, scene } = turn;
  if (view.window && scene.pending) return windowPrompt(turn, view.window, scene.pending);
  if (scene.choices.length === 0) return "";
  const can = (/** @type {string} */ kind) => scene.choices.some((choice) => choice.kind === kind);
  if (urgesArrest(turn)) return can("end") ? "You have caught up with the Time Breaker. Arrest it!" : "The Time Breaker is here. Arrest it before you move!";
  const [name, , steering] = picks(turn);
  if (name === "end") return "You have not arrested the Time Breaker. End the turn anyway?";
  if (steering) return "Pick where the Time Breaker goes.";
  if (name) return cardPrompt(turn, name) + (targets(turn).size > 1 ? " Pick a lit tile." : "");
  if (can("redraw")) return can("dump") ? "Dump another Jump to a crashed gate, or draw." : "Draw for what you have dumped.";
  switch (view.phase) {
    case "follow": return "Double Time: follow a green arrow.";
    case "leap": return scene.choices[0].card ? "Quantum Leap: pick a card to set out." : "Quantum Leap: you have no card to set out.";
    case "owed": return "Play the cards that you owe, in any order.";
    case "late": return can("dump") ? "Dump a Jump to a crashed gate, or end your turn." : "Finish your turn.";
  }
  return view.seats[view.seat].custody ? "You have the Time Breaker. Bring it to the TRA!" : "Play a card, follow a green arrow or try the wormhole.";
}

/**
 * Asks about a picked card, with the verbs of its own choices.
 * @param {Turn} turn
 * @param {string} name
 */
function cardPrompt({ view, info, scene }, name) {
  const { title } = termOf(info, name);
  if (view.phase === "owed") return `You owe ${title}.`;
  const verbs = Object.keys(VERBS).filter((kind) => scene.choices.some((choice) => choice.card === name && choice.kind === kind));
  const deed = verbs.map((kind) => VERBS[kind]).join(" or ");
  return `${deed[0].toUpperCase()}${deed.slice(1)} ${title}?`;
}

/**
 * @param {Turn} turn
 * @param {{opener: number, stops: number}} window
 * @param {Pending} pending
 */
function windowPrompt({ view, info, scene }, { opener, stops }, { card, seat, tile, to, ends, cancelled }) {
  const name = card ?? "";
  const deed = stops === 0 ? "plays" : cancelled ? "stops" : "saves";
  let play = isJump(name) ? "a Jump" : termOf(info, name).title;
  if (name === "return-to-hq" && seat !== undefined) play += ` on ${nameOf(info, seat)}`;
  else if (to !== undefined) play += ` to ${tileName(info.board, to)}`;
  else if (tile !== undefined) play += ` on ${tileName(info.board, tile)}`;
  const who = scene.choices.length > 0 ? "you" : nameOf(info, view.toMove);
  return `${nameOf(info, opener)} ${deed} ${play}${ends ? STAKES[ends] : ""}. Will ${who} stop ${stops > 0 ? "that" : "it"}?`;
}

/**
 * Explains the card that is picked, or the one that may be stopped.
 * @param {Turn} turn
 */
export function about(turn) {
  const { view, info, scene: { pending } } = turn;
  const [name] = picks(turn);
  if (!view.window || !pending?.card) return name && termOf(info, name).help;
  if (view.window.stops === 0) return aboutTerm(info, pending.card);
  return `As things stand, ${nameOf(info, view.turn)}’s ${termOf(info, pending.card).title} ${pending.cancelled ? "fails" : "works"}.`;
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

  // A window is short, so its one card needs no second click.
  const stop = name === "stop-time" && choices.find(({ kind }) => kind === "stop");
  if (stop) return card(look, key, pressable(key, () => turn.play(stop.action)));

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
  const end = turn.picked[0] === "end" && turn.scene.choices.find(({ kind }) => kind === "end");
  if (end) return [choiceButton(turn, end, "danger", "End it with no arrest"), backButton(turn)];
  const choices = open(turn);
  // A tile is enough for a choice among several places. One place gets a button too.
  const placed = choices.filter((choice) => tileOf(choice) !== undefined);
  const buttons = choices.filter((choice) => placed.length === 1 || !placed.includes(choice)).map((choice) => {
    if (choice.kind === "end" && urgesArrest(turn)) return askingButton(turn, choice);
    return choiceButton(turn, choice, choice.kind === "arrest" && urgesArrest(turn) ? "primary" : "", brief(turn, choice));
  });
  return [...buttons, turn.picked.length > 0 && backButton(turn)];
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
