// What all three games draw: pawns, cards and the heading of a seat.

import { classes, html, svg } from "./dom.js";
import { icon } from "./icons.js";
import { nameOf } from "./words.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Info} from "./types.js" */
/** @import {Named} from "./words.js" */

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
 * A seat's pawn, about 24 units across and centred on the origin.
 * @param {Named} info
 * @param {number} seat
 */
export function pawn(info, seat) {
  const [initial = ""] = nameOf(info, seat).replace(/^Player (?=\d$)/, "");
  return svg("g", { class: `pawn seat-${seat}` }, svg("path", { d: shapes[seat] }), svg("text", { y: 4.3 }, initial.toUpperCase()));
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

/** @typedef {{face: Child, title: string, suit: string}} CardLook */

/**
 * @param {CardLook} look
 * @param {Attributes} [attributes]
 * @param {Child} [note]
 */
export function card({ face, title, suit }, attributes = {}, note = "") {
  return html("div", { class: `card ${suit}`, ...attributes },
    html("span", { class: "face" }, face),
    title && html("span", { class: "title" }, title),
    note && html("span", { class: "note" }, note));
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
  const isYou = info.seats.length === 1 && info.seats[0] === seat;
  const role = info.players[seat].sits === "bot" ? "bot" : isYou && nameOf(info, seat) !== "You" && "you";
  return html("section", { class: classes("seat", onTurn && "on-turn"), "data-seat": seat, "aria-current": onTurn && "true" },
    html("header", {},
      badge(info, seat),
      html("b", {}, nameOf(info, seat)),
      role && html("small", {}, role),
      html("span", { class: "facts" }, facts)),
    ...children);
}

/**
 * An icon with a short text, and a longer one for tooltips and screen readers.
 * @param {string} name
 * @param {string | number} text
 * @param {string} label
 * @param {string} [style]
 */
export function fact(name, text, label, style) {
  return html("span", { class: classes("fact", style), role: "img", title: label, "aria-label": label }, icon(name), text);
}
