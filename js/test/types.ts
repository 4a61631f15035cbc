// What a TypeScript user gets. It is only compiled.

import { type HeistView, load, Match, type State, type Worth } from "heistgames";

const library = await load();
const state = library.newState("heist", { players: 3 }, 7n);
const view: HeistView = state.view(0);
const worths: Worth[] = state.evaluate();
const dial: number = new Match(state).entry(0).view.dial;
const anyGame: State = state;

for (const event of state.apply("choose 0").events) {
  const seen = event.forSeat(0);
  if (seen.kind === "chose") console.log(seen.seat + 1, seen.text());
  // @ts-expect-error: that kind has no dial
  if (seen.kind === "chose") console.log(seen.dial);
  // @ts-expect-error: that is a kind of Break the Safe
  if (seen.kind === "rolled") console.log(seen);
}

const loaded = library.loadState(JSON.stringify(state));
if (loaded.game === "heist") console.log(loaded.view(0).dial);
// @ts-expect-error: the game is not known yet
console.log(loaded.view(0).dial);
// @ts-expect-error: only Heist has a dial
console.log(library.newState("timebreaker").view(0).dial);
// @ts-expect-error: there is no such game
library.newState("chess");
// @ts-expect-error: that is an option of Break the Safe
library.newState("heist", { minutes: 5 });

console.log(view, worths, dial, anyGame);
