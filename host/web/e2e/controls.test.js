// Single controls, on a server that never hurries a person. Small decks make the deal predictable.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { action, asked, indexOf, launchBrowser, makeMove, openTable, playOn, startGame, startServer, visit } from "./harness.js";
import { brokenWords, inspect } from "./inspect.js";

const server = await startServer("-pace", "10ms", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const MARKUP = "<img src=x><b>Zed";

test("the safe counts down in real time, on a shared screen", async (t) => {
  const page = await visit(t, browser, server.url);
  await startGame(page, "breakthesafe", ["here", "here"], { config: { realTime: true, agentDie: ["3", "unlock"], manualDice: true } });
  const clock = page.getByRole("timer", { name: "Time left" });
  assert.equal(await clock.innerText(), "15:00");
  await page.getByRole("button", { name: "3", exact: true }).click();
  await page.getByRole("button", { name: "6", exact: true }).click();
  await page.locator(".move").first().waitFor();
  const index = await indexOf(page);
  await clock.filter({ hasNotText: await clock.innerText() }).waitFor();
  assert.match(await clock.innerText(), /^14:/);

  await makeMove(page); // a tick has neither made the move stale nor drawn a curtain
  await page.locator(`.stage:not([data-index="${index}"])`).waitFor();
  assert.equal(await page.locator(".curtain").count(), 0);
});

test("range is shaded, and a move into it is marked and asks first", async (t) => {
  const page = await visit(t, browser, server.url);
  await startGame(page, "breakthesafe", ["here", "here"], { config: { manualDice: true } });
  const press = (name) => action(page, name).click();
  // Who holds a card for the Guard, and so is asked, depends on the deal.
  const pressIfAsked = async (name) => (await asked(page)) && (await action(page, name).count()) > 0 && press(name);
  await press("Guard");
  await press("1");
  await pressIfAsked("End the turn");
  await press("3");
  await press("2");
  await pressIfAsked("Let the patrols move");
  // The Guard is two steps up his first corridor, column g, whose space g13 is three steps from the start.
  await page.locator('.move.unsafe [data-key="place-g13"]').click();
  assert.ok(await page.locator(".in-range").count() > 0);
  await press("Walk to g13: caught on the way!");
  await page.getByRole("log").getByText("The Guard takes Bea to jail!").waitFor();
});

test("pieces move by animation", async (t) => {
  const page = await visit(t, browser, server.url);
  await startGame(page, "timebreaker", ["here", "here"]);
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (keyframes, options) {
      if (this.dataset.piece) window.moved = { piece: this.dataset.piece, places: keyframes.map((frame) => frame.translate) };
      return animate.call(this, keyframes, options);
    };
  });
  await page.locator(".curtain button").click();
  await page.locator(".tile.target").first().click();
  await page.getByText("Pass the screen to Bea.").waitFor();
  const { piece, places } = await page.evaluate(() => window.moved);
  assert.equal(piece, "seat-0");
  assert.equal(new Set(places).size, 2);
});

test("names, labels and room names stay text", async (t) => {
  const board = JSON.parse(await readFile(new URL("../../../breakthesafe/board.json", import.meta.url)));
  for (const room of Object.values(board.rooms)) room.name = MARKUP;
  for (const [game, config] of [["timebreaker", { labels: Array(24).fill(MARKUP) }], ["breakthesafe", { board }]]) {
    const page = await visit(t, browser, server.url);
    await startGame(page, game, ["here", "bot"], { names: [MARKUP], config });
    await asked(page);
    assert.match(await page.locator(".board").textContent(), /<im/);
    assert.match(await page.locator(".board [data-about*=img]").first().getAttribute("data-about"), /<img/);
    assert.equal(await page.locator('[data-seat="0"] b').innerText(), MARKUP);
    assert.equal(await playOn(page, 1), 1);
    await page.getByRole("log").getByText(MARKUP).first().waitFor();
    assert.equal(await page.locator("img").count(), 0);
  }
});

test("a game that the page cannot draw is played from a list", async (t) => {
  const { url } = await openTable(server, "heist", ["here", "bot"], { maxTurns: 4, tools: { "+1": 15, "+2": 15 } });
  const page = await visit(t, browser, "about:blank");
  await page.route("**/js/games.js", (route) => route.fulfill({ contentType: "text/javascript", body: "export const games = {};" }));
  // As for a game from outside, a frame has no scene, a view that means nothing to the page, and a text.
  await page.routeWebSocket(/socket/, (socket) => socket.connectToServer().onMessage((message) => {
    const { event, data } = JSON.parse(message);
    const outside = event === "frame" ? { ...data, scene: null, view: 7, table: `The dial shows ${data.view.dial}` } : data;
    socket.send(JSON.stringify({ event, data: outside }));
  }));
  await page.goto(url);
  await asked(page);
  assert.match(await page.locator(".board").innerText(), /The dial shows 0/);
  assert.equal(await action(page, /^Aim at/).count(), 5);
  await inspect(page);
  assert.ok(await playOn(page) > 2);
  assert.match(await page.getByRole("log").innerText(), /Bea plays/);
  assert.match(await page.locator(".ending").innerText(), /Nobody wins/);
  assert.deepEqual(await brokenWords(page.locator(".actions")), []);
});
