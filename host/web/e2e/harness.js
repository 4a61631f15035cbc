// Starts the server and the browser, and plays as a person would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

export function launchBrowser(...args) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", ...args],
  });
}

/** Starts "heistgames serve" with a folder of its own. After kill(), restart() brings it back on the same port. */
export async function startServer(...flags) {
  const data = await mkdtemp(join(tmpdir(), "heistgames-"));
  let child, exited;
  async function start(address, folder = data) {
    child = spawn(process.env.TABLE, ["serve", "-addr", address, "-data", folder, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    exited = once(child, "exit");
    for await (const line of createInterface(child.stdout)) if (/http\S+/.test(line)) return line.match(/http\S+/)[0];
    throw new Error("the server did not start");
  }
  const url = await start("127.0.0.1:0");
  return {
    url,
    restart: () => start(new URL(url).host),
    restartEmpty: () => start(new URL(url).host, join(data, "elsewhere")),
    signal: (name) => child.kill(name),
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
    async stop() {
      child.kill("SIGINT");
      const status = await exited;
      await rm(data, { recursive: true });
      assert.deepEqual(status, [0, null]);
    },
  };
}

/** Calls the server's API: a GET, or with a body a POST. */
export async function call(server, path, body) {
  const response = await fetch(new URL(`api/${path}`, server.url), body && { method: "POST", body: JSON.stringify(body) });
  const answer = await response.json();
  assert.ok(response.ok, answer.error);
  return answer;
}

const NAMES = ["Alex", "Bea", "Cosmo", "Dot", "Ezra", "Fern"];

/**
 * Opens a table without the lobby, and deals until the first views of its people suit.
 * Returns its tokens, and the url of the screen that opened it.
 */
export async function openTable(server, game, sits, config = {}, { names = NAMES, suits = () => true } = {}) {
  const players = sits.map((who, seat) => ({ name: names[seat], sits: who }));
  for (;;) {
    const tokens = await call(server, "tables", { game, players, config: { ...config, players: sits.length } });
    const viewOf = async (who, seat) => who !== "bot" && (await call(server, `links/${tokens.away[seat] ?? tokens.here}/entries/0?deal=1&seat=${seat}`)).view;
    if (suits(...(await Promise.all(sits.map(viewOf))))) return { ...tokens, url: `${server.url}#${tokens.owner}` };
  }
}

/** Like openTable, for a table that plays on from a save. */
export async function openSave(server, save, sits, names = NAMES) {
  const { watch } = await call(server, "replays", save);
  const tokens = await call(server, "tables", { from: watch, players: sits.map((who, seat) => ({ name: names[seat], sits: who })) });
  return { ...tokens, url: `${server.url}#${tokens.owner}` };
}

/** Opens a page in a browser profile of its own. Its errors collect in page.errors. */
export async function openPage(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: DESKTOP, ...options });
  page.setDefaultTimeout(60_000);
  page.errors = [];
  page.on("console", (message) => {
    // A hold is refused if a guest has just come back, and a hint's chance on a busy machine. Neither is a fault, but the browser logs it.
    const overtaken = /\/(hold$|worth\?)/.test(message.location().url) && message.text().includes("status of 409");
    if (["error", "warning"].includes(message.type()) && !overtaken) page.errors.push(`${message.text()} ${message.location().url}`);
  });
  page.on("pageerror", (error) => page.errors.push(error.stack));
  await page.goto(url);
  return page;
}

/** Like openPage, for a test, which fails if the page has logged an error by its end. */
export async function visit(t, browser, url, options) {
  const page = await openPage(browser, url, options);
  t.after(async () => {
    await page.close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

/** One browser profile, whose tabs share storage and connections. It returns a way to open a tab. */
export async function profile(t, browser) {
  const context = await browser.newContext({ reducedMotion: "reduce" });
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return async (url) => {
    const tab = await context.newPage();
    await tab.goto(url);
    return tab;
  };
}

export function jsonFile(name, value) {
  return { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(value)) };
}

/** Fills in the lobby and starts. Each of sits is "here", "link" or "bot". */
export async function startGame(page, game, sits, { names = [], options = {}, config } = {}) {
  await page.check(`input[value="${game}"]`);
  await page.selectOption("#size", String(sits.length));
  for (const [seat, who] of sits.entries()) await page.getByLabel(`Who is player ${seat + 1}`).selectOption(who);
  for (const [seat, name] of names.entries()) await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  for (const [field, value] of Object.entries(options)) {
    const input = page.locator(`input[name="${field}"]`);
    await (typeof value === "boolean" ? input.setChecked(value) : input.fill(String(value)));
  }
  if (config) {
    await page.getByLabel("Use a config file").setInputFiles(jsonFile("house-rules.json", { players: sits.length, ...config }));
    await page.getByText("house-rules.json").waitFor();
  }
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.locator(".stage[data-index]").waitFor();
}

/** Reads a link from the dialog that a new table shows. */
export function invitation(page, label) {
  return page.getByLabel(`Link for ${label}`, { exact: true }).inputValue();
}

const READY = ":not([data-busy], [data-settling])";
/** A stage that waits for a click, and will for a minute or more. */
export const ASKING = `.stage:is([data-waits-for="you"], [data-waits-for="forced"])${READY}:not(:has(.countdown b:text-matches(" s$")))`;
export const OVER = `.stage[data-waits-for="over"]${READY}`;

/** Waits for the page's next decision, and reports false if the game ends instead. */
export async function asked(page) {
  return (await page.locator(`${ASKING}, ${OVER}`).getAttribute("data-waits-for")) !== "over";
}

export function indexOf(page) {
  return page.locator(".stage").getAttribute("data-index").then(Number);
}

/** A button among the actions, once it can be pressed. */
export function action(page, name) {
  return page.locator(`.stage${READY} .actions`).getByRole("button", { name, exact: true });
}

export async function uncover(page) {
  if (await page.locator(".curtain").count() === 0) return;
  await page.locator(".curtain button").click();
  await page.locator(`.stage${READY}:not(:has(.curtain))`).waitFor();
}

/** Makes one move: asks for a hint, then presses each card, place or button that it marks. */
export async function makeMove(page, press = click) {
  await asked(page);
  await uncover(page);
  const unmoved = page.locator(`.stage[data-index="${await indexOf(page)}"]:not([data-busy])`);
  const hint = page.locator('[data-spot="hint"]');
  const forced = await hint.count() === 0;
  if (!forced) await press(hint);
  // With one action there is no hint, and the deepest control leads to it.
  const next = forced ? page.locator(".actions [data-key]:not(.quiet), .stage:not(:has(.actions [data-key])) .hand [data-key]") : page.locator("[data-hinted]");
  do await press(next.first());
  while (await unmoved.count() > 0);
}

export function click(control) {
  return control.click();
}

/** Plays until the game ends or the limit, and returns the number of moves made. */
export async function playOn(page, limit = Infinity, press = click) {
  let moves = 0;
  for (; moves < limit && (await asked(page)); moves++) await makeMove(page, press);
  return moves;
}
