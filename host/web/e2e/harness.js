// Starts the server and the browser, and plays as a person would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}

export async function startServer(...flags) {
  const server = spawn(process.env.TABLE, ["-addr", "127.0.0.1:0", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  const [line] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  return {
    url: String(line).match(/http\S+/)[0],
    async stop() {
      server.kill("SIGINT");
      assert.deepEqual(await exited, [0, null]);
    },
  };
}

/** Opens a page in a browser profile of its own. Its errors collect in page.errors. */
export async function openPage(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: DESKTOP, ...options });
  page.setDefaultTimeout(60_000);
  page.errors = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && page.errors.push(message.text()));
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

/** A stage that waits for a click, with no clock on the decision. */
export const ASKING = '.stage[data-waits-for="you"]:not([data-busy], :has(.countdown))';
export const OVER = '.stage[data-waits-for="over"]';

/** Waits for the page's next decision, and reports false if the game ends instead. */
export async function asked(page) {
  return (await page.locator(`${ASKING}, ${OVER}`).getAttribute("data-waits-for")) === "you";
}

export function indexOf(page) {
  return page.locator(".stage").getAttribute("data-index").then(Number);
}

export async function uncover(page) {
  if (await page.locator(".curtain").count() === 0) return;
  await page.locator(".curtain button").click();
  await page.locator(".curtain").waitFor({ state: "detached" });
}

/** Makes one move: asks for a hint, then presses each card, place or button that it marks. */
export async function makeMove(page, press = click) {
  await uncover(page);
  const unmoved = page.locator(`.stage[data-index="${await indexOf(page)}"]:not([data-busy])`);
  await press(page.locator('[data-key="hint"]'));
  do await press(page.locator("[data-hinted]").first());
  while (await unmoved.count() > 0);
}

async function click(control) {
  // The middle of an L-shaped room may be outside it, so aim at its mark.
  await control.waitFor();
  const mark = control.locator("> circle").last();
  await (await mark.count() > 0 ? mark : control).click();
}

/** Plays until the game ends or the limit, and returns the number of moves made. */
export async function playOn(page, limit = Infinity, press = click) {
  let moves = 0;
  for (; moves < limit && (await asked(page)); moves++) await makeMove(page, press);
  return moves;
}
