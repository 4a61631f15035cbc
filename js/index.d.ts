// The package's types. tsc writes declarations/ from the JSDoc in src/, and types/ comes from the schemas.

export * from "./declarations/index.js";
export type { Action, GameEvent, GameName, Names, Seed } from "./declarations/state.js";
export type * from "./types/games.js";
