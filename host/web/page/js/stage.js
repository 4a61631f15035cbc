// The screen of a match, live or replayed: board, prompt, hand, seats and log.

import { fill, html, showDialog } from "./dom.js";
import { games } from "./games.js";
import { icon } from "./icons.js";
import { Motion } from "./motion.js";

/** @import {Child} from "./dom.js" */
/** @import {Drawing, Frame, Info, Moment} from "./types.js" */

const LOG_LINES = 300;

/**
 * Reports whether only the clock ran.
 * @param {Moment} moment
 */
export function isTick({ events }) {
  return events.length > 0 && events.every(({ kind }) => kind === "clock-ran" || kind === "beeped");
}

/**
 * A button of the top bar. A narrow screen shows only its icon.
 * @param {string} name
 * @param {string} label
 * @param {() => void} act
 */
export function barButton(name, label, act) {
  return html("button", { class: "quiet", "aria-label": label, onclick: act }, icon(name), html("span", {}, label));
}

export class Stage {
  board = html("div", { class: "board" });
  prompt = html("p", { class: "prompt", role: "status", tabindex: -1 });
  actions = html("div", { class: "actions" });
  hand = html("div", { class: "hand" });
  tools = html("div", { class: "tools" });
  seats = html("div", { class: "seats" });
  log = html("div", { role: "log", "aria-label": "What has happened" });
  notice = html("p", { class: "notice", role: "alert" });
  #lastWasUndo = false;
  #focusWanted = false;

  /**
   * @param {Info} info
   * @param {...Child} buttons more for the top bar
   */
  constructor(info, ...buttons) {
    this.info = info;
    this.game = games[info.game];
    const help = () => showDialog(`How to play ${this.game.title}`, html("ul", {}, this.game.help.map((line) => html("li", {}, line))));
    this.root = html("main", { class: `stage ${info.game}` },
      html("div", { class: "arena" }, this.board),
      html("section", { class: "controls", "aria-label": "Your move" },
        this.notice, html("div", { class: "ask" }, this.prompt, this.tools), this.hand, this.actions),
      this.seats,
      html("div", { class: "log", tabindex: 0 }, this.log));
    const bar = html("header", { class: "bar" },
      html("h1", {}, icon(this.game.icon), this.game.title),
      barButton("help", "How to play", help),
      ...buttons,
      html("a", { class: "button quiet", href: "./", "aria-label": "Lobby" }, icon("home"), html("span", {}, "Lobby")));
    fill(document.body, bar, this.root);
    document.title = this.game.title;
  }

  /**
   * Replaces the drawing, and keeps the keyboard's place in it.
   * @param {Omit<Drawing, "prompt"> & {prompt: Child, tools?: Child}} drawing
   */
  show(drawing) {
    const focused = document.activeElement;
    const key = focused?.getAttribute("data-key");
    if (key) this.#focusWanted = focused?.matches(":focus-visible") ?? false;
    else if (focused !== this.prompt) this.#focusWanted = false;

    const { scrollLeft, scrollTop } = this.board.querySelector(".scroller") ?? this.board;
    fill(this.board, drawing.board).querySelector(".scroller")?.scrollTo(scrollLeft, scrollTop);
    fill(this.prompt, drawing.prompt);
    fill(this.actions, drawing.actions);
    fill(this.hand, drawing.hand);
    fill(this.tools, drawing.tools);
    fill(this.seats, drawing.seats);
    if (this.#focusWanted) this.#refocus(key ?? "");
  }

  /** @param {string} key */
  #refocus(key) {
    // After a card is picked, the next thing to press is its target.
    const targets = this.root.querySelector('[aria-pressed="true"]') ? [".board [data-key].target", ".actions [data-key]"] : [];
    const wishes = ["[data-hinted]", ...targets, `[data-key="${CSS.escape(key)}"]`,
      ".board .target", ".actions .primary", ".hand [data-key]", ".actions [data-key]"];
    const next = wishes.map((wish) => this.root.querySelector(wish)).find(Boolean) ?? this.prompt;
    /** @type {HTMLElement} */ (next).focus({ preventScroll: next === this.prompt });
  }

  /**
   * Plays a frame's events on the drawing of the frame before it.
   * @param {Frame} frame
   * @param {Frame} before
   */
  async animate(frame, before) {
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const motion = new Motion(this.root, Math.min(this.info.stepMs * 0.4, 450));
    for (const event of frame.events) await this.game.animate(event, motion, this.info, before.view);
  }

  /** The latest thing that the log tells of. */
  get news() {
    return [...this.log.querySelectorAll(":not(.turn-began)")].at(-1)?.textContent;
  }

  /** @param {Moment[]} moments */
  resetLog(moments) {
    fill(this.log);
    this.addToLog(moments);
  }

  /** @param {Moment[]} moments */
  addToLog(moments) {
    for (const { undo = false, events } of moments) {
      if (undo && !this.#lastWasUndo) this.log.append(html("p", { class: "turn-began" }, "The last move is taken back"));
      this.#lastWasUndo = undo;
      for (const [i, event] of events.entries()) {
        const line = this.game.tell(event, this.info, events[i - 1]);
        if (line) this.log.append(html("p", { class: event.kind === "turn-began" && `turn-began seat-${event.seat}` }, line));
      }
    }
    while (this.log.childElementCount > LOG_LINES) this.log.firstElementChild?.remove();
  }

  /**
   * The prompt for a match that has ended.
   * @param {Frame} frame
   */
  ending({ view, halted }) {
    const [headline, sentence] = halted
      ? ["The match has stopped", "It reached this table's limit on length."]
      : this.game.ending(view, this.info);
    return html("span", { class: "ending" },
      icon(view.outcome.winners.length > 0 ? "trophy" : "hourglass"),
      html("small", {}, "Game over"), html("strong", {}, headline), html("span", {}, sentence));
  }
}
