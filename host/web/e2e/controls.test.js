// Single controls, on a server that never hurries a person. Small decks make the deal predictable.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import {
  asked, ASKING, DESKTOP, indexOf, invitation, jsonFile, launchBrowser, makeMove, PHONE, playOn, startGame, startServer, visit,
} from "./harness.js";

const server = await startServer("-pace", "10ms", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const MARKUP = "<img src=x><b>Zed";

test("a double click plays one card, and undo takes it back", async (t) => {
  const page = await visit(t, browser, server.url, { reducedMotion: "reduce" });
  await startGame(page, "heist", ["here", "bot"], { config: { tools: { "+1": 30 }, codes: Array(10).fill(9) } });
  await page.locator(".code.target").first().click();
  const cards = page.locator(".hand .card[data-key]");
  await cards.nth(4).waitFor();

  // The second click comes after the redraw, which is when it could play another card.
  const { x, y, width } = await cards.nth(2).boundingBox();
  await page.mouse.click(x + width * 0.8, y + 40);
  await page.getByRole("button", { name: /end the turn/i }).waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await page.locator(".stage:not([data-busy]) .hand .card").count(), 4);

  await page.getByRole("button", { name: /end the turn/i }).click();
  await page.getByRole("log").getByText("Bea plays").first().waitFor();
  await page.locator('.stage:not([data-busy], [data-waits-for="others"])').waitFor();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("log").getByText("taken back").waitFor();
  await page.getByRole("button", { name: /end the turn/i }).waitFor();
  assert.equal(await cards.count(), 4);
});

test("a person is asked about a card, and stops time", async (t) => {
  // Four deals in five give one seat a Move and the other a Stop Time.
  const config = { cards: { "move-any": 32, "stop-time": 32 } };
  const [alex, bea] = [await visit(t, browser, server.url), await visit(t, browser, "about:blank")];
  const move = alex.locator(".hand .card", { hasText: "Move Any Way" });
  for (let deals = 0; ; deals++) {
    assert.ok(deals < 20, "no deal gives both cards");
    await startGame(alex, "timebreaker", ["here", "link"], { config });
    await bea.goto("about:blank");
    await bea.goto(await invitation(alex, "Bea"));
    await bea.locator(".hand .card").first().waitFor();
    if (await move.count() > 0 && await bea.locator(".hand .card", { hasText: "Stop Time" }).count() > 0) break;
    await alex.goto(server.url);
  }
  await alex.getByRole("button", { name: "Close" }).click();
  await move.first().click();
  assert.equal(await alex.locator(".tile.target").count(), 4);
  await alex.locator(".tile.target").first().click();

  await bea.getByText(/Alex plays Move Any Way.*Will Bea stop it\?/).waitFor();
  assert.equal(await bea.getByRole("button", { name: "Let it go" }).count(), 0);
  await bea.getByRole("button", { name: "Stop Time!" }).click();
  await alex.getByText("Bea stops time, so Move Any Way will fail. Will Alex stop that?").waitFor();
  assert.equal(await alex.locator(".countdown").count(), 1);
});

test("the safe counts down in real time, on a shared screen", async (t) => {
  const page = await visit(t, browser, server.url);
  await startGame(page, "breakthesafe", ["here", "here"], { config: { realTime: true, agentDie: ["3", "unlock"], manualDice: true } });
  assert.equal(await page.getByRole("timer").innerText(), "15:00");
  await page.getByRole("button", { name: "3", exact: true }).click();
  await page.getByRole("button", { name: "6", exact: true }).click();
  await page.locator(".move").first().waitFor();
  const index = await indexOf(page);
  await page.getByRole("timer").filter({ hasNotText: await page.getByRole("timer").innerText() }).waitFor();
  assert.match(await page.getByRole("timer").innerText(), /^14:/);

  await makeMove(page); // a tick has neither made the move stale nor drawn a curtain
  await page.locator(`.stage:not([data-index="${index}"])`).waitFor();
  assert.equal(await page.locator(".curtain").count(), 0);
});

test("range is shaded, and a move into it is marked and asks first", async (t) => {
  const page = await visit(t, browser, server.url);
  await startGame(page, "breakthesafe", ["here", "here"], { config: { manualDice: true } });
  const button = (name) => page.locator(`${ASKING} .actions`).getByRole("button", { name, exact: true });
  const press = (name) => button(name).click();
  // Who holds a card for the Guard, and so is asked, depends on the deal.
  const pressIfAsked = async (name) => (await asked(page)) && (await button(name).count()) > 0 && press(name);
  await press("Guard");
  await press("1");
  await pressIfAsked("End the turn");
  await press("3");
  await press("2");
  await pressIfAsked("Let them move");
  // The Guard is two steps up his first corridor, column g, whose space g13 is three steps from the start.
  const unsafe = page.getByRole("button", { name: "Go to g13 (you would be caught)" });
  await unsafe.locator("> circle").click();
  assert.ok(await page.locator(".in-range").count() > 0);
  await press("Go anyway");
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
    assert.match(await page.locator(".board").textContent(), /<img/);
    assert.equal(await page.locator('[data-seat="0"] b').innerText(), MARKUP);
    assert.equal(await playOn(page, 1), 1);
    await page.getByRole("log").getByText(MARKUP).first().waitFor();
    assert.equal(await page.locator("img").count(), 0);
  }
});

test("the lobby explains a bad config and a dead link, and a table explains its game", async (t) => {
  const page = await visit(t, browser, `${server.url}#NOSUCHTOKEN`);
  await page.getByRole("alert").getByText("No table has this link").waitFor();
  await page.getByLabel("Use a config file").setInputFiles(jsonFile("typo.json", { players: 2, rouns: 3 }));
  await page.getByRole("alert").getByText("rouns").waitFor();
  assert.deepEqual(page.errors.splice(0).map((error) => error.match(/status of (\d+)/)?.[1]), ["404", "400"]);

  const fromWindows = Buffer.from('\ufeff{"players": 5}\r\n', "utf16le");
  await page.getByLabel("Use a config file").setInputFiles({ name: "wide.json", mimeType: "application/json", buffer: fromWindows });
  await page.getByLabel("Name of player 5").waitFor();
  await page.getByRole("button", { name: "Remove" }).click();
  await startGame(page, "heist", ["here", "bot"]);
  await page.getByRole("button", { name: "How to play" }).click();
  assert.match(await page.getByRole("dialog").innerText(), /crack every code/);
});

test("every card's name fits on it", async (t) => {
  const decks = {
    heist: ["wild", "zeroed", "reverse", "alarm", "skip", "bamboozled"],
    timebreaker: ["desperate-grab", "quantum-leap", "near-yet-far", "return-to-hq", "shut-and-run", "double-time"],
  };
  for (const viewport of [DESKTOP, PHONE]) {
    const page = await visit(t, browser, server.url, { viewport });
    await startGame(page, "heist", ["here", "bot"]);
    const clipped = await page.evaluate(async ({ heist, timebreaker }) => {
      const [{ card }, tools, time] = await Promise.all([import("/js/pieces.js"), import("/js/heist/cards.js"), import("/js/timebreaker/cards.js")]);
      const cards = [...heist.map((name) => tools.cardLook(name)), ...timebreaker.map((name) => time.cardLook([], name))].map((look) => card(look));
      document.querySelector(".hand").append(...cards);
      return cards.map((each) => each.querySelector(".title")).filter((title) => title.scrollWidth > title.clientWidth).map((title) => title.textContent);
    }, decks);
    assert.deepEqual(clipped, []);
  }
});
