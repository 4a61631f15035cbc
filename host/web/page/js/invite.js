// The links of a table. Only the tab that opened it knows the other players'.

import { html, showDialog } from "./dom.js";
import { badge } from "./pieces.js";
import { nameOf, namesOf } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {Info, Tokens} from "./types.js" */

/**
 * Remembers a new table's links for this tab, and goes to the table.
 * @param {Tokens} tokens
 */
export function enterTable(tokens) {
  if (Object.keys(tokens.away).length > 0) {
    sessionStorage.setItem(tokens.watch, JSON.stringify(tokens.away));
    sessionStorage.setItem("uninvited", tokens.watch);
  }
  location.hash = tokens.here ?? tokens.watch;
}

/**
 * Reports, once, that this tab has just opened the table and has links to send.
 * @param {Info} info
 */
export function takeFirstVisit(info) {
  const first = sessionStorage.getItem("uninvited") === info.watch;
  sessionStorage.removeItem("uninvited");
  return first;
}

/**
 * @param {string} token this screen's own
 * @param {Info} info
 */
export function showInvitations(token, info) {
  /** @type {[string, string][]} */
  const away = Object.entries(JSON.parse(sessionStorage.getItem(info.watch) ?? "{}"));
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  showDialog("Links to this table",
    html("p", {}, "Whoever has a player’s link plays that seat and sees its cards, so send each link to its owner alone."),
    away.map(([seat, theirs]) => row(badge(info, Number(seat)), nameOf(info, Number(seat)), theirs)),
    info.seats.length > 0 && row(null, `This screen (${namesOf(info, info.seats)})`, token),
    row(null, "Spectators", info.watch),
    isLocal && html("p", { class: "aside" }, "These links work on this computer only. For phones, start the server with -addr :8080 and open it by this computer’s network address."),
    info.deal > 1 && html("p", {}, html("a", { href: `api/links/${token}/record?deal=${info.deal - 1}`, download: true }, "Download the previous match")));
}

/**
 * @param {Child} mark
 * @param {string} label
 * @param {string} token
 */
function row(mark, label, token) {
  const url = new URL(`#${token}`, location.href).href;
  const field = html("input", { readonly: true, value: url, "aria-label": `Link for ${label}`, onfocus: () => field.select() });
  const copy = html("button", {
    "aria-label": `Copy the link for ${label}`,
    async onclick() {
      field.select();
      // A page served over plain HTTP to another machine has only the older call.
      const copied = await navigator.clipboard?.writeText(url).then(() => true, () => false) || document.execCommand("copy");
      if (copied) copy.textContent = "Copied";
    },
  }, "Copy");
  return html("div", { class: "invitation" }, html("b", {}, mark, label), field, copy);
}
