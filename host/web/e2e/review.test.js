// A review marks a thrown-away win and names the better move, and a hint gives its chance.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { asked, call, launchBrowser, openSave, startServer, visit } from "./harness.js";
import { audit, inspect } from "./inspect.js";

const server = await startServer("-pace", "10ms", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

// Ada could crack her last code with +3. She plays +1, and Bo wins.
const record = JSON.parse(await readFile(new URL("../../../catalog/testdata/blunder.record.json", import.meta.url)));

test("Step through draws the chances, and leads to a mistake by keyboard and by a click", async (t) => {
  const { watch } = await call(server, "replays", record);
  const page = await visit(t, browser, `${server.url}#${watch}`);
  await page.locator(".review[data-done]").waitFor();
  assert.equal(await page.locator(".graph polyline").count(), 2);
  const better = page.locator(".verdict").getByText(/^Ada chooses “Play \+1.*Better was “Play \+3.*: 100%\.$/);

  const graph = await page.locator(".graph").boundingBox();
  await page.mouse.click(graph.x + graph.width - 2, graph.y + 10);
  await page.getByRole("img", { name: "Bo: 100%" }).waitFor();
  await page.getByRole("button", { name: "Earlier mistake" }).press("Enter");
  await better.waitFor();
  await inspect(page);
  await audit(page);

  await page.getByRole("button", { name: "End", exact: true }).click();
  await better.waitFor({ state: "detached" });
  await page.locator(".graph").click({ position: { x: 5, y: 10 } });
  await better.waitFor();
});

test("a hint gives its chance", async (t) => {
  const { url } = await openSave(server, record.state, ["here", "bot"]);
  const page = await visit(t, browser, url);
  await asked(page);
  await page.locator('[data-spot="hint"]').click();
  await page.getByText(/^Hint: Play \+3.*Chance of winning: about 100%\.$/).waitFor();
});
