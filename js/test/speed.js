// Prints the package's size, the time to load it and the cost of a step. Run "npm pack ./js" first.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { load, Match } from "heistgames";

const ROUNDS = 6;
const STEPS = 500;

const started = performance.now();
const library = await load();
console.log(`load: ${Math.round(performance.now() - started)} ms`);
const program = readFileSync(new URL(import.meta.resolve("heistgames/heistgames.wasm")));
console.log(`WebAssembly: ${(program.length / 1e6).toFixed(1)} MB, and ${(gzipSync(program).length / 1e6).toFixed(2)} MB with gzip`);

const pick = (list) => list[Math.floor(Math.random() * list.length)];

/** Returns the microseconds of a step in the best round. A step takes a state or a match, and gives the next. */
function cost(deal, step) {
  let best = Infinity;
  let game = deal();
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    for (let i = 0; i < STEPS; i++) game = step(game.over ? deal() : game);
    best = Math.min(best, process.cpuUsage(before).user / STEPS);
  }
  return Math.round(best);
}

function playAndShow(match) {
  match.apply(pick(match.entry(match.toMove).legal));
  return match;
}

for (const { name } of library.games()) {
  const deal = () => library.newState(name);
  const next = cost(deal, (state) => state.next(pick(state.legal())));
  console.log(`${name}: legal and next ${next} µs; a match's entry and apply ${cost(() => new Match(deal()), playAndShow)} µs`);
}
