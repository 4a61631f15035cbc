// Decides what a click or a key means, so that it never lands on something
// which the player has not seen. Every control made by `pressable` goes through here.

const SHIFT_MS = 250; // too soon to have aimed at a new drawing
const SURPRISE_MS = 900; // likewise, for someone who was aiming at what the table took away
const GRIP_MS = 600; // how long a redraw waits for a finger to lift

/**
 * Why the drawing changed.
 * - "answer": the player's own move, with the same seat still deciding
 * - "news": anything else, while nobody here was about to act
 * - "surprise": what was on offer has gone unasked, or a curtain has fallen
 * @typedef {"answer" | "news" | "surprise"} Change
 */

export class Gate {
  #shut = false;
  #sureAt = 0; // input before this time was not aimed at the present drawing
  #wakeAt = 0; // and before this, is ignored
  #downAt = 0;
  #timer = 0;
  /** @type {Element | undefined} the control pressed last */
  #pressed;
  /** @type {Element[]} those pressed while a move was on its way */
  #early = [];
  /** @type {{control: Element, box: DOMRect}[]} where the controls were before an answer */
  #before = [];
  #lifted = Promise.resolve();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("pointerdown", (event) => this.#grip(event));
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("keydown", (event) => this.#key(event));
  }

  get isShut() {
    return this.#shut;
  }

  /** Resolves when no click is half made, since a redraw would lose it. */
  lifted() {
    return this.#lifted;
  }

  /** Holds input back: the drawing on screen is out of date. */
  shut() {
    this.#shut = true;
    this.root.toggleAttribute("data-busy", true);
  }

  /**
   * Draws, and lets input in again.
   * @param {Change} change
   * @param {() => void} draw
   */
  open(change, draw) {
    const answered = change === "answer";
    this.#before = answered ? this.#controls().map((control) => ({ control, box: control.getBoundingClientRect() })) : [];
    if (!answered) this.#early = [];
    this.#shut = false;
    this.root.toggleAttribute("data-busy", false);
    draw();

    if (change === "surprise") this.#wakeAt = performance.now() + SURPRISE_MS;
    this.#sureAt = Math.max(performance.now() + SHIFT_MS, this.#wakeAt);
    this.mark();
    while (this.#early.length > 0 && !this.#shut) this.#press(this.#early.shift());
  }

  /** Shows which controls are too new to press. */
  mark() {
    const now = performance.now();
    this.root.toggleAttribute("data-settling", now < this.#sureAt);
    this.root.toggleAttribute("data-asleep", now < this.#wakeAt);
    for (const control of this.#controls()) control.ariaDisabled = now < this.#sureAt ? "true" : null;
    clearTimeout(this.#timer);
    if (now < this.#sureAt) this.#timer = setTimeout(() => this.mark(), this.#sureAt - now);
  }

  #controls() {
    return [...this.root.querySelectorAll("[data-key]")];
  }

  /** @param {PointerEvent} event */
  #grip(event) {
    this.#downAt = event.timeStamp;
    this.#lifted = new Promise((resolve) => {
      setTimeout(resolve, GRIP_MS);
      this.root.addEventListener("click", () => setTimeout(resolve), { once: true });
    });
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const control = controlAt(event.target);
    const byPointer = event.detail > 0;
    const aimedAt = byPointer ? this.#downAt : event.timeStamp;
    // The second click of a double click would land on whatever the first had put there.
    const ignored = event.detail > 1 || aimedAt < this.#wakeAt;
    const stale = byPointer && aimedAt < this.#sureAt;
    if (control && (ignored || stale)) event.preventDefault(); // it may be a link
    if (ignored) return;
    this.#press(stale ? this.#before.find(({ box }) => contains(box, event))?.control : control);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const control = controlAt(event.target);
    if (!control || control instanceof HTMLAnchorElement || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!event.repeat && event.timeStamp >= this.#wakeAt) this.#press(control);
  }

  /**
   * Presses a control, or the one that has taken over its meaning, or nothing.
   * @param {Element | undefined} control
   */
  #press(control) {
    if (!control) return;
    const spent = control === this.#pressed && (this.#shut || !control.isConnected);
    if (spent || this.#early.includes(control)) return;
    if (this.#shut) {
      this.#early.push(control);
      return;
    }
    this.#pressed = control.isConnected ? control : this.#controls().find((other) => meaningOf(other) === meaningOf(control));
    this.#pressed?.dispatchEvent(new Event("press"));
  }
}

/**
 * The control that was hit. A wider area may stand for the control that follows it.
 * @param {EventTarget | null} target
 */
function controlAt(target) {
  const hit = target instanceof Element ? target.closest("[data-key], [data-reach]") : null;
  return (hit?.matches("[data-reach]") ? hit.nextElementSibling : hit) ?? undefined;
}

/**
 * A card means the same wherever it lies. Anything else must also still say the same.
 * @param {Element} control
 */
function meaningOf(control) {
  return control.getAttribute("data-card") ?? `${control.getAttribute("data-key")}: ${control.ariaLabel ?? control.textContent}`;
}

/**
 * @param {DOMRect} box
 * @param {MouseEvent} event
 */
function contains({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return left <= x && x <= right && top <= y && y <= bottom;
}
