// Draws the floor plan: rooms and tiles, routes and range, reachable places and pawns.

import { classes, pressable, svg } from "../dom.js";
import { glyph } from "../icons.js";
import { pawn, PAWN_SIZE, piece } from "../pieces.js";
import { aboutTerm, nameOf } from "../words.js";
import { completions } from "./controls.js";
import { LINE_HEIGHT } from "./plan.js";

/** @import {Plan, Room, Slot} from "./plan.js" */
/** @import {Choice, Patrol, Turn} from "./types.js" */

/** @type {Patrol[]} */
const PATROLS = ["guard", "dog"];
const SURE_CELL = 24; // a finger may miss a smaller one, so a move there is asked about first
const ART = 24; // the side of the square in which a tile, a mark or a patrol is drawn

/** @type {Record<string, [icon: string, about: string]>} */
const EMBLEMS = {
  start: ["safe", "Bring everyone back here with four keys."],
  passage: ["passage", "A secret passage leads to each other room with stairs."],
  release: ["unlock", "Entering frees every prisoner."],
  jail: ["bars", "Roll the open lock to get out."],
};

/**
 * @param {Turn} turn
 * @param {Plan} plan
 */
export function drawPlan(turn, plan) {
  const { view, info, scene } = turn;
  const offered = moves(turn);
  const slots = shareOut(turn, plan, offered);
  const slot = (/** @type {string} */ name) => /** @type {Slot} */ (slots.get(name));
  const { x, y, width, height } = plan.bounds;
  const release = plan.centre(info.board.outOfJail);
  return svg("svg", { class: "plan", width, height, viewBox: `${x} ${y} ${width} ${height}`, "--cell": `${plan.cell}px` },
    svg("pattern", { id: "hatch", width: 6, height: 6, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
      svg("rect", { width: 6, height: 6 }), svg("path", { d: "M3 0v6" })),
    [...plan.spaces.values()].map((box) => svg("rect", { class: "space", ...box })),
    scene.inRange?.map((place) => svg("rect", { class: "in-range", "data-about": "A patrol would catch you here.", ...plan.standing(place) })),
    PATROLS.map((patrol) => route(plan, patrol, view[patrol].awake)),
    svg("g", { class: "out-of-jail", "data-about": "Freed agents stand here, out of any patrol’s range." }, glyph("unlock", plan.cell * 0.65, release.x, release.y)),
    [...plan.rooms].map(([letter, room]) => drawRoom(turn, letter, room, slots.get(`tile-${letter}`))),
    [...plan.rooms.values()].map(({ doors }) => svg("path", { class: "doors", d: doors })),
    offered.map((choice) => target(turn, plan, choice, slot(choice.action))),
    PATROLS.map((patrol) => patrolPiece(patrol, view[patrol].awake, slot(patrol))),
    view.seats.map((_, seat) => agent(turn, seat, slot(`seat-${seat}`))));
}

/**
 * One move for each place. Of a walk and a passage to the same room, the hinted or else the safe one.
 * While a tool is picked there are none, so that a click meant for a teammate walks nowhere.
 * @param {Turn} turn
 */
function moves({ scene, hint, picked: [what = "move"] }) {
  const rank = (/** @type {Choice} */ choice) => (choice.action === hint ? 2 : Number(choice.walk?.safe));
  const sorted = scene.choices.filter(({ walk }) => walk && (what === "move" || what === "end")).sort((a, b) => rank(a) - rank(b));
  return [...new Map(sorted.map((choice) => [choice.place, choice])).values()];
}

/**
 * Gives each tile, piece and move mark a square of its own.
 * @param {Turn} turn
 * @param {Plan} plan
 * @param {Choice[]} offered
 */
function shareOut({ view, info }, plan, offered) {
  const things = [
    ...Object.entries(info.board.rooms).flatMap(([place, { kind }]) => (view.rooms[place] || EMBLEMS[kind] ? [{ name: `tile-${place}`, place }] : [])),
    ...PATROLS.map((patrol) => ({ name: patrol, place: plan.post(patrol, view[patrol]) })),
    ...view.seats.map(({ at }, seat) => ({ name: `seat-${seat}`, place: at })),
    ...offered.map(({ action, place = "" }) => ({ name: action, place })),
  ];
  return new Map(things.map((thing) => {
    const together = things.filter(({ place }) => place === thing.place);
    return [thing.name, plan.slots(thing.place, together.length)[together.indexOf(thing)]];
  }));
}

/** @param {Slot} slot */
function into({ x, y, size }) {
  return `translate(${x} ${y}) scale(${size / ART})`;
}

/**
 * A pawn, which receives the Robot at a click while that is picked.
 * @param {Turn} turn
 * @param {number} seat
 * @param {Slot} slot
 */
function agent(turn, seat, slot) {
  const { view, info } = turn;
  const { at } = view.seats[seat];
  const send = turn.picked[0] === "send" && completions(turn).find((choice) => choice.seat === seat);
  const role = send
    ? { class: "target recipient", "aria-label": send.label, "data-about": send.label, ...pressable(`pawn-${seat}`, () => turn.play(send.action)) }
    : { role: "img", "aria-label": `${nameOf(info, seat)}, at ${info.board.rooms[at]?.name ?? at}` };
  const scale = slot.size / PAWN_SIZE;
  return piece(`seat-${seat}`, slot, scale, svg("g", { ...role, "data-followed": seat === view.turn },
    (send || seat === view.toMove) && svg("rect", { class: "halo", x: -12.5, y: -12.5, width: 25, height: 25, rx: 7 }),
    pawn(info, seat, scale)));
}

/**
 * @param {Patrol} patrol
 * @param {boolean} awake
 * @param {Slot} slot
 */
function patrolPiece(patrol, awake, slot) {
  const label = `The ${patrol === "guard" ? "Guard" : "Dog"}, ${awake ? "awake" : "asleep"}`;
  return piece(patrol, slot, slot.size / ART,
    svg("g", { class: classes("patrol", patrol, !awake && "asleep"), role: "img", "aria-label": label }, svg("circle", { r: 11.3 }), glyph(patrol, 17)));
}

/**
 * A patrol's lap, with arrowheads that show which way it goes.
 * @param {Plan} plan
 * @param {Patrol} patrol
 * @param {boolean} awake
 */
function route(plan, patrol, awake) {
  const step = plan.cell / 8;
  const shift = patrol === "guard" ? -step : step; // keeps the two apart where they share a corridor
  const places = plan.board.routes[patrol];
  const points = places.map((place) => plan.centre(place));
  const marked = new Set(); // a step that is walked both ways gets one arrowhead, since two would draw a cross
  const heads = points.flatMap(({ x, y }, i) => {
    const ends = [places[i], places[(i + 1) % places.length]].sort().join();
    if (i % 3 !== 0 || marked.has(ends)) return [];
    marked.add(ends);
    const next = points[(i + 1) % points.length];
    const angle = (Math.atan2(next.y - y, next.x - x) * 180) / Math.PI;
    return [svg("path", { d: `M${3 * step} ${-step}l${step} ${step}l${-step} ${step}`, transform: `translate(${x} ${y}) rotate(${angle})` })];
  });
  return svg("g", { class: classes("route", patrol, awake && "awake"), transform: `translate(${shift} ${shift})` },
    svg("polygon", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }), heads,
    svg("circle", { cx: points[0].x, cy: points[0].y, r: step }));
}

/**
 * @param {Turn} turn
 * @param {string} letter
 * @param {Room} room
 * @param {Slot} [slot] for its tile or emblem
 */
function drawRoom(turn, letter, { floor, walls, label }, slot) {
  const { name, kind } = turn.info.board.rooms[letter];
  const [picture, style, text] = roomLook(turn, letter);
  const about = classes(`${name}.`, text);
  return svg("g", { class: `room ${kind}`, "data-room": letter, role: "img", "aria-label": about, "data-about": about },
    svg("path", { class: "floor", d: floor }),
    svg("path", { class: "walls", d: walls }),
    svg("g", { class: "name", transform: label.transform, "font-size": label.size },
      label.lines.map((line, i) => svg("text", { y: label.size * (0.9 + i * LINE_HEIGHT) }, line))),
    slot && svg("g", { class: `marker ${style}`, transform: into(slot) }, svg("rect", { x: -11, y: -11, width: 22, height: 22, rx: 4 }), glyph(picture, 17)));
}

/**
 * The icon, style and description of a room's uppermost tile, or of its emblem.
 * @param {Turn} turn
 * @param {string} letter
 */
function roomLook({ view, info }, letter) {
  if (!view.rooms[letter]) {
    const [picture = "", about = ""] = EMBLEMS[info.board.rooms[letter].kind] ?? [];
    return [picture, "emblem", about];
  }
  const { trap = "", flipped, disarmed, secret = "", revealed } = view.rooms[letter];
  if (secret === "key") return ["check", "spent", "Its key is taken."];
  if (revealed) return [secret, secret === "passage" ? "open" : "spent", aboutTerm(info, secret)];
  if (disarmed) return ["unknown", "open", "A secret to reveal."];
  if (flipped) return [trap, "armed", aboutTerm(info, trap)];
  return ["unknown", "face-down", "A face-down trap."];
}

/**
 * A place that can be reached. Its hit area is its own floor and no more, and it shows its walk when pointed at.
 * @param {Turn} turn
 * @param {Plan} plan
 * @param {Choice} choice
 * @param {Slot} slot for its mark
 */
function target(turn, plan, { action, label, place = "", walk }, slot) {
  const room = plan.rooms.get(place);
  const picked = turn.picked[1] === action;
  const sure = walk?.safe && (picked || plan.cell >= SURE_CELL);
  const act = () => (sure ? turn.play(action) : turn.pick("move", action));
  const about = classes(`${label}.`, room && roomLook(turn, place)[2]);
  const points = [turn.view.seats[turn.view.toMove].at, ...(walk?.steps ?? [])].map((step) => plan.centre(step));
  return svg("g", { class: classes("move", !walk?.safe && "unsafe", picked && "picked"), "data-about": about, "data-place": place },
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    room && svg("g", { "data-reach": true }, svg("path", { class: "floor", d: room.floor }), svg("path", { class: "outline", d: room.walls })),
    svg("g", { class: "target", "aria-label": label, ...pressable(`place-${place}`, act, turn.hint === action && !picked) },
      svg("rect", { class: "reach", ...(room?.box ?? plan.standing(place)) }),
      svg("g", { class: "mark", transform: into(slot) }, svg("circle", { r: 9.5 }), walk?.safe ? svg("circle", { class: "dot", r: 3 }) : glyph("bars", 12))));
}
