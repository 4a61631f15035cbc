// Animates the drawing that is on screen. The next drawing replaces it, so
// nothing here has to be undone.

import { html } from "./dom.js";

/** @import {Point} from "./pieces.js" */

export class Motion {
  /**
   * @param {HTMLElement} root
   * @param {number} beatMs the length of one plain movement
   */
  constructor(root, beatMs) {
    this.root = root;
    this.beatMs = beatMs;
  }

  /**
   * @param {Element | string} target an element or a selector
   * @param {Keyframe[]} keyframes
   * @param {number} [beats]
   */
  run(target, keyframes, beats = 1) {
    const duration = this.beatMs * beats;
    const element = typeof target === "string" ? this.root.querySelector(target) : target;
    element?.animate(keyframes, { duration, easing: "ease-in-out", fill: "forwards" });
    // A timer, because an animation in a tab that is hidden may never finish.
    return new Promise((resolve) => setTimeout(resolve, duration));
  }

  /**
   * Moves a piece from where it is through some points.
   * @param {string} name
   * @param {Point[]} points
   * @param {number} [beats]
   */
  move(name, points, beats = 1) {
    const element = this.root.querySelector(`[data-piece="${name}"]`);
    if (!element) return undefined;
    const start = { translate: getComputedStyle(element).translate };
    return this.run(element, [start, ...points.map(({ x, y }) => ({ translate: `${x}px ${y}px` }))], beats);
  }

  /** @param {string} selector */
  pulse(selector) {
    return this.run(selector, [{ filter: "none" }, { filter: "brightness(1.9)" }, { filter: "none" }]);
  }

  /**
   * Flies a new element from the middle of one to the middle of another.
   * @param {HTMLElement} element
   * @param {string} from
   * @param {string} to
   */
  async fly(element, from, to) {
    const boxes = [from, to].flatMap((selector) => this.root.querySelector(selector)?.getBoundingClientRect() ?? []);
    const flier = html("div", { class: "flier", "aria-hidden": "true" }, element);
    this.root.append(flier);
    await this.run(flier, boxes.map((box) => ({ left: `${box.x + box.width / 2}px`, top: `${box.y + box.height / 2}px` })));
    flier.remove();
  }

  /**
   * Shows a few words over the board, without holding up play.
   * @param {string} text
   */
  shout(text) {
    const banner = html("div", { class: "shout", "aria-hidden": "true", onanimationend: () => banner.remove() }, text);
    this.root.querySelector(".shout")?.remove();
    this.root.querySelector(".arena")?.append(banner);
  }
}
