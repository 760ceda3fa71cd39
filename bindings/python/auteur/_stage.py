"""Who is there, and what they do."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from . import _core
from ._native import Native
from ._space import ORIGIN, Axes, Vec3, Vector, vec3


@dataclass(frozen=True, slots=True)
class ActorId:
    """Names an actor of one Stage. The default names nobody, and so does the id of a removed actor."""

    index: int = 0
    generation: int = 0


@dataclass(frozen=True, slots=True)
class EventId:
    """Names an event of one Stage, until a few seconds after it ends. The default names none."""

    index: int = 0
    generation: int = 0


@dataclass(slots=True, init=False)
class Body:
    """An actor or a prop at one moment. It faces (sin yaw, 0, cos yaw). By default, `head` is at 92% of its height."""

    feet: Vec3
    yaw: float
    height: float
    radius: float
    head: Vec3 | None

    def __init__(
        self,
        feet: Vector = ORIGIN,
        yaw: float = 0,
        height: float = 1.75,
        radius: float = 0.25,
        head: Vector | None = None,
    ) -> None:
        self.feet, self.yaw, self.height, self.radius = vec3(feet), yaw, height, radius
        self.head = None if head is None else vec3(head)


class Scenery(IntEnum):
    dialogue = 0
    action = 1
    both = 2


class ActionKind(IntEnum):
    physical = 0
    mental = 1
    predicate = 2


@dataclass(slots=True, kw_only=True)
class Manner:
    """How something is done, each from -1 to 1. The style fills in what is left out, from the action's word."""

    scenery: Scenery | None = None
    kind: ActionKind | None = None
    closeness: float | None = None
    might: float | None = None
    involvement: float | None = None
    agitation: float | None = None
    excitement: float | None = None


@dataclass(slots=True)
class Event:
    """`action` is a word such as "say". Times are on the stage's clock, and `importance` is from 0 to 1."""

    action: str
    subject: ActorId
    targets: Sequence[ActorId] = field(default_factory=list)
    start: float = 0
    end: float = math.inf
    importance: float = 0.5
    manner: Manner = field(default_factory=Manner)


class Stage(Native):
    """Who is there now, and how they have been moving. Each frame: `advance`, then `place` those who moved."""

    def __init__(self) -> None:
        self._handle = _core.stage()

    def add(self, name: str = "") -> ActorId:
        """A new actor, absent until placed."""
        return _core.stage_add(self._handle, name)

    def remove(self, actor: ActorId) -> None:
        _core.stage_remove(self._handle, actor)

    def set_axes(self, axes: Axes, pivot: Vector = ORIGIN) -> None:
        """Set these before placing anyone, or each frame, about the player's place, to turn `up` as play goes on."""
        _core.stage_set_axes(self._handle, axes, pivot)

    def shift_origin(self, offset: Vector) -> None:
        """The game has added `offset` to every place in its world. No view changes."""
        _core.stage_shift_origin(self._handle, offset)

    def advance(self, dt: float) -> None:
        """Moves the game's clock on by `dt` seconds, 0 or more."""
        _core.stage_advance(self._handle, dt)

    def place(self, actor: ActorId, body: Body) -> None:
        """The actor has travelled to `body`, or has entered there."""
        _core.stage_place(self._handle, actor, body)

    def teleport(self, actor: ActorId, body: Body) -> None:
        """The actor has jumped to `body` without travelling. Cameras on it cut."""
        _core.stage_teleport(self._handle, actor, body)

    def withdraw(self, actor: ActorId) -> None:
        """The actor is absent until placed again. Cameras on it come to rest."""
        _core.stage_withdraw(self._handle, actor)

    def announce(self, event: Event) -> EventId:
        """Tells the directors of an event, at its start or any time before."""
        return _core.stage_announce(self._handle, event)

    def revise(self, id: EventId, event: Event) -> None:
        _core.stage_revise(self._handle, id, event)

    def conclude(self, id: EventId) -> None:
        """Ends it now, or calls it off if it has not begun."""
        _core.stage_conclude(self._handle, id)

    def time(self) -> float:
        return _core.stage_time(self._handle)

    def body(self, actor: ActorId) -> Body | None:
        """None while the actor is absent."""
        return _core.stage_body(self._handle, actor)

    def find(self, name: str) -> ActorId | None:
        return _core.stage_find(self._handle, name)

    def name(self, actor: ActorId) -> str:
        return _core.stage_name(self._handle, actor)
