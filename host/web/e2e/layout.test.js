// What one must click is in view, at every decision and at five sizes of screen.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { action, asked, click, launchBrowser, makeMove, openTable, playOn, startServer, uncover, visit } from "./harness.js";
import { inspect, resize, SIZES } from "./inspect.js";

const server = await startServer("-pace", "0", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const names = ["Maximiliana Wolfgang", "Bartholomew", "Cosmo", "W".repeat(20), "Ezra", "Fernanda de la Cruz"];
const SMALLEST = { viewport: SIZES.at(-1), reducedMotion: "reduce" };

async function sitDown(t, game, sits, config, suits) {
  const { url } = await openTable(server, game, sits, config, { names, suits });
  const page = await visit(t, browser, url, SMALLEST);
  await page.route("**/worth?*", (route) => route.fulfill({ json: { chance: 1 } })); // a chance for every hint would take long
  await asked(page);
  return page;
}

/** Presses as a person would, with a look at each step of a move. */
function inspecting(page) {
  return async (control) => {
    await control.waitFor();
    if (await control.getAttribute("data-spot") !== "hint") await inspect(page);
    await click(control);
  };
}

for (const [game, seats, config] of [["heist", 6, { rounds: 3 }], ["timebreaker", 5], ["breakthesafe", 4]]) {
  test(`${game}: a whole game in the last of ${seats} seats, and its replay`, async (t) => {
    const page = await sitDown(t, game, [...Array(seats - 1).fill("bot"), "here"], config);
    t.diagnostic(`${await playOn(page, Infinity, inspecting(page))} decisions`);
    await inspect(page);

    await page.getByRole("link", { name: "Step through" }).click();
    await page.locator('[data-step="0"]').waitFor();
    const next = page.getByRole("button", { name: "Next" });
    const place = await next.boundingBox();
    const last = Number(await page.getByRole("slider").getAttribute("max"));
    for (const step of [1, last >> 2, last >> 1, last]) {
      await page.getByRole("slider").fill(String(step));
      await page.locator(`[data-step="${step}"]`).waitFor();
      await inspect(page);
      assert.deepEqual(await next.boundingBox(), place);
    }
  });
}

test("each special card of Heist, with all its buttons", async (t) => {
  for (const special of ["wild", "zeroed", "reverse", "alarm", "skip", "bamboozled"]) {
    const config = { tools: { [special]: 33, "+1": 31 }, codes: Array(20).fill(9) };
    const page = await sitDown(t, "heist", ["here", ...Array(5).fill("bot")], config, ({ hand }) => hand.includes(special));
    await makeMove(page);
    await page.locator(`.hand [data-key][data-card="${special}"]`).first().click();
    await action(page, "Back").waitFor();
    await inspect(page);
    await page.locator(".actions button").first().click();
    await page.locator(".hand .card").nth(4).waitFor({ state: "detached" });
    await inspect(page);
  }
});

test("the longest rows of Heist, behind the curtain and before it", async (t) => {
  const page = await sitDown(t, "heist", ["here", "here"], { rowLength: 10, codes: Array.from({ length: 20 }, (_, i) => i % 10) });
  await inspect(page);
  await uncover(page);
  assert.equal(await page.locator(".code.target").count(), 10);
  await inspect(page);
});

test("a Stop Time window with a hand that grows to twelve cards", async (t) => {
  const cards = Object.fromEntries(["desperate-grab", "quantum-leap", "near-yet-far", "return-to-hq", "shut-and-run", "move-v", "jump-24", "stop-time"]
    .map((name) => [name, 8]));
  // Two people follow arrows, since a bot might end the game.
  const page = await sitDown(t, "timebreaker", ["here", "here"], { cards }, (alex, bea) => alex.hand.includes("move-v") && bea.hand.includes("stop-time"));
  for (let turn = 0; turn < 18; turn++) {
    await uncover(page);
    if (turn % 4 === 0) await inspect(page);
    await page.locator(".tile.target").first().click();
    await page.locator(".curtain, [data-key=end]").waitFor();
    if (await page.locator("[data-key=end]").count() > 0) for (const name of ["End the turn", "End it with no arrest"]) await action(page, name).click();
    await page.locator(".curtain").waitFor();
  }
  await uncover(page);
  await page.locator('.hand [data-card="move-v"]').first().click();
  await page.locator(".tile.target").first().click();
  await page.locator(".curtain").waitFor();
  await inspect(page);
  await uncover(page);
  await action(page, "Stop Time!").waitFor();
  assert.equal(await page.locator(".hand .card").count(), 12);
  await inspect(page);
});

test("the faces of real dice", async (t) => {
  const page = await sitDown(t, "breakthesafe", ["here", "bot"], { manualDice: true });
  await inspect(page);
  await action(page, "7").click();
  await inspect(page);
});

test("the help opens at its top, and can be closed without scrolling", async (t) => {
  const page = await sitDown(t, "breakthesafe", ["here", "bot"]);
  for (const size of SIZES) {
    await resize(page, size);
    await page.getByRole("button", { name: "How to play" }).click();
    assert.equal(await page.locator("dialog .text").evaluate((text) => text.scrollTop + text.parentElement.scrollTop), 0);
    await inspect(page, []);
    await page.keyboard.press("Escape");
  }
});

test("the zoomed plan follows the mover", async (t) => {
  const page = await sitDown(t, "breakthesafe", ["here", "here"], { agentDie: ["12", "12", "12", "unlock"] });
  await page.getByRole("button", { name: "Zoom" }).click();
  const scrolls = new Set();
  for (let moves = 0; moves < 40 && scrolls.size < 4; moves++) {
    await makeMove(page);
    await asked(page);
    const [pawn, window] = await Promise.all([".plan [data-followed]", ".scroller"].map((part) => page.locator(part).boundingBox()));
    assert.ok(pawn.x >= window.x && pawn.x + pawn.width <= window.x + window.width && pawn.y >= window.y && pawn.y + pawn.height <= window.y + window.height);
    scrolls.add(await page.locator(".scroller").evaluate((plan) => `${plan.scrollLeft},${plan.scrollTop}`));
  }
  assert.equal(scrolls.size, 4);
});
