// The lobby: names, bots, options, files, and its fit on small screens.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { asked, call, jsonFile, launchBrowser, OVER, playOn, startGame, startServer, visit } from "./harness.js";
import { audit, brokenWords, inspect, resize, SIZES } from "./inspect.js";

const server = await startServer("-pace", "10ms", "-wait", "50ms");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const lobby = (t, hash = "") => visit(t, browser, server.url + hash, { reducedMotion: "reduce" });
const start = (page) => page.getByRole("button", { name: "Start the game" }).click();
const nameField = (page, n) => page.getByLabel(`Name of player ${n}`);
const option = (page, field) => page.locator(`input[name="${field}"]`);
const useConfig = (page, file) => page.getByLabel("Use a config file").setInputFiles(file);
const load = (page, file) => page.getByLabel("Load a saved or finished match").setInputFiles(file);
const typed = (name, text, encoding) => ({ name, mimeType: "application/json", buffer: Buffer.from(text, encoding) });

/** Takes the statuses of the refused requests out of a page's errors. */
const refusals = (page) => page.errors.splice(0).map((error) => error.match(/status of (\d+)/)?.[1] ?? error);

/** Asks the server about the table that a page has opened. */
async function tableOf(page) {
  await page.locator(".stage[data-index]").waitFor();
  const path = `links/${new URL(page.url()).hash.slice(1)}`;
  return { ...(await call(server, path)), view: (await call(server, `${path}/entries/0?deal=1&seat=0`)).view };
}

test("names and kinds of bot reach the table, and are remembered", async (t) => {
  const page = await lobby(t);
  await startGame(page, "heist", ["here", "bot:expert", "bot"], { names: [" Zoë ", "李", ""] });
  const { players } = await tableOf(page);
  assert.deepEqual(players.map(({ name, bot }) => [name, bot]), [["Zoë", undefined], ["李", "expert"], ["Player 3", "new"]]);
  await page.goto(server.url);
  assert.equal(await nameField(page, 2).inputValue(), "李");
  assert.equal(await page.getByLabel("Who is player 2").inputValue(), "bot:expert");
});

test("two names alike are refused", async (t) => {
  const page = await lobby(t);
  for (const [first, third] of [["Ann", " ann "], ["Zo\u00eb", "Zoe\u0308"], ["Jo Ann", "Jo  Ann"], ["Player 3", ""]]) {
    await nameField(page, 1).fill(first);
    await nameField(page, 3).fill(third);
    await start(page);
    await page.locator('[aria-invalid][aria-label="Name of player 3"]:focus').waitFor();
    assert.match(await page.getByRole("alert").innerText(), /^Two players are called/);
  }
  await nameField(page, 3).fill("Ann");
  await start(page);
  assert.equal((await tableOf(page)).players[2].name, "Ann");
});

test("the lobby works with storage that is blocked or holds rubbish", async (t) => {
  for (const spoil of [
    () => Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } }),
    () => Object.assign(localStorage, { "heistgames.players": '[null, {"name": 5}]', "heistgames.tables": "{" }),
  ]) {
    const page = await visit(t, browser, "about:blank");
    await page.addInitScript(spoil);
    await page.goto(server.url);
    await startGame(page, "heist", ["here", "link"]);
    await page.getByLabel("Link for Bea", { exact: true }).waitFor();
  }
});

test("the house rules are options", async (t) => {
  for (const [game, options] of Object.entries({ heist: { handSize: 3, rowLength: 2, mustMove: true, keepChoice: true }, timebreaker: { lateDump: true } })) {
    const page = await lobby(t);
    await startGame(page, game, ["here", "bot"], { options });
    const { config } = (await tableOf(page)).view;
    assert.deepEqual(config, { ...config, ...options });
  }
});

test("a config file combines with the options, the clock and the lobby's players", async (t) => {
  const page = await lobby(t);
  await page.check('input[value="breakthesafe"]');
  await page.selectOption("#size", "4");
  await option(page, "sweep").check();
  await useConfig(page, typed("dice.json", '// our box\n{"agentDie": [3, "unlock"], "minutes": 12, "stopShort": true,}'));
  await page.getByText("dice.json").waitFor();
  assert.equal(await option(page, "minutes").inputValue(), "12");
  await option(page, "stopShort").uncheck();
  await start(page);
  const { players, realTime, sweep, minutes, stopShort, agentDie } = (await tableOf(page)).view.config;
  assert.deepEqual([players, realTime, sweep, minutes, stopShort, agentDie], [4, true, true, 12, undefined, ["3", "unlock"]]);
});

test("a file may turn the clock off and set the players, and Remove takes back its options", async (t) => {
  const page = await lobby(t);
  await page.check('input[value="breakthesafe"]');
  await option(page, "minutes").fill("7");
  await useConfig(page, typed("wide.json", '\ufeff{"players": 2, "realTime": false, "minutes": 9}\r\n', "utf16le"));
  await page.getByText("wide.json").waitFor();
  const shown = async () => [await option(page, "realTime").isChecked(), await option(page, "minutes").inputValue()];
  assert.deepEqual(await shown(), [false, "9"]);
  assert.equal(await page.inputValue("#size"), "2");
  await page.getByRole("button", { name: "Remove" }).click();
  assert.deepEqual(await shown(), [true, "7"]);
});

test("a file means in the lobby what it means to the game", async (t) => {
  for (const [file, want] of [
    [{ realTime: "false" }, [undefined, 10, 7]],
    [{ "Turn Seconds": 20, minutes: "0" }, [undefined, 20, 22]],
  ]) {
    const page = await lobby(t);
    await page.check('input[value="breakthesafe"]');
    await option(page, "minutes").fill("7");
    await useConfig(page, jsonFile("ours.json", file));
    await page.getByText("ours.json").waitFor();
    await start(page);
    const { realTime, turnSeconds, minutes } = (await tableOf(page)).view.config;
    assert.deepEqual([realTime, turnSeconds, minutes], want);
  }
});

test("an option that has no effect says so", async (t) => {
  const page = await lobby(t);
  await page.check('input[value="breakthesafe"]');
  await useConfig(page, jsonFile("both.json", { realTime: true, turnSeconds: 20 }));
  await page.getByText("No effect with “The clock runs in real time”.").waitFor();
  await option(page, "realTime").uncheck();
  assert.equal(await page.getByText("No effect").count(), 0);
});

test("a file that cannot be used says why", async (t) => {
  const page = await lobby(t);
  for (const [use, file, reason] of [
    [useConfig, jsonFile("typo.json", { rouns: 3 }), "rouns"],
    [useConfig, jsonFile("other.json", { autoArrest: true }), "config for Time Breaker"],
    [useConfig, typed("huge.json", " ".repeat(2 << 20)), "over the limit"],
    [useConfig, typed("blank.json", ""), "is empty"],
    [load, jsonFile("config.json", { players: 3 }), "not the record or the save"],
  ]) {
    await use(page, file);
    await page.getByRole("alert").getByText(reason).waitFor();
  }
  assert.deepEqual(refusals(page), ["400", "400", "400"]);
});

test("a save is played on, and its download keeps the names", async (t) => {
  const save = JSON.parse(await readFile(new URL("../../../testdata/format1/timebreaker/default.save.json", import.meta.url)));
  const page = await lobby(t);
  await load(page, jsonFile("save.json", save));
  await page.getByText("Playing on from save.json").waitFor();
  assert.ok(await page.isChecked('input[value="timebreaker"]'));
  assert.deepEqual(await page.locator("#size option").allInnerTexts(), [`${save.seats.length} players`]);
  await nameField(page, 1).fill("Zoë");
  await page.getByRole("button", { name: "Play on" }).click();
  const { view } = await tableOf(page);
  assert.deepEqual([view.grid, view.breaker, view.hand.toSorted()], [save.grid, save.breaker, save.seats[0].hand.toSorted()]);

  await playOn(page);
  await page.locator(OVER).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
  const elsewhere = await lobby(t);
  await load(elsewhere, await download.path());
  await elsewhere.locator('[data-step="0"] [data-seat="0"]').getByText("Zoë").waitFor();
});

test("a game from outside is offered with its own seats and bots", async (t) => {
  const page = await visit(t, browser, "about:blank");
  const nim = { name: "nim", title: "<b>Nim", summary: "Take the last stone.", minPlayers: 8, maxPlayers: 8, bots: ["search", "random"], terms: {} };
  await page.route("**/api/games", async (route) => route.fulfill({ json: [...(await call(server, "games")), nim] }));
  await page.goto(server.url);
  await page.getByRole("radio", { name: "<b>Nim Take the last stone. 8 players" }).check();
  await page.getByLabel("Who is player 8").selectOption("Bot, random");
  await page.route("**/api/configs/nim?*", (route) => route.fulfill({ json: {} }));
  await useConfig(page, jsonFile("stones.json", {}));
  await page.getByText("Using stones.json.", { exact: true }).waitFor(); // it has no options to speak of
  const [sent] = await Promise.all([page.waitForRequest("**/api/tables"), start(page)]);
  const { game, config, players } = sent.postDataJSON();
  assert.deepEqual([game, config, players[1].bot, players[7]], ["nim", {}, "search", { name: "Player 8", sits: "bot", bot: "random" }]);
  await page.getByRole("alert").getByText("no game named").waitFor(); // this server lacks it
  assert.equal(refusals(page).length, 1);
});

/** Runs in the page. Lists the controls that scrolling does not bring to the top, and what sticks out. */
function outOfReach() {
  const controls = [...document.querySelectorAll("a, button, input, select")].filter((control) => control.checkVisibility());
  const covered = controls.filter((control) => {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2)) || (control.matches(".seat-row input") && width < 90);
  });
  return [...covered.map((control) => control.ariaLabel ?? control.name ?? control.textContent), ...(document.scrollingElement.scrollWidth > innerWidth ? ["the page"] : [])];
}

function alertInView(page, text) {
  return page.getByRole("alert").filter({ hasText: text }).evaluate((alert) => {
    const { top, bottom } = alert.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });
}

test("the lobby at its fullest, its messages and the links fit every screen, and pass axe", async (t) => {
  const page = await lobby(t);
  await startGame(page, "heist", ["here", ...Array(5).fill("link")], { names: ["W".repeat(20), "Fernanda de la Cruz", "Bartholomew"] });
  await page.getByLabel("Link for Fern", { exact: true }).waitFor();
  assert.deepEqual(await brokenWords(page.locator(".person", { hasText: "Bartholomew" })), []);
  await asked(page);
  await inspect(page);
  await audit(page);

  for (const size of SIZES) {
    await resize(page, size);
    await page.goto("about:blank");
    await page.goto(`${server.url}#NOSUCHTOKEN`);
    await page.getByText("Your tables").waitFor();
    assert.ok(await alertInView(page, "No table has this link"), `a dead link at ${size.width}`);
    await page.getByText("Your tables").click();
    await useConfig(page, jsonFile(`${"long".repeat(20)}.json`, { players: 6 }));
    await page.getByRole("button", { name: "Remove" }).waitFor();
    await nameField(page, 6).fill("Bartholomew");
    await start(page);
    assert.ok(await alertInView(page, "Two players"), `a refusal at ${size.width}`);
    assert.deepEqual(await page.evaluate(outOfReach), [], `at ${size.width}`);
  }
  await audit(page);
  assert.deepEqual(refusals(page), SIZES.map(() => "404"));
});
