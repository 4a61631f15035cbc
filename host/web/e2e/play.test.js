// Plays each game to its end by clicking. Every page must end with no console error.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { once } from "node:events";
import { after, test } from "node:test";
import {
  asked, ASKING, indexOf, invitation, launchBrowser, makeMove, OVER, PHONE, playOn, startGame, startServer, uncover, visit,
} from "./harness.js";

const server = await startServer("-pace", "10ms", "-wait", "20ms");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

// Limits keep the games short.
const GAMES = {
  heist: { maxTurns: 24 },
  timebreaker: { maxTurns: 24 },
  breakthesafe: { realTime: false, minutes: 2 },
};

/** What a player sees of the game, for comparing before and after. */
function table(page) {
  return page.locator(".board, .prompt, .hand, .actions, .seats").evaluateAll((parts) => parts.map((part) => part.innerText));
}

function overflows(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}

for (const [game, options] of Object.entries(GAMES)) {
  test(`${game}: a whole game with a reload, then its replay and a rematch`, async (t) => {
    const page = await visit(t, browser, server.url);
    await startGame(page, game, ["here", "bot"], { options });

    const before = await table(page);
    await playOn(page, 1);
    await asked(page);
    const [midGame, log] = [await table(page), await page.getByRole("log").innerText()];
    assert.notDeepEqual(midGame, before);
    await page.reload();
    await asked(page);
    assert.deepEqual(await table(page), midGame);
    assert.equal(await page.getByRole("log").innerText(), log);

    await playOn(page);
    const ending = await page.locator(".ending").innerText();
    assert.match(ending, /game over/i);
    assert.match(await page.getByRole("log").innerText(), /Bea’s turn/);

    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
    const buffer = await readFile(await download.path());
    await page.getByRole("button", { name: "Rematch" }).click();
    await page.locator(`${ASKING}[data-deal="2"][data-index="0"]`).waitFor();

    await page.getByRole("link", { name: "Lobby" }).click();
    await page.getByLabel("Load a finished match").setInputFiles({ name: "match.json", mimeType: "application/json", buffer });
    await page.getByText(/^Step 0 of/).waitFor();
    await page.getByRole("button", { name: "Next" }).click();
    await page.getByText(/^Step 1 of/).waitFor();
    await page.getByRole("button", { name: "End", exact: true }).click();
    assert.equal(await page.locator(".ending").innerText(), ending.replace("Alex", "Player 1").replace("Bea", "Player 2"));
  });

  test(`${game}: by keyboard on a phone`, async (t) => {
    const page = await visit(t, browser, server.url, { viewport: PHONE });
    assert.equal(await overflows(page), false);
    await startGame(page, game, ["here", "bot", "bot", "bot"], { names: ["W".repeat(20)] });
    const tabTo = async (control) => {
      for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
        assert.ok(presses < 80, "Tab does not reach the control");
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
    };
    assert.ok(await playOn(page, 3, tabTo) > 0);
    assert.equal(await overflows(page), false);
  });
}

test("two seats and a spectator follow one game, each with their own view", async (t) => {
  const alex = await visit(t, browser, server.url);
  await startGame(alex, "heist", ["here", "link"], { options: { maxTurns: 4 } });
  const bea = await visit(t, browser, await invitation(alex, "Bea"));
  const spectator = await visit(t, browser, await invitation(alex, "Spectators"));
  await alex.getByRole("button", { name: "Close" }).click();

  for (const [page, own] of [[alex, 0], [bea, 1], [spectator, -1]]) {
    await page.locator(".stage[data-index]").waitFor();
    assert.equal(await page.locator(".hand .card").count(), own < 0 ? 0 : 5);
    for (const seat of [0, 1]) assert.equal(await page.locator(`[data-seat="${seat}"] .code.hidden`).count(), seat === own ? 0 : 5);
  }
  const moves = await Promise.all([playOn(alex), playOn(bea)]);
  assert.ok(Math.min(...moves) > 0);
  await spectator.locator(OVER).waitFor();
  for (const page of [bea, spectator]) assert.equal(await page.getByRole("log").innerText(), await alex.getByRole("log").innerText());
  assert.equal(await spectator.getByRole("button", { name: "Rematch" }).count(), 0);

  await bea.getByRole("link", { name: "Step through" }).click();
  await bea.getByText(/^Step 0 of/).waitFor();
});

test("a shared screen hides each hand behind a curtain", async (t) => {
  const page = await visit(t, browser, server.url);
  await startGame(page, "heist", ["here", "here"], { options: { maxTurns: 2 } });
  for (const [seat, name] of ["Alex", "Bea"].entries()) {
    await page.getByText(`Pass the screen to ${name}.`).waitFor();
    assert.equal(await page.locator(".hand .card, .code:not(.hidden)").count(), 0);
    await uncover(page);
    assert.equal(await page.locator(".hand .card").count(), 5);
    assert.equal(await page.locator(`[data-seat="${1 - seat}"] .code.hidden`).count(), 5);
    await makeMove(page);
  }
  assert.ok(await playOn(page) > 0);
});

test("a lost connection resumes with what happened meanwhile", async (t) => {
  // A relay in front of the server stands for the network.
  const sockets = new Set();
  let up = true;
  const relay = createServer((near) => {
    if (!up) return void near.destroy();
    const far = connect(new URL(server.url).port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());

  const alex = await visit(t, browser, server.url);
  await startGame(alex, "heist", ["here", "link"]);
  const link = new URL(await invitation(alex, "Bea"));
  link.port = relay.address().port;
  await alex.getByRole("button", { name: "Close" }).click();
  const bea = await visit(t, browser, link.href);
  t.after(() => relay.close() && cut());
  await bea.getByText("Alex is playing").waitFor();

  up = false;
  cut();
  await bea.getByText("The connection is lost").waitFor();
  await makeMove(alex);
  up = true;
  await bea.locator(ASKING).waitFor();
  assert.equal(await indexOf(bea), 1);
  assert.equal(await bea.getByText("The connection is lost").count(), 0);
  assert.match(await bea.getByRole("log").innerText(), /Alex aims at a code/);
  bea.errors = bea.errors.filter((error) => !error.includes("net::ERR_")); // the browser reports the cut itself
});
