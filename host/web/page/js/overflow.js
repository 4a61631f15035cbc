// A sign beside a part of the screen that holds more than it has room for.

import { fill, html } from "./dom.js";
import { icon } from "./icons.js";

const SLACK = 4; // padding that may be out of view, in pixels

export class Overflow {
  // Tab reaches what is hidden by itself, so the sign is for pointers alone.
  #sign = html("button", { class: "more", tabindex: -1, hidden: true, onclick: () => this.#turnPage() });

  /**
   * @param {HTMLElement} area it scrolls up and down
   * @param {string} [counted] selects the things in it of which the sign gives the number out of view
   */
  constructor(area, counted) {
    this.area = area;
    this.counted = counted;
    /** The area and its sign, which share a place in a grid. */
    this.parts = [area, this.#sign];
    area.addEventListener("scroll", () => this.#paint());
  }

  /** Shows the sign if the area's contents need it. */
  measure() {
    const { area } = this;
    const { scrollTop } = area;
    this.#sign.hidden = true; // it takes room itself
    this.#sign.hidden = area.scrollHeight <= area.clientHeight + SLACK;
    area.scrollTop = scrollTop;
    this.#paint();
  }

  /**
   * Scrolls to the first of some things, unless one of them is in view.
   * @param {string} selector
   */
  reveal(selector) {
    const things = [...this.area.querySelectorAll(selector)];
    if (things.length > 0 && !things.some((thing) => this.#shows(thing))) this.#scrollTo(things[0]);
  }

  get #atEnd() {
    const { scrollTop, clientHeight, scrollHeight } = this.area;
    return scrollTop + clientHeight >= scrollHeight - SLACK;
  }

  /** @param {Element} thing */
  #shows(thing) {
    const [outer, inner] = [this.area, thing].map((element) => element.getBoundingClientRect());
    return inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  }

  #hidden() {
    return this.counted ? [...this.area.querySelectorAll(this.counted)].filter((thing) => !this.#shows(thing)) : [];
  }

  /** @param {Element} thing */
  #scrollTo(thing) {
    this.area.scrollBy(0, thing.getBoundingClientRect().top - this.area.getBoundingClientRect().top - SLACK);
    this.#paint();
  }

  #paint() {
    if (this.#sign.hidden) return;
    const { length } = this.#hidden();
    this.#sign.ariaLabel = length > 0 ? `${length} more` : "More";
    fill(this.#sign, length > 0 && `+${length}`, icon(this.#atEnd ? "up" : "down"));
  }

  #turnPage() {
    const { area } = this;
    const next = this.#hidden().find((thing) => thing.getBoundingClientRect().top > area.getBoundingClientRect().top + SLACK + 1);
    if (this.#atEnd) area.scrollTop = 0;
    else if (next) this.#scrollTo(next);
    else area.scrollTop += area.clientHeight * 0.8;
  }
}
