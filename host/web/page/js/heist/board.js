// Draws the vault's dial, the piles and the rows of codes.

import { classes, html, pressable, svg } from "../dom.js";
import { icon } from "../icons.js";
import { card, fact, seatPanel } from "../pieces.js";
import { count } from "../words.js";
import { cardLook } from "./cards.js";

/** @import {Code, Turn, View} from "./types.js" */

export const DEGREES_PER_NUMBER = 36;

/**
 * The code at which the viewer aims, if any.
 * @param {View} view
 * @returns {number | undefined}
 */
export function aimOf({ seats, seat }) {
  return seats[seat]?.codes[seats[seat].chosen]?.value;
}

/** @param {Turn} turn */
export function drawBoard(turn) {
  const { view, info } = turn;
  const [top] = view.discard;
  const lastRound = view.round > 1 && view.toMove >= 0 && turn.recall("round-won");
  const notes = [
    view.config.rounds > 1 && `Round ${view.round} of ${view.config.rounds}`,
    view.direction > 0 ? "Turns go down the list" : "Turns go up the list",
    count(view.spareCount, "spare code"),
  ];
  const follow = [view.seat, view.seat === view.toMove && view.phase].join();
  return html("div", { class: "vault" },
    lastRound && view.phase === "setup"
      ? html("div", { class: "round-over" }, html("strong", {}, icon("trophy"), `Round ${view.round - 1} is over`), html("p", {}, lastRound))
      : html("div", { class: "middle" },
        html("div", { class: "pile" }, html("div", { class: "card back draw-pile" }, icon("dial")), `${view.drawCount} to draw`),
        dial(view),
        html("div", { class: "pile discards" }, top ? card(cardLook(info, top), "discard") : html("div", { class: "card blank" }), "Discards")),
    html("div", { class: "rows scroller", tabindex: 0, role: "group", "aria-label": "The rows of codes", "data-follow": follow },
      view.seats.map((_, seat) => row(turn, seat))),
    html("p", { class: "aside" }, notes.filter(Boolean).join(" · "), view.phase !== "setup" && lastRound && html("span", { class: "last-round" }, `Previous round: ${lastRound}`)));
}

/** @param {View} view */
function dial(view) {
  const aim = aimOf(view);
  const around = (/** @type {number} */ n, /** @type {(i: number) => SVGElement} */ draw) =>
    Array.from({ length: n }, (_, i) => svg("g", { transform: `rotate(${(i * 360) / n})` }, draw(i)));
  const number = (/** @type {number} */ n) =>
    svg("g", { class: classes("number", n === aim && "aim"), transform: `translate(0 -101) rotate(${-n * DEGREES_PER_NUMBER})` },
      svg("circle", { r: 22 }), svg("text", { y: 10 }, n));
  const shine = svg("linearGradient", { id: "brass", x2: 1, y2: 1 },
    ["#ffe9a8", "#d9a441", "#8a5f1c", "#e0b65a"].map((colour, i) => svg("stop", { offset: i / 3, "stop-color": colour })));
  return svg("svg", { class: "dial", viewBox: "-165 -165 330 330", role: "img", "aria-label": `The dial shows ${view.dial}` },
    shine,
    svg("circle", { class: "door", r: 162 }),
    around(20, () => svg("circle", { class: "rivet", cy: -153, r: 3 })),
    svg("circle", { class: "rim", r: 144 }),
    svg("circle", { class: "plate", r: 137 }),
    around(50, (i) => svg("path", { class: "notch", d: `M0-137v${i % 5 ? 5 : 11}` })),
    around(10, number),
    svg("g", { class: "needle", "--angle": `${view.dial * DEGREES_PER_NUMBER}deg` },
      svg("path", { d: "M-15-54L0-80L15-54z" }), svg("circle", { r: 58 }),
      around(24, () => svg("path", { class: "grip", d: "M0-57v8" }))),
    svg("circle", { class: "hub", r: 45 }),
    svg("text", { class: "reading", y: 21 }, view.dial));
}

/**
 * @param {Turn} turn
 * @param {number} seat
 */
function row(turn, seat) {
  const { view, info } = turn;
  const { handCount, codes, skips, points } = view.seats[seat];
  const panel = seatPanel(info, seat, seat === view.turn && view.toMove >= 0, [
    skips > 0 && fact("skip", skips, `Will lose ${count(skips, "turn")}`, "warning"),
    view.config.rounds > 1 && fact("trophy", points, count(points, "point")),
    fact("cards", handCount, `${count(handCount, "card")} in hand`),
  ], html("div", { class: "codes" }, codes.map((code, slot) => codeCard(turn, seat, slot, code))));
  panel.classList.toggle("own", seat === view.seat);
  panel.toggleAttribute("data-followed", seat === view.seat);
  return panel;
}

/**
 * @param {Turn} turn
 * @param {number} seat
 * @param {number} slot
 * @param {Code} code
 */
function codeCard(turn, seat, slot, { value, cracked }) {
  const chosen = turn.view.seats[seat].chosen === slot && !cracked;
  const choice = seat === turn.view.seat && turn.scene.choices.find((choice) => choice.slot === slot);
  const name = value < 0 ? "a hidden code" : `code ${value}`;
  return html("div", {
    class: classes("code", value < 0 && "hidden", cracked && "cracked", chosen && "chosen", choice && "target"),
    "data-code": `${seat}-${slot}`,
    role: "img",
    "aria-label": choice ? choice.label : classes(name, cracked && "(cracked)", chosen && "(aimed at)"),
    ...(choice && pressable(choice.action, () => turn.play(choice.action), turn.hint === choice.action)),
  }, value < 0 ? "?" : value, cracked && icon("check"), chosen && icon("zeroed"));
}
