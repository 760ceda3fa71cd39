"""Directors that are written in Python, and what they share with the built-in ones."""

from __future__ import annotations

import ctypes
import threading
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NamedTuple

from . import _c as c
from . import _core
from ._convert import instance, number
from ._errors import FailedError
from ._library import Handle, Native, check, living
from ._style import load_style
from ._values import Shot, ShotCalls, Stage, Style, StyleCalls, load_shot, store_shot

if TYPE_CHECKING:
    from ._camera import Camera

__all__ = ["Director", "Step", "compose_shot"]

DEEPEST = 64
nesting = threading.local()


class Step(NamedTuple):
    """The seconds since the last update. The game's clock moves the actors, and the real one the camera."""

    game: float
    real: float


def clocks_of(step: Step | float) -> tuple[float, float]:
    game, real = step if isinstance(step, tuple) else (step, step)
    return number(game, "step"), number(real, "step")


class Director(ABC):
    """Decides which Shot is wanted now. Subclass it, or any of the built-in ones, to decide for yourself."""

    @abstractmethod
    def direct(self, stage: Stage, camera: Camera, step: Step, /) -> Shot:
        """Called by `Camera.update` before it films. It may read the camera's last view, and have it audition shots."""

    def set_aspect(self, aspect: float, /) -> None:
        """Gives the viewport's width over its height. A director that holds others passes it on to them."""
        raise FailedError("this director takes no aspect")

    def set_style(self, style: Style, /) -> None:
        """Gives the director a new style while it runs. A hints or adaptive director passes it on to its base."""
        raise FailedError("this director takes no style")

    def _on_style(self, style: int) -> None:
        if type(self).set_style is not Director.set_style:  # A holder passes a style only to those that take one.
            self.set_style(load_style(StyleCalls._around(Handle(style))))

    def _on_direct(self, shot: int, stage: int, camera: int, game: float, real: float) -> None:
        depth = getattr(nesting, "depth", 0)
        if depth == DEEPEST:
            raise FailedError(f"directors and their calls are nested more than {DEEPEST} deep")
        nesting.depth = depth + 1
        try:
            wanted = self.direct(living[stage], living[camera], Step(game, real))
        finally:
            nesting.depth = depth
        store_shot(wanted, ShotCalls._around(Handle(shot)), "the result of Director.direct")


class DirectorBase(Director, Native):
    def direct(self, stage: Stage, camera: Camera, step: Step | float) -> Shot:
        """The shot that this director wants now. A director of your own may build on it."""
        own, on = self._handle, instance(stage, Stage, "stage")._handle
        camera._call(c.auteur_director_direct, own, on, camera._handle, *clocks_of(step))
        return load_shot(ShotCalls._around(own))


def lend_director(director: Director, holder: Native | None = None) -> Handle:
    """What the runtime calls: a built-in director itself, unless Python has a say in what it does."""
    if holder is not None and hasattr(holder, "_handle") and id(director) in holder._handle.held:
        return holder._handle.held[id(director)][1]
    if isinstance(director, DirectorBase) and not director._overrides("direct", "set_aspect", "set_style"):
        return director._handle
    user, handle = id(instance(director, Director, "director")), Handle().own(c.auteur_director_destroy)
    handle.held[user] = director, Handle()
    raw = c.auteur_custom_def(ctypes.sizeof(c.auteur_custom_def), user, *_core.director_callbacks)
    check(c.auteur_custom_create(raw, None, ctypes.byref(handle)))
    return handle


def compose_shot(sentence: str, stage: Stage, shot: Shot | None = None) -> Shot:
    """A copy of `shot`, with the subjects, goals and field of view of a sentence such as "MCU on ann 3/4 left"."""
    native = ShotCalls() if shot is None else store_shot(shot, ShotCalls())
    native.compose(stage, sentence)
    return load_shot(native)
