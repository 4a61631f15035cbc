// Saves that set up a position. Whatever a test leaves out is as at the start of a game.

/** Gates 1 to 24 lie in reading order, so gate 12 is to the left of the TRA. The deck is the cards that are named, and some Moves. */
export function timeBreakerSave({ config, seats, ...rest }) {
  const draw = Array(20).fill("move-v");
  const piles = { draw, discard: [], table: [], owed: [], ...rest };
  const cards = {};
  for (const name of [draw, piles.discard, piles.table, piles.owed, ...seats.map(({ hand }) => hand)].flat()) cards[name] = (cards[name] ?? 0) + 1;
  return {
    format: 1, game: "timebreaker", config: { players: seats.length, cards, ...config }, rng: "1",
    grid: Array.from({ length: 25 }, (_, cell) => (cell === 12 ? 0 : cell + Number(cell < 12))), crashed: [], breaker: 1, turn: 0,
    seats: seats.map((seat) => ({ tile: 0, ...seat })), ...piles,
  };
}

const TRAPS = { a: "poison-gas", b: "killer-bees", c: "heat-sensor", e: "barbed-wire", f: "laser-web", g: "glass-case", h: "ring-of-fire", i: "weight" };
const SECRETS = ["key", "key", "key", "key", "passage", "passage", "stun", "empty"];

export const SEVEN_TOOLS = ["gas-mask", "bug-spray", "ice-suit", "wire-cutters", "deflection-mirror", "glass-cutter", "lock-pick"];

/** On the default board. The last seat has the Robot. */
export function safeSave({ config, seats, ...rest }) {
  return {
    format: 1, game: "breakthesafe", config: { players: seats.length, ...config }, rng: "1", turn: 0, remainingMs: 600_000,
    rooms: Object.fromEntries(Object.entries(TRAPS).map(([room, trap], i) => [room, { trap, secret: SECRETS[i] }])),
    seats: seats.map((seat, i) => ({ at: "s", tools: i === seats.length - 1 ? ["robot"] : [], ...seat })), ...rest,
  };
}
