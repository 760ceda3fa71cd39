"""What the classes that stand for a C++ object share."""

from typing import NoReturn


class Native:
    _handle: object

    def __reduce__(self) -> NoReturn:
        # A shallow copy would be the same C++ object under another name.
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")

    def _overrides(self, base: type, *methods: str) -> bool:
        """Whether a subclass, or the object itself, has its own version of any of these."""
        return any(name in vars(self) or getattr(type(self), name) is not getattr(base, name) for name in methods)


def handle_of(value: object, kind: type[Native]) -> object:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, not {type(value).__name__}")
    return value._handle
