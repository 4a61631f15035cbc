// Links: many tabs, who has joined, a host who comes back, and a connection that stalls.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  action, asked, call, indexOf, invitation, launchBrowser, makeMove, openTable, OVER, playOn, profile, startGame, startServer, visit,
} from "./harness.js";

const server = await startServer("-pace", "10ms", "-wait", "50ms");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const STILL = { reducedMotion: "reduce" };

const closePanel = (page) => page.getByRole("button", { name: "Close" }).click();
const openPanel = (page) => page.getByRole("button", { name: "Links" }).click();
const presence = (page, seat, text) => page.locator(`[data-person="${seat}"]`).getByText(text, { exact: true }).waitFor();

test("ten tabs of one profile all follow a match, and the last can play", async (t) => {
  const openTab = await profile(t, browser);
  const host = await openTab(server.url);
  await startGame(host, "heist", ["here", "link"]);
  const [guestLink, watchLink] = [await invitation(host, "Bea"), await invitation(host, "Spectators")];
  await closePanel(host);
  const tabs = [host];
  while (tabs.length < 10) {
    tabs.push(await openTab(tabs.length < 9 ? watchLink : guestLink));
    await tabs.at(-1).locator(".stage[data-index]").waitFor();
  }
  for (const mover of [host, tabs[9]]) {
    await asked(mover);
    await makeMove(mover);
  }
  for (const tab of tabs) await tab.getByRole("log").getByText("Bea aims at").waitFor();
});

test("the panel shows who has joined, and neither a bot nor the clock starts until all have", async (t) => {
  const host = await visit(t, browser, server.url, STILL);
  await startGame(host, "breakthesafe", ["bot", "link", "link"]);
  await presence(host, 1, "Not joined yet");
  const bea = await visit(t, browser, await invitation(host, "Bea"), STILL);
  await presence(host, 1, "Here");
  await presence(host, 2, "Not joined yet");
  await host.getByRole("dialog").getByText("The clock waits for everyone to join, and starts with the first move.").waitFor();
  await bea.goto("about:blank");
  await presence(host, 1, "Away");
  assert.equal(await indexOf(host), 0);

  await visit(t, browser, await invitation(host, "Cosmo"), STILL);
  await host.getByText("the game is on").waitFor();
  await bea.goBack(); // or the clock would stand in her turn
  await host.getByRole("timer").filter({ hasText: /^21:/ }).first().waitFor();
});

test("a guest's panel has no link but their own and the spectators'", async (t) => {
  const host = await visit(t, browser, server.url, STILL);
  await startGame(host, "heist", ["here", "link", "link"]);
  const links = [await invitation(host, "Bea"), await invitation(host, "Spectators")];
  for (const [i, link] of links.entries()) {
    const guest = await visit(t, browser, link, STILL);
    await openPanel(guest);
    await presence(guest, 0, "Here");
    assert.deepEqual(await guest.getByRole("textbox").evaluateAll((fields) => fields.map(({ value }) => value)), links.slice(i));
    assert.equal(await guest.getByRole("button", { name: /bot/ }).count(), 0);
  }
});

for (const sits of [["here", "link"], ["link", "link"]]) {
  test(`a host who closes the tab gets the links back from the lobby (${sits})`, async (t) => {
    const openTab = await profile(t, browser);
    const first = await openTab(server.url);
    await startGame(first, "timebreaker", sits);
    const link = await invitation(first, "Bea");
    await first.close();

    const second = await openTab(server.url);
    await second.getByText("Your tables (1)").click();
    await second.getByRole("link", { name: "Time Breaker with Alex and Bea" }).click();
    await openPanel(second);
    assert.equal(await invitation(second, "Bea"), link);

    await second.goto(server.url);
    await second.getByText("Your tables (1)").click();
    await second.getByRole("button", { name: /^Forget Time Breaker/ }).click();
    await second.getByText("Your tables").waitFor({ state: "hidden" });
    assert.equal(await second.evaluate(() => localStorage.getItem("heistgames.tables")), "[]");
  });
}

test("a guest finds the way back from the lobby, and from a replay that the table no longer keeps", async (t) => {
  const { away, owner } = await openTable(server, "heist", ["link", "bot"], { maxTurns: 1 });
  const guest = await visit(t, browser, `${server.url}#${away[0]}`, STILL);
  await guest.getByRole("link", { name: "Lobby" }).click();
  await guest.getByText("Your tables (1)").click();
  await guest.getByRole("link", { name: "Heist with Alex and Bea, as Alex" }).click();

  // The owner has no seat here.
  const host = await visit(t, browser, `${server.url}#${owner}`, STILL);
  for (const deal of [2, 3]) {
    await playOn(guest);
    await action(host, "Rematch").click();
    await guest.locator(`.stage[data-deal="${deal}"]`).waitFor();
  }
  await guest.goto(`${server.url}#${away[0]}/replay/1`);
  await guest.getByText("The table keeps no deal 1.").waitFor();
  await guest.getByRole("button", { name: "Go to the table" }).click();
  await guest.locator('.stage[data-deal="3"]').waitFor();
  assert.match(guest.errors.pop(), /status of 404/);
});

test("a seventeenth watcher is told why it waits, and gets the next free place", async (t) => {
  const { watch } = await openTable(server, "heist", ["here", "link"]);
  const others = Array.from({ length: 16 }, () => new AbortController());
  t.after(() => others.forEach((other) => other.abort()));
  const streams = await Promise.all(others.map(({ signal }) => fetch(`${server.url}api/links/${watch}/stream`, { signal })));
  const page = await (await profile(t, browser))(`${server.url}#${watch}`);
  assert.match(await page.getByRole("alert").innerText(), /^This link is open in too many/);
  await streams[0].body.cancel();
  await page.locator(".stage[data-index]").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("an owner deletes a table, after being asked", async (t) => {
  const host = await visit(t, browser, server.url, STILL);
  await startGame(host, "heist", ["here", "link"]);
  const guest = await (await profile(t, browser))(await invitation(host, "Bea"));
  await openPanel(guest);
  await presence(guest, 0, "Here");
  assert.equal(await guest.getByRole("button", { name: /Delete/ }).count(), 0);

  await host.getByRole("button", { name: "Delete this table" }).dblclick();
  await host.getByRole("button", { name: "Keep it" }).click();
  await call(server, `links/${new URL(host.url()).hash.slice(1)}`);
  await host.getByRole("button", { name: "Delete this table" }).click();
  await host.getByRole("button", { name: "Delete for good" }).click();
  await guest.getByText("No table has this link").waitFor();
  await host.locator("#size").waitFor();
  assert.equal(await host.evaluate(() => localStorage.getItem("heistgames.tables")), "[]");
});

test("a bot plays for someone absent until the host stops it or they come", async (t) => {
  const host = await visit(t, browser, server.url, STILL);
  await startGame(host, "heist", ["here", "link"]);
  const link = await invitation(host, "Bea");
  await host.getByRole("button", { name: "Let a bot play: Bea" }).click();
  await host.getByRole("button", { name: "Stop the bot: Bea" }).click();
  await presence(host, 1, "Not joined yet");
  await host.getByRole("button", { name: "Let a bot play: Bea" }).click();
  await presence(host, 1, "A bot stands in");
  await closePanel(host);
  await playOn(host, 1);
  await host.getByRole("log").getByText("Bea aims at").waitFor();

  await visit(t, browser, link, STILL);
  await openPanel(host);
  await presence(host, 1, "Here");
  assert.equal(await host.getByRole("button", { name: /bot/ }).count(), 0);
});

test("a stall is reported within five seconds, and the page catches up after it", async (t) => {
  const page = await visit(t, browser, server.url, STILL);
  let stalled = false;
  await page.routeWebSocket(/socket$/, (socket) => socket.connectToServer().onMessage((message) => stalled || socket.send(message)));
  await page.clock.install();
  await startGame(page, "heist", ["here", "bot"], { options: { rowLength: 2 } });
  await asked(page);

  stalled = true;
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  await page.clock.runFor(1900);
  assert.match(await page.getByRole("alert").innerText(), /connection is lost/);

  stalled = false;
  await page.clock.resume();
  await page.getByText("connection is lost").waitFor({ state: "hidden" });
  await playOn(page);
  await page.locator(OVER).waitFor();
});
