// A game's options, and the config file that they combine with.

import { configs } from "../configs.js";
import { fill, html } from "../dom.js";

/** @typedef {Record<string, unknown>} Config */
/** @typedef {{title: string, type: string, default?: unknown, minimum?: number, maximum?: number}} Schema of a number or a switch */
/** @typedef {{on?: boolean, unless?: string}} Habit `unless` names a switch with which the option has no effect */
/** @typedef {Schema & Habit & {field: string}} Option */

const NOT_OFFERED = ["players", "first", "manualDice"]; // the seats give the first, and only a file the others
/** @type {Record<string, Habit>} */
const HABITS = { realTime: { on: true }, turnSeconds: { unless: "realTime" } };

/**
 * Returns the options in a game's schema. An outside game has none.
 * @param {string} game
 * @returns {Option[]}
 */
export function optionsOf(game) {
  const fields = Object.entries(configs).find(([name]) => name === game)?.[1] ?? {};
  return Object.entries(fields).filter(([field]) => !NOT_OFFERED.includes(field)).map(([field, schema]) => ({ field, ...schema, ...HABITS[field] }));
}

export class Options {
  element = html("div", { class: "option-list", oninput: () => this.#markIdle() });
  /** @type {Option[]} */
  #offered = [];
  /** @type {Config} the fields of the file in use */
  #file = {};
  /** @type {Config} the options as they were before that file */
  #before = {};

  /**
   * Starts afresh, with no file.
   * @param {Option[]} offered
   */
  show(offered) {
    this.#offered = offered;
    this.#draw(Object.fromEntries(offered.map(({ field, on }) => [field, on])));
  }

  /**
   * Sets the options that a file names, and turns off any that would undo them. All can still be changed.
   * @param {string} name
   * @param {Config} config
   */
  useFile(name, config) {
    if (!this.element.querySelector(".chosen-file")) this.#before = this.read();
    const rivals = this.#offered.flatMap(({ field, unless }) => (unless && config[field] ? [[unless, false]] : []));
    this.#draw({ ...this.#before, ...Object.fromEntries(rivals), ...config });
    this.#file = config;
    const text = this.#offered.length > 0 ? `Using ${name}, with the options above.` : `Using ${name}.`;
    this.element.append(chosenFile(text, () => this.#draw(this.#before)));
  }

  /** @returns {Config} the file's fields, with the options in place of its own */
  read() {
    const config = { ...this.#file };
    for (const input of this.element.querySelectorAll("input")) {
      const value = input.type === "checkbox" ? input.checked : input.valueAsNumber;
      if (value) config[input.name] = value;
      else delete config[input.name];
    }
    return config;
  }

  /** @param {Config} values */
  #draw(values) {
    this.#file = {};
    fill(this.element, this.#offered.map((option) => optionRow(option, values[option.field])));
    this.#markIdle();
  }

  /** Says so where an option is set, and another leaves it without effect. */
  #markIdle() {
    const config = this.read();
    const notes = this.element.querySelectorAll("small");
    for (const [i, { field, unless }] of this.#offered.entries()) {
      const rival = config[field] && unless && config[unless] ? this.#offered.find((option) => option.field === unless) : undefined;
      fill(notes[i], rival && `No effect with “${rival.title}”.`);
    }
  }
}

/**
 * @param {Option} option
 * @param {unknown} value
 */
function optionRow({ field, title, type, default: standard, maximum }, value) {
  const placeholder = standard === 0 ? "none" : String(standard ?? "auto"); // a blank stands for the 0 that gives the default
  const state = type === "boolean"
    ? { type: "checkbox", checked: Boolean(value) }
    : { type: "number", value: Number(value) || undefined, placeholder, min: 1, max: maximum };
  return html("label", { class: "option" }, html("span", {}, title, html("small")), html("input", { name: field, ...state }));
}

/**
 * Says that a file is in use, and offers to drop it.
 * @param {string} text
 * @param {() => void} remove
 */
export function chosenFile(text, remove) {
  return html("p", { class: "option chosen-file" }, html("span", { role: "status" }, text), html("button", { type: "button", onclick: remove }, "Remove"));
}
