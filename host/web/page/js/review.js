// The review of a finished deal: a graph of the chances, with the mistakes marked.

import { explain, request, RequestError } from "./api.js";
import { classes, fill, html, svg } from "./dom.js";
import { badge } from "./pieces.js";
import { count, nameOf, percent } from "./words.js";

/** @import * as json from "../../../../js/types/games.js" */
/** @import {Info, Moment} from "./types.js" */

/** @typedef {json.Decision & {step: number}} Decision with the step on which its seat chose */

const RETRY_MS = 2000;
const REACH = 14; // in pixels, within which a click means a mistake's mark

export class ReviewPanel {
  /** @type {Decision[]} */
  #decisions = [];
  /** @type {Partial<json.Review>} the latest answer */
  #review = {};
  #wanted = true;
  #fetching = false;
  #trouble = "";
  #step = 0;
  #viewer = -1;

  #legend = html("div", { class: "legend" });
  #graph = html("div", { class: "graph", role: "img", "aria-label": "Chances of winning, step by step", onclick: (event) => this.#click(event) });
  #verdict = html("p", { class: "verdict", "aria-live": "polite" });
  #progress = html("span", { class: "aside" });
  #stop = html("button", { onclick: () => this.#toggle() });
  #earlier = html("button", { "aria-label": "Earlier mistake", onclick: () => this.#visit(this.#mistakeBefore()) }, "‹ Mistake");
  #later = html("button", { "aria-label": "Later mistake", onclick: () => this.#visit(this.#mistakeAfter()) }, "Mistake ›");
  root = html("section", { class: "review", "aria-label": "Review" },
    this.#legend, this.#graph, html("div", { class: "moves" }, this.#progress, this.#stop, this.#earlier, this.#later), this.#verdict);

  /**
   * @param {string} path of the review
   * @param {Info} info
   * @param {Moment[]} moments one for each step
   * @param {(step: number, seat?: number) => void} go shows a step, and a seat's cards
   */
  constructor(path, info, moments, go) {
    this.path = path;
    this.info = info;
    this.go = go;
    this.last = Math.max(moments.length - 1, 1);
    this.steps = new Map(moments.map(({ index }, step) => [index, step]));
    this.#draw();
  }

  /** Asks until the review is done or stopped. The server works only while someone asks. */
  async fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#wanted && !this.#review.done) {
      try {
        /** @type {json.Review} */
        const review = await request(`${this.path}&skip=${this.#decisions.length}`);
        for (const decision of review.decisions) this.#decisions.push({ ...decision, step: (this.steps.get(decision.index) ?? 1) - 1 });
        this.#review = review;
        this.#trouble = "";
      } catch (error) {
        const mayPass = error instanceof RequestError && [0, 503].includes(error.status);
        this.#trouble = mayPass ? "Waiting for the server…" : explain(error);
        this.#wanted &&= mayPass;
      }
      this.#draw();
      if (this.#trouble) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#fetching = false;
  }

  /**
   * @param {number} step
   * @param {number} viewer the seat whose line stands out
   */
  show(step, viewer) {
    this.#step = step;
    this.#viewer = viewer;
    this.#draw();
  }

  #toggle() {
    this.#wanted = !this.#wanted;
    this.#draw();
    this.fetch();
  }

  get #mistakes() {
    return this.#decisions.filter(({ mistake }) => mistake);
  }

  #mistakeBefore() {
    return this.#mistakes.findLast(({ step }) => step < this.#step);
  }

  #mistakeAfter() {
    return this.#mistakes.find(({ step }) => step > this.#step);
  }

  /** @param {Decision | undefined} decision */
  #visit(decision) {
    if (decision) this.go(decision.step, decision.seat);
  }

  /** @param {MouseEvent} event */
  #click({ clientX }) {
    const { left, width } = this.#graph.getBoundingClientRect();
    const step = ((clientX - left) / width) * this.last;
    const away = (/** @type {Decision} */ decision) => (Math.abs(decision.step - step) / this.last) * width;
    const [nearest] = this.#mistakes.filter((mistake) => away(mistake) <= REACH).sort((a, b) => away(a) - away(b));
    if (nearest) this.#visit(nearest);
    else this.go(Math.round(step));
  }

  /** One line for each seat, or one for a team. A finished one ends at the result. */
  #lines() {
    const { cooperative, done, outcome } = this.#review;
    return (cooperative ? [0] : this.info.players.map((_, seat) => seat)).map((seat) => {
      const points = this.#decisions.filter((decision) => cooperative || decision.seat === seat).map(({ step, chance }) => ({ step, chance }));
      if (done) points.push({ step: this.last, chance: Number(outcome?.winners.includes(seat)) });
      return { seat, points };
    });
  }

  #draw() {
    const { info, last } = this;
    const { cooperative, done = false, total } = this.#review;
    const lines = this.#lines();
    fill(this.#legend, html("b", {}, cooperative ? "The team’s chance" : "Chances"), lines.map(({ seat, points }) => {
      const now = points.findLast(({ step }) => step <= this.#step);
      const text = now ? percent(now.chance) : "–";
      return html("span", { role: "img", "aria-label": `${cooperative ? "The team" : nameOf(info, seat)}: ${text}` }, !cooperative && badge(info, seat), text);
    }));
    fill(this.#graph,
      svg("svg", { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" },
        svg("path", { class: "half", d: `M0 0.5H${last}` }),
        svg("path", { class: "now", d: `M${this.#step} 0V1` }),
        lines.map(({ seat, points }) => svg("polyline", {
          class: classes(`seat-${seat % 6}`, (cooperative || seat === this.#viewer) && "viewed"),
          points: points.map(({ step, chance }) => `${step},${1 - chance}`).join(" "),
        }))),
      this.#mistakes.map(({ step, seat, chance, bestChance }) =>
        html("span", { class: `mistake seat-${seat % 6}`, "--at": step / last, "--chance": chance, "--best": bestChance })));

    const sofar = total ? `${this.#decisions.length} of ${total} decisions` : "the match";
    const working = this.#wanted ? `Weighing ${sofar}…` : "Stopped";
    fill(this.#progress, this.#trouble || (done ? count(this.#mistakes.length, "clear mistake") : working));
    const stopLabel = this.#wanted ? "Stop" : "Go on";
    if (this.#stop.textContent !== stopLabel) fill(this.#stop, stopLabel);
    this.#stop.hidden = done;
    // Unlike a disabled button, these keep the focus.
    this.#earlier.setAttribute("aria-disabled", String(!this.#mistakeBefore()));
    this.#later.setAttribute("aria-disabled", String(!this.#mistakeAfter()));
    this.root.toggleAttribute("data-done", done);
    this.#showVerdict();
  }

  #showVerdict() {
    const decision = this.#decisions.find(({ step }) => step === this.#step);
    let text = "Each chance goes by what that player knew then. Click the graph to go to a step.";
    if (decision) text = `${nameOf(this.info, decision.seat)} chooses “${decision.label}”: ${percent(decision.chance)}.`;
    if (decision?.mistake) text += ` Better was “${decision.bestLabel}”: ${percent(decision.bestChance)}.`;
    this.#verdict.classList.toggle("faulted", decision?.mistake ?? false);
    if (this.#verdict.textContent !== text) fill(this.#verdict, text); // or a screen reader would say it again
  }
}
