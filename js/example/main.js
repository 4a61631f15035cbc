// Heist against two bots. The match outlasts a reload.

import { load, Match } from "heistgames";

const YOU = 0;
const BOT_MS = 400;

const library = await load();
const saved = sessionStorage.getItem("match");
let match = saved ? /** @type {Match<"heist">} */ (library.loadMatch(saved)) : deal();
show();

function deal() {
  const match = new Match(library.newState("heist", { players: 3 }));
  match.names = ["Ann", "Bo", "Cy"];
  return match;
}

/** @param {string} action */
function play(action) {
  match.apply(action);
  show();
}

function playAgain() {
  match = deal();
  show();
}

function show() {
  // An entry has only what its seat may know, so a page that draws from it gives nothing away.
  const { view, legal, labels, toMove, outcome } = match.entry(YOU);
  const log = match.entries(YOU, Math.max(0, match.index - 5)).flatMap((entry) => entry.texts);
  document.querySelector("main")?.replaceChildren(
    element("h1", `The dial is at ${view.dial}`),
    ...view.seats.map((seat, i) => element("p", match.names[i], ...seat.codes.map(code))),
    element("p", `Your hand: ${view.hand.join(", ")}`),
    element("h2", outcome ?? (toMove === YOU ? "Your move, Ann" : `${match.names[toMove]} is playing…`)),
    ...legal.map((action, i) => button(labels[i], () => play(action))),
    match.over ? button("Play again", playAgain) : "",
    element("ul", ...log.filter(Boolean).reverse().map((text) => element("li", text))),
  );
  sessionStorage.setItem("match", JSON.stringify(match));
  if (!match.over && toMove !== YOU) setTimeout(() => play(match.ask("new")), BOT_MS);
}

/** @param {import("heistgames").HeistCode} code */
function code({ value, cracked }) {
  const box = element("span", value < 0 ? "?" : String(value));
  box.className = cracked ? "code cracked" : "code";
  return box;
}

/**
 * @param {string} label
 * @param {() => void} act
 */
function button(label, act) {
  const made = element("button", label);
  made.onclick = act;
  return made;
}

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {...(Node | string)} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
