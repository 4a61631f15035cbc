// Turns Time Breaker's choices into clicks: a card first, then its tile or its button.

import { backButton, choiceButton, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { badge, card } from "../pieces.js";
import { nameOf } from "../words.js";
import { cardLook, cardText, cardTitle, tileName } from "./cards.js";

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
  if (view.window && scene.pending) return windowPrompt(turn, view.window, scene.pending);
  if (scene.choices.length === 0) return "";
  const [name, , steering] = picks(turn);
  if (steering) return "Pick where the Time Breaker goes.";
  if (name) return `${view.phase === "owed" ? "You owe " : ""}${cardTitle(name)}: ${cardText(info.board, name)}`;
  switch (view.phase) {
    case "dumping": return "Dump another Jump to a crashed gate, or redraw.";
    case "follow": return "Double Time: follow a green arrow.";
    case "leap": return "Quantum Leap: pick a card to set out.";
    case "owed": return "Play the cards that you owe, in any order.";
    case "arrest": return "You have caught up with the Time Breaker!";
  }
  if (scene.choices[0].kind === "arrest") return "The Time Breaker is here. Arrest it before you move!";
  return view.seats[view.seat].custody ? "You have the Time Breaker. Bring it to the TRA!" : "Play a card, follow a green arrow or try the wormhole.";
}

/**
 * @param {Turn} turn
 * @param {{opener: number, stops: number}} window
 * @param {Choice} pending
 */
function windowPrompt({ view, info }, { opener, stops }, { card: name = "", steering, seat, tile, toward }) {
  const aim = seat !== undefined ? nameOf(info, seat) : tile !== undefined ? tileName(info.board, tile) : toward;
  const details = [steering && cardTitle(steering), aim].filter(Boolean).join(", ");
  const play = stops > 0
    ? `${nameOf(info, opener)} stops time, so ${cardTitle(name)} ${stops % 2 ? "will fail" : "will work after all"}.`
    : `${nameOf(info, view.turn)} plays ${cardTitle(name)}${details && `: ${details}`}.`;
  return `${play} Will ${nameOf(info, view.toMove)} stop ${stops > 0 ? "that" : "it"}?`;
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
  const look = cardLook(info.board, name);
  const about = { title: cardText(info.board, name), "data-owed": owed };
  const note = owed && "owed";
  const hinted = (/** @type {Choice[]} */ some) => some.some(({ action }) => action === turn.hint);

  const stop = name === "stop-time" && choices.find(({ kind }) => kind === "stop");
  if (stop) return card(look, { ...about, ...pressable(key, () => turn.play(stop.action)) });

  const steers = owed ? [] : choices.filter((choice) => choice.card === picked && choice.steering === name);
  if (steers.length > 0) {
    const act = () => (steering === name ? turn.pick(picked, pickedKey) : turn.pick(picked, pickedKey, name));
    return card(look, { ...about, ...pressable(key, act, steering !== name && hinted(steers)), "aria-pressed": String(steering === name) }, "steer");
  }

  // While cards are owed, only they can be played; at other times only the hand can.
  const own = owed === (view.phase === "owed") ? choices.filter((choice) => choice.card === name) : [];
  if (own.length === 0) return card(look, about, note);
  const act = () => (pickedKey === key ? turn.pick() : turn.pick(name, key));
  return card(look, { ...about, ...pressable(key, act, picked !== name && hinted(own)), "aria-pressed": String(pickedKey === key) }, note);
}

/** @param {Turn} turn */
export function actions(turn) {
  if (turn.view.window) return turn.ours ? windowActions(turn) : null;
  const choices = open(turn);
  // A tile is enough for a choice among several places. One place gets a button too.
  const placed = choices.filter((choice) => tileOf(choice) !== undefined);
  const buttons = choices.filter((choice) => placed.length === 1 || !placed.includes(choice));
  return [
    buttons.map((choice) => choiceButton(turn, choice, label(turn, choice), choice.kind === "arrest" ? "primary" : "")),
    turn.picked.length > 0 && backButton(turn),
  ];
}

/**
 * Everyone who is asked gets the same time, with a Stop Time or without. Behind
 * a curtain the button is offered to all, so that it gives nothing away either.
 * @param {Turn} turn
 */
function windowActions(turn) {
  const { view, info, scene } = turn;
  const mayStop = view.seat !== view.toMove || scene.choices.some(({ kind }) => kind === "stop");
  const alone = info.players.filter(({ sits }) => sits !== "bot").length === 1;
  return [
    html("div", { class: "countdown", role: "img", "aria-label": `You have ${Math.round(info.waitMs / 1000)} seconds`, "--total": `${info.waitMs}ms`, "--gone": `${-turn.waitedMs}ms` }),
    mayStop ? choiceButton(turn, { action: "stop" }, [icon("stop-time"), "Stop Time!"], "danger") : html("span", { class: "aside" }, "You hold no Stop Time."),
    alone ? choiceButton(turn, { action: "pass" }, "Let it go") : turn.hint === "pass" && html("span", { class: "aside" }, "Hint: let it go."),
  ];
}

/**
 * @param {Turn} turn
 * @param {Choice} choice
 * @returns {import("../dom.js").Child}
 */
function label({ info }, { kind, card: name = "", seat, to }) {
  switch (kind) {
    case "arrest": return [icon("cuffs"), "Arrest"];
    case "follow": return [icon("arrow"), `Follow to ${to || "the TRA"}`];
    case "wormhole": return [icon("wormhole"), "Wormhole"];
    case "dump": return "Dump it";
    case "redraw": return "Redraw";
    case "leap": return name ? "Set it out" : "Set out nothing";
    case "decline": return "Give it up";
    case "end": return "End the turn";
  }
  return seat === undefined ? `Play ${cardTitle(name)}` : [badge(info, seat), nameOf(info, seat)];
}
