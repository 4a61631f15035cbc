// The first screen: pick a game, its players and its options.

import { explain, request } from "./api.js";
import { fill, html } from "./dom.js";
import { games } from "./games.js";
import { icon } from "./icons.js";
import { enterTable } from "./invite.js";
import { badge } from "./pieces.js";

/** @import {Option, Player} from "./types.js" */
/** @typedef {{name: string, config: object}} ConfigFile */

const MAX_NAME = 20;
const MAX_FILE_BYTES = 1 << 20;
const NAMES = ["Alex", "Bea", "Cosmo", "Dot", "Ezra", "Fern"];
const SITS = { here: "Person, this screen", link: "Person, own link", bot: "Bot" };

/** @param {string} [problem] why the visitor is here and not at a table */
export function showLobby(problem = "") {
  let name = "heist";
  /** @type {Player[]} */
  const players = NAMES.map((name, seat) => ({ name, sits: seat === 0 ? "here" : "bot" }));
  let playerCount = 3;
  /** @type {ConfigFile | undefined} */
  let file;

  const notice = html("p", { class: "notice", role: "alert" }, problem);
  const seats = html("div", { class: "seat-list" });
  const options = html("div", { class: "option-list" });
  const size = html("select", { id: "size", onchange: () => resize(Number(size.value)) });
  const speed = html("select", {}, ["slow", "normal", "fast"].map((value) => html("option", { value, selected: value === "normal" }, value)));

  /** @param {number} wanted */
  function resize(wanted) {
    const [fewest, most] = games[name].players;
    playerCount = Math.max(fewest, Math.min(wanted, most));
    const sizes = Array.from({ length: most - fewest + 1 }, (_, i) => fewest + i);
    fill(size, sizes.map((n) => html("option", { value: n, selected: n === playerCount }, `${n} players`)));
    fill(seats, players.slice(0, playerCount).map((_, seat) => seatRow(players, seat)));
  }

  /** @param {ConfigFile | undefined} chosen */
  function drawOptions(chosen) {
    file = chosen;
    fill(options, file
      ? html("p", { class: "option" }, `The options come from ${file.name}.`,
        html("button", { type: "button", onclick: () => drawOptions(undefined) }, "Remove"))
      : games[name].options.map(optionRow));
  }

  /** @param {() => Promise<void>} task */
  function attempt(task) {
    fill(notice);
    return task().catch((error) => fill(notice, explain(error)).scrollIntoView({ block: "nearest" }));
  }

  /** @param {File} chosen */
  async function useConfig(chosen) {
    const config = await request(`configs/${name}`, withinLimit(chosen));
    drawOptions({ name: chosen.name, config });
    resize(config.players);
  }

  const start = html("button", { class: "primary start" }, "Start the game");
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    const config = { ...(file?.config ?? readOptions(options)), players: playerCount };
    await attempt(async () => {
      enterTable(await request("tables", { game: name, config, players: players.slice(0, playerCount), speed: speed.value }));
    });
    start.disabled = notice.textContent === "";
  }

  /** @param {string} picked */
  function pickGame(picked) {
    name = picked;
    resize(playerCount);
    drawOptions(undefined);
  }

  pickGame(name);
  document.title = "The game table";
  fill(document.body, html("main", { class: "lobby" },
    html("h1", {}, "The game table"),
    html("p", { class: "lede" }, "Three capers for the family, on one screen or several, with bots for any empty chair."),
    html("form", { onsubmit: submit },
      html("div", { class: "shelf", role: "radiogroup", "aria-label": "Game" }, Object.keys(games).map((key) => gameBox(key, key === name, pickGame))),
      html("section", {}, html("h2", {}, html("label", { for: "size" }, "Who is playing?"), size), seats),
      html("section", {}, html("h2", {}, "Options"), options,
        html("label", { class: "option" }, "Speed of play", speed),
        filePicker("Use a config file", (chosen) => attempt(() => useConfig(chosen)))),
      html("footer", {}, notice, start,
        filePicker("Load a finished match", (chosen) => attempt(async () => enterTable(await request("replays", withinLimit(chosen)))))))));
}

/**
 * @param {string} name
 * @param {boolean} checked
 * @param {(name: string) => void} pick
 */
function gameBox(name, checked, pick) {
  const { title, tagline, players, icon: picture } = games[name];
  return html("label", { class: `box ${name}` },
    html("input", { type: "radio", name: "game", value: name, checked, onchange: () => pick(name) }),
    icon(picture), html("b", {}, title), html("span", {}, tagline), html("small", {}, `${players[0]} to ${players[1]} players`));
}

/**
 * @param {Player[]} players edited in place
 * @param {number} seat
 */
function seatRow(players, seat) {
  const player = players[seat];
  const mark = html("span", {}, badge({ players }, seat));
  const name = html("input", {
    value: player.name, maxlength: MAX_NAME, autocomplete: "off", "aria-label": `Name of player ${seat + 1}`,
    oninput() {
      player.name = name.value;
      fill(mark, badge({ players }, seat));
    },
  });
  const sits = html("select", { "aria-label": `Who is player ${seat + 1}`, onchange: () => Object.assign(player, { sits: sits.value }) },
    Object.entries(SITS).map(([value, label]) => html("option", { value, selected: value === player.sits }, label)));
  return html("div", { class: "seat-row" }, mark, name, sits);
}

/** @param {Option} option */
function optionRow({ field, label, type, placeholder, on }) {
  return html("label", { class: "option" }, label, html("input", { name: field, type, placeholder, checked: on, min: type === "number" && 1 }));
}

/** @param {HTMLElement} list */
function readOptions(list) {
  const set = [...list.querySelectorAll("input")].filter((input) => (input.type === "checkbox" ? input.checked : input.value));
  return Object.fromEntries(set.map((input) => [input.name, input.type === "checkbox" || input.valueAsNumber]));
}

/**
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} use
 */
function filePicker(label, use) {
  const input = html("input", {
    type: "file", accept: ".json,application/json",
    async onchange() {
      if (input.files?.[0]) await use(input.files[0]);
      input.value = ""; // so that the same file, once mended, can be picked again
    },
  });
  return html("label", { class: "button quiet file" }, input, label);
}

/** @param {File} file */
function withinLimit(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`that file is over the limit of ${MAX_FILE_BYTES >> 10} KiB`);
  return file;
}
