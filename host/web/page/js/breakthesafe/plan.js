// Works out a floor plan's geometry from its cells, in pixels, so that any board can be drawn at any size.

import { fitText, SMALLEST_TEXT } from "../lettering.js";

/** @import {Point} from "../pieces.js" */
/** @import {Board, Cell, Patrol, View} from "./types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Point & {size: number}} Slot the middle and the side of a square */
/** @typedef {{lines: string[], size: number, transform: string}} Label */

/**
 * @typedef {object} Room
 * @property {string} floor a path to fill
 * @property {string} walls a path to stroke
 * @property {string} doors a path to stroke
 * @property {Box} box the largest rectangle within it
 * @property {Label} label
 * @property {Box} standing what the label leaves for the tile and the pieces
 */

const MARGIN = 3;
const INSET = 2; // keeps a room's contents off its walls
const LEAST_CELL = 14;
const LEAST_ROOM = 30; // the side of a square that holds a tile and a few pawns
const LEAST_STANDING = 12;
export const LINE_HEIGHT = 1.1;

// Each side of a cell: the step to the cell beyond, and the corner from which its edge runs right or down.
const SIDES = [[0, -1, 0, 0], [0, 1, 0, 1], [-1, 0, 0, 0], [1, 0, 1, 0]];

/**
 * The cells that a board spans.
 * @param {Board} board
 * @returns {Box}
 */
function extent({ cells }) {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

/**
 * The smallest cell at which a board can be read. A plan that then does not fit is scrolled.
 * @param {Board} board
 */
export function smallestCell({ cells, rooms }) {
  const areas = Object.keys(rooms).map((letter) => cells.filter(({ place }) => place === letter).length);
  return Math.max(LEAST_CELL, Math.ceil(LEAST_ROOM / Math.sqrt(Math.min(...areas))));
}

export class Plan {
  /**
   * The largest cell at which a board fits a space.
   * @param {Board} board
   * @param {number} width
   * @param {number} height
   */
  static cellToFit(board, width, height) {
    const cells = extent(board);
    return Math.floor(4 * Math.min((width - 2 * MARGIN) / cells.width, (height - 2 * MARGIN) / cells.height)) / 4;
  }

  /**
   * @param {Board} board
   * @param {number} cell its side
   */
  constructor(board, cell) {
    this.board = board;
    this.cell = cell;
    this.places = new Map(board.cells.map(({ x, y, place }) => [`${x},${y}`, place]));
    this.spaces = new Map(board.cells.filter(({ place }) => !Object.hasOwn(board.rooms, place))
      .map(({ x, y, place }) => [place, this.#scaled({ x, y, width: 1, height: 1 })]));
    this.rooms = new Map(Object.keys(board.rooms).map((letter) => [letter, this.#room(letter)]));
    this.bounds = grown(this.#scaled(extent(board)), MARGIN);
  }

  /**
   * A space, or the part of a room where things stand.
   * @param {string} place
   */
  standing(place) {
    return /** @type {Box} */ (this.spaces.get(place) ?? this.rooms.get(place)?.standing);
  }

  /**
   * @param {string} place
   * @returns {Point}
   */
  centre(place) {
    const { x, y, width, height } = this.standing(place);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Shares a place out among some things, so that none hides another or lies outside.
   * @param {string} place
   * @param {number} things
   * @returns {Slot[]}
   */
  slots(place, things) {
    const { width, height } = this.standing(place);
    const most = Math.max(this.cell * 1.15, 22);
    let [columns, size] = [1, 0];
    for (let across = things; across >= 1; across--) {
      const side = Math.min(most, width / across, height / Math.ceil(things / across));
      if (side > size) [columns, size] = [across, side];
    }
    const rows = Math.ceil(things / columns);
    const { x, y } = this.centre(place);
    return Array.from({ length: things }, (_, i) =>
      ({ x: x + ((i % columns) - (columns - 1) / 2) * size, y: y + (Math.floor(i / columns) - (rows - 1) / 2) * size, size }));
  }

  /**
   * The place where a patrol stands or sleeps.
   * @param {Patrol} patrol
   * @param {View[Patrol]} [state] asleep if left out
   */
  post(patrol, state) {
    if (state?.awake) return this.board.routes[patrol][state.step];
    const kind = patrol === "guard" ? "desk" : "kennel";
    return Object.keys(this.board.rooms).find((letter) => this.board.rooms[letter].kind === kind) ?? "";
  }

  /**
   * @param {Box} cells
   * @returns {Box}
   */
  #scaled({ x, y, width, height }) {
    const { cell } = this;
    return { x: x * cell, y: y * cell, width: width * cell, height: height * cell };
  }

  /**
   * @param {string} letter
   * @returns {Room}
   */
  #room(letter) {
    const { cell } = this;
    const cells = this.board.cells.filter(({ place }) => place === letter);
    let [walls, doors] = ["", ""];
    for (const { x, y, door } of cells) {
      for (const [dx, dy, cornerX, cornerY] of SIDES) {
        const beyond = this.places.get(`${x + dx},${y + dy}`) ?? "";
        if (beyond === letter) continue;
        const [start, along] = [`M${(x + cornerX) * cell} ${(y + cornerY) * cell}`, dx === 0 ? "h" : "v"];
        walls += `${start}${along}${cell}`;
        if (door && this.spaces.has(beyond)) doors += `${start}m${dx === 0 ? `${cell * 0.15} 0` : `0 ${cell * 0.15}`}${along}${cell * 0.7}`;
      }
    }
    const floor = cells.map(({ x, y }) => `M${x * cell} ${y * cell}h${cell}v${cell}h${-cell}z`).join("");
    const box = this.#scaled(this.#largestBox(cells));
    const textSize = Math.max(Math.floor(Math.min(cell * 0.42, box.width / 4, box.height / 4, 14)), SMALLEST_TEXT);
    return { floor, walls, doors, box, ...furnish(grown(box, -INSET), this.board.rooms[letter].name, textSize) };
  }

  /**
   * The largest rectangle of cells within a room, counting a thin one for less.
   * @param {Cell[]} cells
   * @returns {Box}
   */
  #largestBox(cells) {
    let [best, bestScore] = [{ x: 0, y: 0, width: 0, height: 0 }, 0];
    for (const { x, y, place } of cells) {
      for (let height = 1, most = Infinity; this.places.get(`${x},${y + height - 1}`) === place; height++) {
        let width = 1;
        while (width < most && this.places.get(`${x + width},${y + height - 1}`) === place) width++;
        most = width;
        const score = width * height * Math.min(width, height, 2);
        if (score > bestScore) [best, bestScore] = [{ x, y, width, height }, score];
      }
    }
    return best;
  }
}

/**
 * @param {Box} box
 * @param {number} by on each side
 * @returns {Box}
 */
function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/**
 * Puts a room's name along its top, or up its left side if more of it fits there.
 * @param {Box} box
 * @param {string} name
 * @param {number} size of the text
 * @returns {{label: Label, standing: Box}}
 */
function furnish({ x, y, width, height }, name, size) {
  const line = size * LINE_HEIGHT;
  const fit = (/** @type {number} */ along, /** @type {number} */ across) =>
    fitText(name, size, along, Math.min(Math.floor(Math.min(across - LEAST_STANDING, across * 0.6) / line), 2));
  const [level, upright] = [fit(width, height), fit(height, width)];
  const turned = upright.lost < level.lost;
  const { lines } = turned ? upright : level;
  const taken = lines.length * line;
  return turned
    ? { label: { lines, size, transform: `translate(${x} ${y + height / 2}) rotate(-90)` }, standing: { x: x + taken, y, width: width - taken, height } }
    : { label: { lines, size, transform: `translate(${x + width / 2} ${y})` }, standing: { x, y: y + taken, width, height: height - taken } };
}
