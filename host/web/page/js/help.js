// How to play: the game's own paragraphs, this table's options, and the server's line on each card.

import { html, showDialog } from "./dom.js";
import { optionsOf } from "./lobby/options.js";

/** @import {Child} from "./dom.js" */
/** @import {AnyGame, Info} from "./types.js" */

const AT_THE_TABLE = [
  "Point at any card, or reach it with Tab, to read what it does. A tap does the same for a greyed card, another player’s card or a line of the log.",
  "A countdown shows whenever the table is about to act for you.",
  "Hint marks the move that a bot would make. Undo, at a table with one person, takes back your last choice and all that followed it.",
];

/**
 * @param {AnyGame} game
 * @param {Info} info
 * @param {Record<string, unknown>} config
 * @param {Child} status whether the table waits meanwhile
 */
export function showHelp(game, info, config, status) {
  const options = optionsOf(info.game).filter((option) => config[option.field] && config[option.field] !== option.default)
    .map(({ field, title, type }) => (type === "boolean" ? title : `${title}: ${config[field]}`));
  const terms = Object.entries(info.terms).filter(([name]) => game.inHelp?.(name) ?? true)
    .map(([, { title, help }]) => [html("b", {}, `${title}: `), help]);
  const sections = { "The aim": info.summary ? [info.summary] : [], ...game.help, "Options in this game": options, "What each thing does": terms, "At the table": AT_THE_TABLE };
  const dialog = showDialog(`How to play ${info.title}`, Object.entries(sections).map(([heading, lines]) =>
    lines.length > 0 && html("section", {}, html("h3", {}, heading), html("ul", {}, lines.map((line) => html("li", {}, line))))));
  dialog.querySelector(".heading")?.append(html("p", { class: "aside" }, status));
}
