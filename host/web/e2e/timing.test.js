// Whom the table waits for, and what its clock shows.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { action, asked, call, indexOf, launchBrowser, makeMove, openTable, playOn, profile, startGame, startServer, visit } from "./harness.js";

const server = await startServer("-pace", "1s", "-wait", "50ms");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const CLOCKED = { realTime: true, manualDice: true };
const SLEEP_MS = 3000;
const secondsOf = (text) => text.split(":").reduce((minutes, seconds) => minutes * 60 + Number(seconds));

/** Rolls for the first seat, which starts the clock. */
function roll(token) {
  return call(server, `links/${token}/play`, { deal: 1, seat: 0, at: 0, action: "roll 2 1" });
}

test("the lobby's table leaves a lone card to its player, and its rematch to the next seat", async (t) => {
  const page = await visit(t, browser, server.url, { reducedMotion: "reduce" });
  await page.getByLabel("A bot moves for a person after").selectOption("5 min");
  await startGame(page, "heist", ["here", "here"], { config: { handSize: 1, maxTurns: 1, tools: { "+2": 30 } } });
  await playOn(page, 2);
  await page.getByText("Pass the screen to Alex.").waitFor();
  await sleep(500); // ten times the server's wait
  assert.equal(await indexOf(page), 2);
  assert.equal(await page.locator(".countdown").innerText(), "5 min");
  await playOn(page);
  await action(page, "Rematch").click();
  await page.getByText("Pass the screen to Bea.").waitFor();
});

test("when the turn timer runs out, a bot finishes the turn and no move is on offer", async (t) => {
  const config = { agentDie: [...Array(99).fill("3"), "unlock"] };
  const players = [{ name: "Alex", sits: "here" }, { name: "Bea", sits: "here" }];
  const { here } = await call(server, "tables", { game: "breakthesafe", config, players, speed: "slow", turnTimerMs: 2000 });
  const page = await visit(t, browser, `${server.url}#${here}`, { reducedMotion: "reduce" });
  const overdue = await page.waitForFunction(() => /^\w*Time is up, so a bot finishes/.test(document.querySelector(".prompt")?.textContent) &&
    { offered: document.querySelectorAll("[data-key]").length });
  assert.deepEqual(await overdue.jsonValue(), { offered: 0 });
});

test("the clock shows every second once, even while moves are animated", async (t) => {
  const { url } = await openTable(server, "breakthesafe", ["bot", "bot"], { realTime: true });
  const page = await visit(t, browser, url);
  await page.locator(".clock").waitFor();
  const shown = await page.evaluate(() => new Promise((resolve) => {
    const texts = [];
    new MutationObserver(() => {
      const text = document.querySelector(".clock").textContent;
      if (text !== texts.at(-1) && texts.push(text) === 10) resolve(texts);
    }).observe(document.body, { subtree: true, childList: true });
  }));
  assert.deepEqual(shown.map(secondsOf), shown.map((_, i) => secondsOf(shown[0]) - i));
});

test("a server that sleeps charges nothing for it", async (t) => {
  const { here, url } = await openTable(server, "breakthesafe", ["here", "here"], CLOCKED);
  const page = await (await profile(t, browser))(url);
  await asked(page);
  await roll(here);
  await page.getByText(/^14:5/).waitFor();
  const left = async () => (await call(server, `links/${here}/history`)).flatMap(({ events }) => events).findLast(({ kind }) => kind === "clock-ran").remainingMs;
  const began = performance.now();
  const before = await left();
  server.signal("SIGSTOP");
  await sleep(SLEEP_MS);
  server.signal("SIGCONT");
  await sleep(300);
  const charged = before - (await left());
  const awake = performance.now() - began - SLEEP_MS;
  assert.ok(charged <= awake + 1100, `${charged} ms were charged for ${awake}`); // a second may have been nearly up
});

test("the clock stands for a mover who has dropped, and the page says so", async (t) => {
  const { here, url, away } = await openTable(server, "breakthesafe", ["link", "here"], CLOCKED);
  const [alex, bea] = [await visit(t, browser, `${server.url}#${away[0]}`), await visit(t, browser, url)];
  await asked(alex);
  await roll(away[0]);
  await bea.getByText(/^14:5/).waitFor();
  await alex.goto("about:blank");
  await bea.getByText("Alex is away.").waitFor();
  await bea.getByText("The clock stands until they are back").waitFor();
  await alex.goto(`${server.url}#${away[0]}`);
  await makeMove(alex);
  assert.equal((await call(server, `links/${here}`)).players[0].present, true);
  await bea.getByText("Alex is away.").waitFor({ state: "hidden" });
});

test("help in one tab pauses the other with a notice, until that tab closes", async (t) => {
  const openTab = await profile(t, browser);
  const { here, url } = await openTable(server, "breakthesafe", ["here", "here"], CLOCKED);
  const [reading, playing, third] = [await openTab(url), await openTab(url), await openTab(url)];
  await Promise.all([reading, playing, third].map(asked));
  await roll(here);
  await reading.getByRole("button", { name: "How to play" }).click();
  await playing.getByText("The table is paused").waitFor();

  // The tab that reads asks again when another ends the hold.
  await Promise.all([reading.waitForResponse("**/hold"), third.close()]);
  assert.equal((await call(server, `links/${here}`)).held, true);

  const stood = await playing.locator(".clock").innerText();
  await reading.close();
  await playing.getByText("The table is paused").waitFor({ state: "hidden" });
  await playing.locator(".clock").filter({ hasNotText: stood }).waitFor();
});
