// What a live match shows in place of a decision: the curtain, the wait for people, and the end.

import { download } from "./api.js";
import { html, pressable } from "./dom.js";
import { icon } from "./icons.js";
import { nameOf, namesOf } from "./words.js";

/** @import {Attributes} from "./dom.js" */
/** @import {Screen, Stage} from "./stage.js" */
/** @import {Frame, Info} from "./types.js" */

/**
 * @param {string} name of its icon
 * @param {string} label
 * @param {Attributes} control
 */
export function toolButton(name, label, control) {
  return html("button", { class: "quiet", ...control }, icon(name), label);
}

/**
 * The curtain offers no move, so it is the same whatever lies behind it.
 * @param {string} name
 * @param {() => void} lift
 */
export function curtain(name, lift) {
  return html("div", { class: "curtain" }, html("p", {}, icon("hidden"), "Everyone else, look away."),
    html("button", { class: "primary", ...pressable("uncover", lift) }, `Show ${name}’s cards`));
}

/**
 * @param {Stage} stage
 * @param {Frame} frame
 * @returns {Screen}
 */
export function waitingScreen(stage, frame) {
  const missing = stage.info.players.flatMap(({ bot, joined }, seat) => (bot || joined ? [] : [seat]));
  return { ...stage.draw(frame), prompt: `Waiting for ${namesOf(stage.info, missing)} to join.`, about: "The clock does not run until everyone is here." };
}

/**
 * Says why a person who is to move does not, if the table knows.
 * @param {Info} info
 * @param {Frame} frame
 * @returns {{prompt: string, about?: string} | undefined}
 */
export function absence(info, { toMove, overdue }) {
  const { bot, joined, present } = info.players[toMove];
  const name = nameOf(info, toMove);
  if (overdue && !bot) return { prompt: `Time is up, so a bot finishes ${name}’s turn.` };
  if (bot || present || !joined) return undefined;
  return { prompt: `${name} is away.`, about: info.realTime ? "The clock stands until they are back, or a bot takes their seat." : undefined };
}

/**
 * @param {Stage} stage
 * @param {Frame} frame
 * @param {string} token
 * @param {() => void} rematch
 * @returns {Screen}
 */
export function endingScreen(stage, frame, token, rematch) {
  const { seats, players, deal, owner } = stage.info;
  const mayRematch = owner || seats.length > 0 || players.every(({ sits }) => sits === "bot");
  const link = (/** @type {string} */ label, /** @type {Attributes} */ to) => html("a", { class: "button", "data-key": label, ...to }, label);
  return {
    ...stage.draw(frame),
    prompt: [
      html("span", { class: "game-over" }, icon(frame.view?.outcome?.winners?.length === 0 ? "hourglass" : "trophy"), "Game over"),
      html("span", { class: "ending" }, frame.halted ? "The match has reached this table’s limit on length." : frame.outcome),
    ],
    about: stage.game.result?.(frame.view, stage.info),
    hand: null,
    actions: [
      mayRematch && html("button", { class: "primary", ...pressable("rematch", rematch) }, "Rematch"),
      !frame.halted && [
        link("Step through", { href: `#${token}/replay/${deal}` }),
        link("Download", download(`links/${token}/record?deal=${deal}`)),
      ],
    ],
  };
}
