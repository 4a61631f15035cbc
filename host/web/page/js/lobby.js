// The first screen: pick a game, its players and its options.

import { explain, request } from "./api.js";
import { fill, html } from "./dom.js";
import { games } from "./games.js";
import { icon } from "./icons.js";
import { enterTable, NO_LINKS } from "./invite.js";
import { chosenFile, Options, optionsOf } from "./lobby/options.js";
import { Seats } from "./lobby/seats.js";
import { tableList } from "./lobby/tables.js";
import { local } from "./local.js";
import { count } from "./words.js";

/** @import {Info, Listing} from "./types.js" */

const MAX_FILE_BYTES = 1 << 20;
const TURN_TIMERS = { never: 0, "15 s": 15_000, "30 s": 30_000, "1 min": 60_000, "2 min": 120_000, "5 min": 300_000 };

/**
 * @param {string} [problem] why the visitor is here and not at a table
 * @param {string} [token] of that table, which may yet be reached
 * @param {string} [label] for the button that leads to it
 */
export async function showLobby(problem = "", token = "", label = "Try the link again") {
  const back = token && html("button", { onclick: () => visitTable(token) }, label);
  const arrival = html("p", { class: "notice", role: "alert" }, problem && html("span", {}, problem), back);
  const status = local && html("p", { class: "lede aside", role: "status" }, "Loading the games…");
  const main = html("main", { class: "lobby" },
    html("h1", {}, "The game table"),
    html("p", { class: "lede" }, "Capers for the family, ", !local && "on one screen or several, ", "with bots for any empty chair."),
    status, arrival);
  document.title = "The game table";
  fill(document.body, main);
  scrollTo(0, 0);
  try {
    const [listings, tables] = await Promise.all([request("games"), tableList()]);
    if (status) fill(status, NO_LINKS);
    main.append(tables, new Setup(listings).form);
  } catch (error) {
    status?.remove();
    fill(arrival, explain(error));
    main.append(html("button", { class: "primary start", onclick: () => location.reload() }, "Try again"));
  }
}

/** @param {string} token */
function visitTable(token) {
  history.replaceState(null, "", `#${token}`);
  location.reload();
}

/** The form that opens a table. */
class Setup {
  seats = new Seats();
  options = new Options();
  savedMatch = html("div");
  from = ""; // the token of a saved match to play on from
  speed = html("select", {}, ["slow", "normal", "fast"].map((value) => html("option", { value, selected: value === "normal" }, value)));
  turnTimer = html("select", {}, Object.entries(TURN_TIMERS).map(([label, value]) => html("option", { value }, label)));
  configPicker = filePicker("Use a config file", (file) => this.attempt(() => this.useConfig(file)));
  notice = html("p", { class: "notice", role: "alert" });
  start = html("button", { class: "primary start" });

  /** @param {Listing[]} listings */
  constructor(listings) {
    this.listings = listings;
    this.game = listings[0];
    this.form = html("form", { onsubmit: (/** @type {SubmitEvent} */ event) => this.submit(event) },
      html("div", { class: "shelf", role: "radiogroup", "aria-label": "Game" }, listings.map((game) => gameBox(game, () => this.pick(game)))),
      this.seats.element,
      html("section", { class: "options" }, html("h2", {}, "Options"), this.options.element, this.savedMatch,
        html("label", { class: "option" }, "Speed of play", this.speed),
        html("label", { class: "option" }, "A bot moves for a person after", this.turnTimer), this.configPicker),
      html("footer", {}, this.notice, this.start,
        filePicker("Load a saved or finished match", (file) => this.attempt(() => this.load(file)))));
    this.pick(this.game);
  }

  /**
   * @param {Listing} game
   * @param {{token: string, fileName: string, names: string[]}} [saved] a match to play on from, in place of a new deal
   */
  pick(game, saved) {
    this.game = game;
    this.from = saved?.token ?? "";
    this.form.querySelectorAll("input")[this.listings.indexOf(game)].checked = true;
    this.seats.show(game, saved?.names);
    this.options.show(saved ? [] : optionsOf(game.name));
    this.configPicker.hidden = Boolean(saved);
    fill(this.savedMatch, saved && chosenFile(`Playing on from ${saved.fileName}, with its own options.`, () => this.pick(game)));
    fill(this.start, saved ? "Play on" : "Start the game");
    fill(this.notice);
  }

  /**
   * Runs a task, and shows why it failed if it does.
   * @param {() => Promise<void>} task
   */
  async attempt(task) {
    fill(this.notice);
    try {
      await task();
      return true;
    } catch (error) {
      fill(this.notice, explain(error)).scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  /** @param {File} file */
  async useConfig(file) {
    const { game } = this;
    const { players = this.seats.count, ...config } = await request(`configs/${game.name}?players=${this.seats.count}`, usable(file));
    if (game !== this.game || this.from) return;
    this.options.useFile(file.name, config);
    this.seats.resize(players);
  }

  /** @param {File} file */
  async load(file) {
    const { watch } = await request("replays", usable(file));
    /** @type {Info} */
    const info = await request(`links/${watch}`);
    const game = this.listings.find(({ name }) => name === info.game);
    if (info.over || !game) location.hash = watch;
    else this.pick(game, { token: watch, fileName: file.name, names: info.players.map(({ name }) => name) });
  }

  /** @param {SubmitEvent} event */
  async submit(event) {
    event.preventDefault();
    this.start.disabled = true;
    this.start.disabled = await this.attempt(async () => {
      const players = this.seats.read();
      const match = this.from ? { from: this.from } : { game: this.game.name, config: this.options.read() };
      const timing = { speed: this.speed.value, turnTimerMs: Number(this.turnTimer.value), waitForAll: true, waitForMover: true };
      enterTable(await request("tables", { ...match, ...timing, players, passFirstTurn: true }));
    });
  }
}

/**
 * @param {Listing} game
 * @param {() => void} pick
 */
function gameBox({ name, title, summary, minPlayers, maxPlayers }, pick) {
  const look = Object.hasOwn(games, name) ? { ...games[name], style: name } : { tagline: summary, icon: "cards", style: "plain" };
  return html("label", { class: `box ${look.style}` },
    html("input", { type: "radio", name: "game", value: name, onchange: pick }),
    icon(look.icon), html("b", {}, title), html("span", {}, look.tagline),
    html("small", {}, minPlayers < maxPlayers && `${minPlayers} to `, count(maxPlayers, "player")));
}

/**
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} use
 */
function filePicker(label, use) {
  const input = html("input", {
    type: "file", accept: ".json,.jsonc,.txt,application/json",
    async onchange() {
      if (input.files?.[0]) await use(input.files[0]);
      input.value = ""; // so that the same file, once mended, can be picked again
    },
  });
  return html("label", { class: "button quiet file" }, input, label);
}

/** @param {File} file */
function usable(file) {
  if (file.size === 0) throw new Error("that file is empty");
  if (file.size > MAX_FILE_BYTES) throw new Error(`that file is over the limit of ${MAX_FILE_BYTES >> 10} KiB`);
  return file;
}
