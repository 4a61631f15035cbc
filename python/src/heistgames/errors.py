"""The exceptions. Their messages are the Go library's."""


class Error(Exception):
    """The base of every exception of this package."""


class ConfigError(Error, ValueError):
    """An unknown game or bot, or a bad config, option or seed."""


class IllegalActionError(Error, ValueError):
    """An id that is not legal now, or the wrong number of ids. Nothing has changed."""


class ClosedError(Error, RuntimeError):
    """The environment has been closed."""


class ForkError(Error, RuntimeError):
    """This process was forked from one that had started Go's runtime."""
