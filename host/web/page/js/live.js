// A match in play: follows the stream, and sends the moves of this screen.

import { explain, follow, request, RequestError } from "./api.js";
import { Countdown } from "./countdown.js";
import { fill, pressable } from "./dom.js";
import { showInvitations, takeFirstVisit, updateInvitations } from "./invite.js";
import { showLobby } from "./lobby.js";
import { rememberTable } from "./lobby/tables.js";
import { local } from "./local.js";
import { isTick } from "./log.js";
import { absence, curtain, endingScreen, toolButton, waitingScreen } from "./panels.js";
import { badge } from "./pieces.js";
import { barButton, Stage } from "./stage.js";
import { nameOf, percent } from "./words.js";

/** @import {Change} from "./gate.js" */
/** @import {Frame, Info, Moment} from "./types.js" */

const NOBODY = -1;
const MOST_ANIMATED = 3; // frames behind, beyond which the page skips ahead
const CHANCE_AFTER_MS = 400; // a hint that is followed at once needs none
const PAUSED = "The table is paused from another tab or screen, until that one is done reading.";

/**
 * @param {string} token
 * @param {Info} info
 */
export function showLive(token, info) {
  rememberTable(token, info.owner);
  const live = new Live(token, info);
  if (takeFirstVisit(info)) showInvitations(token, live.stage.info);
}

/**
 * Turns a delay that has just arrived into a time on this page's clock.
 * @param {{dueMs?: number}} message
 */
function dueAtOf({ dueMs }) {
  return dueMs === undefined ? undefined : performance.now() + dueMs;
}

class Live {
  /** @type {Frame | undefined} the frame on screen */
  frame;
  /** @type {Frame | undefined} the same as the stream sent it, which on a shared screen has no secret */
  streamed;
  /** @type {unknown} the view that arrived last, which may be ahead of the screen */
  newest;
  hides = 0; // counts the presses of Hide
  presented = 0; // counts the frames shown
  viewer = NOBODY; // the seat whose secrets that frame shows
  /** @type {string[]} */
  picked = [];
  hint = "";
  sent = ""; // the action on its way, or "undo" or "rematch"
  peeking = false; // the curtain was lifted during a countdown
  holding = false;
  countdown = new Countdown();
  backlog = 0;
  queue = Promise.resolve();

  /**
   * @param {string} token
   * @param {Info} info
   */
  constructor(token, info) {
    this.path = `links/${token}`;
    this.token = token;
    this.stage = new Stage(info, () => this.draw(), barButton(local ? "cards" : "link", local ? "Players" : "Links", () => showInvitations(token, this.stage.info)));
    this.stream = follow(token, {
      start: ({ info, past }) => this.enqueue(async () => this.restart(info, past)),
      frame: (frame) => {
        const dueAt = dueAtOf(frame);
        this.newest = frame.view;
        this.showClock();
        this.enqueue(() => this.advance(frame, dueAt));
      },
      table: (info) => {
        const dueAt = dueAtOf(info);
        this.enqueue(() => this.reseat(info, dueAt));
      },
      lost: (why) => this.say(why),
      gone: (error) => showLobby(explain(error), token),
    });
    addEventListener("keydown", (event) => event.key === "Escape" && this.picked.length > 0 && this.pick());
    new MutationObserver(() => this.hold()).observe(document.body, { childList: true }); // dialogs come and go
    document.addEventListener("visibilitychange", () => this.hold());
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

  /** Several people play at this screen. Its stream is then a spectator's. */
  get shared() {
    return this.stage.info.seats.length > 1;
  }

  /** Whether a person at this screen is to move. */
  get ours() {
    const { info } = this.stage;
    const toMove = this.frame?.toMove ?? NOBODY;
    return info.seats.includes(toMove) && !info.players[toMove].bot && !this.frame?.halted && !this.frame?.overdue;
  }

  get hideable() {
    return this.shared && this.stage.game.secretHands && this.viewer !== NOBODY;
  }

  get covered() {
    return this.ours && this.viewer !== this.frame?.toMove;
  }

  /**
   * @param {Info} info
   * @param {Moment[]} past
   */
  restart(info, past) {
    this.stage.gate.shut();
    if (this.hideable) this.hide();
    this.stage.info = info;
    this.stage.log.reset(info, past);
    this.stage.explain("");
    this.frame = undefined;
    this.streamed = undefined;
    this.viewer = NOBODY;
    this.peeking = false;
    this.holding = false; // a hold ends with its connection
    this.say("");
    updateInvitations(info);
  }

  /**
   * Takes in who sits where, and whether the table waits.
   * @param {Info} info
   * @param {number | undefined} dueAt
   */
  async reseat(info, dueAt) {
    const { stage } = this;
    const open = () => this.ours && !stage.info.waiting;
    await stage.gate.lifted();
    const wasOpen = open();
    const { fault, held } = stage.info;
    stage.info = info;
    if (info.fault !== fault || info.held !== held) this.say("");
    this.countdown.set(dueAt);
    updateInvitations(info);
    if (stage.gate.isShut) return;
    if (open() === wasOpen) this.draw();
    else stage.gate.open("surprise", () => this.draw());
    this.hold();
  }

  /**
   * @param {Frame} frame
   * @param {number | undefined} dueAt
   */
  async advance(frame, dueAt) {
    const { stage, frame: before } = this;
    stage.log.add(stage.info, frame);
    if (before && isTick(frame) && !frame.halted) {
      // Redrawing every second would pull the board from under a finger.
      Object.assign(before, { index: frame.index, view: { ...frame.view, seat: before.view.seat } });
      return;
    }
    const change = this.changeBy(frame);
    stage.gate.shut();
    this.countdown.set(undefined);
    if (before) this.say("");
    if (before && this.backlog <= MOST_ANIMATED) await stage.animate(frame, before);
    this.sent = "";
    this.peeking = false;
    await this.present(frame, this.viewerOf(frame), change, dueAt);
  }

  /**
   * @param {Frame} frame the next one
   * @returns {Change}
   */
  changeBy(frame) {
    if (!this.frame || frame.toMove === NOBODY || frame.halted) return "surprise";
    if (frame.undo) return "news";
    if (this.sent !== frame.action) return this.ours ? "surprise" : "news";
    return frame.toMove === this.frame.toMove ? "answer" : "news";
  }

  /**
   * Whose secrets may show. On a shared screen a hand stays uncovered only
   * until its owner's turn is over, or another person here is asked.
   * @param {Frame} frame
   */
  viewerOf({ toMove, view }) {
    const { info, game } = this.stage;
    if (!this.shared) return info.seats[0] ?? NOBODY;
    const asked = info.seats.includes(toMove);
    if (!game.secretHands) return asked ? toMove : NOBODY;
    const stays = this.viewer === toMove || (!asked && toMove !== NOBODY && this.viewer === view?.turn);
    return stays ? this.viewer : NOBODY;
  }

  /**
   * Draws a frame for a viewer. On a shared screen a seat's cards reach the
   * page only while their owner has them uncovered.
   * @param {Frame} streamed
   * @param {number} viewer
   * @param {Change} change
   * @param {number} [dueAt] for a new frame that has a countdown
   */
  async present(streamed, viewer, change, dueAt) {
    const { stage, hides } = this;
    stage.gate.shut();
    let frame = streamed;
    if (this.shared && viewer !== NOBODY) frame = await request(`${this.path}/entries/${frame.index}?deal=${stage.info.deal}&seat=${viewer}`);
    await stage.gate.lifted();
    if (this.hides !== hides) [frame, viewer] = [streamed, NOBODY];
    const handedOver = viewer !== this.viewer;
    if (handedOver) stage.explain("");
    if (dueAt) this.countdown.set(dueAt);
    Object.assign(this, { frame, streamed, viewer, picked: [], hint: "", presented: this.presented + 1 });
    stage.gate.open(handedOver && this.covered ? "surprise" : change, () => this.draw());
    this.hold();
  }

  liftCurtain() {
    const seen = this.frame;
    this.enqueue(async () => {
      const { frame, streamed } = this;
      if (!streamed || frame !== seen) return;
      this.peeking = this.countdown.running && !streamed.timed && this.stage.info.canHold;
      await this.present(streamed, streamed.toMove, "news");
    });
  }

  /** Lowers the curtain at once. It waits neither for the server nor for the queue, which may be stuck on it. */
  hide() {
    const { stage } = this;
    Object.assign(this, { frame: this.streamed, viewer: NOBODY, picked: [], hint: "", peeking: false, presented: this.presented + 1 });
    this.hides++;
    stage.explain("");
    if (stage.gate.isShut) this.draw();
    else stage.gate.open("surprise", () => this.draw());
    this.hold();
  }

  /** Has the table wait while a dialog is open or a hand is looked at, unless that would keep someone else waiting. */
  hold() {
    const { canHold, held } = this.stage.info;
    const wanted = canHold && (this.peeking || document.querySelector("dialog[open]") !== null);
    const lapsed = wanted && !held && !document.hidden; // as it does when another tab of this link closes
    if (wanted === this.holding && !lapsed) return;
    this.holding = wanted;
    this.enqueue(() => request(`${this.path}/hold`, { hold: wanted }).catch((error) => {
      if (error.status !== 409) throw error;
    }));
  }

  /** A real-time clock does not wait for the animations. */
  showClock() {
    const { info, game, root } = this.stage;
    if (info.realTime) game.showClock?.(this.newest, root);
  }

  draw() {
    const { stage, frame } = this;
    if (!frame) return;
    const { info } = stage;
    const over = frame.toMove === NOBODY || frame.halted;
    const ours = this.ours && !info.waiting;
    const screen = over ? endingScreen(stage, frame, this.token, () => this.send("rematch"))
      : info.waiting ? waitingScreen(stage, frame) : this.playScreen(frame);
    stage.show(screen, [this.presented, ours, ...this.picked].join());
    this.showClock();
    stage.helpStatus = !over && (info.canHold ? "The table waits while you read." : ["The game goes on while you read. ", this.countdown.face()]);
    const waitsFor = over ? "over" : !ours ? "others" : frame.forced ? "forced" : "you";
    Object.assign(stage.root.dataset, { waitsFor, deal: info.deal, index: frame.index });
    document.title = `${ours ? "Your move · " : ""}${info.title}`;
  }

  /**
   * @param {Frame} frame
   * @returns {import("./stage.js").Screen}
   */
  playScreen(frame) {
    const { stage, ours, covered } = this;
    const { info } = stage;
    const { toMove } = frame;
    const name = nameOf(info, toMove);
    const deciding = ours && !covered;
    const cover = () => this.hide();
    const drawing = stage.draw(frame, !deciding ? undefined : {
      picked: this.picked, hint: this.hint, cover: this.peeking ? cover : undefined,
      pick: (...picked) => this.pick(...picked),
      play: (action) => this.send("play", { seat: toMove, action }),
    });
    const absent = absence(info, frame);
    const prompt = absent?.prompt || drawing.prompt || (covered ? `Pass the screen to ${name}.` : `${name} is playing…`);
    const announced = deciding && frame.forced && this.countdown.running;
    return {
      ...drawing,
      prompt: [badge(info, toMove), prompt],
      about: announced ? `When the time is up, this is done for you: ${frame.labels?.[0]}` : (absent?.about ?? drawing.about),
      hand: covered ? curtain(name, () => this.liftCurtain()) : drawing.hand,
      actions: [this.countdown.face(this.peeking), drawing.actions].flat(),
      tools: [
        frame.undoable && toolButton("undo", "Undo", pressable("undo", () => this.send("undo"))),
        this.hideable && toolButton("hidden", "Hide", { "data-spot": "hide", onclick: cover }),
        deciding && !frame.forced && toolButton("hint", "Hint", { "data-spot": "hint", onclick: () => this.askForHint() }),
      ],
    };
  }

  /** @param {...string} picked */
  pick(...picked) {
    if (this.stage.gate.isShut) return;
    this.picked = picked;
    this.draw();
  }

  /**
   * Sends a request that the stream will answer with a frame.
   * @param {"play" | "undo" | "rematch"} what
   * @param {{seat: number, action: string}} [move]
   */
  async send(what, move) {
    const { frame, streamed, stage } = this;
    if (!frame) return;
    this.sent = move?.action ?? what;
    stage.gate.shut();
    try {
      await request(`${this.path}/${what}`, { deal: stage.info.deal, at: frame.index, ...move });
    } catch (error) {
      this.enqueue(async () => {
        if (this.streamed !== streamed) return; // the table got there first
        this.sent = "";
        stage.gate.open("surprise", () => this.draw());
        this.say(explain(error));
      });
    }
  }

  async askForHint() {
    const { frame } = this;
    try {
      const { action } = await request(`${this.path}/hint`);
      await this.stage.gate.lifted();
      if (this.frame !== frame) return;
      this.hint = action;
      this.pick();
      this.stage.root.querySelector("[data-hinted]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
      const words = `Hint: ${frame?.labels?.[frame.legal?.indexOf(action) ?? 0]}`;
      this.stage.explain(words);
      setTimeout(() => this.addChance(frame, action, words), CHANCE_AFTER_MS);
    } catch (error) {
      if (this.frame === frame) this.say(explain(error));
    }
  }

  /**
   * Adds its chance to a hint that is still being read. A hint does without one that cannot be had.
   * @param {Frame | undefined} frame
   * @param {string} action
   * @param {string} words
   */
  async addChance(frame, action, words) {
    const { stage } = this;
    const open = () => this.frame === frame && this.hint === action && !stage.gate.isShut;
    if (!open()) return;
    const worth = await request(`${this.path}/worth?deal=${stage.info.deal}&at=${frame?.index}&action=${encodeURIComponent(action)}`).catch(() => undefined);
    if (worth && open()) stage.explain(`${words}. Chance of winning: about ${percent(worth.chance)}.`);
  }

  /** @param {string} text or "" for the table's own trouble, if it has any */
  say(text) {
    const { notice, info } = this.stage;
    fill(notice, text || (info.fault && explain(info.fault)) || (info.held && !this.holding && PAUSED));
  }
}
