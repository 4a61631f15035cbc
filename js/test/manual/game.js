import { load } from "heistgames";

const library = await load();
let state = library.newState("heist", { players: 3 }, 7n);
while (!state.over) {
  const legal = state.legal();
  const { state: after, events } = state.apply(legal[Math.floor(Math.random() * legal.length)]);
  for (const event of events) console.log(event.forSeat(0).text(["Ann", "Bo", "Cy"]));
  state = after;
}
