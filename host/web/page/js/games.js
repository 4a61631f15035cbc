// The games, by the names that the server uses.

import { breakTheSafe } from "./breakthesafe/game.js";
import { heist } from "./heist/game.js";
import { timeBreaker } from "./timebreaker/game.js";

/** @type {Record<string, import("./types.js").AnyGame>} */
export const games = { heist, timebreaker: timeBreaker, breakthesafe: breakTheSafe };
