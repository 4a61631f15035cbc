// What all the games draw: pawns, cards and the heading of a seat.

import { classes, explained, html, svg } from "./dom.js";
import { icon } from "./icons.js";
import { SMALLEST_TEXT } from "./lettering.js";
import { aboutTerm, nameOf, termOf } from "./words.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Info} from "./types.js" */
/** @import {Named} from "./words.js" */

export const PAWN_SIZE = 26; // with its outline
const LETTER = 13;

// Each seat has a shape as well as a colour.
const shapes = [
  "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
  "M-9-9h18v18h-18z",
  "M0-12L12 0L0 12L-12 0z",
  "M-5.5-9.5h11L11 0L5.5 9.5h-11L-11 0z",
  "M-9.5-9h19V3L0 11.5L-9.5 3z",
  "M0-11.5L9.5-3V9h-19V-3z",
];

/**
 * A seat's pawn, {@link PAWN_SIZE} units across and centred on the origin.
 * @param {Named} info
 * @param {number} seat
 * @param {number} [unit] in pixels; a pawn too small for its letter goes without
 */
export function pawn(info, seat, unit = 1) {
  const [initial = ""] = nameOf(info, seat).replace(/^Player (?=\d$)/, "");
  const look = seat % shapes.length;
  return svg("g", { class: `pawn seat-${look}` }, svg("path", { d: shapes[look] }),
    LETTER * unit >= SMALLEST_TEXT && svg("text", { y: 4.7, "font-size": LETTER }, initial.toUpperCase()));
}

/**
 * A pawn for a line of text.
 * @param {Named} info
 * @param {number} seat
 */
export function badge(info, seat) {
  return svg("svg", { class: "badge", viewBox: "-13 -13 26 26", "aria-hidden": "true" }, pawn(info, seat));
}

/** @typedef {{x: number, y: number}} Point */

/**
 * Something on a board that {@link import("./motion.js").Motion} can move.
 * @param {string} name
 * @param {Point} at
 * @param {number} scale
 * @param {...Child} children
 */
export function piece(name, at, scale, ...children) {
  const place = { class: "piece", "data-piece": name, "--x": `${at.x}px`, "--y": `${at.y}px` };
  return svg("g", place, svg("g", { transform: `scale(${scale})` }, ...children));
}

/** @typedef {{name: string, face: Child, title: string, suit: string, about: string, note?: string}} CardLook */

/**
 * A card, which explains itself whether or not it can be played.
 * @param {CardLook} look
 * @param {string} spot where it lies
 * @param {Attributes} [control] what makes it pressable
 */
export function card({ name, face, title, suit, about, note }, spot, control) {
  const role = control ? { "data-about": about, "aria-description": about, ...control } : explained(spot, about);
  return html("div", { class: `card ${suit}`, "data-card": name, ...role },
    html("span", { class: "face" }, face),
    title && html("span", { class: "title" }, title),
    note && html("span", { class: "note" }, note));
}

/**
 * A card's name within a line of text.
 * @param {Info} info
 * @param {string} name
 * @param {string} spot
 * @param {Child} [mark]
 */
export function chip(info, name, spot, mark) {
  return html("span", { class: "chip", ...explained(spot, aboutTerm(info, name)) }, mark, termOf(info, name).title);
}

/**
 * A button's face for a choice that names a player.
 * @param {Named} info
 * @param {number} seat
 */
export function nameTag(info, seat) {
  return html("span", { class: "name-tag" }, badge(info, seat), html("b", {}, nameOf(info, seat)));
}

/**
 * A panel for one seat.
 * @param {Info} info
 * @param {number} seat
 * @param {boolean} onTurn
 * @param {Child} facts
 * @param {...Child} children
 */
export function seatPanel(info, seat, onTurn, facts, ...children) {
  const role = roleOf(info, seat);
  return html("div", { class: classes("seat", onTurn && "on-turn"), "data-seat": seat, "aria-current": onTurn && "true" },
    html("div", { class: "who", "data-about": classes(nameOf(info, seat), role && `(${role})`) },
      nameTag(info, seat),
      role && html("small", {}, role),
      html("span", { class: "facts" }, facts)),
    ...children);
}

/**
 * @param {Info} info
 * @param {number} seat
 */
function roleOf(info, seat) {
  const { name, bot, present } = info.players[seat];
  if (bot) return "bot";
  if (info.seats.includes(seat)) return info.seats.length === 1 && name !== "You" && "you";
  return !present && !info.replay && "away";
}

/**
 * An icon with a short text, and a longer one for a tap and for screen readers.
 * @param {string} name
 * @param {string | number} text
 * @param {string} label
 * @param {string} [style]
 */
export function fact(name, text, label, style) {
  return html("span", { class: classes("fact", style), role: "img", "data-about": label, "aria-label": label }, icon(name), text);
}
