// The tables that this browser has opened, so that their host can get back to them.

import { request } from "../api.js";
import { html } from "../dom.js";
import { keep, recall } from "../storage.js";
import { namesOf } from "../words.js";

/** @import {Info} from "../types.js" */
/** @typedef {{token: string, opened: number}} Opened */

const MOST_TABLES = 20;

/** @returns {Opened[]} the latest first */
function openedTables() {
  return recall("tables").filter((table) => /^\w+$/.test(table?.token ?? "") && Number.isFinite(table.opened));
}

/** @param {string} token the owner's */
export function rememberTable(token) {
  keep("tables", [{ token, opened: Date.now() }, ...openedTables()].slice(0, MOST_TABLES));
}

/** @param {string} token */
function forgetTable(token) {
  keep("tables", openedTables().filter((table) => table.token !== token));
}

/** Lists the tables that the server still has. It is hidden while there are none. */
export function tableList() {
  const list = html("ul");
  const section = html("section", { class: "tables", hidden: true }, html("h2", {}, "Your tables"), list);
  Promise.all(openedTables().map(lookUp)).then((tables) => {
    for (const table of tables) {
      if (!table) continue;
      const row = tableRow(table, table.info, () => {
        forgetTable(table.token);
        row.remove();
        section.hidden = list.childElementCount === 0;
      });
      list.append(row);
    }
    section.hidden = list.childElementCount === 0;
  });
  return section;
}

/** @param {Opened} table */
async function lookUp(table) {
  try {
    return { ...table, info: /** @type {Info} */ (await request(`links/${table.token}`)) };
  } catch (error) {
    if (/** @type {{status: number}} */ (error).status === 404) forgetTable(table.token);
    return undefined;
  }
}

/**
 * @param {Opened} table
 * @param {Info} info
 * @param {() => void} forget
 */
function tableRow({ token, opened }, info, forget) {
  const label = `${info.title} with ${namesOf(info, info.players.map((_, seat) => seat))}`;
  const when = new Date(opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html("li", {},
    html("a", { href: `#${token}` }, label, html("small", {}, when)),
    html("button", { class: "quiet", "aria-label": `Forget ${label}, ${when}`, onclick: forget }, "Forget"));
}
