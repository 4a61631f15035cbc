// How Heist's Tool Cards look.

import { icon } from "../icons.js";
import { aboutTerm, termOf } from "../words.js";

/** @param {string} name */
export function isSpecial(name) {
  return Number.isNaN(Number(name));
}

/**
 * @param {import("../types.js").Info} info
 * @param {string} name
 * @returns {import("../pieces.js").CardLook}
 */
export function cardLook(info, name) {
  const { title } = termOf(info, name);
  const about = aboutTerm(info, name);
  // A soft hyphen, since the word is wider than a card.
  if (isSpecial(name)) return { name, about, face: icon(name), title: title.replace("Bamboo", "Bam\u00adboo"), suit: "purple" };
  return { name, about, face: title.replace("-", "−"), title: "", suit: name.startsWith("-") ? "red" : "green" };
}
