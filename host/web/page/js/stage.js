// The screen of a match, live or replayed: board, prompt, hand, seats and log.

import { classes, fill, html } from "./dom.js";
import { games } from "./games.js";
import { Gate } from "./gate.js";
import { showHelp } from "./help.js";
import { icon } from "./icons.js";
import { Log } from "./log.js";
import { Motion } from "./motion.js";
import { Overflow } from "./overflow.js";
import { plain } from "./plain.js";
import { count } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {AnyGame, Drawing, Frame, Info, Turn} from "./types.js" */
/** @typedef {Omit<Drawing, "prompt"> & {prompt: Child, tools?: Child}} Screen */

/**
 * A button of the top bar.
 * @param {string} name
 * @param {string} label
 * @param {string | (() => void)} act or an address
 */
export function barButton(name, label, act) {
  const face = [icon(name), html("span", {}, label)];
  return typeof act === "string"
    ? html("a", { class: "button quiet", href: act, "aria-label": label }, face)
    : html("button", { class: "quiet", "aria-label": label, onclick: act }, face);
}

export class Stage {
  board = html("div", { class: "board" });
  notice = html("p", { class: "notice", role: "alert" });
  prompt = html("p", { class: "prompt", role: "status", tabindex: -1 });
  about = html("p", { class: "about" });
  actions = html("div", { class: "actions" });
  hand = html("div", { class: "hand" });
  tools = html("div", { class: "tools" });
  seats = html("div", { class: "seats", tabindex: 0, role: "group", "aria-label": "Players" });
  turnsLeft = html("small", { class: "turns-left" });
  log = new Log();
  /** @type {Child} what the help says about the wait */
  helpStatus;
  /** @type {Record<string, unknown>} */
  #config = {};
  #overflows = {
    words: new Overflow(html("div", { class: "words", tabindex: 0, role: "group", "aria-label": "What to do" }, this.notice, this.prompt, this.about)),
    actions: new Overflow(this.actions, "button"),
    hand: new Overflow(this.hand, ".card"),
    seats: new Overflow(this.seats),
  };
  #usualAbout = "";
  #askedAbout = "";
  #offer = "";

  /**
   * @param {Info} info
   * @param {() => void} redraw called when the board's space changes
   * @param {...Child} buttons more for the top bar
   */
  constructor(info, redraw, ...buttons) {
    const drawn = Object.hasOwn(games, info.game);
    this.info = info;
    this.redraw = redraw;
    /** @type {AnyGame} */
    this.game = drawn ? games[info.game] : plain;
    const { words, actions, hand, seats } = this.#overflows;
    // The order of the markup is that of Tab: from the prompt to the buttons, the hand and the board.
    this.root = html("main", { class: `stage ${drawn ? info.game : "plain"}` },
      html("div", { class: "bar" },
        html("h1", {}, icon(this.game.icon), html("span", {}, info.title, this.turnsLeft)),
        barButton("help", "How to play", () => showHelp(this.game, this.info, this.#config, this.helpStatus)),
        ...buttons,
        barButton("home", "Lobby", "./")),
      html("section", { class: "controls", "aria-label": "Your move" }, this.tools, words.parts, actions.parts, hand.parts),
      html("div", { class: "arena" }, this.board),
      html("section", { class: "side", "aria-label": "Players and log" },
        seats.parts, html("div", { class: "log", tabindex: 0, role: "group", "aria-label": "Log" }, this.log.lines)));
    this.gate = new Gate(this.root);
    for (const type of ["click", "focusin", "pointermove"]) this.root.addEventListener(type, (event) => this.#explainTarget(event));
    fill(document.body, this.root);
    new ResizeObserver(() => this.root.isConnected && redraw()).observe(this.board);
    new MutationObserver(() => words.measure()).observe(this.notice, { childList: true });
    document.title = info.title;
  }

  /**
   * Has the game draw a frame.
   * @param {Frame} frame
   * @param {Pick<Turn<any, any, any>, "picked" | "pick" | "play" | "hint" | "cover">} [player] left out if no choice is on offer
   */
  draw(frame, player) {
    const legal = (player && frame.legal) ?? [];
    const choices = legal.map((action, i) => ({ ...frame.scene?.choices?.[i], action, label: frame.labels?.[i] ?? action }));
    this.#config = frame.view?.config ?? {};
    const turnsLeft = this.game !== plain && frame.toMove >= 0 && frame.view.config.maxTurns - frame.view.turns;
    fill(this.turnsLeft, turnsLeft ? `${count(turnsLeft, "turn")} left` : "");
    return this.game.draw({
      info: this.info, frame, view: frame.view, scene: { ...frame.scene, choices },
      space: { width: this.board.clientWidth, height: this.board.clientHeight },
      recall: (kind) => this.log.recall(kind), redraw: this.redraw,
      ...(player ?? { picked: [], hint: "", pick() {}, play() {} }),
    });
  }

  /**
   * Replaces the drawing.
   * @param {Screen} screen
   * @param {string} offer names the decision and how far it has got; the focus outlasts only a redraw of the same one
   */
  show(screen, offer) {
    const focused = document.activeElement;
    const sameOffer = offer === this.#offer;
    this.#offer = offer;

    this.#showBoard(screen.board);
    fill(this.prompt, screen.prompt);
    fill(this.actions, screen.actions);
    fill(this.hand, screen.hand);
    fill(this.tools, screen.tools);
    fill(this.seats, screen.seats);
    this.gate.mark();

    // What was tapped stays explained while others play, as long as it is on the table.
    const stillThere = this.root.querySelector(`[data-about="${CSS.escape(this.#askedAbout)}"]`);
    const asked = stillThere && (sameOffer || !this.actions.querySelector("[data-key]")) ? this.#askedAbout : "";
    if (focused && !focused.isConnected) this.#refocus(focused, sameOffer);
    this.#usualAbout = classes(this.log.captures, screen.about || this.log.news);
    this.explain(asked);
    for (const overflow of Object.values(this.#overflows)) overflow.measure();
    if (!sameOffer) {
      this.#overflows.words.area.scrollTop = 0;
      this.#overflows.hand.reveal(this.hand.querySelector('[aria-pressed="true"]') ? '[aria-pressed="true"]' : "[data-key]");
    }
  }

  /** @param {Element} board */
  #showBoard(board) {
    const old = this.board.querySelector(".scroller");
    const { scrollLeft = 0, scrollTop = 0 } = old ?? {};
    const scroller = fill(this.board, board).querySelector(".scroller");
    scroller?.scrollTo(scrollLeft, scrollTop);
    const followed = scroller?.querySelector("[data-followed]");
    if (!scroller || !followed || scroller.getAttribute("data-follow") === old?.getAttribute("data-follow")) return;
    const [outer, inner] = [scroller, followed].map((element) => element.getBoundingClientRect());
    scroller.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y + inner.height / 2 - outer.y - outer.height / 2);
  }

  /**
   * The focus never moves to a control by itself, so a late Enter presses nothing.
   * @param {Element} lost
   * @param {boolean} sameOffer
   */
  #refocus(lost, sameOffer) {
    const name = sameOffer && lost.hasAttribute("data-key") ? "data-key" : "data-spot";
    const same = this.root.querySelector(`[${name}="${CSS.escape(lost.getAttribute(name) ?? "")}"]`);
    /** @type {HTMLElement} */ (same ?? this.prompt).focus({ preventScroll: true });
  }

  /** @param {Event} event */
  #explainTarget({ type, target }) {
    if (!(target instanceof Element) || !target.isConnected || target.closest(".words, .more")) return;
    const about = target.closest("[data-about]")?.getAttribute("data-about") ?? "";
    if (about || type !== "focusin") this.explain(about);
  }

  /** @param {string} about "" for the usual line */
  explain(about) {
    this.#askedAbout = about;
    this.about.classList.toggle("asked", about !== "");
    const text = about || this.#usualAbout;
    if (this.about.textContent === text) return;
    fill(this.about, text);
    this.#overflows.words.measure();
  }

  /**
   * Plays a frame's events on the drawing of the frame before it.
   * @param {Frame} frame
   * @param {Frame} before
   */
  async animate(frame, before) {
    if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const motion = new Motion(this.root, Math.min(this.info.stepMs * 0.4, 450));
    for (const [i, event] of frame.events.entries()) await this.game.animate?.(event, motion, this.info, before.view, frame.texts[i]);
  }
}
