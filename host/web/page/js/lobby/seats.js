// Who is playing: the number of seats, and each one's name and kind.

import { fill, html } from "../dom.js";
import { local } from "../local.js";
import { badge } from "../pieces.js";
import { keep, recall } from "../storage.js";
import { count } from "../words.js";

/** @import {Listing} from "../types.js" */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} kind "here", "link", "bot" for the game's usual one, or "bot:" and another's name
 */

const MAX_NAME = 20;
const NAMES = ["Alex", "Bea", "Cosmo", "Dot", "Ezra", "Fern"];
const GENERAL_BOTS = ["search", "random"]; // offered only for a game that has none of its own
const collator = new Intl.Collator("en", { sensitivity: "accent" });

export class Seats {
  #size = html("select", { id: "size", onchange: () => this.resize(Number(this.#size.value)) });
  #list = html("div", { class: "seat-list" });
  element = html("section", {}, html("h2", {}, html("label", { for: "size" }, "Who is playing?"), this.#size), this.#list);
  count = 3;
  /** @type {Seat[]} as last typed in this browser, for as many seats as any game has had */
  #usual = recall("players").map((seat, i) => (typeof seat?.name === "string" && typeof seat.kind === "string" ? seat : newSeat(i)));
  #seats = this.#usual;
  #range = [0, 0];
  /** @type {string[]} */
  #bots = [];

  /**
   * @param {Listing} game
   * @param {string[]} [savedNames] a saved match's, which fix the number of seats
   */
  show(game, savedNames) {
    const own = game.bots.filter((name) => !GENERAL_BOTS.includes(name));
    this.#bots = own.length > 0 ? own : game.bots;
    this.#range = savedNames ? [savedNames.length, savedNames.length] : [game.minPlayers, game.maxPlayers];
    while (this.#usual.length < game.maxPlayers) this.#usual.push(newSeat(this.#usual.length));
    this.#seats = savedNames?.map((name, i) => (name === unnamed(i) ? this.#usual[i] : { ...this.#usual[i], name })) ?? this.#usual;
    this.resize(this.count);
  }

  /** @param {number} wanted */
  resize(wanted) {
    const [fewest, most] = this.#range;
    this.count = Math.max(fewest, Math.min(wanted, most));
    const sizes = Array.from({ length: most - fewest + 1 }, (_, i) => fewest + i);
    fill(this.#size, sizes.map((n) => html("option", { value: n, selected: n === this.count }, count(n, "player"))));
    fill(this.#list, this.#seats.slice(0, this.count).map((_, seat) => this.#row(seat)));
  }

  /** Returns the players as the server takes them. It refuses two names alike. */
  read() {
    const players = [...this.#list.querySelectorAll("select")].map(({ value }, seat) => {
      const name = this.#seats[seat].name.trim().replace(/\s+/g, " ") || unnamed(seat);
      if (!value.startsWith("bot")) return { name, sits: value };
      return { name, sits: "bot", bot: value.slice("bot:".length) || this.#bots[0] };
    });
    const second = players.findIndex(({ name }, seat) => players.slice(0, seat).some((other) => collator.compare(name, other.name) === 0));
    if (second < 0) return players;
    const field = this.#list.querySelectorAll("input")[second];
    field.setAttribute("aria-invalid", "true");
    field.focus();
    throw new Error(`two players are called ${players[second].name}, so give each a name of their own`);
  }

  /** @param {number} seat */
  #row(seat) {
    const player = this.#seats[seat];
    const drawBadge = () => badge({ players: this.#seats }, seat);
    const mark = html("span", {}, drawBadge());
    const name = html("input", {
      value: player.name, maxlength: MAX_NAME, autocomplete: "off", "aria-label": `Name of player ${seat + 1}`,
      oninput: () => {
        player.name = name.value;
        keep("players", this.#usual);
        fill(mark, drawBadge());
        this.#list.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
      },
    });
    const bots = this.#bots.map((bot, i) => [i === 0 ? "bot" : `bot:${bot}`, `Bot, ${bot}`]);
    const kinds = [["here", "Person, this screen"], ...(local ? [] : [["link", "Person, own link"]]), ...bots];
    const kind = html("select", {
      "aria-label": `Who is player ${seat + 1}`,
      onchange: () => {
        player.kind = kind.value;
        keep("players", this.#usual);
      },
    }, kinds.map(([value, label]) => html("option", { value }, label)));
    kind.value = kinds.some(([value]) => value === player.kind) ? player.kind : "bot";
    return html("div", { class: "seat-row" }, mark, name, kind);
  }
}

/**
 * What the server calls a seat that has no name.
 * @param {number} seat
 */
function unnamed(seat) {
  return `Player ${seat + 1}`;
}

/**
 * @param {number} seat
 * @returns {Seat}
 */
function newSeat(seat) {
  return { name: NAMES[seat] ?? unnamed(seat), kind: seat === 0 ? "here" : "bot" };
}
