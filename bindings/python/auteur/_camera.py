"""The camera, and what it calls."""

from __future__ import annotations

import weakref
from abc import ABC, abstractmethod
from enum import IntEnum
from typing import ClassVar

from . import _core
from ._errors import FailedError
from ._native import Native, handle_of
from ._shot import Shot
from ._space import Vec3
from ._stage import Stage
from ._view import Audition, Comfort, Impulse, Input, Step, View
from ._world import World, level_of


class Sketch(ABC):
    """Where a camera draws its thinking, for debugging."""

    class Ink(IntEnum):
        forecast = 0
        plan = 1
        candidate = 2
        sight = 3
        blocked_sight = 4
        correction = 5
        frame = 6

    @abstractmethod
    def line(self, from_: Vec3, to: Vec3, ink: Ink, /) -> None: ...


class Director(ABC):
    """Decides which Shot is wanted now. Subclass it, or any of the built-in ones, to decide for yourself."""

    @abstractmethod
    def direct(self, stage: Stage, camera: Camera, step: Step, /) -> Shot:
        """Called by `Camera.update` before it films. It may read the camera's last view, and have it audition shots."""

    def set_aspect(self, aspect: float, /) -> None:
        """The viewport's width over its height has changed. A director that holds others passes it on to them."""
        raise FailedError("this director takes no aspect")


class BuiltInDirector(Director, Native):
    def direct(self, stage: Stage, camera: Camera, step: Step | float) -> Shot:
        return _core.director_direct(self._handle, moment_of(camera, stage, step))

    def set_aspect(self, aspect: float) -> None:
        _core.director_set_aspect(self._handle, aspect)


def seat_of(director: Director) -> object:
    """What the runtime calls. It does not keep the Python object alive."""
    if not isinstance(director, Director):
        raise TypeError(f"expected Director, not {type(director).__name__}")
    if isinstance(director, BuiltInDirector) and not director._overrides(BuiltInDirector, "direct", "set_aspect"):
        return director._handle
    return _core.director(weakref.proxy(director))


def moment_of(camera: Camera, stage: Stage, step: Step | float) -> tuple[object, ...]:
    clocks = step if isinstance(step, tuple) else (step, step)
    return (handle_of(camera, Camera), camera, handle_of(stage, Stage), stage, *clocks)


class Camera(Native):
    """Realises any Shot in a World. The same build, input and seed give the same views."""

    min_budget: ClassVar[int] = 16
    default_budget: ClassVar[int] = 256

    def __init__(self, seed: int = 0) -> None:
        self._handle = _core.camera(seed)

    def set_budget(self, queries: int) -> None:
        """Caps the World queries of each update. More find better views in cramped places."""
        _core.camera_set_budget(self._handle, queries)

    def set_comfort(self, comfort: Comfort) -> None:
        _core.camera_set_comfort(self._handle, comfort)

    def comfort(self) -> Comfort:
        return _core.camera_comfort(self._handle)

    def set_input(self, input: Input) -> None:
        """Give it before each update. Directors read it."""
        _core.camera_set_input(self._handle, input)

    def input(self) -> Input:
        return _core.camera_input(self._handle)

    def shake(self, impulse: Impulse) -> None:
        """Up to eight at once: a ninth replaces the one nearest to its end."""
        _core.camera_shake(self._handle, impulse)

    def update(self, world: World, stage: Stage, director: Director | Shot, step: Step | float) -> View:
        """Films one frame of a shot, or of the shot that a director wants now. It raises what a callback raised."""
        plan = director if isinstance(director, Shot) else seat_of(director)
        return _core.camera_update(moment_of(self, stage, step), level_of(world), plan)

    def view(self) -> View:
        return _core.camera_view(self._handle)

    def sketch(self, sketch: Sketch) -> None:
        """Draws the last update: the forecasts, the plan and its rivals, the lines of sight and the frame."""
        for stroke in _core.camera_sketch(self._handle):
            sketch.line(*stroke)

    def audition(self, shot: Shot) -> None:
        """Starts a trial of `shot`, in place of any other. Later updates run it on what is left of their budget."""
        _core.camera_audition(self._handle, shot)

    def audition_result(self) -> Audition | None:
        """None if no trial was started, or if its shot has since been taken."""
        return _core.camera_audition_result(self._handle)

    def start_recording(self) -> None:
        """Records every later update, for `auteur inspect` to play back. The camera starts afresh, with a cut."""
        _core.camera_start_recording(self._handle)

    def stop_recording(self) -> None:
        _core.camera_stop_recording(self._handle)

    def drain_recording(self) -> bytes:
        """What was recorded since the last call, to append to a file."""
        return _core.camera_drain_recording(self._handle)
