import { load, Match } from "heistgames";

const match = new Match((await load()).newState("timebreaker", {}, 1));

const worker = new Worker(new URL("./thinker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data: action }) => match.apply(action);
worker.postMessage(JSON.stringify(match));

globalThis.match = match;
