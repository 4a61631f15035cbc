// Looks at every position of some games between bots, and presses everything that can be pressed.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, OVER, startGame, startServer, visit } from "./harness.js";

const server = await startServer("-pace", "0");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const AWKWARD_CARDS = ["on-the-move", "quantum-leap", "crash-a-gate", "shut-and-run", "return-to-hq", "tag-along", "join-me",
  "near-yet-far", "desperate-grab", "back-it-up", "double-time", "move-any", "stop-time", "jump-0", "jump-7", "jump-12"];

for (const [game, config] of Object.entries({
  heist: { maxTurns: 30, rounds: 2 },
  timebreaker: { maxTurns: 40, cards: Object.fromEntries(AWKWARD_CARDS.map((name) => [name, 4])) },
  breakthesafe: { minutes: 3 },
})) {
  test(`${game}: each legal action can be clicked, and nothing else`, async (t) => {
    const page = await visit(t, browser, server.url, { reducedMotion: "reduce" });
    await startGame(page, game, ["bot", "bot", "bot"], { config });
    await page.locator(OVER).waitFor();
    const { positions, faults } = await page.evaluate(explore);
    assert.ok(positions > 0);
    assert.deepEqual(faults, []);
  });
}

/** Runs in the page. */
async function explore() {
  const [{ games }, { html }] = await Promise.all([import("/js/games.js"), import("/js/dom.js")]);
  const get = (path) => fetch(`api/links/${location.hash.slice(1)}${path}`).then((response) => response.json());
  const [info, moments] = await Promise.all([get(""), get("/history")]);
  const game = games[info.game];
  const faults = [];
  const checkWords = (text) => /undefined|NaN|null|\[object/.test(text) && faults.push(text);

  // One click stands for all the ways to one place: two steps that wrap to one tile, or a walk and a passage.
  const effect = ({ action, card, steering, seat, tile, to, place }) =>
    place ?? (to === undefined || seat !== undefined ? action : [card, steering, tile ?? to].join());

  let mover = 0;
  for (const { index, events } of moments) {
    events.forEach((event, i) => checkWords(game.tell(event, info, events[i - 1]) ?? ""));
    let { view, scene } = await get(`/entries/${index}?deal=1&seat=${mover}`);
    if (view.toMove !== mover) ({ view, scene } = await get(`/entries/${index}?deal=1&seat=${(mover = view.toMove)}`));
    if (mover < 0) break;

    const played = new Set(view.window ? ["pass"] : []); // the table passes by itself
    const picks = new Map([["", []]]);
    for (const picked of picks.values()) {
      const drawing = game.draw({
        info, view, scene, picked, ours: true, hint: "", waitedMs: 0,
        pick: (...next) => picks.set(next.join(), next),
        play: (action) => played.add(action),
      });
      const screen = html("div", {}, ...Object.values(drawing));
      checkWords(screen.textContent);
      for (const control of screen.querySelectorAll("[data-key]:not(.zoom)")) control.dispatchEvent(new MouseEvent("click"));
    }
    const reached = new Set(scene.choices.filter(({ action }) => played.delete(action)).map(effect));
    for (const choice of scene.choices) if (!reached.has(effect(choice))) faults.push(`entry ${index}: no click plays ${choice.action}`);
    for (const action of played) faults.push(`entry ${index}: a click plays ${action}, which is not legal`);
  }
  return { positions: moments.length - 1, faults };
}
