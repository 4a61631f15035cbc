// What the page does when the server is out of reach, or behind a proxy.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { after, test } from "node:test";
import { asked, launchBrowser, makeMove, openTable, playOn, profile, startGame, startServer, uncover } from "./harness.js";

// Browsers say less about a request's origin to a name like this than to localhost.
const NAME = "games.test";
const server = await startServer("-pace", "10ms", "-wait", "1h", "-host", NAME);
const browser = await launchBrowser(`--host-resolver-rules=MAP ${NAME} 127.0.0.1`);
after(() => browser.close().finally(server.stop));

const SECRETS = ".hand .card, .code:not(.hidden, .cracked)";
const open = async (t, url) => (await profile(t, browser))(url);

/** Starts a proxy that sets the headers as nginx's stock settings do. While it is `down` it answers 404. */
async function startProxy(t, { sockets = true } = {}) {
  const proxy = { down: false, statuses: [] };
  const connections = new Set();
  function pass(from) {
    const headers = { ...from.headers, host: NAME, "x-forwarded-for": "127.0.0.1" };
    if (!sockets) delete headers.upgrade;
    return request(new URL(from.url, server.url), { method: from.method, headers, agent: false }).on("error", () => from.destroy());
  }
  const listener = createServer((from, to) => {
    if (proxy.down) return to.writeHead(404).end("<h1>Not Found</h1>");
    return from.pipe(pass(from)).on("response", (answer) => {
      proxy.statuses.push(`${from.method} ${answer.statusCode}`);
      answer.pipe(to.writeHead(answer.statusCode, answer.headers));
    });
  });
  listener.on("connection", (connection) => connections.add(connection));
  listener.on("upgrade", (from, near) => {
    pass(from).on("response", () => near.destroy()).on("upgrade", (answer, far, head) => {
      near.write(`HTTP/1.1 101 Switching Protocols\r\n${Object.entries(answer.headers).map((pair) => `${pair.join(": ")}\r\n`).join("")}\r\n`);
      near.write(head);
      for (const [one, other] of [[near, far], [far, near]]) one.on("error", () => {}).on("close", () => other.destroy()).pipe(other);
    }).end();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  proxy.url = `http://${NAME}:${listener.address().port}/`;
  proxy.drop = () => connections.forEach((connection) => connection.destroy());
  t.after(() => listener.close());
  t.after(proxy.drop);
  return proxy;
}

test("a game is played through a proxy that drops the port, and outlasts its 404s", async (t) => {
  const proxy = await startProxy(t);
  const page = await open(t, proxy.url);
  await startGame(page, "heist", ["here", "bot"]);
  await makeMove(page);
  await asked(page);
  proxy.down = true;
  proxy.drop();
  await page.waitForResponse((response) => response.status() === 404);
  await page.waitForResponse((response) => response.status() === 404);
  await page.getByText("connection is lost").waitFor();
  proxy.down = false;
  await page.getByText("connection is lost").waitFor({ state: "hidden" });
  assert.equal(await playOn(page, 1), 1);
});

test("a page on another port cannot open a table through that proxy", async (t) => {
  const [proxy, other] = [await startProxy(t), await startProxy(t)];
  other.down = true; // so it serves a page of its own, with no policy
  const page = await open(t, other.url);
  const body = JSON.stringify({ game: "heist", players: [{ sits: "here" }, { sits: "bot" }] });
  for (const mode of ["no-cors", "cors"]) {
    const options = { method: "POST", mode, body, headers: { "Content-Type": "application/json" } };
    await page.evaluate(([url, options]) => fetch(url, options).then(() => {}, () => {}), [`${proxy.url}api/tables`, options]);
  }
  assert.deepEqual(proxy.statuses, ["POST 403", "OPTIONS 403"]);
});

test("a proxy that passes no WebSocket is named as the cause", async (t) => {
  const proxy = await startProxy(t, { sockets: false });
  const page = await open(t, proxy.url);
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.getByText("no WebSocket gets through").waitFor();
});

test("a start on the wrong folder costs the browser none of its tables", async (t) => {
  const page = await open(t, server.url);
  await startGame(page, "heist", ["here", "bot"]);
  await server.kill();
  await server.restartEmpty();
  await page.getByText("No table has this link").waitFor();
  await page.locator("#size").waitFor();
  assert.equal(await page.getByText("Your tables").isVisible(), false);

  await server.kill();
  await server.restart();
  await page.getByRole("button", { name: "Try the link again" }).click();
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.getByText("Your tables (1)").waitFor();
});

test("Hide needs no server, and holds against an answer that comes late", async (t) => {
  const { url } = await openTable(server, "heist", ["here", "here"], { tools: { "+2": 15, "-2": 15 } });
  const page = await open(t, url);
  const hide = async () => {
    await page.getByRole("button", { name: "Hide" }).click();
    assert.equal(await page.locator(SECRETS).count(), 0);
  };
  await asked(page);
  await uncover(page);
  await server.kill();
  await page.getByText("connection is lost").waitFor();
  await hide();
  await server.restart();
  await page.getByText("connection is lost").waitFor({ state: "hidden" });

  await playOn(page, 2);
  await asked(page);
  await uncover(page);
  const late = new Promise((resolve) => page.route("**/entries/**", resolve, { times: 1 }));
  await page.locator(".hand [data-key]").first().click();
  const route = await late;
  await hide();
  await route.continue();
  await page.locator('.stage[data-index="3"]:not([data-busy]) .curtain').waitFor();
  assert.equal(await page.locator(SECRETS).count(), 0);
});

test("a replay's controls stay with its board through an outage", async (t) => {
  const { url } = await openTable(server, "heist", ["bot", "bot"], { maxTurns: 2 });
  const page = await open(t, url);
  await page.getByRole("link", { name: "Step through" }).click();
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByText(/^Step 1 of/).waitFor();
  await server.kill();
  await page.getByRole("button", { name: "End", exact: true }).click();
  await page.getByText("cannot be reached").waitFor();
  assert.equal(await page.getByRole("slider").inputValue(), "1");
  await server.restart();
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByText(/^Step 2 of/).waitFor();
});
