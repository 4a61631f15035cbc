// Break the Safe: the clock, the agents, and what each event looks like.

import { classes, fill, html } from "../dom.js";
import { icon } from "../icons.js";
import { chip, fact, seatPanel } from "../pieces.js";
import { aboutTerm, count, termOf } from "../words.js";
import { drawPlan } from "./board.js";
import { about, actions, hand, prompt } from "./controls.js";
import { Plan, smallestCell } from "./plan.js";

/** @import {Board, Event, Scene, Turn, View} from "./types.js" */

const KEYS = 4;
const DASHBOARD = { width: 112, height: 38 }; // what it takes beside the plan, or above it
const ZOOMED_CELL = 36;

let zoomed = false;
/** @type {Plan | undefined} the one on screen */
let shown;

/** @type {import("../types.js").Game<View, Scene, Board, Event>} */
export const breakTheSafe = {
  tagline: "Work as a team: find four keys before the clock runs out.",
  icon: "safe",
  secretHands: false,
  help: {
    "The aim": [
      "You all win or lose together. Find the four keys, then bring everyone home to the room with the safe before the clock runs out.",
      "The more time is left, the higher the team’s rank. Undo gives back the time as well as the move.",
    ],
    "A turn": [
      "Roll both dice. A number on the white agent die is your move: pick a lit place. You walk exactly that far in the corridors, but may enter a room with steps to spare.",
      "The Guard’s or the Dog’s face wakes that patrol, or sends it home if it is awake. You do not move on such a roll, nor on the open lock.",
      "The red patrol die moves each patrol that was already awake along its route, before you move.",
      "Rooms with stairs are joined by secret passages. Taking one is your whole move. Tap any room to read its name and what is in it.",
    ],
    "Traps and secrets": [
      "Each room with a ? hides a secret under a trap. Flip the trap, disarm it with the right tool, and reveal the secret. The Weight takes two agents instead.",
      "Once you have flipped a trap you cannot move in that turn. Walking in first and flipping afterwards costs nothing.",
      "Four secrets are keys and two are passages. One is empty, and one is a Stun: everyone in the room loses their next turn.",
      "A tool works once. To send one to a teammate, pick the Robot, then the tool, then the teammate.",
    ],
    "Patrols and jail": [
      "The Guard sees along straight corridors, and the Dog smells six steps away. Whoever is on a striped space goes to jail. Rooms are safe.",
      "A red mark with bars is a place that you would be caught on the way to.",
      "To free all prisoners, roll the open lock in jail, use the Lock Pick there, or enter a room with an open lock.",
    ],
  },

  draw: (turn) => ({
    board: board(turn), prompt: prompt(turn), about: about(turn), actions: actions(turn), hand: hand(turn), seats: [seats(turn), traps(turn)],
  }),

  showClock(view, root) {
    root.querySelector(".clock")?.replaceWith(clock(view));
  },

  animate(event, motion, info, before, text) {
    const plan = /** @type {Plan} */ (shown);
    const along = (/** @type {string} */ name, /** @type {string[]} */ places) =>
      motion.move(name, places.map((place) => plan.centre(place)), Math.min(0.7 + places.length / 6, 2));
    switch (event.kind) {
      case "rolled":
        fill(motion.root.querySelector(".dice") ?? html("div"), dice(event.face, event.amount));
        return motion.run(".dice .die", [{ rotate: "-270deg", scale: 1.5 }, { rotate: "0deg", scale: 1 }], 0.8);
      case "walked":
      case "intercepted":
        return along(`seat-${event.seat}`, event.path);
      case "caught":
        motion.shout(text);
        return along(`seat-${event.seat}`, [event.place]);
      case "took-passage":
      case "freed":
        return along(`seat-${event.seat}`, [event.place]);
      case "woke":
        return along(event.patrol, [event.place]);
      case "went-home":
        return along(event.patrol, [plan.post(event.patrol)]);
      case "patrolled":
        return along(event.patrol, lap(info.board.routes[event.patrol], before[event.patrol].step, event.amount));
      case "revealed":
        if (event.secret === "key") motion.shout(text);
        return motion.pulse(`[data-room="${event.place}"]`);
      case "flipped":
      case "disarmed":
        return motion.pulse(`[data-room="${event.place}"]`);
      case "sent":
        return motion.fly(html("div", { class: "die" }, icon("robot")), `[data-piece="seat-${event.seat}"]`, `[data-piece="seat-${event.target}"]`);
    }
    return undefined;
  },

  result(view, info) {
    if (view.rank) return `With ${time(view.remainingMs)} to spare, the team’s rank is ${aboutTerm(info, view.rank)}`;
    return `The team found ${keysFound(view)} of the ${KEYS} keys.`;
  },
};

/**
 * The spaces that a patrol steps on.
 * @param {string[]} route
 * @param {number} from
 * @param {number} steps backward if below 0
 */
function lap(route, from, steps) {
  return Array.from({ length: Math.abs(steps) }, (_, i) => route.at((from + (i + 1) * Math.sign(steps)) % route.length) ?? "");
}

/** @param {View} view */
function keysFound(view) {
  return view.seats.reduce((sum, { keys }) => sum + keys, 0);
}

/**
 * Rounds up, as the ranks do, so that one reading never earns two of them.
 * @param {number} ms
 */
function time(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {View} view */
function clock({ remainingMs, config }) {
  const about = `The time left. ${config.realTime ? "" : `Each turn costs ${count(config.turnSeconds, "second")}. `}Undo gives back the time as well as the move.`;
  return html("span", { class: classes("clock", remainingMs <= 60_000 && "urgent"), role: "timer", "aria-label": "Time left", "data-about": about }, time(remainingMs));
}

/**
 * @param {string} face
 * @param {number} patrol
 */
function dice(face, patrol) {
  return [
    html("span", { class: "die", role: "img", "data-about": "The agent die: how far you go, or the patrol that wakes or goes home.", "aria-label": `Agent die: ${face}` }, Number(face) || icon(face)),
    html("span", { class: "die for-patrols", role: "img", "data-about": "The patrol die: how far each patrol goes, if it was awake.", "aria-label": `Patrol die: ${patrol}` }, patrol),
  ];
}

/** @param {Turn} turn */
function board(turn) {
  const { view, info, space: { width, height } } = turn;
  const above = Plan.cellToFit(info.board, width, height - DASHBOARD.height);
  const beside = Plan.cellToFit(info.board, width - DASHBOARD.width, height);
  const whole = Math.max(above, beside, smallestCell(info.board));
  const cell = zoomed ? Math.max(Math.round(whole * 1.6), ZOOMED_CELL) : whole;
  if (shown?.board !== info.board || shown.cell !== cell) shown = new Plan(info.board, cell);

  const found = keysFound(view);
  const zoom = () => {
    zoomed = !zoomed;
    turn.redraw();
  };
  return html("div", { class: classes("mansion", beside > above && "wide") },
    html("div", { class: "dashboard" },
      clock(view),
      html("span", { class: "keys", role: "img", "aria-label": `${found} of ${KEYS} keys` },
        Array.from({ length: KEYS }, (_, i) => html("span", { class: i < found && "found" }, icon("key")))),
      html("span", { class: "dice" }, view.roll && dice(view.roll.agent, view.roll.patrol)),
      html("button", { class: "quiet zoom", "aria-label": "Zoom", "aria-pressed": String(zoomed), "data-spot": "zoom", onclick: zoom }, icon("zoom"))),
    html("div", {
      class: "scroller", tabindex: 0, role: "group", "aria-label": "The floor plan", "data-follow": [view.turn, view.seats[view.turn].at, cell].join(),
    }, drawPlan(turn, shown)));
}

/** @param {Turn} turn */
function seats({ view, info }) {
  return view.seats.map(({ at, tools, keys, stunned }, seat) => seatPanel(info, seat, seat === view.toMove, [
    info.board.rooms[at]?.kind === "jail" && fact("bars", "in jail", "In jail", "warning"),
    stunned && fact("stun", "stunned", "Stunned: will lose a turn", "warning"),
    keys > 0 && fact("key", keys, count(keys, "key")),
  ], seat !== view.seat && html("div", { class: "chips" }, tools.map((tool) => chip(info, tool, `tool-${tool}`, icon(tool))))));
}

/**
 * Lists the traps that are face up and still armed.
 * @param {Turn} turn
 */
function traps({ view, info }) {
  return Object.entries(view.rooms).map(([letter, { trap, disarmed }]) => trap && !disarmed &&
    html("p", { class: "aside trap" }, icon(trap), `${info.board.rooms[letter].name}: ${termOf(info, trap).title}. ${termOf(info, trap).help}`));
}
