"""What Auteur raises. A wrong type is Python's own TypeError. A refused call changes nothing."""

__all__ = ["BadValueError", "BusyError", "Error", "FailedError", "InputError", "StaleIdError"]


class Error(Exception):
    """Any refusal."""


class BadValueError(Error, ValueError):
    """A number out of its range, or an array of the wrong shape."""


class InputError(BadValueError):
    """A style, sentence, model, file or option that cannot be used. The message says where, and why."""


class StaleIdError(BadValueError):
    """An id of something that was removed, or that belongs elsewhere."""


class FailedError(Error, RuntimeError):
    """The input is sound, but the call cannot be carried out."""


class BusyError(FailedError):
    """The object is in use by another thread, or by the call that led to this callback."""


# Tracebacks and pickles then give the public names.
for _name in __all__:
    globals()[_name].__module__ = "auteur"
