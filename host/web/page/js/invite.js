// The links of a table, who has joined it, a bot for whoever is missing, and its deletion.

import { download, explain, request } from "./api.js";
import { fill, html, showDialog } from "./dom.js";
import { forgetTable, rememberTable } from "./lobby/tables.js";
import { local } from "./local.js";
import { badge } from "./pieces.js";
import { nameOf, namesOf } from "./words.js";

/** @import {Info, Listing, Player, Tokens} from "./types.js" */

export const NO_LINKS = "This page has no server, so it has no links for other screens. Its matches are kept in this browser.";

/** @type {Panel | undefined} the latest to be opened */
let panel;

/**
 * Remembers a new table in this browser, and goes to it.
 * @param {Tokens} tokens
 */
export function enterTable({ owner, away }) {
  rememberTable(owner, true);
  history.pushState({ uninvited: Object.keys(away).length > 0 }, "", `#${owner}`);
  location.reload();
}

/**
 * Reports, once, that this tab has just opened the table and has links to send.
 * @param {Info} info
 */
export function takeFirstVisit(info) {
  const first = info.owner && history.state?.uninvited === true;
  history.replaceState(null, "");
  return first;
}

/**
 * @param {string} token this screen's own
 * @param {Info} info
 */
export function showInvitations(token, info) {
  panel = new Panel(token, info);
}

/**
 * Keeps an open panel up to date.
 * @param {Info} info
 */
export function updateInvitations(info) {
  if (panel?.dialog.open) panel.update(info);
}

class Panel {
  notice = html("p", { class: "notice", role: "alert" });
  waiting = html("p", { role: "status" });

  /**
   * @param {string} token
   * @param {Info} info
   */
  constructor(token, info) {
    this.game = info.game;
    this.path = `links/${token}`;
    this.people = info.players.flatMap(({ sits }, seat) => (sits === "bot" ? [] : [new Person(info, seat, (toBot) => this.attempt(() => this.handOver(seat, toBot)))]));
    const caution = info.owner && "Whoever has a player’s link plays that seat and sees its cards, so send each link to its owner alone.";
    this.dialog = showDialog(local ? "Players" : "Players and links",
      (local || caution) && html("p", {}, local ? NO_LINKS : caution),
      this.notice,
      this.people.map(({ element }) => element),
      this.waiting,
      !local && ownLinks(token, info),
      html("p", { class: "aside" }, "If you close this tab, the lobby in this browser leads back here."),
      info.deal > 1 && html("p", {}, html("a", download(`${this.path}/record?deal=${info.deal - 1}`), "Download the previous match")),
      info.owner && deletion(() => this.attempt(() => deleteTable(token))));
    this.update(info);
    if (info.owner) this.attempt(() => this.fetchLinks());
  }

  /** @param {Info} info */
  update(info) {
    for (const person of this.people) person.update(info);
    // The line keeps its place, so that nothing moves under a finger.
    if (info.waiting) fill(this.waiting, info.realTime ? "The clock waits for everyone to join, and starts with the first move." : "The game waits for everyone to join.");
    else if (this.waiting.textContent) fill(this.waiting, "Every seat is taken, so the game is on.");
  }

  async fetchLinks() {
    /** @type {Tokens} */
    const { away } = await request(`${this.path}/invites`);
    for (const person of this.people) person.showLink(away[person.seat]);
  }

  /**
   * @param {number} seat
   * @param {boolean} toBot the game's usual one, or else back to the person
   */
  async handOver(seat, toBot) {
    /** @type {Listing[]} */
    const listings = toBot ? await request("games") : [];
    const bot = listings.find(({ name }) => name === this.game)?.bots[0] ?? "";
    await request(`${this.path}/seat`, { seat, bot });
  }

  /** @param {() => Promise<unknown>} task */
  attempt(task) {
    fill(this.notice);
    task().catch((error) => fill(this.notice, explain(error)).scrollIntoView({ block: "nearest" }));
  }
}

/**
 * The links of this screen and of spectators.
 * @param {string} token
 * @param {Info} info
 */
function ownLinks(token, info) {
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const label = info.seats.length > 0 ? `This screen (${namesOf(info, info.seats)})` : "The host";
  return [
    (info.owner || info.seats.length > 0) && linkRow(label, token),
    linkRow("Spectators", info.watch),
    isLoopback && html("p", { class: "aside" }, "These links work on this computer only. For phones, start the server with -addr :8080 and open it by this computer’s network address."),
  ];
}

/**
 * A button that asks first. The second click of a double click does nothing.
 * @param {() => void} confirmed
 */
function deletion(confirmed) {
  const element = html("div", { class: "deletion" });
  const button = (/** @type {string} */ label, /** @type {() => void} */ act, style = "") =>
    html("button", { class: style, onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || act() }, label);
  const offer = button("Delete this table…", () => {
    fill(element, html("p", { role: "alert" }, "Delete it for everyone, with its matches and links? That cannot be undone."),
      cancel, button("Delete for good", confirmed, "danger"));
    cancel.focus();
    element.scrollIntoView({ block: "nearest" });
  });
  const cancel = button("Keep it", () => {
    fill(element, offer);
    offer.focus();
  });
  return fill(element, offer);
}

/** @param {string} token the owner's */
async function deleteTable(token) {
  await request(`links/${token}/delete`, {});
  forgetTable(token);
  location.replace("./");
}

/** The row of a person's seat. It changes in place, and so keeps the focus. */
class Person {
  status = html("span", { class: "presence", role: "status" });
  hasBot = false;

  /**
   * @param {Info} info
   * @param {number} seat
   * @param {(toBot: boolean) => void} handOver
   */
  constructor(info, seat, handOver) {
    this.seat = seat;
    this.name = nameOf(info, seat);
    this.button = html("button", { onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || handOver(!this.hasBot) });
    this.element = html("div", { class: "invitation", "data-person": seat },
      html("div", { class: "person" }, badge(info, seat), html("span", {}, html("b", {}, this.name), this.status), this.button));
  }

  /** @param {Info} info */
  update(info) {
    const player = info.players[this.seat];
    const isOurs = info.seats.includes(this.seat);
    this.hasBot = Boolean(player.bot);
    const presence = isOurs ? "At this screen" : presenceOf(player);
    if (this.status.textContent !== presence) fill(this.status, presence);
    this.status.classList.toggle("present", isOurs || Boolean(player.present));
    const label = this.hasBot ? "Stop the bot" : "Let a bot play";
    fill(this.button, label).setAttribute("aria-label", `${label}: ${this.name}`);
    this.button.hidden = !info.owner || isOurs || Boolean(player.present);
  }

  /** @param {string | undefined} token */
  showLink(token) {
    if (token) this.element.append(...linkControls(this.name, token));
  }
}

/** @param {Player} player */
function presenceOf({ bot, present, joined }) {
  if (bot) return "A bot stands in";
  if (present) return "Here";
  return joined ? "Away" : "Not joined yet";
}

/**
 * @param {string} label
 * @param {string} token
 */
function linkRow(label, token) {
  return html("div", { class: "invitation" }, html("b", {}, label), linkControls(label, token));
}

/**
 * @param {string} label
 * @param {string} token
 */
function linkControls(label, token) {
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
  return [field, copy];
}
