// How Heist's Tool Cards look and what they do.

import { icon } from "../icons.js";

/** @type {Record<string, {title: string, text: string}>} */
export const specials = {
  wild: { title: "Wild", text: "Turn the dial by 1 or 2, either way." },
  zeroed: { title: "Zeroed", text: "Set the dial to 0." },
  reverse: { title: "Reverse", text: "Reverse the order of turns." },
  alarm: { title: "Alarm Bells", text: "Every row of codes passes to a neighbour." },
  skip: { title: "Skip", text: "An opponent loses a turn." },
  bamboozled: { title: "Bamboozled", text: "Add a spare code to someone’s row." },
};

/** @param {string} name */
export function cardTitle(name) {
  return specials[name]?.title ?? name.replace("-", "−");
}

/**
 * @param {string} name
 * @returns {import("../pieces.js").CardLook}
 */
export function cardLook(name) {
  // A soft hyphen, since the word is wider than a card.
  if (name in specials) return { face: icon(name), title: cardTitle(name).replace("Bamboo", "Bam\u00adboo"), suit: "purple" };
  return { face: cardTitle(name), title: "", suit: name.startsWith("-") ? "red" : "green" };
}

/**
 * What the dial shows after turning.
 * @param {number} dial
 * @param {number} amount
 */
export function turned(dial, amount) {
  return (dial + amount + 10) % 10;
}
