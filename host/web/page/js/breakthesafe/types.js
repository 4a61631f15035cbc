// Short names for Break the Safe's types, which are generated from the schemas.

/** @import * as json from "../../../../../js/types/games.js" */
/** @import * as page from "../types.js" */

/** @typedef {json.BreakTheSafeView} View */
/** @typedef {json.BreakTheSafeEvent} Event */
/** @typedef {json.BreakTheSafeCell} Cell */
/** @typedef {json.BreakTheSafePatrol} Patrol */
/** @typedef {json.BreakTheSafeInfo["board"]} Board */
/** @typedef {page.Choice<json.BreakTheSafeChoice>} Choice */
/** @typedef {page.Scene<json.BreakTheSafeScene>} Scene */
/** @typedef {page.Turn<View, Scene, Board>} Turn */

export {};
