// A match in play: follows the stream, and sends the moves of this screen.

import { explain, follow, request, RequestError } from "./api.js";
import { fill, html, pressable } from "./dom.js";
import { icon } from "./icons.js";
import { showInvitations, takeFirstVisit } from "./invite.js";
import { showLobby } from "./lobby.js";
import { badge } from "./pieces.js";
import { barButton, isTick, Stage } from "./stage.js";
import { nameOf } from "./words.js";

/** @import {Frame, Info} from "./types.js" */

const NOBODY = -1;

/**
 * @param {string} token
 * @param {Info} info
 */
export function showLive(token, info) {
  const live = new Live(token, info);
  if (takeFirstVisit(info)) showInvitations(token, live.stage.info);
}

class Live {
  /** @type {Frame | undefined} the frame on screen */
  frame;
  /** @type {string[]} */
  picked = [];
  hint = "";
  holder = NOBODY; // on a shared screen, the seat whose cards are uncovered
  askedAt = 0; // when the mover was asked, by this page's clock
  busy = false; // a move is on its way, or is being animated
  backlog = 0;
  queue = Promise.resolve();

  /**
   * @param {string} token
   * @param {Info} info
   */
  constructor(token, info) {
    this.path = `links/${token}`;
    this.token = token;
    this.stage = new Stage(info, barButton("link", "Links", () => showInvitations(token, this.stage.info)));
    this.stream = follow(token, {
      start: ({ info, past }) => this.enqueue(async () => {
        if (info.deal !== this.stage.info.deal) this.holder = NOBODY;
        this.frame = undefined;
        this.stage.info = info;
        this.stage.resetLog(past);
        this.say("");
      }),
      frame: (frame) => {
        const askedAt = performance.now() - frame.ageMs;
        this.enqueue(() => this.advance(frame, askedAt));
      },
      lost: () => this.say("The connection is lost. Trying again…"),
      gone: (error) => showLobby(explain(error)),
    });
    addEventListener("keydown", (event) => event.key === "Escape" && this.picked.length > 0 && this.pick());
  }

  /**
   * Runs tasks one after another. If one fails, a new stream starts afresh.
   * @param {() => Promise<void>} task
   */
  enqueue(task) {
    this.backlog++;
    this.queue = this.queue.then(task).catch((error) => {
      if (error instanceof RequestError) this.stream.reconnect();
      else reportError(error);
    }).finally(() => this.backlog--);
  }

  /**
   * @param {Frame} frame
   * @param {number} askedAt
   */
  async advance(frame, askedAt) {
    const { stage } = this;
    stage.addToLog([frame]);
    if (this.frame && isTick(frame) && !frame.halted) {
      // Redrawing every second would pull the board from under a finger.
      Object.assign(this.frame, { index: frame.index, view: { ...frame.view, seat: this.frame.view.seat } });
      stage.game.showClock?.(frame.view, stage.root);
      return;
    }
    this.setBusy(true);
    if (this.frame) this.say("");
    if (this.frame && this.backlog < 4) await stage.animate(frame, this.frame);
    this.askedAt = askedAt;
    await this.present(frame);
  }

  /**
   * Draws a frame. A shared screen's stream is a spectator's, so a seat's
   * cards reach the page only while their owner has them uncovered.
   * @param {Frame} frame
   */
  async present(frame) {
    const { info, game } = this.stage;
    if (info.seats.length > 1) {
      const { toMove, turn } = frame.view;
      const ours = info.seats.includes(toMove);
      if (!game.secretHands) this.holder = ours ? toMove : NOBODY;
      else if (this.holder !== toMove && (ours || toMove === NOBODY || this.holder !== turn)) this.holder = NOBODY;
      if (this.holder !== frame.view.seat) {
        frame = await request(`${this.path}/entries/${frame.index}?deal=${info.deal}&seat=${this.holder}`);
      }
    }
    this.frame = frame;
    this.picked = [];
    this.hint = "";
    this.setBusy(false);
    this.draw();
  }

  draw() {
    const { stage, frame } = this;
    if (!frame) return;
    const { info, game } = stage;
    const { toMove } = frame.view;
    const over = toMove === NOBODY || frame.halted;
    const ours = !over && info.seats.includes(toMove);
    const covered = ours && frame.view.seat !== toMove;
    const drawing = game.draw({
      info, ours, view: frame.view, scene: over ? { ...frame.scene, choices: [] } : frame.scene,
      picked: this.picked, hint: this.hint, waitedMs: performance.now() - this.askedAt,
      pick: (...picked) => this.pick(...picked),
      play: (action) => this.send("play", { seat: toMove, action }),
    });
    const prompt = drawing.prompt || (covered ? `Pass the screen to ${nameOf(info, toMove)}.` : `${nameOf(info, toMove)} is playing…`);
    if (over) {
      stage.show({ ...drawing, prompt: stage.ending(frame), hand: null, actions: this.endingButtons(frame) });
    } else {
      stage.show({
        ...drawing,
        prompt: [badge(info, toMove), html("span", {}, prompt, !drawing.prompt && html("small", {}, stage.news))],
        hand: covered ? this.curtain(toMove) : drawing.hand,
        tools: this.tools(frame),
      });
    }
    const waitsFor = over ? "over" : !ours ? "others" : frame.forced ? "forced" : "you";
    Object.assign(stage.root.dataset, { waitsFor, deal: info.deal, index: frame.index });
    document.title = `${ours ? "Your move · " : ""}${game.title}`;
  }

  /** @param {number} seat */
  curtain(seat) {
    const uncover = () => this.enqueue(async () => {
      if (this.frame?.view.toMove !== seat) return;
      this.holder = seat;
      await this.present(this.frame);
    });
    return html("div", { class: "curtain" }, icon("hidden"), html("p", {}, "Everyone else, look away."),
      html("button", { class: "primary", ...pressable("uncover", uncover) }, `Show ${nameOf(this.stage.info, seat)}’s cards`));
  }

  /** @param {Frame} frame */
  tools(frame) {
    const button = (/** @type {string} */ name, /** @type {string} */ label, /** @type {() => void} */ act) =>
      html("button", { class: "quiet", "aria-label": label, ...pressable(name, act) }, icon(name), html("span", {}, label));
    return [
      frame.undoable && button("undo", "Undo", () => this.send("undo")),
      frame.scene.choices.length > 0 && !frame.forced && button("hint", "Hint", () => this.askForHint()),
    ];
  }

  /** @param {Frame} frame */
  endingButtons(frame) {
    const { info } = this.stage;
    const mayRematch = info.seats.length > 0 || info.players.every(({ sits }) => sits === "bot");
    return [
      mayRematch && html("button", { class: "primary", ...pressable("rematch", () => this.send("rematch")) }, "Rematch"),
      !frame.halted && [
        html("a", { class: "button", href: `#${this.token}/replay` }, "Step through"),
        html("a", { class: "button", href: `api/${this.path}/record?deal=${info.deal}`, download: true }, "Download"),
      ],
    ];
  }

  /** @param {...string} picked */
  pick(...picked) {
    if (this.busy) return;
    this.picked = picked;
    this.draw();
  }

  /**
   * Sends a request that the stream will answer with a frame.
   * @param {"play" | "undo" | "rematch"} what
   * @param {{seat: number, action: string}} [move]
   */
  async send(what, move) {
    if (this.busy || !this.frame) return;
    const { frame } = this;
    this.setBusy(true);
    try {
      await request(`${this.path}/${what}`, { deal: this.stage.info.deal, at: frame.index, ...move });
    } catch (error) {
      if (this.frame === frame) this.setBusy(false);
      const overtaken = error instanceof RequestError && error.status === 409 && what !== "undo";
      if (!overtaken) this.say(explain(error));
    }
  }

  async askForHint() {
    const { frame } = this;
    try {
      const { action } = await request(`${this.path}/hint`);
      if (this.frame !== frame || this.busy) return;
      this.hint = action;
      this.pick();
    } catch (error) {
      if (this.frame === frame) this.say(explain(error));
    }
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.busy = busy;
    this.stage.root.toggleAttribute("data-busy", busy);
  }

  /** @param {string} text */
  say(text) {
    fill(this.stage.notice, text);
  }
}
