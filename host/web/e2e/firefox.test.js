// One game of each in Firefox, by clicking, with a look at the screen at each step.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { openTable, startServer } from "./harness.js";
import { findFaults, SIZES } from "./inspect.js";

const server = await startServer("-pace", "0", "-wait", "1h");
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
after(() => browser.close().finally(server.stop));

/** Runs in the page. Names the next thing to click: the hint, what it marks, or the only move. */
function nextClick() {
  const stage = document.querySelector('.stage[data-index]:not([data-busy], [data-settling], [data-waits-for="others"])');
  if (stage?.dataset.waitsFor === "over") return "over";
  if (!stage || stage.querySelector(".countdown b").textContent.endsWith(" s")) return "";
  return ["[data-hinted]", '[data-spot="hint"]', ".actions [data-key]:not(.quiet)", ".hand [data-key]"].find((selector) => stage.querySelector(selector));
}

const GAMES = [["heist", {}, SIZES[4]], ["timebreaker", {}, SIZES[2]], ["breakthesafe", { minutes: 6 }, SIZES[0]]];

for (const [game, config, size] of GAMES) {
  test(`${game} in Firefox at ${size.width}×${size.height}`, async (t) => {
    const { url } = await openTable(server, game, ["here", "bot", "bot"], config);
    const page = await browser.newPage();
    t.after(() => page.close());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport(size);
    await page.goto(url);
    for (;;) {
      const selector = await (await page.waitForFunction(nextClick, { polling: 20, timeout: 60_000 })).jsonValue();
      assert.deepEqual(await page.evaluate(findFaults), []);
      if (selector === "over") break;
      await page.click(selector);
      if (selector.includes("spot")) await page.waitForSelector("[data-hinted]", { timeout: 60_000 });
    }
    assert.match(await page.$eval('[role="log"]', (log) => log.textContent), /Alex/);
    assert.deepEqual(errors, []);
  });
}
