// The package in Chromium. PROJECT is a folder that has installed the tarball, with the example and manual/ in it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchBrowser, visit } from "../../host/web/e2e/harness.js";
import { audit } from "../../host/web/e2e/inspect.js";
import { build, createServer } from "../../host/web/e2e/node_modules/vite/dist/node/index.js";
import { BY_NAME, serveFiles } from "./files.js";

const project = process.env.PROJECT;
const browser = await launchBrowser(...BY_NAME);
after(() => browser.close());

async function makeFirstMove(page) {
  await page.getByRole("button").first().click();
  await page.getByRole("listitem").getByText(/^Bo /).first().waitFor();
}

/** A bot's first move in a worker must reach the page's match. */
function workerMoves(page) {
  return page.waitForFunction(() => globalThis.match?.index === 1);
}

test("the example plays to the end with no bundler, through a reload, on a phone", async (t) => {
  const { url } = await serveFiles(project);
  const page = await visit(t, browser, url, { viewport: { width: 360, height: 640 } });
  await makeFirstMove(page);
  await page.getByText("Your move").waitFor();
  const before = await page.locator("main").innerText();
  await page.reload();
  await page.getByText("Your move").waitFor();
  assert.equal(await page.locator("main").innerText(), before);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await audit(page);

  await page.evaluate(() => (window.setTimeout = (act) => queueMicrotask(act))); // the bots do not pause
  const first = page.getByRole("button").first();
  while (await first.innerText() !== "Play again") await first.click();
  assert.match(await page.locator("h2").innerText(), /(Ann|Bo|Cy) wins/);
  await first.click();
  await page.getByText("Your move").waitFor();
});

test("the page of the guide to building a UI plays to the end", async (t) => {
  const guide = await readFile(new URL("../../docs/build-a-ui.md", import.meta.url), "utf8");
  const files = new Map([...guide.matchAll(/`([\w.]+)`:\n\n```\w+\n(.*?)^```$/gms)].map(([, name, text]) => [name, text]));
  assert.deepEqual([...files.keys()], ["index.html", "main.js"]);
  const { url } = await serveFiles(project, (name, file) => files.get(name) ?? file);
  const page = await visit(t, browser, url);
  await page.getByRole("button").first().click();
  await page.getByText(/The dial is at \d\. Your code is \d\./).waitFor();

  await page.getByRole("button").first().waitFor();
  await page.evaluate(() => {
    window.setTimeout = (act) => act(); // the bot does not pause
    while (document.querySelector("button")) document.querySelector("button").click();
  });
  assert.match(await page.locator("#table").innerText(), /(Ann|Bo) wins/);
  assert.match(await page.locator("#log").innerText(), /Bo plays/);
});

test("a bot thinks in a worker, with no bundler", async (t) => {
  // No import map reaches a worker.
  const byPath = (file) => String(file).replace('"heistgames"', '"../node_modules/heistgames/src/index.js"');
  const { url } = await serveFiles(project, (name, file) => (name === "manual/thinker.js" ? byPath(file) : file));
  const page = await visit(t, browser, url);
  await page.evaluate(() => import("./manual/asker.js"));
  await workerMoves(page);
});

const vite = {
  root: project, base: "./", configFile: false, logLevel: "warn",
  plugins: [{
    name: "the worker beside the example",
    transformIndexHtml: { order: "pre", handler: () => [{ tag: "script", attrs: { type: "module", src: "./manual/asker.js" } }] },
  }],
};

test("the example and the worker run in Vite's build", async (t) => {
  await build(vite);
  const page = await visit(t, browser, (await serveFiles(join(project, "dist"))).url);
  await makeFirstMove(page);
  await workerMoves(page);
});

test("the example and the worker run in Vite's dev server", async (t) => {
  const server = await createServer({ ...vite, server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  const page = await visit(t, browser, server.resolvedUrls.local[0]);
  t.after(() => server.close());
  await makeFirstMove(page);
  await workerMoves(page);
});
