// A newcomer can learn each game from the page, with a screen reader too.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { action, asked, call, launchBrowser, makeMove, openTable, playOn, startServer, uncover, visit } from "./harness.js";
import { audit } from "./inspect.js";

const server = await startServer("-pace", "0", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

async function sitDown(t, game, sits, config, suits) {
  const table = await openTable(server, game, sits, config, { suits });
  const page = await visit(t, browser, table.url, { hasTouch: true, reducedMotion: "reduce" });
  await asked(page);
  return Object.assign(page, { token: table.owner });
}

test("axe finds nothing serious in the lobby, the links or the wait for guests", async (t) => {
  const lobby = await visit(t, browser, server.url);
  await lobby.getByRole("button", { name: "Start the game" }).waitFor();
  await audit(lobby);
  const players = [{ name: "Alex", sits: "here" }, { name: "Bea", sits: "link" }];
  const { owner } = await call(server, "tables", { game: "breakthesafe", config: { players: 2, realTime: true }, players, waitForAll: true });
  const page = await visit(t, browser, `${server.url}#${owner}`);
  await page.getByText("Waiting for Bea to join.").waitFor();
  assert.equal(await page.locator("[data-key]").count(), 0);
  await audit(page);
  await page.getByRole("button", { name: "Links" }).click();
  await page.getByLabel("Link for Bea", { exact: true }).waitFor();
  await audit(page);
});

const LESSONS = {
  heist: [{ maxTurns: 2 }, [/round/, /point/, /Alarm Bells/]],
  timebreaker: [{ maxTurns: 2 }, [/dump/, /Quantum Leap/, /Stop Time/]],
  breakthesafe: [{ minutes: 1, turnSeconds: 30 }, [/patrol die/, /wakes/, /Stun/, /flipped a trap you cannot move/, /four keys, then bring everyone home/, /Undo gives back the time/]],
};

for (const [game, [config, lessons]] of Object.entries(LESSONS)) {
  test(`${game}: the help, and axe on every screen`, async (t) => {
    const page = await sitDown(t, game, ["here", "here"], config);
    await audit(page);
    await page.getByRole("button", { name: "How to play" }).click();
    for (const lesson of lessons) assert.match(await page.getByRole("dialog").innerText(), lesson);
    await audit(page);
    await page.getByRole("button", { name: "Close" }).click();
    if (game !== "timebreaker") await playOn(page, game === "heist" ? 2 : 1);
    await asked(page);
    await uncover(page);
    await audit(page);
    // Arrows alone, since two people must sit out a Stop Time window.
    while (game === "timebreaker" && (await asked(page))) {
      await uncover(page);
      await page.locator(".tile.target").first().click();
      await page.locator(".curtain, .game-over").waitFor();
    }
    await playOn(page);
    await audit(page);
    await page.getByRole("link", { name: "Step through" }).click();
    await page.getByText(/^Step 0 of/).waitFor();
    await audit(page);
  });

  test(`${game}: every card explains itself on focus, and on a tap if it cannot be played`, async (t) => {
    const page = await sitDown(t, game, ["here", "bot", "bot"]);
    const { terms } = await call(server, `links/${page.token}`);
    const lines = Object.values(terms).map(({ title, help }) => `${title}: ${help}`);
    let seen = 0;
    for (let moves = 0; moves < 3 && (await asked(page)); moves++) {
      for (const card of await page.locator(".card[data-card], .chip").all()) {
        await page.locator(".prompt").tap();
        await page.getByRole("heading").tap();
        const playable = await card.getAttribute("data-key") !== null;
        await (playable ? card.focus() : card.tap());
        seen++;
        const name = await card.getAttribute("data-card");
        const about = await page.locator(".about").textContent();
        assert.ok(lines.includes(about), about);
        assert.ok(about.startsWith(name ? terms[name].title : await card.innerText()), about);
      }
      await makeMove(page);
    }
    assert.ok(seen >= 4);
  });
}

test("a rival's card is explained while one may stop it, and in the log", async (t) => {
  const suits = (alex, bea) => alex.hand.includes("join-me") && bea.hand.includes("stop-time");
  const { url, away } = await openTable(server, "timebreaker", ["here", "link"], { cards: { "join-me": 32, "stop-time": 32 } }, { suits });
  const [alex, bea] = [await visit(t, browser, url), await visit(t, browser, `${server.url}#${away[1]}`, { hasTouch: true })];
  await alex.locator('[data-card="join-me"]').first().click();
  await alex.locator(".actions button").first().click();
  await bea.getByText("Alex plays Join Me to the TRA. Will you stop it?").waitFor();
  assert.match(await bea.locator(".about").innerText(), /^Join Me: Bring every other pawn/);
  assert.equal(await action(bea, "Let it go").count(), 0);
  await audit(bea);
  await action(bea, "Stop Time!").click();
  await alex.getByText("As things stand, Alex’s Join Me fails.").waitFor();
  await bea.getByRole("log").getByText("Alex plays Join Me.").tap();
  assert.match(await bea.locator(".about").innerText(), /^Join Me: Bring every other pawn/);
});

test("a Jump to a crashed gate names the TRA, and can be dumped after the action by the house rule", async (t) => {
  const suits = ({ hand, breaker }) => hand.includes("jump-7") && hand.includes("crash-a-gate") && breaker !== 7;
  const page = await sitDown(t, "timebreaker", ["here", "bot"], { cards: { "jump-7": 32, "crash-a-gate": 32 }, lateDump: true }, suits);
  await page.locator('[data-card="crash-a-gate"]').first().click();
  await page.locator('[data-key="tile-7"]').click();
  await page.getByText("Dump a Jump to a crashed gate, or end your turn.").waitFor();
  const jump = page.locator('.hand [data-card="jump-7"]').first();
  assert.match(await jump.innerText(), /Jump to the TRA/);
  await jump.click();
  await action(page, /^Dump/).click();
  await action(page, /draw 1 card/).click();
  await page.getByRole("log").getByText("Bea's turn").waitFor();
});

test("Bamboozled offers no target when there is no spare", async (t) => {
  const config = { tools: { bamboozled: 40, "+1": 20 }, codes: Array(10).fill(9) };
  const page = await sitDown(t, "heist", ["here", "bot"], config, ({ hand }) => hand.includes("bamboozled"));
  await makeMove(page);
  await page.locator('.hand [data-key][data-card="bamboozled"]').first().click();
  assert.deepEqual(await page.locator(".actions button").allInnerTexts(), ["Play it to no effect: no spare code is left", "Back"]);
});

test("a round's result stays until the next has begun, and the end tells the points", async (t) => {
  // Both codes are 2, and the dial opens at 1: whoever starts a round wins it with one card.
  const page = await sitDown(t, "heist", ["here", "bot"], { tools: { "+1": 30 }, codes: [2, 2], rowLength: 1, rounds: 3, maxTurns: 9 });
  await page.locator(".hand [data-key]").first().click();
  await action(page, "Crack 2 and end the turn").click();
  await page.getByText("Round 3 of 3").waitFor();
  assert.match(await page.locator(".last-round").innerText(), /^Previous round: Bea .* scores 1 point/);
  await playOn(page);
  assert.equal(await page.locator(".about").innerText(), "Alex: 2 points · Bea: 1 point");

  const longer = await sitDown(t, "heist", ["here", "bot"], { tools: { "+1": 30 }, codes: [2, 2, 2, 2], rowLength: 2, rounds: 2 });
  while (await longer.locator(".round-over").count() === 0) await makeMove(longer).then(() => asked(longer));
  assert.match(await longer.locator(".round-over").innerText(), /Round 1 is over\s+\w+ has cracked every code/);
});

test("numbers that cancel out are not offered as a crack under the house rule", async (t) => {
  const suits = ({ hand }) => hand.filter((card) => card === "+5").length >= 2;
  const page = await sitDown(t, "heist", ["here", "bot"], { tools: { "+5": 30 }, codes: [5, 5], rowLength: 1, mustMove: true }, suits);
  await page.locator(".hand [data-key]").first().click();
  await action(page, /^End the turn/).waitFor();
  await page.locator(".hand [data-key]").first().click();
  await page.getByText("Your numbers cancel out, so they crack nothing.").waitFor();
  await action(page, /^End the turn/).waitFor();
  await page.getByRole("button", { name: "How to play" }).click();
  assert.match(await page.getByRole("dialog").innerText(), /Options in this game\s+Codes in a row: 1\s+Numbers that cancel out/);
});

test("one reading of the clock never earns two ranks", async (t) => {
  const page = await sitDown(t, "breakthesafe", ["here", "bot"]);
  const results = await page.evaluate(async (info) => {
    const { breakTheSafe } = await import("/js/breakthesafe/game.js");
    return [[1_440_000, "instructor"], [1_440_001, "legend"]].map(([remainingMs, rank]) => breakTheSafe.result({ remainingMs, rank }, info));
  }, await call(server, `links/${page.token}`));
  assert.match(results[0], /24:00 to spare.*Instructor/);
  assert.match(results[1], /24:01 to spare.*Legend/);
});
