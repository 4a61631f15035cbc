// Plays each game to its end by clicking. Every page must end with no console error.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { asked, ASKING, launchBrowser, playOn, startGame, startServer, visit } from "./harness.js";

const server = await startServer("-pace", "10ms", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

// Limits keep the games short.
const GAMES = {
  heist: { maxTurns: 24 },
  timebreaker: { maxTurns: 24 },
  breakthesafe: { realTime: false, minutes: 2 },
};

/** What a player sees of the game, for comparing before and after. */
function table(page) {
  return page.locator(".board, .prompt, .hand, .actions, .seats").evaluateAll((parts) => parts.map((part) => part.innerText));
}

for (const [game, options] of Object.entries(GAMES)) {
  test(`${game}: a whole game with a reload, then its replay and a rematch`, async (t) => {
    const page = await visit(t, browser, server.url);
    await startGame(page, game, ["here", "bot"], { options });

    const before = await table(page);
    await playOn(page, 1);
    await asked(page);
    const [midGame, log] = [await table(page), await page.getByRole("log").innerText()];
    assert.notDeepEqual(midGame, before);
    await page.reload();
    await asked(page);
    assert.deepEqual(await table(page), midGame);
    assert.equal(await page.getByRole("log").innerText(), log);

    await playOn(page);
    const ending = await page.locator(".ending").innerText();
    await page.getByText("Game over").waitFor();
    assert.match(await page.getByRole("log").innerText(), /Alex/);

    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download" }).click()]);
    const buffer = await readFile(await download.path());
    await page.getByRole("button", { name: "Rematch" }).click();
    await page.locator(`${ASKING}[data-deal="2"]`).waitFor();

    await page.getByRole("link", { name: "Lobby" }).click();
    await page.getByLabel(/^Load a/).setInputFiles({ name: "match.json", mimeType: "application/json", buffer });
    await page.getByText(/^Step 0 of/).waitFor();
    await page.getByRole("button", { name: "Next" }).click();
    await page.getByText(/^Step 1 of/).waitFor();
    await page.getByRole("button", { name: "End", exact: true }).click();
    await page.locator(".about").getByText(ending).waitFor();
    assert.equal(await page.locator('[data-seat="1"] b').innerText(), "Bea");
  });
}
