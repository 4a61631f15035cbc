// A hand shows only to its owner, and a replay only ever shows a finished deal.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { action, asked, launchBrowser, makeMove, openTable, OVER, playOn, startServer, uncover, visit } from "./harness.js";

const server = await startServer("-pace", "0", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const SECRETS = ".hand .card, .code:not(.hidden, .cracked)";

test("two seats and a spectator follow one game, each with their own view", async (t) => {
  const { url, away, watch } = await openTable(server, "heist", ["here", "link"], { maxTurns: 2, tools: { "+1": 15, "+2": 15 } });
  const [alex, bea, spectator] = await Promise.all([url, `${server.url}#${away[1]}`, `${server.url}#${watch}`].map((link) => visit(t, browser, link)));
  for (const [page, own] of [[alex, 0], [bea, 1], [spectator, -1]]) {
    await page.locator(".stage[data-index]").waitFor();
    assert.equal(await page.locator(".hand .card").count(), own < 0 ? 0 : 5);
    for (const seat of [0, 1]) assert.equal(await page.locator(`[data-seat="${seat}"] .code.hidden`).count(), seat === own ? 0 : 5);
  }
  const moves = await Promise.all([playOn(alex), playOn(bea)]);
  assert.ok(Math.min(...moves) > 0);
  await spectator.locator(OVER).waitFor();
  assert.match(await spectator.getByRole("log").innerText(), /Alex plays.*Bea plays/s);
  assert.equal(await spectator.getByRole("button", { name: "Rematch" }).count(), 0);

  // A rematch calls back whoever is stepping through the last deal.
  await bea.getByRole("link", { name: "Step through" }).click();
  await bea.getByText(/^Step 0 of/).waitFor();
  await action(alex, "Rematch").click();
  await bea.locator('.stage[data-deal="2"]').waitFor();
});

test("Back from a rematch shows the finished deal, and no address shows the live one", async (t) => {
  const { url } = await openTable(server, "heist", ["here", "here"], { maxTurns: 1 });
  const page = await visit(t, browser, url);
  await playOn(page);
  await page.getByRole("link", { name: "Step through" }).click();
  await page.getByText(/^Step 0 of/).waitFor();
  const firstDeal = await page.locator(SECRETS).allInnerTexts();
  await page.getByRole("link", { name: "Table" }).click();
  await action(page, "Rematch").click();
  await page.locator('.stage[data-deal="2"] .curtain').waitFor();

  await page.goBack();
  await page.getByRole("link", { name: "Join the rematch" }).waitFor();
  assert.deepEqual(await page.locator(SECRETS).allInnerTexts(), firstDeal);
  for (const ending of ["/replay", "/replay/2"]) {
    await page.goto("about:blank");
    await page.goto(url + ending);
    await page.locator('.stage[data-deal="2"] .curtain').waitFor();
    assert.equal(await page.locator(SECRETS).count(), 0);
  }
  page.errors = page.errors.filter((error) => !error.includes("status of 403")); // the browser reports the refusals
});

test("a second Enter leaves the curtain down, and a hand can be covered again", async (t) => {
  const { url } = await openTable(server, "heist", ["here", "here"]);
  const page = await visit(t, browser, url);
  await asked(page);
  assert.equal(await page.locator(SECRETS).count(), 0);
  await uncover(page);
  assert.equal(await page.locator(SECRETS).count(), 10);
  await page.locator(".hand .card").first().focus();
  await page.getByRole("button", { name: "Hide" }).click();
  await page.getByText("Pass the screen to Alex.").waitFor();
  assert.equal(await page.locator(`${SECRETS}, .about.asked`).count(), 0);

  await uncover(page);
  await page.locator(".code.target").first().press("Enter");
  await page.getByText("Pass the screen to Bea.").waitFor();
  await asked(page);
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(".stage:not([data-busy]) .curtain").count(), 1);
  assert.equal(await page.locator(SECRETS).count(), 0);
  await makeMove(page);
});

test("the curtain of a Stop Time window is the same with the card and without", async (t) => {
  const curtains = [];
  for (const holds of [true, false]) {
    const suits = (alex, bea) => alex.hand.includes("join-me") && bea.hand.includes("stop-time") === holds;
    const { url } = await openTable(server, "timebreaker", ["here", "here"], { cards: { "join-me": 48, "stop-time": 12 } }, { suits });
    const page = await visit(t, browser, url);
    await asked(page);
    await uncover(page);
    await page.locator('[data-card="join-me"]').first().click();
    await page.locator(".actions button").first().click();
    await page.getByText("Will Bea stop it?").waitFor();
    await asked(page);
    await page.mouse.move(0, 0);
    curtains.push(await page.locator(".controls").innerText());
    assert.deepEqual(await page.locator("[data-key]").allInnerTexts(), ["Show Bea’s cards"]);

    // The table waits while Bea looks, and counts again once she has hidden her cards.
    await uncover(page);
    await page.locator(".countdown.held").waitFor();
    assert.equal(await action(page, "Stop Time!").count(), Number(holds));
    await action(page, "Hide my cards").click();
    await page.locator(".stage:has(.curtain) .countdown:not(.held):visible").waitFor();
  }
  assert.equal(curtains[0], curtains[1]);
});
