// Break the Safe: the clock, the agents, and what each event looks and reads like.

import { classes, fill, html, pressable } from "../dom.js";
import { icon } from "../icons.js";
import { fact, seatPanel } from "../pieces.js";
import { count, nameOf, titled } from "../words.js";
import { drawPlan, trapText } from "./board.js";
import { actions, hand, prompt, toolText } from "./controls.js";
import { planOf } from "./plan.js";

/** @import {Board, Event, Scene, Turn, View} from "./types.js" */

const KEYS = 4;

/** @type {import("../types.js").Game<View, Scene, Board, Event>} */
export const breakTheSafe = {
  title: "Break the Safe",
  tagline: "Work as a team: find four keys before the clock runs out.",
  icon: "safe",
  players: [2, 4],
  secretHands: false,
  options: [
    { field: "realTime", label: "The clock runs in real time", type: "checkbox", on: true },
    { field: "minutes", label: "Minutes on the clock", type: "number", placeholder: "auto" },
    { field: "stopShort", label: "Agents may stop short of their roll", type: "checkbox" },
    { field: "sweep", label: "Patrols catch at every step", type: "checkbox" },
  ],
  help: [
    "You all win or lose together. Find the four keys, then get everyone back to the room with the safe before the clock runs out.",
    "Roll, then pick a lit place. You walk exactly your roll in the corridors, but may enter a room with steps to spare.",
    "Each room with a ? hides a secret under a trap. Flip the trap, disarm it with the right tool, and reveal the secret. The Weight takes two agents.",
    "The Robot carries a tool to a teammate anywhere: pick the Robot, then the tool, then the teammate.",
    "The Guard sees along straight corridors, and the Dog smells six steps away. Striped spaces are in range, and a place marked ✕ means jail. Rooms are safe.",
    "To free all prisoners, roll the open lock in jail, use the Lock Pick, or enter a room with an open lock.",
    "Rooms with stairs are joined by secret passages.",
  ],

  draw: (turn) => ({
    board: board(turn), prompt: prompt(turn), actions: actions(turn), hand: hand(turn), seats: [seats(turn), traps(turn)],
  }),

  showClock(view, root) {
    root.querySelector(".clock")?.replaceWith(clock(view));
  },

  animate(event, motion, info, before) {
    const plan = planOf(info.board);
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
        motion.shout(`The ${titled(event.patrol)} catches ${nameOf(info, event.seat)}!`);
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
        if (event.secret === "key") motion.shout(`${nameOf(info, event.seat)} finds a key!`);
        return motion.pulse(`[data-room="${event.place}"]`);
      case "flipped":
      case "disarmed":
        return motion.pulse(`[data-room="${event.place}"]`);
      case "sent":
        return motion.fly(html("div", { class: "die" }, icon("robot")), `[data-piece="seat-${event.seat}"]`, `[data-piece="seat-${event.target}"]`);
    }
    return undefined;
  },

  tell(event, info) {
    const who = nameOf(info, event.seat);
    const patrol = event.patrol && `The ${titled(event.patrol)}`;
    const room = info.board.rooms[event.place]?.name;
    switch (event.kind) {
      case "turn-began": return `${who}’s turn`;
      case "rolled": return `${who} rolls ${{ guard: "the Guard", dog: "the Dog", unlock: "the open lock" }[event.face] ?? event.face}.`;
      case "woke": return `${patrol} wakes up.`;
      case "went-home": return `${patrol} goes home to sleep.`;
      case "patrolled": return `${patrol} goes ${event.amount < 0 ? "back " : ""}${count(Math.abs(event.amount), "step")}.`;
      case "walked": return room === undefined ? `${who} walks ${count(event.path.length, "step")}.` : `${who} enters the ${room}.`;
      case "took-passage": return `${who} takes a secret passage to the ${room}.`;
      case "intercepted": return `${who} is spotted on the way.`;
      case "caught": return `${patrol} takes ${who} to jail!`;
      case "freed": return `${who} is out of jail.`;
      case "used": return `${who} uses the ${titled(event.tool)}.`;
      case "sent": return `${who} sends the Robot to ${nameOf(info, event.target)}${event.tool ? ` with the ${titled(event.tool)}` : ""}.`;
      case "flipped": return `${who} finds the ${titled(event.trap)} in the ${room}.`;
      case "disarmed": return `${who} disarms the ${titled(event.trap)}.`;
      case "revealed": return `${who} uncovers ${{ key: "a key!", passage: "a secret passage.", stun: "a stun trap!" }[event.secret] ?? "nothing at all."}`;
      case "stunned": return `${who} is stunned.`;
      case "skipped": return `${who} loses a turn.`;
      case "beeped": return event.remainingMs >= 60_000 ? `The safe beeps: ${count(Math.ceil(event.remainingMs / 60_000), "minute")} left.` : undefined;
      case "time-up": return "Time is up.";
    }
    return undefined;
  },

  ending(view) {
    if (view.rank) return ["You broke the safe!", `With ${time(view.remainingMs)} to spare, the team earns the rank of ${titled(view.rank)}.`];
    return ["Time is up", `The team found ${keysFound(view)} of the ${KEYS} keys.`];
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

/** @param {number} ms */
function time(ms) {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {View} view */
function clock({ remainingMs, config }) {
  const title = config.realTime ? "Time left" : `Time left. Each turn costs ${count(config.turnSeconds, "second")}.`;
  return html("span", { class: classes("clock", remainingMs <= 60_000 && "urgent"), role: "timer", title }, time(remainingMs));
}

/**
 * @param {string} face
 * @param {number} patrol
 */
function dice(face, patrol) {
  return [
    html("span", { class: "die", role: "img", title: "Agent die", "aria-label": `Agent die: ${face}` }, Number(face) || icon(face)),
    html("span", { class: "die for-patrols", role: "img", title: "Patrol die", "aria-label": `Patrol die: ${patrol}` }, patrol),
  ];
}

/** @param {Turn} turn */
function board(turn) {
  const { view } = turn;
  const found = keysFound(view);
  const zoom = () => {
    document.body.classList.toggle("zoomed");
    document.querySelector(`[data-piece="seat-${view.turn}"]`)?.scrollIntoView({ block: "center", inline: "center" });
  };
  return html("div", { class: "mansion" },
    html("div", { class: "dashboard" },
      clock(view),
      html("span", { class: "keys", role: "img", "aria-label": `${found} of ${KEYS} keys` },
        Array.from({ length: KEYS }, (_, i) => html("span", { class: i < found && "found" }, icon("key")))),
      html("span", { class: "dice" }, view.roll && dice(view.roll.agent, view.roll.patrol)),
      html("button", { class: "quiet zoom", "aria-label": "Zoom", ...pressable("zoom", zoom) }, icon("zoom"))),
    html("div", { class: "scroller" }, drawPlan(turn)));
}

/** @param {Turn} turn */
function seats({ view, info }) {
  return view.seats.map(({ at, tools, keys, stunned }, seat) => seatPanel(info, seat, seat === view.toMove, [
    info.board.rooms[at]?.kind === "jail" && fact("bars", "in jail", "In jail", "warning"),
    stunned && fact("stun", "stunned", "Stunned", "warning"),
    keys > 0 && fact("key", keys, count(keys, "key")),
  ], seat !== view.seat && html("div", { class: "kit" }, tools.map((tool) => fact(tool, titled(tool), `${titled(tool)} ${toolText(info.board, tool)}`)))));
}

/**
 * Lists the traps that are face up and still armed.
 * @param {Turn} turn
 */
function traps({ view, info: { board } }) {
  return Object.entries(view.rooms).map(([letter, { trap, disarmed }]) => trap && !disarmed &&
    html("p", { class: "aside trap" }, icon(trap), `${board.rooms[letter].name}: ${trapText(trap, board.beats)}.`));
}
