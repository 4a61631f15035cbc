"""The exceptions. Their messages are the Go library's."""


class Error(Exception):
    """The base of every exception of this package."""


class ConfigError(Error, ValueError):
    """An unknown game or bot, or a bad config, option, seed or index."""


class IllegalActionError(Error, ValueError):
    """An action that is not legal now, or the wrong number of ids. Nothing has changed."""


class NotationError(IllegalActionError):
    """Text that is no action of the game."""


class GameOverError(IllegalActionError):
    """The game has ended."""


class NotYourTurnError(IllegalActionError):
    """Another seat is to move."""


class StaleError(IllegalActionError):
    """The match has moved on since the entry that an action answers."""


class StateError(Error, ValueError):
    """A save or a record that cannot be read, or a state that does not fit."""


class ClosedError(Error, RuntimeError):
    """The environment has been closed."""


class ForkError(Error, RuntimeError):
    """This process was forked from one that had started Go's runtime."""
