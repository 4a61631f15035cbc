// Shows when the table will act for a person who has not.

import { classes, html } from "./dom.js";
import { icon } from "./icons.js";

const REFRESH_MS = 100;

export class Countdown {
  /** @type {number | undefined} */
  #dueAt;
  #totalMs = 1;
  #timer = 0;

  get running() {
    return this.#dueAt !== undefined;
  }

  /** @param {number | undefined} dueAt by this page's clock; undefined stops the count */
  set(dueAt) {
    this.#dueAt = dueAt;
    this.#totalMs = Math.max((dueAt ?? 0) - performance.now(), 1);
    clearInterval(this.#timer);
    if (this.running) this.#timer = setInterval(() => this.#refresh(), REFRESH_MS);
    this.#refresh();
  }

  /**
   * A face that keeps itself up to date, and is hidden while nothing is due.
   * @param {boolean} [held] show a pause instead of nothing
   */
  face(held = false) {
    const face = html("span", { class: classes("countdown", held && "held"), role: "timer", "aria-label": held ? "The table waits" : "Time to act" },
      icon(held ? "pause" : "hourglass"), html("b"));
    this.#paint(face);
    return face;
  }

  #refresh() {
    for (const face of document.querySelectorAll(".countdown")) this.#paint(/** @type {HTMLElement} */ (face));
  }

  /** @param {HTMLElement} face */
  #paint(face) {
    const leftMs = Math.max((this.#dueAt ?? 0) - performance.now(), 0);
    const seconds = Math.ceil(leftMs / 1000);
    face.hidden = !this.running && !face.matches(".held");
    face.style.setProperty("--left", `${(100 * leftMs) / this.#totalMs}%`);
    face.lastElementChild?.replaceChildren(!this.running ? "" : seconds < 100 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`);
  }
}
