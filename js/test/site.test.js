// The static page in Chromium, under a path and over plain HTTP. SITE is the folder that cmd/site wrote.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { asked, indexOf, launchBrowser, makeMove, playOn, profile, startGame, visit } from "../../host/web/e2e/harness.js";
import { audit, inspect } from "../../host/web/e2e/inspect.js";
import { BY_NAME, serveFiles } from "./files.js";

/** Runs in the worker, so that the host's pauses are short. */
function hurry() {
  const [now, wait] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * 40;
  self.setTimeout = (act, ms) => wait(act, ms / 40);
}

const HURRIED = { "js/site/worker.js": hurry };

/** Serves the site. `changes` has, for some files, a function to run first or the file's replacement. */
async function serveSite(t, changes = HURRIED) {
  const { url, missed } = await serveFiles(process.env.SITE, (name, file) => {
    const change = changes[name] ?? file;
    return typeof change === "function" ? `(${change})();${file}` : change;
  });
  t.after(() => assert.deepEqual(missed, [], "these requests were for no file"));
  return url;
}

const browser = await launchBrowser(...BY_NAME);
after(() => browser.close());

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };
const alertOf = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
const entryShown = (page, index) => page.locator(`.stage[data-index="${index}"]`).waitFor();
const tableOf = (page) => page.locator(".board, .prompt, .hand, .actions, .seats, .log").allInnerTexts();

const GAMES = [
  ["heist", ["here", "here", "bot"], { maxTurns: 5 }],
  ["timebreaker", ["here", "bot"], { maxTurns: 6 }],
  ["breakthesafe", ["here", "bot"], { realTime: false, minutes: 1 }],
];

for (const [game, sits, options] of GAMES) {
  test(`${game}: a whole game through a reload, and its replay and review`, async (t) => {
    const changes = { ...HURRIED };
    const page = await visit(t, browser, await serveSite(t, changes), PHONE);
    await startGame(page, game, sits, { options });
    await playOn(page, 1);
    await asked(page);
    const before = await tableOf(page);
    await page.reload();
    await asked(page);
    assert.deepEqual(await tableOf(page), before);

    await playOn(page);
    const ending = await page.locator(".ending").innerText();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
    assert.equal(download.suggestedFilename(), `${game}-match.json`);
    assert.equal(JSON.parse(await readFile(await download.path())).state.game, game);

    delete changes["js/site/worker.js"]; // a review stops unless it is asked for in time
    await page.getByRole("link", { name: "Step through" }).click();
    await page.getByText(/^Step 0 of/).waitFor();
    await page.getByRole("button", { name: "End", exact: true }).click();
    await page.locator(".about").getByText(ending).waitFor();
    await page.locator(".legend").getByText(/\d%/).first().waitFor();
  });
}

test("the review of a loaded match finds its mistake", async (t) => {
  const page = await visit(t, browser, await serveSite(t, {}), PHONE);
  await page.getByLabel(/^Load a/).setInputFiles(fileURLToPath(new URL("../../catalog/testdata/blunder.record.json", import.meta.url)));
  await page.locator(".review[data-done]").waitFor();
  await page.locator(".verdict").getByText(/Better was “Play \+3.*: 100%/).waitFor();
});

test("it offers no links and says why, and its lobby lists what is stored", async (t) => {
  const page = await visit(t, browser, await serveSite(t), PHONE);
  await page.getByText("no server, so it has no links").waitFor();
  assert.equal(await page.evaluate(() => isSecureContext), false);
  assert.equal(await page.locator('option[value="link"]').count(), 0);
  await audit(page);
  await startGame(page, "heist", ["here", "bot"]);
  await inspect(page, []);

  await page.evaluate(() => localStorage.clear());
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.getByText("Your tables (1)").click();
  await page.getByRole("link", { name: /^Heist with/ }).click();
  await page.getByRole("button", { name: "Players" }).click();
  await page.getByRole("dialog").getByText("no server, so it has no links").waitFor();
  assert.equal(await page.getByRole("dialog").getByRole("textbox").count(), 0);

  await page.getByRole("button", { name: "Delete this table" }).click();
  await page.getByRole("button", { name: "Delete for good" }).click();
  await page.getByRole("button", { name: "Start the game" }).waitFor();
  assert.equal(await page.getByText("Your tables").isVisible(), false);
});

test("a second tab is told of the first, and plays on once that is closed", async (t) => {
  const open = await profile(t, browser);
  const first = await open(await serveSite(t));
  await startGame(first, "heist", ["here", "bot"]);
  const second = await open(first.url());
  await alertOf(second, "open in another tab");

  await makeMove(first);
  await asked(first);
  const index = await indexOf(first);
  await first.close();
  await second.getByRole("button", { name: "Try again" }).click();
  await asked(second);
  assert.equal(await indexOf(second), index);
});

test("two tabs that do not hear each other still cannot spoil a match", async (t) => {
  const deaf = () => (BroadcastChannel.prototype.postMessage = () => {});
  const open = await profile(t, browser);
  const first = await open(await serveSite(t, { "js/site/local.js": deaf }));
  await startGame(first, "heist", ["here", "here"]);
  const second = await open(first.url());
  await makeMove(second);
  await entryShown(second, 1);

  await first.locator(".curtain button").click();
  await first.locator('.stage:not([data-settling]) [data-key^="choose"]').first().click();
  await alertOf(first, "another tab has changed this match");
  await first.reload();
  await asked(first);
  assert.equal(await indexOf(first), 1);
});

test("full storage refuses a move, and loses none", async (t) => {
  const url = await serveSite(t);
  const page = await visit(t, browser, url, PHONE);
  const tools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(url).origin, quotaSize });
  await setQuota(500_000);
  await startGame(page, "heist", ["here", "here"]);
  await makeMove(page);
  await entryShown(page, 1);

  await setQuota(1);
  // Chromium remembers how much room there was until a write needs more.
  await page.evaluate(async () => {
    const store = await (await import("./js/site/store.js")).openStore("other");
    await store.append({ key: "A" }, Array.from({ length: 60_000 }, Math.random).join()).catch(() => {});
  });
  await page.locator(".curtain button").click();
  await page.locator('.stage:not([data-settling]) [data-key^="choose"]').first().click();
  await alertOf(page, "storage is full");
  await page.reload();
  await asked(page);
  assert.equal(await indexOf(page), 1);

  await setQuota(undefined);
  await makeMove(page);
  await entryShown(page, 2);
});

test("blocked storage, and a file that does not load, each get a message", async (t) => {
  const block = () => (indexedDB.open = () => {
    throw new DOMException("denied", "SecurityError");
  });
  await alertOf(await visit(t, browser, await serveSite(t, { "js/site/worker.js": block })), "does not let the page store matches");
  await alertOf(await visit(t, browser, await serveSite(t, { "js/site/table.wasm": "<p>Not found" })), "The games could not be loaded");
});

/** Runs in the page. Writes a database as a release of that format did. */
function restore({ format, heads, records }) {
  const request = indexedDB.open("heistgames", format);
  request.onupgradeneeded = () => {
    const stores = [request.result.createObjectStore("heads", { keyPath: "key" }), request.result.createObjectStore("records")];
    for (const head of heads) stores[0].add({ ...head, changed: Math.floor(Date.now() / 1000) }); // or it would expire
    for (const [key, record] of records) stores[1].add(record, key);
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

test("format 1 opens whole, and a newer format is left alone", async (t) => {
  const pinned = JSON.parse(await readFile(new URL("testdata/format1.json", import.meta.url)));
  const url = await serveSite(t, { "empty.html": '<link rel="icon" href="data:,">' });
  const [page, newer] = [await visit(t, browser, `${url}empty.html`), await visit(t, browser, `${url}empty.html`)];
  await page.evaluate(restore, pinned);
  await page.goto(url);
  await page.getByText("Your tables (1)").click();
  await page.getByRole("link", { name: /^Heist with Zoë and Bea/ }).click();
  await asked(page);
  assert.equal(await indexOf(page), pinned.records.filter(([, record]) => JSON.parse(record).play).length);

  await newer.evaluate(restore, { ...pinned, format: 2 });
  await newer.goto(url);
  await alertOf(newer, "stored by a newer release");
});

test("the store meets the contract of host/storetest", async (t) => {
  const url = await serveSite(t, { "empty.html": '<link rel="icon" href="data:,">', "test.wasm": await readFile(process.env.STORE_TEST) });
  const page = await visit(t, browser, `${url}empty.html`);
  const printed = [];
  page.on("console", (message) => printed.push(message.text()));
  const verdict = page.waitForEvent("console", (message) => /^(PASS|FAIL)$/m.test(message.text()));
  await page.evaluate(async () => {
    const [{ startGo }, { openStore }] = await Promise.all([import("./js/src/go.js"), import("./js/site/store.js")]);
    await startGo("test.wasm", { openStore });
  });
  await verdict;
  assert.deepEqual(printed, ["PASS"]);
});
