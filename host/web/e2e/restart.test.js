// The server is killed in mid-game and started again, and the open pages go on.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { asked, indexOf, invitation, launchBrowser, OVER, playOn, startGame, startServer, visit } from "./harness.js";

const server = await startServer("-pace", "10ms", "-wait", "50ms");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const STILL = { reducedMotion: "reduce" };

/** Kills the server, and waits until every page has noticed and then recovered, with no reload. */
async function crash(...pages) {
  for (const page of pages) await page.evaluate(() => (window.unreloaded = true));
  await server.kill();
  for (const page of pages) await page.getByText("connection is lost").waitFor();
  await server.restart();
  for (const page of pages) {
    await page.getByText("connection is lost").waitFor({ state: "hidden" });
    assert.ok(await page.evaluate(() => window.unreloaded));
    page.errors.push(...page.errors.splice(0).filter((error) => !/ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|WebSocket connection/.test(error)));
  }
}

const told = (page) => page.getByRole("log").innerText();

// Each game is long enough to outlast the moves before the second crash.
const GAMES = {
  heist: {},
  timebreaker: { config: { cards: { "return-to-hq": 2, "move-any": 30, "stop-time": 2 }, maxTurns: 60 } },
  breakthesafe: { options: { realTime: false, minutes: 4 } },
};

for (const [game, setup] of Object.entries(GAMES)) {
  test(`${game} is played to its end through two crashes`, async (t) => {
    const page = await visit(t, browser, server.url, STILL);
    await startGame(page, game, ["here", "bot"], { names: ["Zoë", "Robbie"], ...setup });
    for (let crashes = 0; crashes < 2; crashes++) {
      await playOn(page, 1);
      assert.ok(await asked(page));
      const before = [await indexOf(page), await told(page)];
      await crash(page);
      assert.ok(await asked(page));
      assert.deepEqual([await indexOf(page), await told(page)], before);
    }
    assert.ok(await playOn(page) > 0);
    await page.locator(OVER).waitFor();
    assert.match(await told(page), /Zoë.*Robbie/s);
  });
}

test("a guest's link and a real-time clock outlast a crash", async (t) => {
  const host = await visit(t, browser, server.url, STILL);
  await startGame(host, "breakthesafe", ["here", "link"], { config: { agentDie: ["3", "unlock"] } });
  const link = await invitation(host, "Bea");
  const guest = await visit(t, browser, link, STILL);
  await host.getByRole("button", { name: "Close" }).click();
  await playOn(host, 1); // the first move starts the clock
  const clock = guest.locator(".clock");
  await clock.filter({ hasText: /^14:([0-4]|5[0-5])/ }).waitFor();

  await crash(host, guest);
  const resumed = await clock.innerText();
  assert.ok(resumed <= "14:57", `the clock is back at ${resumed}`);
  await clock.filter({ hasNotText: resumed }).waitFor();
  await host.getByRole("button", { name: "Links" }).click();
  assert.equal(await invitation(host, "Bea"), link);
});
