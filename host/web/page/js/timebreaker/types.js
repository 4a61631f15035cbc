// Short names for Time Breaker's types, which are generated from the schemas.

/** @import * as json from "../../../../../js/types/games.js" */
/** @import * as page from "../types.js" */

/** @typedef {json.TimeBreakerView} View */
/** @typedef {json.TimeBreakerEvent} Event */
/** @typedef {json.TimeBreakerPending} Pending */
/** @typedef {json.TimeBreakerInfo["board"]} Board */
/** @typedef {page.Choice<json.TimeBreakerChoice>} Choice */
/** @typedef {page.Scene<json.TimeBreakerScene>} Scene */
/** @typedef {page.Turn<View, Scene, Board>} Turn */

export {};
