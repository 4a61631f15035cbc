// Builds elements. A string only ever becomes a text node or an attribute, so
// names and labels stay text.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/**
 * Replaces an element's children.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const leaves = children.flat(3).filter((leaf) => leaf || leaf === 0);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
  return element;
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes} attributes "onclick" adds a listener, and "--name" sets a CSS variable
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {...(string | false | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * The attributes of a card, a place or a button that bears on the game. Only
 * the gate of gate.js presses it.
 * @param {string} key names the control across redraws
 * @param {() => void} act
 * @param {boolean} [hinted]
 * @returns {Attributes}
 */
export function pressable(key, act, hinted = false) {
  return { role: "button", tabindex: 0, "data-key": key, "data-hinted": hinted, onpress: act };
}

/**
 * The attributes of something that only explains itself, on a tap or focus.
 * @param {string} spot names it across redraws
 * @param {string} about
 * @returns {Attributes}
 */
export function explained(spot, about) {
  return { role: "img", tabindex: 0, "aria-label": about, "data-spot": spot, "data-about": about };
}

/**
 * A button that plays a choice.
 * @param {{play: (action: string) => void, hint: string}} turn
 * @param {{action: string, label: string}} choice
 * @param {string} [style]
 * @param {Child} [brief] to show in place of the choice's whole label
 */
export function choiceButton(turn, { action, label }, style = "", brief = undefined) {
  const press = pressable(action, () => turn.play(action), turn.hint === action);
  return html("button", { class: style, ...press, ...(brief ? { "data-about": label, "aria-description": label } : {}) }, brief ?? label);
}

/**
 * A button that only picks a choice, so that the page can ask first.
 * @param {{pick: (action: string) => void, hint: string}} turn
 * @param {{action: string, label: string}} choice
 */
export function askingButton(turn, { action, label }) {
  return html("button", pressable(action, () => turn.pick(action), turn.hint === action), label);
}

/**
 * A button that forgets what has been picked.
 * @param {{pick: () => void}} turn
 */
export function backButton(turn) {
  return html("button", { class: "quiet", ...pressable("back", () => turn.pick()) }, "Back");
}

/**
 * Opens a modal dialog at its top, with the focus on its heading.
 * @param {string} title
 * @param {...Child} children
 */
export function showDialog(title, ...children) {
  const close = html("button", { class: "primary", onclick: () => dialog.close() }, "Close");
  const dialog = html("dialog", { "aria-label": title, onclose: () => dialog.remove() },
    html("div", { class: "heading" }, html("h2", { tabindex: -1, autofocus: true }, title), close),
    html("div", { class: "text", tabindex: 0, role: "group", "aria-label": title }, ...children));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
