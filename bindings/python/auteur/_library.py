"""The C libraries, their statuses, and the handles that they give."""

from __future__ import annotations

import ctypes
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from ._errors import BadValueError, BusyError, FailedError, InputError, StaleIdError

ERROR_SIZE = 4096
OWN_MODULES = (f"{__package__}._classes", f"{__package__}._director")
ERRORS = {1: BadValueError, 2: StaleIdError, 3: FailedError, 4: BusyError}

# A call through a PyDLL keeps the GIL, and raises whatever exception a callback has left set.
LIBRARIES = {
    (name, keeps_gil): loader(str(Path(__file__).with_name(f"lib{name}.so")))
    for name in ("auteur_c", "auteur_c_embree")
    for keeps_gil, loader in ((True, ctypes.PyDLL), (False, ctypes.CDLL))
}

living: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
"""Leads a callback from an address to its object."""


def declare(library: str, name: str, keeps_gil: bool, result: Any, *parameters: Any) -> Callable[..., Any]:
    function = LIBRARIES[library, keeps_gil][name]
    function.restype, function.argtypes = result, parameters
    return function


def check(status: ctypes.Structure, error: ctypes.Array[ctypes.c_char] | None = None) -> None:
    """Raises a refusal. `error` is the buffer in which the call explains a text that it could not read."""
    if status.code:
        kind = InputError if error is not None and error.value else ERRORS[status.code]
        raise kind(status.message.decode(errors="replace"))


def default_of(kind: Any, fill: Callable[..., Any]) -> Any:
    check(fill(raw := kind(), ctypes.sizeof(kind)))
    return raw


class Handle(ctypes.c_void_p):
    """The address of a C object."""

    destroy: Callable[..., Any] | None = None
    held: dict[int, tuple[object, Handle]]
    """The Python objects that the C object calls, by their ids, each with the handle that stands for it."""

    def own(self, destroy: Callable[..., Any]) -> Self:
        """The C object is destroyed when this handle is collected."""
        self.destroy, self.held = destroy, {}
        return self

    def __del__(self) -> None:
        if self.destroy:
            self.destroy(self.value)

    def held_at(self, address: int | None) -> object:
        return next((director for director, handle in self.held.values() if handle.value == address), None)


class Native:
    """Stands for a C object."""

    _handle: Handle

    def __reduce__(self) -> tuple[Any, ...]:
        # A shallow copy would be the same C object under another name.
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")

    @classmethod
    def _around(cls, handle: Handle) -> Self:
        wrapper = cls.__new__(cls)
        wrapper._handle = handle
        return wrapper

    def _own(self, handle: Handle, destroy: Callable[..., Any]) -> None:
        self._handle = handle.own(destroy)
        living[handle.value or 0] = self

    def _overrides(self, *methods: str) -> bool:
        """Whether a user's subclass, or the object itself, has its own version of any of these."""
        return any(name in vars(self) or getattr(self, name).__module__ not in OWN_MODULES for name in methods)
