// Retakes the pictures in docs/images: bash e2e/run pictures

import { mkdir, writeFile } from "node:fs/promises";
import { crc32, deflateSync } from "node:zlib";
import { asked, launchBrowser, makeMove, openPage, openTable, playOn, startServer } from "./harness.js";

const SIZE = { viewport: { width: 1280, height: 680 }, deviceScaleFactor: 0.75 };
const FOLDER = new URL("../../../docs/images/", import.meta.url);

// For each game: its players, the moves to make first, and what must be on screen.
const SCENES = {
  heist: [4, 7, ".vault:has(.own .cracked, .own .chosen):not(:has(.target))"],
  timebreaker: [3, 1, ".stage:has(.tile.target):has(.card[data-key])"],
  breakthesafe: [3, 8, ".plan:has(.in-range):has(.move ~ .move ~ .move)"],
};

const server = await startServer("-pace", "10ms", "-wait", "1h");
const browser = await launchBrowser();
try {
  await mkdir(FOLDER, { recursive: true });
  for (const [game, [players, moves, wanted]] of Object.entries(SCENES)) {
    const { url } = await openTable(server, game, ["here", ...Array(players - 1).fill("bot")]);
    const page = await openPage(browser, url, { ...SIZE, reducedMotion: "reduce" });
    await playOn(page, moves);
    while (!(await asked(page)) || (await page.locator(wanted).count()) === 0) {
      if (await asked(page)) await makeMove(page);
      else await page.getByRole("button", { name: "Rematch" }).click().then(() => page.locator(".ending").waitFor({ state: "detached" }));
    }
    await page.mouse.move(0, 0);
    const pixels = await page.evaluate(withPalette, (await page.screenshot()).toString("base64"));
    await writeFile(new URL(`${game}.png`, FOLDER), indexedPNG(pixels));
    await page.close();
  }
} finally {
  await browser.close().finally(server.stop);
}

/** Runs in the page. Reduces a PNG to 256 colours. */
async function withPalette(base64) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const colours = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  const counts = new Map();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);

  // Each new entry is the colour that the palette so far serves worst.
  const all = [...counts].map(([colour, count]) => ({ colour, count, rgb: [0, 8, 16].map((shift) => (colour >> shift) & 255), error: 1e6 }));
  const palette = [];
  for (let index = 0; index < 256; index++) {
    const { rgb: [r, g, b] } = all.reduce((worst, next) => (next.error * next.count > worst.error * worst.count ? next : worst));
    palette.push(r, g, b);
    for (const entry of all) {
      const error = (entry.rgb[0] - r) ** 2 + (entry.rgb[1] - g) ** 2 + (entry.rgb[2] - b) ** 2;
      if (error < entry.error) Object.assign(entry, { error, index });
    }
  }
  const indexes = new Map(all.map(({ colour, index }) => [colour, index]));
  return { width, height, palette, data: Array.from(colours, (colour) => indexes.get(colour)).join() };
}

function indexedPNG({ width, height, palette, data }) {
  const word = (n) => Buffer.from([n >>> 24, n >>> 16, n >>> 8, n]);
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([word(body.length - 4), body, word(crc32(body))]);
  };
  const pixels = Buffer.from(data.split(",").map(Number));
  const rows = Array.from({ length: height }, (_, y) => [Buffer.of(0), pixels.subarray(y * width, (y + 1) * width)]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", word(width), word(height), Buffer.of(8, 3, 0, 0, 0)),
    chunk("PLTE", Buffer.from(palette)),
    chunk("IDAT", deflateSync(Buffer.concat(rows.flat()), { level: 9 })),
    chunk("IEND"),
  ]);
}
