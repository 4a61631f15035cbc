// Works out the geometry of a floor plan from its cells, so that any board can be drawn.

import { wrap } from "../words.js";

/** @import {Point} from "../pieces.js" */
/** @import {Board, Cell, Patrol, View} from "./types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @typedef {object} Room
 * @property {string} floor a path to fill
 * @property {string} walls a path to stroke
 * @property {string} doors a path to stroke
 * @property {{lines: string[], size: number, at: Point}} label
 * @property {Point} tile where its tile or emblem lies
 * @property {Box} standing where pawns stand
 */

export const CELL = 40;

// Each side of a cell: the step to the cell beyond, and the corner from which its edge runs right or down.
const SIDES = [[0, -1, 0, 0], [0, 1, 0, 1], [-1, 0, 0, 0], [1, 0, 1, 0]];

/** @type {WeakMap<Board, Plan>} */
const plans = new WeakMap();

/** @param {Board} board */
export function planOf(board) {
  const plan = plans.get(board) ?? new Plan(board);
  plans.set(board, plan);
  return plan;
}

export class Plan {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.places = new Map(board.cells.map(({ x, y, place }) => [`${x},${y}`, place]));
    this.spaces = new Map(board.cells.filter(({ place }) => !(place in board.rooms)).map((cell) => [cell.place, cell]));
    this.rooms = new Map(Object.keys(board.rooms).map((letter) => [letter, this.#room(letter)]));
    const [xs, ys] = [board.cells.map(({ x }) => x), board.cells.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const margin = 8;
    this.viewBox = [left * CELL - margin, top * CELL - margin,
      (Math.max(...xs) + 1 - left) * CELL + 2 * margin, (Math.max(...ys) + 1 - top) * CELL + 2 * margin].join(" ");
  }

  /**
   * The middle of a space, or of the part of a room where pawns stand.
   * @param {string} place
   * @returns {Point}
   */
  centre(place) {
    const cell = this.spaces.get(place);
    if (cell) return { x: (cell.x + 0.5) * CELL, y: (cell.y + 0.5) * CELL };
    const { x, y, width, height } = /** @type {Room} */ (this.rooms.get(place)).standing;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * Where the nth of several pawns stands in a place.
   * @param {string} place
   * @param {number} n
   * @param {number} of
   */
  spot(place, n, of) {
    const { x, y } = this.centre(place);
    const width = this.rooms.get(place)?.standing.width ?? CELL * 1.3;
    const gap = Math.min(CELL, Math.max(width - CELL, 14) / Math.max(of - 1, 1));
    return { x: x + (n - (of - 1) / 2) * gap, y };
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
   * @param {string} letter
   * @returns {Room}
   */
  #room(letter) {
    const cells = this.board.cells.filter(({ place }) => place === letter);
    let [walls, doors] = ["", ""];
    for (const { x, y, door } of cells) {
      for (const [dx, dy, cornerX, cornerY] of SIDES) {
        const beyond = this.places.get(`${x + dx},${y + dy}`) ?? "";
        if (beyond === letter) continue;
        const [start, along] = [`M${(x + cornerX) * CELL} ${(y + cornerY) * CELL}`, dx === 0 ? "h" : "v"];
        walls += `${start}${along}${CELL}`;
        if (door && this.spaces.has(beyond)) doors += `${start}m${dx === 0 ? "6 0" : "0 6"}${along}${CELL - 12}`;
      }
    }
    const floor = cells.map(({ x, y }) => `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h${-CELL}z`).join("");
    return { floor, walls, doors, ...furnish(this.#largestBox(cells), this.board.rooms[letter].name) };
  }

  /**
   * The largest rectangle within a room, counting a thin one for less.
   * @param {Cell[]} cells
   * @returns {Box}
   */
  #largestBox(cells) {
    let [best, bestScore] = [{ x: 0, y: 0, width: 0, height: 0 }, 0];
    for (const { x, y, place } of cells) {
      for (let rows = 1, most = Infinity; this.places.get(`${x},${y + rows - 1}`) === place; rows++) {
        let columns = 1;
        while (columns < most && this.places.get(`${x + columns},${y + rows - 1}`) === place) columns++;
        most = columns;
        const score = columns * rows * Math.min(columns, rows, 2);
        if (score > bestScore) [best, bestScore] = [{ x: x * CELL, y: y * CELL, width: columns * CELL, height: rows * CELL }, score];
      }
    }
    return best;
  }
}

/**
 * Lays out a room: the name on top, then the tile and the pawns, one under the other if there is the height.
 * @param {Box} box
 * @param {string} name
 */
function furnish({ x, y, width, height }, name) {
  const lines = height > 2 * CELL ? wrap(name, Math.max(Math.floor(width / 10), 9), 2) : wrap(name, Math.max(Math.floor(width / 8), 11), 1);
  const size = Math.min(17, (width - 10) / (0.6 * Math.max(...lines.map((line) => line.length))));
  const stacked = height >= 4 * CELL || width <= 2 * CELL;
  const used = Math.min(height, lines.length * size + (stacked ? 122 : 74));
  const top = y + (height - used) / 2;
  const label = { lines, size, at: { x: x + width / 2, y: top + size + 5 } };
  const bottom = top + used - 28;
  if (stacked) return { label, tile: { x: x + width / 2, y: bottom - 48 }, standing: { x, y: bottom - CELL / 2, width, height: CELL } };
  const left = x + Math.max((width - 5 * CELL) / 2, 0);
  const standing = { x: left + 56, y: bottom - CELL / 2, width: Math.min(width, 5 * CELL) - 58, height: CELL };
  return { label, tile: { x: left + 32, y: bottom }, standing };
}
