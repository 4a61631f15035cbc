// The errors. Their messages are the Go library's.

/** The base of every error of this package. */
export class HeistgamesError extends Error {
  name = "HeistgamesError";
}

/** An unknown game or bot, or a bad config, seed, seat or index. */
export class ConfigError extends HeistgamesError {
  name = "ConfigError";
}

/** A save or a record that cannot be read. */
export class StateError extends HeistgamesError {
  name = "StateError";
}

/** An action that is not legal now. Nothing has changed. */
export class IllegalActionError extends HeistgamesError {
  name = "IllegalActionError";
}

/** Text that is no action of the game. */
export class NotationError extends IllegalActionError {
  name = "NotationError";
}

/** The game has ended. */
export class GameOverError extends IllegalActionError {
  name = "GameOverError";
}

/** Another seat is to move. */
export class NotYourTurnError extends IllegalActionError {
  name = "NotYourTurnError";
}

/** The match has moved on since the entry that an action answers. */
export class StaleError extends IllegalActionError {
  name = "StaleError";
}
