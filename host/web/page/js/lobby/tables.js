// The tables that this browser has opened, so that their host can get back to them.

import { request } from "../api.js";
import { fill, html } from "../dom.js";
import { keep, recall } from "../storage.js";
import { namesOf } from "../words.js";

/** @import {Info} from "../types.js" */
/** @typedef {{token: string, opened: number}} Opened */

const MOST_TABLES = 20;
const LOOK_UP_MS = 5000; // the lobby waits for the list, so that it moves nothing later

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
export async function tableList() {
  const [heading, list] = [html("summary"), html("ul")];
  const section = html("details", { class: "tables" }, heading, list);
  function recount() {
    fill(heading, `Your tables (${list.childElementCount})`);
    section.hidden = list.childElementCount === 0;
  }
  for (const table of await Promise.all(openedTables().map(lookUp))) {
    if (!table) continue;
    const row = tableRow(table, table.info, () => {
      forgetTable(table.token);
      row.remove();
      recount();
    });
    list.append(row);
  }
  recount();
  return section;
}

/** @param {Opened} table */
async function lookUp(table) {
  try {
    return { ...table, info: /** @type {Info} */ (await request(`links/${table.token}`, undefined, LOOK_UP_MS)) };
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
