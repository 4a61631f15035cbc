// The package in Node. HEISTGAMES_MODULE names the checkout, when these tests run away from it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as heistgames from "heistgames";

const { load, Match, SPECTATOR, State } = heistgames;
const root = process.env.HEISTGAMES_MODULE ?? fileURLToPath(new URL("../..", import.meta.url));
const library = await load();
const NAMES = ["Ann", "Bo", "Cy"];

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const plain = (value) => JSON.parse(JSON.stringify(value));

/** Runs a module in a process of its own, which must end by itself. */
function run(source, ...flags) {
  const options = { cwd: fileURLToPath(new URL(".", import.meta.url)), encoding: "utf8", timeout: 300_000 };
  return execFileSync(process.execPath, [...flags, "--input-type=module", "-e", source], options).trim();
}

for (const { name: game } of library.games()) {
  const pins = (suffix) => {
    const names = readdirSync(join(root, "testdata/format1", game)).filter((name) => name.endsWith(suffix));
    assert.ok(names.length >= 2);
    return names.map((name) => (other) => read("testdata/format1", game, name.replace(suffix, other)));
  };

  test(`${game}: every pinned record replays to Go's events, end and outcome`, () => {
    for (const pin of pins(".record.json")) {
      const match = library.loadMatch(pin(".record.json"));
      const story = match.entries(0, 1).map(({ events }) => events);
      assert.deepEqual([...story, plain(match.state), match.state.outcome], pin(".events.jsonl").trim().split("\n").map((line) => JSON.parse(line)));
      assert.deepEqual(plain(match), JSON.parse(pin(".record.json")));
      assert.ok(library.loadState(pin(".record.json")).equals(match.state));
      assert.ok(library.loadMatch(JSON.stringify(match)).state.equals(match.state));
    }
  });

  test(`${game}: the pinned seed deals the pinned saves, with their ids and features`, () => {
    for (const pin of pins(".config.json")) {
      const state = library.newState(game, JSON.parse(pin(".config.json")), 2026n);
      assert.deepEqual(plain(state), JSON.parse(pin(".save.json")));
      assert.deepEqual(state.actions(), JSON.parse(pin(".ids.json")));
      assert.deepEqual(state.features(0), new Float32Array(JSON.parse(pin(".features.json"))));
    }
  });

  test(`${game}: a state and a match agree through a game of bots`, () => {
    let state = library.newState(game, game === "breakthesafe" ? { players: 2, minutes: 2 } : { players: 2, maxTurns: 12 }, 1);
    const match = new Match(state);
    match.names = NAMES.slice(0, 2);
    while (!match.over) {
      const { legal, labels, view } = match.entry(state.toMove);
      assert.deepEqual([state.legal(), state.labels(match.names), state.view(state.toMove)], [legal, labels, view]);
      const action = match.ask("new", match.index);
      const { state: after, events } = state.apply(action);
      assert.ok(state.next(state.legalIds()[legal.indexOf(action)]).equals(after));
      match.play(state.toMove, match.index, action);
      const seen = events.map((event) => event.forSeat(1));
      assert.deepEqual([plain(seen), seen.map((event) => event.narrate(match.names))], [match.entry(1).events, match.entry(1).texts]);
      state = after;
    }
    assert.deepEqual([state.over, state.toMove, state.legal(), state.game, state.players, match.game], [true, -1, [], game, 2, game]);
    assert.equal(state.outcomeText(match.names), match.entry().outcome);
    assert.deepEqual([state.score(0), state.score(1)], [0, 1].map((seat) => Number(state.outcome.winners.includes(seat))));
  });
}

test("the other pinned records come back as they were", () => {
  for (const name of ["testdata/format1/named.record.json", "internal/game/belief/testdata/hoarded.record.json"]) {
    assert.deepEqual(plain(library.loadMatch(read(name))).actions, JSON.parse(read(name)).actions);
  }
  assert.deepEqual(library.loadMatch(read("testdata/format1/named.record.json")).names, ["Zoë", "Rex"]);
});

test("the games have the rules' ranges of seats", () => {
  assert.deepEqual(library.games().map(({ name, minPlayers, maxPlayers, cooperative }) => [name, minPlayers, maxPlayers, cooperative]),
    [["heist", 2, 6, false], ["timebreaker", 2, 5, false], ["breakthesafe", 2, 4, true]]);
});

test("each of a seed's 64 bits counts", () => {
  const deal = (seed) => JSON.stringify(library.newState("heist", {}, seed));
  const all = 2n ** 64n - 1n;
  const deals = [all, ...Array.from({ length: 64 }, (_, bit) => all ^ (1n << BigInt(bit)))].map(deal);
  assert.equal(new Set(deals).size, 65);
  assert.equal(deal(7), deal(7n));
  assert.notEqual(deal(), deal());
  assert.equal(JSON.stringify(library.loadState(deals[0])), deals[0]);
});

test("a state never changes, and keeps its secrets from other seats", () => {
  const { state, played } = library.newState("heist", { players: 3 }, 7n).playout(3, 1);
  const save = JSON.stringify(state);
  state.legal().pop();
  const playing = state.next(state.legal().find((action) => /^play [+-]/.test(action)));
  const drawn = playing.apply("end").events.find(({ kind }) => kind === "drew");
  assert.deepEqual([played, JSON.stringify(state), state.outcome], [3, save, undefined]);
  assert.ok(drawn.card && drawn.forSeat(drawn.seat).card && !drawn.forSeat(SPECTATOR).forSeat(drawn.seat).card);
  assert.match(drawn.text(NAMES), /^Ann /);
  assert.deepEqual([state.view().hand, state.view(1).hand.length], [[], 5]);
  assert.equal(String(state), state.text(SPECTATOR));

  const other = state.resample(1, 5);
  assert.deepEqual([other.view(1), other.compactFeatures(1), other.progress(1)], [state.view(1), state.compactFeatures(1), state.progress(1)]);
  assert.ok(!other.equals(state) && !state.equals(save) && other.equals(state.resample(1, 5n)));
  assert.ok(state.features(0, { full: true }).length > state.features(0).length);
});

test("a match undoes, samples and keeps each state", () => {
  const first = library.newState("heist", { players: 3 }, 7n);
  const match = new Match(first);
  match.apply("choose 0");
  assert.deepEqual(match.sample(0, 1).view(0), match.state.view(0));
  match.undo();
  assert.ok(match.state.equals(first) && match.stateAt(1).equals(first.next("choose 0")));
  assert.deepEqual(match.entries().map(({ index, undo }) => [index, undo]), [[0, undefined], [1, undefined], [2, true]]);
});

test("a move that wins is worth 1, and a seed repeats the rest", () => {
  const match = library.loadMatch(read("testdata/format1/heist/default.record.json"));
  const index = match.index - 1;
  const [before, { action }] = [match.stateAt(index), match.entry()];
  assert.deepEqual(match.state.outcome.winners, [before.toMove]);
  for (const evaluate of [(options) => before.evaluate("new", options), (options) => match.evaluate("new", { ...options, index })]) {
    const worths = evaluate({ deals: 10, seed: 1 });
    assert.deepEqual(worths.map((worth) => worth.action), before.legal());
    const { chance, loss, ...rest } = worths.find((worth) => worth.action === action);
    assert.deepEqual([chance, loss, Object.keys(rest)], [1, 0, ["action", "error", "lossError"]]);
    assert.deepEqual(evaluate({ deals: 10, seed: 1n }), worths);
  }
});

test("each error has its class and names its cause", () => {
  const state = library.newState("heist", { players: 3 }, 7n);
  const match = new Match(state);
  match.apply("choose 0");
  const circle = {};
  circle.players = circle;
  const cases = {
    ConfigError: [
      [() => library.newState("chess"), /chess/],
      [() => library.newState(), /game/],
      [() => library.newState("heist", { players: 9 }), /players/],
      [() => library.newState("heist", { player: 3 }), /player/],
      [() => library.newState("heist", { players: NaN }), /players cannot be NaN/],
      [() => library.newState("heist", { players: 3n }), /BigInt/],
      [() => library.newState("heist", circle), /circular/],
      ...[-1n, 2n ** 64n, 2 ** 53, 0.5, "7", null].map((seed) => [() => library.newState("heist", {}, seed), /seed/]),
      ...[null, NaN, 0.5, "0", () => 0].map((seat) => [() => state.view(seat), /seat/]),
      [() => state.apply("choose 0").events[0].forSeat(), /seat/],
      [() => match.play(1, undefined, "choose 0"), /index/],
      [() => match.entry(0, 2), /index/],
      [() => match.ask("nobody"), /nobody/],
      [() => state.evaluate("new", { deals: -1 }), /deals/i],
    ],
    StateError: [[() => library.loadState("{"), /invalid state/], [() => library.loadMatch({}), /text/], [() => new Match("heist"), /State/]],
    IllegalActionError: [[() => state.next("play +3"), /choose/], [() => state.next(-1), /id -1/], [() => state.next(), /undefined/]],
    NotationError: [[() => state.next("dance"), /dance/]],
    GameOverError: [[() => state.playout(undefined, 1).state.next("play +3"), /over/]],
    NotYourTurnError: [[() => match.play(0, 1, "choose 0"), /turn/]],
    StaleError: [[() => match.play(1, 0, "choose 0"), /stale/]],
  };
  for (const [name, list] of Object.entries(cases)) {
    for (const [call, message] of list) {
      assert.throws(call, { name, message }, String(call));
      assert.throws(call, (error) => error instanceof heistgames[name] && error instanceof heistgames.HeistgamesError);
    }
  }
  assert.throws(() => new State(), TypeError);
  assert.equal(match.index, 1);
});

test("a load can be tried again, adds no global, and lets the process end", () => {
  const printed = run(`
    const before = new Set(Reflect.ownKeys(globalThis));
    const { load, HeistgamesError } = await import("heistgames");
    console.log(await load("file:///no/such.wasm").catch((error) => error instanceof HeistgamesError && error.message.includes("such.wasm")));
    console.log(await load() === await load(), Reflect.ownKeys(globalThis).filter((key) => typeof key === "string" && !before.has(key)));`);
  assert.equal(printed, "true\ntrue []");
});

test("dropped states are collected, and kept ones are not", () => {
  const printed = run(`
    import { load } from "heistgames";
    let memory;
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      memory = made.instance.exports.mem;
      return made;
    };
    const first = (await load()).newState("heist", {}, 1);
    async function growth(rounds, use) {
      const before = memory.buffer.byteLength;
      for (let round = 0; round < rounds; round++) {
        for (let i = 0; i < 2000; i++) use(first.next("choose 0"));
        gc();
        await new Promise((resolve) => setTimeout(resolve));
      }
      return (memory.buffer.byteLength - before) / 2 ** 20;
    }
    const kept = [];
    await growth(4, () => {});
    const sizes = [await growth(10, () => {}), await growth(10, (state) => kept.push(state))];
    console.log(JSON.stringify([...sizes, kept[0].equals(kept.at(-1))]));`, "--expose-gc");
  const [dropped, kept, intact] = JSON.parse(printed);
  assert.ok(dropped < 2 && kept > 4 && intact, `MiB for 20,000 states, dropped and kept: ${printed}`);
});

test("the manual's game", async (t) => {
  const log = t.mock.method(console, "log", () => {});
  await import("./manual/game.js");
  assert.match(log.mock.calls.at(-1).arguments[0], /(Ann|Bo|Cy) wins/);
});
