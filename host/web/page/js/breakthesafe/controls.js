// Turns Break the Safe's choices into buttons and tool cards. Moves are on the floor plan.

import { backButton, choiceButton, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { badge, card } from "../pieces.js";
import { nameOf, titled } from "../words.js";
import { trapText } from "./board.js";

/** @import {Board, Choice, Turn} from "./types.js" */

/** @type {Record<string, string>} */
const POWERS = {
  telephone: "sends the Guard home",
  bone: "sends the Dog home",
  "radio-jammer": "turns the Guard back",
  "dog-whistle": "turns the Dog back",
  "jet-board": "doubles your roll",
  "lock-pick": "opens the jail",
};

/**
 * @param {Board} board
 * @param {string} tool
 */
export function toolText({ beats }, tool) {
  return POWERS[tool] ?? `beats ${titled(Object.keys(beats).find((trap) => beats[trap] === tool) ?? "")}`;
}

/** @param {Turn} turn */
export function prompt({ view, info, scene: { choices }, picked }) {
  if (choices.length === 0) return "";
  if (picked[0] === "robot") return picked[1] ? `Who gets the Robot and the ${titled(picked[1])}?` : "Who gets the Robot? Pick a tool first to send it along.";
  if (picked[0] === "dice") return "And what does the patrol die show?";
  if (picked[0]) return "A patrol would catch you on the way there.";
  const can = (/** @type {string} */ kind) => choices.some((choice) => choice.kind === kind);
  const { at } = view.seats[view.toMove];
  const { trap, disarmed } = view.rooms[at] ?? {};
  const name = info.seats.length > 1 ? `${nameOf(info, view.toMove)}: ` : "";
  if (view.phase === "patrol") return `${name}The patrols are about to move ${view.roll?.patrol}. Use a card first?`;
  if (view.phase === "jail") return `${name}Use the Lock Pick, or stay in jail.`;
  if (can("reveal")) return `${name}The trap is gone. What was it guarding?`;
  if (can("disarm")) return `${name}You can beat the ${titled(trap ?? "")}!`;
  if (choices.some(({ dice }) => dice)) return `${name}Throw your dice. What does the agent die show?`;
  if (can("roll")) return name + (info.board.rooms[at]?.kind === "jail" ? "Roll the open lock to get out of jail." : "Roll the dice.");
  if (choices.some(({ walk }) => walk)) return `${name}You can go ${Number(view.roll?.agent) * (view.doubled ? 2 : 1)}. Pick a lit place.`;
  if (can("flip")) return `${name}There is a trap here. Flip it over?`;
  if (trap && !disarmed) return `${name}The ${trapText(trap, info.board.beats)}.`;
  return name + (choices.length > 1 ? "Use a tool, or end your turn." : "That is all for this turn.");
}

/** @param {Turn} turn */
export function hand(turn) {
  const { view, info, scene: { choices }, picked } = turn;
  return view.seats[view.seat]?.tools.map((tool) => {
    const look = { face: icon(tool), title: titled(tool), suit: tool in POWERS ? "blue" : "orange" };
    const note = toolText(info.board, tool);
    const hinted = (/** @type {Choice[]} */ some) => some.some(({ action }) => action === turn.hint);
    const sends = choices.filter((choice) => choice.kind === "send" && (tool === "robot" || choice.tool === tool));
    if (sends.length > 0 && (tool === "robot" || picked[0] === "robot")) {
      const isPicked = picked.includes(tool);
      const path = tool === "robot" ? ["robot"] : ["robot", tool];
      const act = () => turn.pick(...(isPicked ? path.slice(0, -1) : path));
      return card(look, { ...pressable(tool, act, !isPicked && hinted(sends)), "aria-pressed": String(isPicked) }, tool === "robot" ? "carries a tool" : note);
    }
    const use = choices.find((choice) => choice.kind === "use" && choice.tool === tool);
    return card(look, use ? pressable(tool, () => turn.play(use.action), hinted([use])) : {}, note);
  });
}

/** @param {Turn} turn */
export function actions(turn) {
  const { info, scene: { choices }, picked: [first, second] } = turn;
  if (first) {
    const buttons = choices.flatMap((choice) => {
      const { kind, seat = 0, tool, dice } = choice;
      if (first === "robot" && kind === "send" && tool === second) return [choiceButton(turn, choice, [badge(info, seat), nameOf(info, seat)])];
      if (first === "dice" && dice?.agent === second) return [choiceButton(turn, choice, dice.patrol)];
      return first === choice.action ? [choiceButton(turn, choice, "Go anyway", "danger")] : [];
    });
    return [buttons, backButton(turn)];
  }
  /** @type {Record<string, string>} */
  const labels = {
    flip: "Flip the trap", disarm: "Disarm it", reveal: "Reveal the secret", roll: "Roll the dice", patrol: "Let them move", end: "End the turn",
  };
  const plain = choices.filter(({ kind, dice }) => kind in labels && !dice);
  const canMove = choices.some(({ walk }) => walk);
  return [plain.map((choice, i) => choiceButton(turn, choice, labels[choice.kind], i === 0 && !(canMove && choice.kind === "end") ? "primary" : "")), faces(turn)];
}

/**
 * With real dice, the faces of the agent die.
 * @param {Turn} turn
 */
function faces(turn) {
  const rolls = turn.scene.choices.flatMap(({ action, dice }) => (dice ? [{ action, face: dice.agent }] : []));
  const hinted = rolls.find(({ action }) => action === turn.hint)?.face;
  return [...new Set(rolls.map(({ face }) => face))].map((face) =>
    html("button", pressable(`face-${face}`, () => turn.pick("dice", face), face === hinted), titled(face)));
}
