/** The base of every error of this package. */
export class HeistgamesError extends Error {
}
/** An unknown game or bot, or a bad config, seed, seat or index. */
export class ConfigError extends HeistgamesError {
}
/** A save or a record that cannot be read. */
export class StateError extends HeistgamesError {
}
/** An action that is not legal now. Nothing has changed. */
export class IllegalActionError extends HeistgamesError {
}
/** Text that is no action of the game. */
export class NotationError extends IllegalActionError {
}
/** The game has ended. */
export class GameOverError extends IllegalActionError {
}
/** Another seat is to move. */
export class NotYourTurnError extends IllegalActionError {
}
/** The match has moved on since the entry that an action answers. */
export class StaleError extends IllegalActionError {
}
