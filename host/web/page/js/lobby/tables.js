// The tables that this browser has opened or joined, so that there is a way back to them.
// Only a person removes one: a server that lacks it today may have been started on the wrong folder.
// The static page lists all that it stores, since a table that it forgot could not be reached.

import { request } from "../api.js";
import { fill, html } from "../dom.js";
import { local } from "../local.js";
import { keep, recall } from "../storage.js";
import { namesOf } from "../words.js";

/** @import {Info} from "../types.js" */
/** @typedef {{token: string, opened: number}} Opened */

const [OWNED, JOINED] = ["tables", "joined"]; // apart, since nobody can send an owner their link again
const MOST_TABLES = 20; // in each list
const LOOK_UP_MS = 5000; // the lobby waits for the list, so that it moves nothing later

/**
 * @param {string} list
 * @returns {Opened[]} the latest first
 */
function tablesIn(list) {
  return recall(list).filter((table) => /^\w+$/.test(table?.token ?? "") && Number.isFinite(table.opened));
}

/**
 * @param {string} token
 * @param {boolean} owner
 */
export function rememberTable(token, owner) {
  const list = owner ? OWNED : JOINED;
  const known = tablesIn(list);
  if (known.every((table) => table.token !== token)) keep(list, [{ token, opened: Date.now() }, ...known].slice(0, MOST_TABLES));
}

/** @param {string} token */
export function forgetTable(token) {
  for (const list of [OWNED, JOINED]) keep(list, tablesIn(list).filter((table) => table.token !== token));
}

/** Lists those that the server has just now. It is hidden while there are none. */
export async function tableList() {
  const [heading, list] = [html("summary"), html("ul")];
  const section = html("details", { class: "tables" }, heading, list);
  function recount() {
    fill(heading, `Your tables (${list.childElementCount})`);
    section.hidden = list.childElementCount === 0;
  }
  /** @type {Opened[]} */
  const tables = local ? await request("stored") : [OWNED, JOINED].flatMap(tablesIn);
  tables.sort((a, b) => b.opened - a.opened);
  const infos = await Promise.all(tables.map(({ token }) => request(`links/${token}`, undefined, LOOK_UP_MS).catch(() => undefined)));
  for (const [i, table] of tables.entries()) {
    if (!infos[i]) continue;
    const row = tableRow(table, infos[i], () => {
      forgetTable(table.token);
      row.remove();
      recount();
    });
    list.append(row);
  }
  recount();
  return section;
}

/**
 * @param {Opened} table
 * @param {Info} info
 * @param {() => void} forget
 */
function tableRow({ token, opened }, info, forget) {
  const role = info.owner ? "" : info.seats.length > 0 ? `, as ${namesOf(info, info.seats)}` : ", watching";
  const label = `${info.title} with ${namesOf(info, info.players.map((_, seat) => seat))}${role}`;
  const when = new Date(opened).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html("li", {},
    html("a", { href: `#${token}` }, label, html("small", {}, when)),
    !local && html("button", { class: "quiet", "aria-label": `Forget ${label}, ${when}`, onclick: forget }, "Forget"));
}
