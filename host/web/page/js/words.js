// Small helpers for sentences and labels.

/** @typedef {{players: {name: string}[]}} Named */

/**
 * @param {Named} info
 * @param {number} seat
 */
export function nameOf(info, seat) {
  return info.players[seat]?.name ?? "";
}

/**
 * @param {Named} info
 * @param {number[]} seats
 */
export function namesOf(info, seats) {
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => nameOf(info, seat)));
}

/**
 * @param {number} n
 * @param {string} noun
 */
export function count(n, noun) {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

/**
 * Turns "gas-mask" into "Gas Mask".
 * @param {string} name
 */
export function titled(name) {
  return name.replaceAll("-", " ").replace(/\b(?!(?:of|a|and|the|to) )\w/g, (letter) => letter.toUpperCase());
}

/**
 * Breaks a label into lines for SVG, which does not wrap, and cuts what will not fit.
 * @param {string} text
 * @param {number} width in characters
 * @param {number} most lines
 */
export function wrap(text, width, most) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.trim().split(/\s+/)) {
    const last = lines.length - 1;
    if (last >= 0 && (lines.length === most || lines[last].length + word.length < width)) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => ([...line].length > width ? `${[...line].slice(0, width - 1).join("")}…` : line));
}
