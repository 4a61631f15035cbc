// Looks at every position of some games between bots, and presses everything that can be pressed.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, openTable, OVER, startServer, visit } from "./harness.js";

const server = await startServer("-pace", "0");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const AWKWARD_CARDS = ["on-the-move", "quantum-leap", "crash-a-gate", "shut-and-run", "return-to-hq", "tag-along", "join-me",
  "near-yet-far", "desperate-grab", "back-it-up", "double-time", "move-any", "stop-time", "jump-0", "jump-7", "jump-12"];

for (const [game, config] of Object.entries({
  heist: { maxTurns: 30, rounds: 2, keepChoice: true },
  timebreaker: { maxTurns: 40, lateDump: true, cards: Object.fromEntries(AWKWARD_CARDS.map((name) => [name, 4])) },
  breakthesafe: { minutes: 3 },
})) {
  test(`${game}: each legal action can be clicked, and nothing else`, async (t) => {
    const { url } = await openTable(server, game, ["bot", "bot", "bot"], config);
    const page = await visit(t, browser, url, { reducedMotion: "reduce" });
    await page.locator(OVER).waitFor();
    const { positions, faults } = await page.evaluate(explore);
    assert.ok(positions > 0);
    assert.deepEqual(faults, []);
  });
}

/** Runs in the page. */
async function explore() {
  const [{ Stage }, { html }] = await Promise.all([import("/js/stage.js"), import("/js/dom.js")]);
  const get = (path) => fetch(`api/links/${location.hash.slice(1)}${path}`).then((response) => response.json());
  const [info, moments] = await Promise.all([get(""), get("/history")]);
  const stage = new Stage(info, () => {});
  const faults = [];
  const checkWords = (text) => /undefined|NaN|null|\[object/.test(text) && faults.push(text);

  // What a prompt must say for a button to be gold.
  const goldPrompts = { end: /end your turn|all for this turn|cannot beat/i, arrest: /Arrest it/, roll: /Roll the/, flip: /Flip it/, disarm: /can beat/, reveal: /guarding/ };

  // One click stands for all the ways to one effect: two steps that wrap to one tile,
  // a walk and a passage, or Bamboozled on anyone when there is no spare.
  const effect = ({ action, card, steering, seat, tile, to, place }, view) => {
    if (card === "bamboozled" && view.spareCount === 0) return card;
    return place ?? (to === undefined || seat !== undefined ? action : [card, steering, tile ?? to].join());
  };

  let mover = 0;
  for (const moment of moments) {
    const { index } = moment;
    stage.log.add(info, moment);
    let frame = await get(`/entries/${index}?deal=1&seat=${mover}`);
    if (frame.toMove !== mover) frame = await get(`/entries/${index}?deal=1&seat=${(mover = frame.toMove)}`);
    if (mover < 0) break;

    const { view, scene } = frame;
    const played = new Set(view.window ? ["pass"] : []); // the table passes by itself
    const picks = new Map([["", []]]);
    for (const picked of picks.values()) {
      const drawing = stage.draw(frame, { picked, hint: "", pick: (...next) => picks.set(next.join(), next), play: (action) => played.add(action) });
      const screen = html("div", {}, ...Object.values(drawing));
      checkWords(screen.textContent);
      const gold = [...screen.querySelectorAll(".primary")].map(({ dataset }) => dataset.key);
      if (picked.length === 0 && gold.some((key) => !goldPrompts[key]?.test(drawing.prompt))) faults.push(`entry ${index}: ${gold} is gold under "${drawing.prompt}"`);
      for (const control of screen.querySelectorAll("[data-key]")) control.dispatchEvent(new Event("press"));
    }
    const reached = new Set(scene.choices.filter(({ action }) => played.delete(action)).map((choice) => effect(choice, view)));
    for (const choice of scene.choices) if (!reached.has(effect(choice, view))) faults.push(`entry ${index}: no click plays ${choice.action}`);
    for (const action of played) faults.push(`entry ${index}: a click plays ${action}, which is not legal`);
  }
  return { positions: moments.length - 1, faults };
}
