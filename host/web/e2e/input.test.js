// An input never lands on something that the player did not see.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { action, asked, indexOf, launchBrowser, makeMove, openSave, openTable, OVER, PHONE, startServer, visit } from "./harness.js";
import { safeSave } from "./positions.js";

const patient = await startServer("-pace", "200ms", "-wait", "1h");
const hasty = await startServer("-pace", "0", "-wait", "2s");
const browser = await launchBrowser();
after(() => browser.close().finally(() => Promise.all([patient.stop(), hasty.stop()])));

const ONES = { tools: { "+1": 30 }, codes: Array(10).fill(9) };

async function sitDown(t, server, game, sits, config, suits) {
  const { url } = await openTable(server, game, sits, config, { suits });
  return visit(t, browser, url);
}

/**
 * Runs in the page. Waits for the drawing that a selector names, then clicks on and presses
 * Enter at all that is on it, as if half a second had passed. Tells what came of that.
 */
async function inputLate(selector) {
  await new Promise((resolve, reject) => {
    new MutationObserver(() => document.querySelector(selector) && resolve()).observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(reject, 60_000, new Error(`${selector} never came`));
  });
  const effects = [];
  const focus = document.activeElement.getAttribute("data-key");
  const controls = [...document.querySelectorAll("[data-key]")];
  const timeStamp = performance.now() + 500;
  const send = (target, event) => target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
  for (const control of controls) {
    control.addEventListener("press", () => effects.push(control.dataset.key));
    const { x, y, width, height } = control.getBoundingClientRect();
    const at = { bubbles: true, cancelable: true, detail: 1, clientX: x + width / 2, clientY: y + height / 2 };
    send(control, new PointerEvent("pointerdown", at));
    if (send(control, new MouseEvent("click", at)) && control.href) effects.push(control.href);
    send(control, new KeyboardEvent("keydown", { bubbles: true, key: "Enter" }));
  }
  return { offered: controls.length > 0, focus, effects };
}

const NOTHING = { offered: true, focus: null, effects: [] };

/** Has the page input late, and returns once it is watching. */
async function watchFor(page, selector) {
  await page.evaluate(`window.late = (${inputLate})(${JSON.stringify(selector)}); 0`);
  return () => page.evaluate(() => window.late);
}

test("input just after a Stop Time window runs out changes nothing", async (t) => {
  const cards = { "move-any": 32, "stop-time": 32 };
  const table = await openTable(hasty, "timebreaker", ["link", "here"], { cards }, { suits: ({ hand }) => hand.includes("move-any") });
  const [alex, bea] = [await visit(t, browser, `${hasty.url}#${table.away[0]}`), await visit(t, browser, table.url)];
  await bea.locator(".prompt").focus();
  const late = await watchFor(bea, '.stage[data-waits-for="you"] [data-key="wormhole"]');
  await alex.locator('[data-key][data-card="move-any"]').first().click();
  await alex.locator(".tile.target").first().click();
  assert.deepEqual(await late(), NOTHING);
  const index = await indexOf(bea);
  await action(bea, "Wormhole").click();
  await bea.locator(`.stage:not([data-index="${index}"])`).waitFor();
});

test("input just after the table has rolled changes nothing", async (t) => {
  // Only the Robot's holder has more to do than roll.
  const save = safeSave({ config: { agentDie: [...Array(11).fill("1"), "unlock"] }, turn: 1, phase: "rolled", moved: true, roll: { agent: "1", patrol: 1 }, seats: [{}, {}] });
  const page = await visit(t, browser, (await openSave(hasty, save, ["here", "here"])).url);
  await action(page, "End the turn").waitFor();
  const late = await watchFor(page, '.stage:has([data-seat="0"].on-turn) [data-key="end"]');
  await action(page, "End the turn").press("Enter");
  assert.deepEqual(await late(), NOTHING);
});

test("a lone card is announced and counted down, and input just after it changes nothing", async (t) => {
  const page = await sitDown(t, hasty, "heist", ["here", "bot"], { ...ONES, handSize: 1, maxTurns: 1 });
  await page.evaluate(() => new MutationObserver(() => {
    if (document.querySelector(".countdown:not([hidden])")) window.told ??= document.querySelector(".controls").innerText;
  }).observe(document.body, { subtree: true, childList: true }));
  const late = await watchFor(page, '[data-key="rematch"]');
  await asked(page);
  await page.locator(".code.target").first().press("Enter");
  assert.deepEqual(await late(), NOTHING);
  assert.match(await page.evaluate(() => window.told), /done for you: Play \+1.*\n[12] s/s);
  await page.locator(`${OVER}[data-deal="1"]`).waitFor();
});

test("the table waits for a lone person who reads the help, but not for one of two", async (t) => {
  const config = { ...ONES, handSize: 1 };
  const page = await sitDown(t, patient, "heist", ["here", "bot"], config);
  await page.locator(".code.target").first().click();
  await page.locator(".actions .countdown:visible").waitFor();
  await page.getByRole("button", { name: "How to play" }).click();
  await page.getByText("The table waits while you read.").waitFor();
  await page.locator(".actions .countdown").waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Close" }).click();
  await page.locator(".actions .countdown:visible").waitFor();

  const { url, away } = await openTable(patient, "heist", ["here", "link"], config);
  const [alex, bea] = [await visit(t, browser, url), await visit(t, browser, `${patient.url}#${away[1]}`)];
  await alex.locator(".code.target").first().click();
  await alex.getByRole("button", { name: "How to play" }).click();
  await bea.locator(".code.target").first().click();
  await alex.locator("dialog .countdown:visible").waitFor();
});

test("a card clicked while the last is on its way, or in flight, is played next", async (t) => {
  const page = await sitDown(t, patient, "heist", ["here", "bot"], ONES);
  await makeMove(page);
  await asked(page);
  const cards = page.locator(".hand .card");
  const { promise, resolve } = withResolvers();
  await page.route("**/play", (route) => promise.then(() => route.continue()), { times: 1 });
  await cards.nth(0).click();
  await cards.nth(0).click(); // the same card again is not another
  await cards.nth(4).click();
  resolve();
  await page.locator(".stage:not([data-busy], [data-settling]) .hand:not(:has(.card:nth-child(4)))").waitFor();
  assert.equal(await cards.count(), 3);

  await page.evaluate(() => new MutationObserver((_, observer) => {
    if (!document.querySelector(".flier")) return;
    observer.disconnect();
    document.querySelector(".hand .card:last-child").click();
  }).observe(document.body, { subtree: true, childList: true }));
  await cards.nth(0).click();
  await cards.nth(1).waitFor({ state: "detached" });
});

function withResolvers() {
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  return { promise, resolve };
}

test("a double click plays one card, and undo takes one back", async (t) => {
  const page = await sitDown(t, patient, "heist", ["here", "bot"], ONES);
  await makeMove(page);
  await asked(page);
  const cards = page.locator(".hand .card[data-key]");
  // The second click comes after the redraw, which is when it could play another card.
  const { x, y, width } = await cards.nth(2).boundingBox();
  await page.mouse.click(x + width * 0.8, y + 40);
  await action(page, "End the turn").waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await page.locator(".stage:not([data-busy]) .hand .card").count(), 4);

  await cards.first().click();
  await cards.nth(3).waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByRole("log").getByText("taken back").waitFor();
  await cards.nth(3).waitFor();
});

test("with the Robot and a tool picked, a teammate's pawn receives them", async (t) => {
  const page = await sitDown(t, patient, "breakthesafe", ["here", "here"], { manualDice: true });
  const roll = async (face) => {
    await action(page, face).click();
    await action(page, "1").click();
  };
  await roll("3");
  const place = await page.locator(".move:not(:has([data-reach]))").first().getAttribute("data-place");
  await page.locator(`[data-key="place-${place}"]`).click();
  await page.getByRole("log").getByText(`Alex walks to ${place}.`).waitFor();
  await page.locator('[data-seat="1"].on-turn').waitFor();
  await roll("3");
  await page.locator(`[data-key="place-${place}"]`).waitFor(); // Bea could walk to where Alex stands
  await page.locator('[data-key="robot"]').click();
  await page.locator('.hand [data-key]:not([data-key="robot"])').first().click();
  await page.locator('[data-piece="seat-0"] .pawn').click();
  await page.getByRole("log").getByText("Bea sends the Robot to Alex with").waitFor();
  assert.equal(await page.getByRole("log").getByText("Bea walks").count(), 0);
});

test("each corner of a space means that space, and a small one asks first", async (t) => {
  const { url } = await openTable(patient, "breakthesafe", ["here", "here"], { manualDice: true, stopShort: true });
  const page = await visit(t, browser, url, { viewport: PHONE, hasTouch: true });
  await action(page, "7").click();
  await action(page, "1").click();
  await page.locator(".move").first().waitFor();
  const hits = await page.locator(".move:not(:has([data-reach]))").evaluateAll((moves) => moves.flatMap((move) => {
    const { left, right, top, bottom } = move.querySelector(".reach").getBoundingClientRect();
    return [left + 1.5, right - 1.5].flatMap((x) => [top + 1.5, bottom - 1.5].map((y) => move.contains(document.elementFromPoint(x, y))));
  }));
  assert.ok(hits.length > 40 && hits.every(Boolean));
  await page.locator('[data-key="place-p8"]').tap();
  await action(page, "Walk to p8").tap();
  await page.getByRole("log").getByText("Alex walks to p8.").waitFor();
});

for (const game of ["heist", "timebreaker", "breakthesafe"]) {
  test(`${game}: by keyboard, the focus never lands on a choice by itself`, async (t) => {
    const page = await sitDown(t, patient, game, ["here", "bot", "bot"]);
    const focused = () => page.evaluate(() => document.activeElement.getAttribute("data-key"));
    const tabTo = async (control) => {
      await control.waitFor();
      for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
        assert.ok(presses < 120, "Tab does not reach the control");
        await page.keyboard.press("Tab");
      }
      await page.keyboard.press("Enter");
      if (await page.locator("[data-busy]").count() === 0) assert.equal(await focused(), null);
    };
    for (let moves = 0; moves < 5 && (await asked(page)); moves++) {
      assert.equal(await focused(), null);
      await makeMove(page, tabTo);
    }
    assert.ok(await indexOf(page) >= 5 || !(await asked(page)));
  });
}
