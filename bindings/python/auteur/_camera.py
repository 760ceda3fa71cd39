"""The camera's calls that reach other Python objects."""

import ctypes
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias

from . import _c as c
from . import _core, _values
from ._classes import CameraCalls, ReplayDirector
from ._convert import instance
from ._director import Director, Step, clocks_of, lend_director
from ._errors import BusyError
from ._library import check
from ._values import Shot, ShotCalls, Stage, Vec3, View, load_shot, read_reason, read_view, store_shot
from ._world import World, lend_world

__all__ = ["Camera", "Sketch"]

VIEW_SIZE, REASON_SIZE = ctypes.sizeof(c.auteur_view), ctypes.sizeof(c.auteur_reason)


class Sketch(ABC):
    """Where a camera draws its thinking, for debugging."""

    Ink: TypeAlias = _values.Ink

    @abstractmethod
    def line(self, from_: Vec3, to: Vec3, ink: _values.Ink, /) -> None: ...


class Camera(CameraCalls):
    """Films any director's shot in a World. The same build, input and seed give the same views."""

    min_budget: ClassVar[int] = _values.min_budget
    default_budget: ClassVar[int] = _values.default_budget

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._turn = threading.RLock()

    def update(self, world: World, stage: Stage, director: Director | Shot, step: Step | float) -> View:
        """Films one frame of a shot, or of the shot that a director wants now. It raises what a callback raised."""
        own, on = self._handle, instance(stage, Stage, "stage")._handle
        by = store_shot(director, ShotCalls())._handle if isinstance(director, Shot) else lend_director(director)
        self._call(c.auteur_camera_update, own, lend_world(world), on, by, *clocks_of(step))
        return self._view(own)

    def update_replay(self, world: World, replay: ReplayDirector) -> View:
        """Films the frame that a replay has reached, on its own stage. Call it after each `advance` or `seek`."""
        by = instance(replay, ReplayDirector, "replay")._handle
        self._call(c.auteur_camera_update_replay, self._handle, lend_world(world), by)
        return self._view(self._handle)

    def ask(self, world: World, stage: Stage, director: Director, step: Step | float) -> Shot:
        """The shot that a director wants now, which is not filmed. Change it as you like, and give it to `update`."""
        on, by = instance(stage, Stage, "stage")._handle, lend_director(director)
        self._call(c.auteur_camera_ask, self._handle, lend_world(world), on, by, *clocks_of(step))
        return load_shot(ShotCalls._around(by))

    def view(self) -> View:
        """A copy of what the last update filmed."""
        return Camera._view(instance(self, Camera, "self")._handle)

    def sketch(self, sketch: Sketch) -> None:
        """Draws the last update: the forecasts, the plan and its rivals, the lines of sight and the frame."""
        lines: list[tuple[Vec3, Vec3, int]] = []
        check(c.auteur_camera_sketch(self._handle, _core.line_callback, id(lines)))
        for from_, to, ink in lines:
            sketch.line(Vec3._make(from_), Vec3._make(to), Sketch.Ink(ink))

    def _call(self, function: Callable[..., Any], *arguments: object) -> None:
        """Makes a call in which a director may be lent this camera, which only one thread at a time can do."""
        turn = self._turn
        if not turn.acquire(blocking=False):
            raise BusyError("another thread is updating this camera; give each thread a camera of its own")
        try:
            check(function(*arguments))
        finally:
            turn.release()

    @staticmethod
    def _view(handle: ctypes.c_void_p) -> View:
        view, why = c.auteur_view(VIEW_SIZE), c.auteur_reason(REASON_SIZE)
        check(c.auteur_camera_view(handle, view))
        check(c.auteur_camera_reason(handle, why))
        return read_view(view, read_reason(why))
