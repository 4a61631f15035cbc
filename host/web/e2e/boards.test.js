// Any valid board of Break the Safe is readable: every tile lies in its room, and nothing hides anything else.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { action, launchBrowser, openTable, startServer, visit } from "./harness.js";
import { inspect, SIZES } from "./inspect.js";

const server = await startServer("-pace", "0", "-wait", "1h");
const browser = await launchBrowser();
after(() => browser.close().finally(server.stop));

const KINDS = [...Array(8).fill("secret"), "start", "jail", "desk", "kennel", "passage", "passage", "release", "plain"];
const NAMES = ["Den", "Portrait Gallery", "Observatory", "The Very Long Corridor of Mirrors and Clocks", "図書室", "W".repeat(30)];
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** Digs corridors, then grows rooms of any shape beside them, from one cell up to the given most. */
function generateBoard(seed, side, mostCells) {
  let state = seed;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const pick = (list) => list[below(list.length)];
  const map = Array.from({ length: side }, () => Array(side).fill("#"));
  const beside = (cells) => cells.flatMap(([x, y]) => STEPS.map(([dx, dy]) => [x + dx, y + dy])).filter(([x, y]) => map[y]?.[x] === "#");
  const spaces = [];
  const dig = ([x, y], [dx, dy], length) => {
    for (; length > 0 && map[y]?.[x]; length--, x += dx, y += dy) {
      if (map[y][x] === "#") spaces.push([x, y]);
      map[y][x] = ".";
    }
  };
  dig([0, side >> 1], STEPS[0], side);
  for (let stroke = 0; stroke < side / 2 && spaces.length < 400; stroke++) dig(pick(spaces), pick(STEPS), 2 + below(side));

  const rooms = {};
  const floors = KINDS.map((kind, i) => {
    const letter = String.fromCharCode(97 + i);
    const [x, y] = pick(beside(spaces));
    rooms[letter] = { kind, name: pick(NAMES) };
    map[y][x] = ["jail", "desk", "kennel"].includes(kind) ? letter.toUpperCase() : letter;
    return [letter.toUpperCase(), [[x, y]]];
  });
  for (const [letter, cells] of floors) {
    for (let more = below(mostCells); more > 0 && beside(cells).length > 0; more--) {
      const [x, y] = pick(beside(cells));
      map[y][x] = letter;
      cells.push([x, y]);
    }
  }
  const row = (side >> 1) + 1;
  return { map: map.map((cells) => cells.join("")), rooms, outOfJail: `b${row}`, guard: [`a${row}`, `f${row}`], dog: [`g${row}`, `c${row}`] };
}

async function inspectBoard(t, board) {
  const { url } = await openTable(server, "breakthesafe", Array(4).fill("here"), { board, manualDice: true, stopShort: true });
  const page = await visit(t, browser, url, { viewport: SIZES[0], reducedMotion: "reduce" });
  await action(page, "7").click();
  await action(page, "1").click();
  await page.locator(".move").first().waitFor();
  assert.equal(await page.locator(".marker.face-down").count(), 8);
  await inspect(page);
  return page;
}

test("the board of the manual", async (t) => {
  const manual = await readFile(new URL("../../../docs/components.md", import.meta.url), "utf8");
  const { board } = JSON.parse([...manual.matchAll(/```json\n(.*?)```/gs)].find(([, json]) => json.includes('"map"'))[1]);
  const page = await inspectBoard(t, board);
  assert.deepEqual((await page.locator(".room .name").allTextContents()).sort(), Object.values(board.rooms).map(({ name }) => name).sort());

  // The Dog goes out and back, and two arrowheads that met would draw a cross.
  const heads = await page.locator(".route.dog path").evaluateAll((paths) => paths.map((path) => path.getBoundingClientRect().toJSON()));
  assert.ok(heads.length > 0);
  assert.ok(heads.every((a, i) => heads.slice(0, i).every((b) => a.right < b.left - 1 || b.right < a.left - 1)));
});

test("the default board names every room on a laptop", async (t) => {
  const page = await inspectBoard(t, undefined);
  assert.deepEqual((await page.locator(".room .name").allTextContents()).filter((name) => name === "" || name.includes("…")), []);
});

for (const [seed, [side, mostCells]] of [[9, 1], [10, 2], [12, 4], [14, 6], [16, 12], [20, 1], [24, 20], [30, 40], [40, 3], [64, 60]].entries()) {
  test(`a generated board of ${side}×${side}, with rooms of up to ${mostCells} cells`, (t) => inspectBoard(t, generateBoard(seed + 1, side, mostCells)));
}
