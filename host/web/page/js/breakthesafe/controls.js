// Turns Break the Safe's choices into buttons and tool cards. Moves are on the floor plan.

import { askingButton, backButton, choiceButton, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { card, nameTag } from "../pieces.js";
import { aboutTerm, nameOf, termOf } from "../words.js";

/** @import {Choice, Turn} from "./types.js" */

// What is picked is one of: ["use", tool], ["send", tool to go along?], ["move", action], ["dice", face] and ["end"].

const PLAIN_KINDS = ["flip", "disarm", "reveal", "roll", "patrol", "end"];
/** @type {Record<string, string>} */
const FACES = { guard: "Guard", dog: "Dog", unlock: "Lock" };

/**
 * The choices that complete what has been picked.
 * @param {Turn} turn
 */
export function completions({ scene: { choices }, picked: [what, which] }) {
  return choices.filter(({ action, kind, tool, dice }) => {
    if (what === "move") return action === which;
    if (what === "dice") return dice?.agent === which;
    return kind === what && tool === which;
  });
}

/** @param {Turn} turn */
export function prompt(turn) {
  const { view, info, scene: { choices } } = turn;
  if (choices.length === 0) return "";
  return (info.seats.length > 1 ? `${nameOf(info, view.toMove)}: ` : "") + (turn.picked.length > 0 ? nextPick(turn) : question(turn).text);
}

/** @param {Turn} turn */
function nextPick(turn) {
  const { info, picked: [what, which] } = turn;
  if (what === "dice") return "And what does the patrol die show?";
  if (what === "end") return "You have not moved. End the turn anyway?";
  if (what === "use") return `Use the ${termOf(info, which).title}?`;
  if (what === "move") return completions(turn)[0].walk?.safe ? "Go there?" : "A patrol would catch you on the way there.";
  return which ? `Who gets the Robot and the ${termOf(info, which).title}?` : "Who gets the Robot? Pick a tool to send along.";
}

/**
 * The prompt, and the kind of choice that it asks for if that has a button. No other button is gold.
 * @param {Turn} turn
 * @returns {{text: string, asks?: string}}
 */
function question({ view, info, scene: { choices } }) {
  const can = (/** @type {string} */ kind) => choices.some((choice) => choice.kind === kind);
  const { at } = view.seats[view.toMove];
  const { trap, disarmed } = view.rooms[at] ?? {};
  if (view.phase === "patrol") return { text: `The patrols are about to move ${view.roll?.patrol}. Use a tool first?` };
  if (view.phase === "jail") return { text: "Use the Lock Pick, or stay in jail." };
  if (can("reveal")) return { text: "The trap is gone. What was it guarding?", asks: "reveal" };
  if (can("disarm")) return { text: `You can beat the ${termOf(info, trap ?? "").title}!`, asks: "disarm" };
  if (choices.some(({ dice }) => dice)) return { text: "Throw your dice. What does the agent die show?" };
  if (can("roll")) return { text: info.board.rooms[at]?.kind === "jail" ? "Roll the open lock to get out of jail." : "Roll the dice.", asks: "roll" };
  if (choices.some(({ walk }) => walk)) return { text: `You rolled ${view.roll?.agent}${view.doubled ? ", doubled by the Jet Board" : ""}. Pick a lit place.` };
  if (can("flip")) return { text: "There is a trap here. Flip it over?", asks: "flip" };
  if (trap && !disarmed) return { text: `You cannot beat the ${termOf(info, trap).title} yet. ${termOf(info, trap).help}`, asks: "end" };
  return { text: choices.length > 1 ? "Use a tool, or end your turn." : "That is all for this turn.", asks: "end" };
}

/** @param {Turn} turn */
export function about({ view, info, picked: [what, which] }) {
  if (what === "use" || what === "send") return aboutTerm(info, which ?? "robot");
  const home = Object.values(info.board.rooms).find(({ kind }) => kind === "start");
  const allFound = Object.values(view.rooms).filter(({ secret }) => secret === "key").length === 4;
  return allFound && view.seat === view.toMove ? `All four keys are found. Bring everyone home to the safe: ${home?.name}.` : "";
}

/** @param {Turn} turn */
export function hand(turn) {
  const { view, info, scene: { choices }, picked } = turn;
  return view.seats[view.seat]?.tools.map((tool) => {
    const suit = Object.values(info.board.beats).includes(tool) ? "orange" : "blue";
    const look = { name: tool, face: icon(tool), title: termOf(info, tool).title, about: aboutTerm(info, tool), suit };
    const sending = tool === "robot" || picked[0] === "send";
    const own = choices.filter((choice) => choice.kind === (sending ? "send" : "use") && (tool === "robot" || choice.tool === tool));
    if (own.length === 0) return card(look, tool);

    const path = tool === "robot" ? ["send"] : [own[0].kind, tool];
    const isPicked = path.every((step, i) => picked[i] === step);
    const unpicked = sending ? path.slice(0, -1) : [];
    const hinted = !isPicked && own.some(({ action }) => action === turn.hint);
    return card(look, tool, { ...pressable(tool, () => turn.pick(...(isPicked ? unpicked : path)), hinted), "aria-pressed": String(isPicked) });
  });
}

/** @param {Turn} turn */
export function actions(turn) {
  const { info, scene: { choices } } = turn;
  if (choices.length === 0) return [];
  if (turn.picked.length > 0) {
    const buttons = completions(turn).map((choice) => {
      if (choice.dice) return choiceButton(turn, choice, "die-face", choice.dice.patrol);
      if (choice.seat !== undefined) return choiceButton(turn, choice, "", nameTag(info, choice.seat));
      if (choice.kind === "end") return choiceButton(turn, choice, "danger", "End it without moving");
      return choiceButton(turn, choice, choice.walk?.safe === false ? "danger" : "primary");
    });
    return [...buttons, backButton(turn)];
  }
  const plain = choices.filter(({ kind, dice }) => PLAIN_KINDS.includes(kind) && !dice);
  const canMove = choices.some(({ walk }) => walk);
  const { asks } = question(turn);
  return [...faces(turn), ...plain.map((choice) =>
    (choice.kind === "end" && canMove ? askingButton(turn, choice) : choiceButton(turn, choice, choice.kind === asks ? "primary" : "")))];
}

/**
 * With real dice, the faces of the agent die.
 * @param {Turn} turn
 */
function faces(turn) {
  const rolls = turn.scene.choices.flatMap(({ action, dice }) => (dice ? [{ action, face: dice.agent }] : []));
  const hinted = rolls.find(({ action }) => action === turn.hint)?.face;
  return [...new Set(rolls.map(({ face }) => face))].map((face) =>
    html("button", { class: "die-face", ...pressable(`face-${face}`, () => turn.pick("dice", face), face === hinted) }, FACES[face] ?? face));
}
