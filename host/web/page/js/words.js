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

/** @param {number} chance from 0 to 1 */
export function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}

/**
 * The title and help of a card, tool, trap or secret.
 * @param {import("./types.js").Info} info
 * @param {string} name its notation
 */
export function termOf(info, name) {
  return info.terms[name] ?? { title: name, help: "" };
}

/**
 * A term's title and help on one line.
 * @param {import("./types.js").Info} info
 * @param {string} name
 */
export function aboutTerm(info, name) {
  const { title, help } = termOf(info, name);
  return `${title}: ${help}`;
}
