// Draws the floor plan: rooms and tiles, routes and range, reachable places and pawns.

import { classes, pressable, svg } from "../dom.js";
import { glyph } from "../icons.js";
import { pawn, piece } from "../pieces.js";
import { nameOf, titled } from "../words.js";
import { CELL, planOf } from "./plan.js";

/** @import {Plan, Room} from "./plan.js" */
/** @import {Choice, Patrol, Tiles, Turn} from "./types.js" */

/** @type {Patrol[]} */
const PATROLS = ["guard", "dog"];
/** @type {Record<string, string>} */
const EMBLEMS = { start: "safe", passage: "passage", release: "unlock", jail: "bars" };

/** @param {Turn} turn */
export function drawPlan(turn) {
  const { view, info, scene } = turn;
  const plan = planOf(info.board);
  const square = (/** @type {string} */ place, /** @type {string} */ style) => {
    const { x, y } = plan.centre(place);
    return svg("rect", { class: style, x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL });
  };
  const release = plan.centre(info.board.outOfJail);
  return svg("svg", { class: "plan", viewBox: plan.viewBox, role: "group", "aria-label": "The floor plan" },
    svg("pattern", { id: "hatch", width: 10, height: 10, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
      svg("rect", { width: 10, height: 10 }), svg("path", { d: "M5 0v10" })),
    [...plan.spaces.keys()].map((place) => square(place, "space")),
    scene.inRange?.map((place) => square(place, "in-range")),
    PATROLS.map((patrol) => route(plan, patrol, view[patrol].awake)),
    svg("g", { class: "out-of-jail" }, svg("title", {}, "Freed agents stand here"), glyph("unlock", 26, release.x, release.y)),
    [...plan.rooms].map(([letter, room]) => drawRoom(turn, letter, room)),
    [...plan.rooms.values()].map(({ doors }) => svg("path", { class: "doors", d: doors })),
    moves(turn).map((choice) => target(turn, plan, choice)),
    PATROLS.map((patrol) => patrolPiece(plan, patrol, view[patrol])),
    view.seats.map(({ at }, seat) => {
      const together = view.seats.flatMap((other, n) => (other.at === at ? [n] : []));
      return piece(`seat-${seat}`, plan.spot(at, together.indexOf(seat), together.length), 1.65,
        seat === view.toMove && svg("circle", { class: "halo", r: 15 }),
        svg("g", { role: "img", "aria-label": `${nameOf(info, seat)}, at ${info.board.rooms[at]?.name ?? at}` }, pawn(info, seat)));
    }));
}

/**
 * One move for each place. Of a walk and a passage to the same room, the hinted or else the safe one.
 * @param {Turn} turn
 */
function moves({ scene, hint }) {
  const rank = (/** @type {Choice} */ choice) => (choice.action === hint ? 2 : Number(choice.walk?.safe));
  const sorted = scene.choices.filter(({ walk }) => walk).sort((a, b) => rank(a) - rank(b));
  return [...new Map(sorted.map((choice) => [choice.place, choice])).values()];
}

/**
 * @param {Plan} plan
 * @param {Patrol} patrol
 * @param {{awake: boolean, step: number}} state
 */
function patrolPiece(plan, patrol, state) {
  const post = plan.post(patrol, state);
  const label = `The ${titled(patrol)}, ${state.awake ? `at ${post}` : "asleep"}`;
  return piece(patrol, plan.centre(post), 1,
    svg("g", { class: classes("patrol", patrol, !state.awake && "asleep"), role: "img", "aria-label": label },
      svg("circle", { r: 22 }), glyph(patrol, 32), !state.awake && svg("text", { x: 16, y: -26 }, "z z")));
}

/**
 * A patrol's lap, with arrowheads that show which way it goes.
 * @param {Plan} plan
 * @param {Patrol} patrol
 * @param {boolean} awake
 */
function route(plan, patrol, awake) {
  const shift = patrol === "guard" ? -6 : 6; // keeps the two apart where they share a corridor
  const points = plan.board.routes[patrol].map((place) => plan.centre(place));
  const heads = points.flatMap(({ x, y }, i) => {
    const next = points[(i + 1) % points.length];
    const angle = (Math.atan2(next.y - y, next.x - x) * 180) / Math.PI;
    return i % 3 ? [] : [svg("path", { d: "M15-5l6 5l-6 5", transform: `translate(${x} ${y}) rotate(${angle})` })];
  });
  return svg("g", { class: classes("route", patrol, awake && "awake"), transform: `translate(${shift} ${shift})` },
    svg("polygon", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }), heads,
    svg("circle", { cx: points[0].x, cy: points[0].y, r: 6 }));
}

/**
 * @param {Turn} turn
 * @param {string} letter
 * @param {Room} room
 */
function drawRoom({ view, info }, letter, { floor, walls, label, tile }) {
  const { name, kind } = info.board.rooms[letter];
  const tiles = view.rooms[letter];
  const [picture, style, text] = tiles ? tileLook(tiles, info.board.beats) : [EMBLEMS[kind], "emblem", ""];
  return svg("g", { class: `room ${kind}`, "data-room": letter },
    svg("title", {}, text ? `${name}: ${text}` : name),
    svg("path", { class: "floor", d: floor }),
    svg("path", { class: "walls", d: walls }),
    label.lines.map((line, i) => svg("text", { x: label.at.x, y: label.at.y + i * label.size * 1.1, "font-size": label.size }, line)),
    picture && svg("g", { class: `marker ${style}`, transform: `translate(${tile.x} ${tile.y})` },
      tiles && svg("rect", { x: -22, y: -22, width: 44, height: 44, rx: 8 }), glyph(picture, 32)));
}

/**
 * Names a trap and what beats it.
 * @param {string} trap
 * @param {Record<string, string>} beats
 */
export function trapText(trap, beats) {
  return `${titled(trap)} needs ${trap in beats ? `the ${titled(beats[trap])}` : "two agents"}`;
}

/**
 * The icon, style and description of the uppermost tile of a secret room.
 * @param {Tiles} tiles
 * @param {Record<string, string>} beats
 */
function tileLook({ trap = "", flipped, disarmed, secret = "", revealed }, beats) {
  if (revealed) return secret === "key" ? ["check", "spent", "its key is taken"] : [secret, secret === "passage" ? "open" : "spent", titled(secret)];
  if (disarmed) return ["unknown", "open", "a secret to reveal"];
  if (flipped) return [trap, "armed", trapText(trap, beats)];
  return ["unknown", "face-down", "a face-down trap"];
}

/**
 * A place that can be reached. It shows its walk when pointed at, and one that is not safe asks first.
 * @param {Turn} turn
 * @param {Plan} plan
 * @param {Choice} choice
 */
function target(turn, plan, { action, kind, place = "", walk }) {
  const { view, info } = turn;
  const room = plan.rooms.get(place);
  const { x, y } = plan.centre(place);
  const picked = turn.picked[0] === action;
  const act = () => (walk?.safe || picked ? turn.play(action) : turn.pick(action));
  const points = [view.seats[view.toMove].at, ...(walk?.steps ?? [])].map((step) => plan.centre(step));
  const name = `${kind === "passage" ? "Take the passage to" : "Go to"} ${info.board.rooms[place]?.name ?? place}`;
  return svg("g", { class: classes("move", !walk?.safe && "unsafe", picked && "picked") },
    svg("g", { class: "target", "aria-label": walk?.safe ? name : `${name} (you would be caught)`, ...pressable(action, act, turn.hint === action) },
      room ? [svg("path", { class: "reach", d: room.floor }), svg("path", { class: "outline", d: room.walls })]
        : svg("rect", { class: "reach", x: x - CELL * 0.7, y: y - CELL * 0.7, width: CELL * 1.4, height: CELL * 1.4 }),
      svg("circle", { cx: x, cy: y, r: 15 }),
      walk?.safe ? svg("circle", { class: "dot", cx: x, cy: y, r: 5 }) : glyph("empty", 24, x, y)),
    svg("polyline", { points: points.map((point) => `${point.x},${point.y}`).join(" ") }));
}
