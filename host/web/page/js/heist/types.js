// Short names for Heist's types, which are generated from the schemas.

/** @import * as json from "../../../../../js/types/games.js" */
/** @import * as page from "../types.js" */

/** @typedef {json.HeistView} View */
/** @typedef {json.HeistEvent} Event */
/** @typedef {json.HeistCode} Code */
/** @typedef {page.Choice<json.HeistChoice>} Choice */
/** @typedef {page.Scene<json.HeistScene>} Scene */
/** @typedef {page.Turn<View, Scene, null>} Turn */

export {};
