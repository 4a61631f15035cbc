// What the page says is what happens, and nothing is out of sight without a sign.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { action, asked, indexOf, launchBrowser, makeMove, openSave, openTable, startServer, visit } from "./harness.js";
import { inspect, resize, SIZES } from "./inspect.js";
import { safeSave, SEVEN_TOOLS, timeBreakerSave } from "./positions.js";

const server = await startServer("-pace", "0", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

async function sitAt(t, { url }) {
  const page = await visit(t, browser, url, { viewport: SIZES.at(-1), hasTouch: true, reducedMotion: "reduce" });
  await asked(page);
  return page;
}

/** Plays on from a save on the smallest phone, in the first seat and against bots. */
async function playFrom(t, save) {
  return sitAt(t, await openSave(server, save, save.seats.map((_, seat) => (seat === 0 ? "here" : "bot"))));
}

const prompt = (page) => page.locator(".prompt").evaluate((line) => line.lastChild.textContent);
const gold = (page) => page.locator(".actions .primary").allInnerTexts();
const tapCard = (page, name) => page.locator(`.hand [data-card="${name}"]`).first().tap();

/** The words of the cards or buttons that lie wholly within their part of the screen. */
function inView(page, part) {
  return page.locator(part).evaluate((area) => [...area.children].filter((child) => {
    const [outer, inner] = [area, child].map((element) => element.getBoundingClientRect());
    return inner.height > 0 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  }).map((child) => child.dataset.card ?? child.textContent));
}

/** Bea has the Time Breaker beside the TRA, and plays a Move toward it. */
function beaMoves({ opener = 1, stops = 0, play = "play move-h right" } = {}) {
  return timeBreakerSave({
    breaker: 12, turn: 1, phase: "window", table: [...Array(stops).fill("stop-time"), play.split(" ")[1]], window: { play, opener, asked: 0, stops },
    seats: [{ hand: ["stop-time", "stop-time", "join-me"] }, { hand: [], tile: 12, custody: true }, { hand: [] }],
  });
}

test("a window says where its card leads, also after Undo, and the Stop Time card plays", async (t) => {
  const page = await playFrom(t, beaMoves());
  const question = "Bea plays Move Across to the TRA, a winning move. Will you stop it?";
  assert.equal(await prompt(page), question);
  assert.equal(await page.locator(".tile.aimed-at").getAttribute("data-tile"), "0");
  await tapCard(page, "stop-time");
  await page.getByRole("log").getByText("Bea's Move Across is cancelled.").waitFor();

  await asked(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("log").getByText("taken back").waitFor();
  await action(page, "Stop Time!").waitFor();
  assert.equal(await prompt(page), question);
});

for (const [window, question] of [
  [{ play: "play move-h left" }, "Bea plays Move Across to Viking Voyages (11). Will you stop it?"],
  [{ play: "play shut-and-run 0" }, "Bea plays Shut and Run to the TRA, a surrender that nobody wins. Will you stop it?"],
  [{ opener: 2, stops: 1 }, "Cosmo stops Move Across to the TRA, a winning move. Will you stop that?"],
]) {
  test(`a window asks: ${question}`, async (t) => assert.equal(await prompt(await playFrom(t, beaMoves(window))), question));
}

test("the Lock Pick shows among seven tools, and nothing gold says to stay in jail", async (t) => {
  const page = await playFrom(t, safeSave({ phase: "jail", roll: { agent: "3", patrol: 2 }, seats: [{ at: "j", tools: SEVEN_TOOLS }, {}] }));
  assert.deepEqual(await inView(page, ".hand"), SEVEN_TOOLS);
  assert.deepEqual(await gold(page), []);
  await inspect(page);
});

test("every face of the die shows beside another button", async (t) => {
  const page = await playFrom(t, safeSave({ config: { manualDice: true }, seats: [{ at: "a", tools: SEVEN_TOOLS }, {}] }));
  assert.deepEqual((await inView(page, ".actions")).slice(0, 10), ["1", "2", "3", "4", "5", "6", "7", "Guard", "Dog", "Lock"]);
  assert.deepEqual(await gold(page), []);
  await inspect(page);
});

test("a sign counts the cards out of sight and turns to them, and the log stays on a laptop's screen", async (t) => {
  const hand = Array.from({ length: 14 }, (_, i) => `jump-${i + 1}`);
  const rival = { hand: ["near-yet-far", "stop-time", "move-v"], shown: ["near-yet-far", "stop-time", "move-v"] };
  const page = await playFrom(t, timeBreakerSave({ seats: [{ hand }, rival, rival, rival, rival] }));
  await inspect(page);
  const seen = new Set(await inView(page, ".hand"));
  const sign = page.locator(".hand + .more");
  assert.equal(await sign.innerText(), `+${hand.length - seen.size}`);
  for (let taps = 0; taps < 2; taps++) {
    await sign.tap();
    for (const name of await inView(page, ".hand")) seen.add(name);
  }
  assert.deepEqual([...seen], hand);

  // A card that is picked stays in sight when its buttons take room.
  await tapCard(page, "jump-14");
  await action(page, "Back").waitFor();
  assert.ok((await inView(page, ".hand")).includes("jump-14"));
  await resize(page, SIZES[0]);
  assert.ok(await page.locator(".seats + .more").isVisible());
});

test("a capture leads the line under the prompt", async (t) => {
  const awake = { awake: true, step: 1 };
  const page = await playFrom(t, safeSave({ config: { manualDice: true }, guard: awake, dog: awake, seats: [{}, { at: "k8" }] }));
  await action(page, "3").tap();
  await action(page, "6").tap();
  await action(page, "End the turn").waitFor();
  assert.match(await page.locator(".about").innerText(), /^The Dog takes Bea to jail! Alex rolls 3/);
});

for (const [unused, save, golden, question, anyway] of [
  ["a move", safeSave({ phase: "rolled", roll: { agent: "3", patrol: 2 }, seats: [{ at: "a" }, {}] }),
    [], "You have not moved. End the turn anyway?", "End it without moving"],
  ["an arrest", timeBreakerSave({ phase: "arrest", seats: [{ hand: [], tile: 1 }, { hand: [] }] }),
    ["Arrest"], "You have not arrested the Time Breaker. End the turn anyway?", "End it with no arrest"],
]) {
  test(`ending a turn with ${unused} unused asks first`, async (t) => {
    const page = await playFrom(t, save);
    await action(page, "End the turn").tap();
    assert.equal(await prompt(page), question);
    await action(page, "Back").tap();
    assert.deepEqual([await indexOf(page), await gold(page)], [0, golden]);
    await action(page, "End the turn").tap();
    await action(page, anyway).tap();
    await page.getByRole("log").getByText("It is Bea's turn.").first().waitFor();
  });
}

test("a picked card is asked about with its own verb, and discards are not called played", async (t) => {
  const seats = [{ hand: ["jump-7", "jump-7", "move-h"], tile: 1 }, { hand: [] }];
  const page = await playFrom(t, timeBreakerSave({ crashed: [7], seats }));
  await tapCard(page, "jump-7");
  assert.deepEqual([await prompt(page), await gold(page)], ["Play or dump Jump to gate 7?", []]);
  await action(page, /^Dump/).tap();
  await action(page, /draw 1 card/).waitFor();
  assert.match(await page.locator(".seats").innerText(), /Top discards:\s+Jump to gate 7/);
  await tapCard(page, "jump-7");
  assert.equal(await prompt(page), "Dump Jump to gate 7?");

  const leaping = await playFrom(t, timeBreakerSave({ phase: "leap", table: ["quantum-leap"], seats }));
  await tapCard(leaping, "move-h");
  assert.equal(await prompt(leaping), "Set out Move Across?");
});

test("the help warns that a tap plays a number, and the turns left count down", async (t) => {
  const page = await sitAt(t, await openTable(server, "heist", ["here", "bot"], { tools: { "+1": 30 }, codes: Array(10).fill(9), maxTurns: 3 }));
  await page.getByRole("button", { name: "How to play" }).tap();
  const help = await page.getByRole("dialog").innerText();
  assert.match(help, /A tap on a number plays it at once/);
  assert.doesNotMatch(help, /Tap a card/);
  await page.getByRole("button", { name: "Close" }).tap();

  assert.match(await page.locator(".bar").innerText(), /3 turns left/);
  await makeMove(page);
  await asked(page);
  await tapCard(page, "+1");
  await action(page, "End the turn").tap();
  await page.locator(".bar").getByText("1 turn left").waitFor();
});

test("Heist's buttons owe nothing to the words of a label", async (t) => {
  const config = { tools: { alarm: 30, "+1": 30 }, codes: Array(15).fill(9) };
  const { url } = await openTable(server, "heist", ["here", "bot", "bot"], config, { suits: ({ hand }) => hand.includes("alarm") });
  const page = await visit(t, browser, "about:blank");
  await page.routeWebSocket(/socket/, (socket) => socket.connectToServer().onMessage((message) => socket.send(message.replaceAll("Play Alarm Bells: pass", "Ring"))));
  await page.goto(url);
  await makeMove(page);
  await page.locator('.hand [data-key][data-card="alarm"]').first().click();
  assert.deepEqual(await page.locator(".actions button").allInnerTexts(), ["Pass left, and take Cosmo’s row", "Pass right, and take Bea’s row", "Back"]);
});

test("Safari gets its prefix for user-select", async () => {
  const folder = new URL("../page/css/", import.meta.url);
  const css = (await Promise.all((await readdir(folder)).map((name) => readFile(new URL(name, folder), "utf8")))).join("");
  assert.match(css, /-webkit-user-select: none; user-select/);
  assert.doesNotMatch(css, /(?<!-webkit-user-select: \w+;)\suser-select/);
});
