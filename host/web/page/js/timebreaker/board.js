// Draws the grid of time gates, with the pawns and the Time Breaker.

import { classes, pressable, svg } from "../dom.js";
import { glyph } from "../icons.js";
import { fitText, SMALLEST_TEXT } from "../lettering.js";
import { pawn, PAWN_SIZE, piece } from "../pieces.js";
import { nameOf } from "../words.js";
import { tileName, TRA } from "./cards.js";
import { pictures } from "./pictures.js";

/** @import {Choice, Turn, View} from "./types.js" */

const SIDE = 5;
const PITCH = 120;
const HALF = 56; // of a tile
const SQUARE = { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF, rx: 12 };
const LABEL_SIZE = 15;
const WIDEST_PIECE = 38;

/**
 * @param {View} view
 * @param {number} tile
 */
function centre(view, tile) {
  const cell = view.grid.indexOf(tile);
  return { x: ((cell % SIDE) + 0.5) * PITCH, y: (Math.floor(cell / SIDE) + 0.5) * PITCH };
}

/**
 * Where a piece stands on a tile, among those that the view has there.
 * @param {View} view
 * @param {number} tile
 * @param {number | "cube"} who
 */
export function spot(view, tile, who) {
  const present = [
    ...view.seats.flatMap((seat, n) => (seat.tile === tile || n === who ? [n] : [])),
    ...(view.breaker === tile || who === "cube" ? ["cube"] : []),
  ];
  const gap = pawnWidth(present.length);
  const { x, y } = centre(view, tile);
  return { x: x + (present.indexOf(who) - (present.length - 1) / 2) * gap, y: y + 36 };
}

/**
 * Pieces on one tile shrink, so that they stand side by side.
 * @param {number} pieces
 */
function pawnWidth(pieces) {
  return Math.min(WIDEST_PIECE, (2 * HALF) / pieces);
}

/**
 * @param {View} view
 * @param {number} tile
 */
function pawnScale(view, tile) {
  return pawnWidth(view.seats.filter((seat) => seat.tile === tile).length + Number(view.breaker === tile)) / PAWN_SIZE;
}

/**
 * @param {Turn} turn
 * @param {Map<number, Choice[]>} targets the choices that a click on each tile stands for
 */
export function drawBoard(turn, targets) {
  const { view, info, space } = turn;
  const unit = Math.min(space.width, space.height) / (SIDE * PITCH);
  const small = Math.ceil(SMALLEST_TEXT / unit);
  return svg("svg", { class: "grid", viewBox: `0 0 ${SIDE * PITCH} ${SIDE * PITCH}`, role: "group", "aria-label": "The time gates", "--small": `${small}px` },
    view.grid.map((tile) => drawTile(turn, tile, Math.max(small, LABEL_SIZE), targets.has(tile))),
    [...targets].map(([tile, choices]) => target(turn, tile, choices)),
    greenTrail(turn),
    view.seats.map(({ tile, custody }, seat) => piece(`seat-${seat}`, spot(view, tile, seat), pawnScale(view, tile),
      pawn(info, seat, unit * pawnScale(view, tile)), custody && svg("g", { class: "custody" }, svg("circle", { cx: 8, cy: -10, r: 7 }), glyph("cuffs", 10, 8, -10.5)))),
    piece("cube", spot(view, view.breaker, "cube"), pawnScale(view, view.breaker) * 1.1, svg("g", { class: "cube" },
      svg("path", { d: "M0-11L10-5.5L0 0L-10-5.5z" }), svg("path", { d: "M-10-5.5L0 0V12L-10 6.5z" }), svg("path", { d: "M10-5.5L0 0V12L10 6.5z" }))));
}

/**
 * @param {Turn} turn
 * @param {number} tile
 * @param {number} textSize
 * @param {boolean} lit
 */
function drawTile({ view, info, scene: { pending } }, tile, textSize, lit) {
  const { x, y } = centre(view, tile);
  const crashed = view.crashed.includes(tile);
  const aimedAt = tile === (pending?.to ?? pending?.tile);
  const present = [view.breaker === tile && "the Time Breaker", ...view.seats.map((seat, n) => seat.tile === tile && nameOf(info, n))].filter(Boolean);
  const about = [tileName(info.board, tile), ...(crashed ? ["crashed"] : present)].join(", ");
  return svg("g", {
    class: classes("tile", tile === TRA && "tra", crashed && "crashed", lit && "lit", aimedAt && "aimed-at", present.length > 0 && "occupied"),
    transform: `translate(${x} ${y})`, "--hue": 175 + tile * 7, "data-tile": tile, role: "img", "aria-label": about, "data-about": about,
  },
  svg("rect", SQUARE),
  crashed ? [glyph("crash-a-gate", 40, 0, 4), svg("text", { class: "number", y: -30 }, tile)] : tile === TRA ? traFace() : gateFace(info.board[tile], tile, textSize));
}

/**
 * The control that lies over a tile, with a warning if it would end the game for nobody.
 * @param {Turn} turn
 * @param {number} tile
 * @param {Choice[]} choices
 */
function target(turn, tile, choices) {
  const { x, y } = centre(turn.view, tile);
  const { action, label, ends } = choices.find((choice) => choice.action === turn.hint) ?? choices[0];
  const press = pressable(`tile-${tile}`, () => turn.play(action), action === turn.hint);
  return svg("g", { class: "tile target", transform: `translate(${x} ${y})`, "aria-label": label, "data-about": label, ...press },
    svg("rect", SQUARE),
    svg("path", { class: "corners", d: "M-56-34v-10q0-12 12-12h10M34-56h10q12 0 12 12v10M56 34v10q0 12-12 12h-10M-34 56h-10q-12 0-12-12v-10" }),
    ends === "surrender" && ["Nobody ", "wins"].map((word, i) => svg("text", { class: "warning", y: -8 + i * 24 }, word)));
}

function traFace() {
  return [
    [0, 90, 180, 270].map((angle) => svg("path", { class: "green", d: "M-9-47L0-58L9-47z", transform: `rotate(${angle})` })),
    glyph("return-to-hq", 26, 0, -29),
    svg("text", { class: "number", y: 9 }, "TRA"),
  ].flat();
}

/**
 * A gate shows its number between its arrows, each of which names the gate to which it leads.
 * @param {{label: string, green: number, red: number}} gate
 * @param {number} tile
 * @param {number} size of the label
 */
function gateFace({ label, green, red }, tile, size) {
  const { lines } = fitText(label, size, 2 * HALF - 2, 2);
  return [
    ...(Object.hasOwn(pictures, label) ? [svg("path", { class: "glyph picture", d: pictures[label], transform: "translate(-17 19) scale(1.4)" })] : []),
    svg("path", { class: "red", d: "M-44-45l12-7v14z" }),
    svg("text", { class: "arrow red", x: -38, y: -22 }, red),
    svg("path", { class: "green", d: "M44-45l-12-7v14z" }),
    svg("text", { class: "arrow green", x: 38, y: -22 }, green),
    svg("text", { class: "number", y: -27 }, tile),
    ...lines.map((line, i) => svg("text", { "font-size": size, y: (lines.length > 1 ? -3 : 4) + i * size }, line)),
  ];
}

/**
 * Traces the green arrow from the gate of the player whose turn it is.
 * @param {Turn} turn
 */
function greenTrail({ view, info, picked }) {
  const from = view.seats[view.turn].tile;
  if (from === TRA || picked.length > 0 || !["start", "redrawn", "follow"].includes(view.phase)) return null;
  const [a, b] = [from, info.board[from].green].map((tile) => centre(view, tile));
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) / 8, y: (a.y + b.y) / 2 - (b.x - a.x) / 8 };
  return svg("g", { class: "trail" },
    svg("path", { d: `M${a.x} ${a.y + 36}Q${bend.x} ${bend.y + 36} ${b.x} ${b.y + 36}` }), svg("circle", { cx: b.x, cy: b.y + 36, r: 7 }));
}
