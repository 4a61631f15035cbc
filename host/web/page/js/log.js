// The log of a match, in the server's sentences.

import { fill, html } from "./dom.js";
import { aboutTerm } from "./words.js";

/** @import {Info, Moment} from "./types.js" */

const MOST_LINES = 300;

/**
 * Reports whether only the clock ran.
 * @param {Moment} moment
 */
export function isTick({ events }) {
  return events.length > 0 && events.every((event) => event?.kind === "clock-ran" || event?.kind === "beeped");
}

export class Log {
  lines = html("div", { role: "log", "aria-label": "What has happened" });
  /** Whom the latest move sent to jail. */
  captures = "";
  /** What else it did. */
  news = "";
  /** @type {Map<string, string>} */
  #latest = new Map();
  #lastWasUndo = false;

  /**
   * The latest sentence for a kind of event.
   * @param {string} kind
   */
  recall(kind) {
    return this.#latest.get(kind) ?? "";
  }

  /**
   * @param {Info} info
   * @param {Moment[]} moments
   */
  reset(info, moments) {
    fill(this.lines);
    this.#latest.clear();
    this.#lastWasUndo = false;
    this.#tell([], []);
    for (const moment of moments) this.add(info, moment);
  }

  /**
   * @param {Info} info
   * @param {Moment} moment
   */
  add(info, moment) {
    if (moment.undo && !this.#lastWasUndo) {
      this.#latest.clear();
      this.#tell([], ["The last move is taken back."]);
      this.lines.append(html("p", { class: "turn-began" }, this.news));
    }
    this.#lastWasUndo = moment.undo ?? false;

    /** @type {[string[], string[]]} */
    const [captures, news] = [[], []];
    for (const [i, text] of moment.texts.entries()) {
      if (!text) continue;
      const { kind, seat, card, tool, trap, secret } = moment.events[i] ?? {};
      const term = card || tool || trap || secret;
      const opensTurn = kind === "turn-began";
      this.#latest.set(kind, text);
      this.lines.append(html("p", { class: opensTurn && `turn-began seat-${seat}`, "data-about": term in info.terms && aboutTerm(info, term) }, text));
      if (!opensTurn) (kind === "caught" ? captures : news).push(text);
    }
    if (news.length > 0 && !isTick(moment)) this.#tell(captures, news);
    while (this.lines.childElementCount > MOST_LINES) this.lines.firstElementChild?.remove();
  }

  /**
   * @param {string[]} captures
   * @param {string[]} news
   */
  #tell(captures, news) {
    this.captures = captures.join(" ");
    this.news = news.join(" ");
  }
}
