"""What a camera is told each frame, and what it answers. The C++ headers give each field's unit and range."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from ._shot import Lens, Reason
from ._space import Pose, Vector


class Step(NamedTuple):
    """The seconds since the last update. The game's clock moves the actors, and the real one the camera."""

    game: float
    real: float


@dataclass(slots=True)
class Input:
    """What the player is doing in one frame: degrees to the right and up, and halvings of the distance."""

    turn: float = 0
    tilt: float = 0
    zoom: float = 0
    moving: bool = False
    aiming: bool = False


@dataclass(slots=True, kw_only=True)
class Comfort:
    """A player's limits on all that the camera does by itself, whatever the shot. Only safety overrides them."""

    max_turn_rate: float = 1e6
    max_acceleration: float = 1e6
    max_shake: float = 20
    corrections: bool = True
    recentring: bool = True
    hints: bool = True
    cuts: bool = True


@dataclass(slots=True, kw_only=True)
class Impulse:
    """A blow that shakes the camera and dies away. With a `source`, it weakens to nothing at `range` from there."""

    degrees: float = 1
    metres: float = 0.04
    seconds: float = 0.5
    frequency: float = 9
    source: Vector | None = None
    range: float = 20


@dataclass(slots=True, kw_only=True)
class Audition:
    """How the trial of a shot is going. Until it has `finished`, the rest is the best so far."""

    shot: int
    finished: bool
    found: bool
    pose: Pose
    score: float
    visible: float
    lead_visible: float


class Cut(IntEnum):
    """Why a pose does not continue the one before. Only `none` is false."""

    none = 0
    new_shot = 1
    teleport = 2
    lost = 3
    safety = 4


class Guard(IntEnum):
    """What the guard did to the planned pose."""

    idle = 0
    deflected = 1
    retreated = 2
    unsafe = 3


@dataclass(slots=True, kw_only=True)
class View:
    """What to render, and why. It is a copy, which later updates leave alone. `scores[i]` is of the shot's goal i."""

    pose: Pose
    lens: Lens
    cut: Cut
    guard: Guard
    shot: int
    why: Reason
    time_scale: float
    visible: float
    occluders: list[int]
    fade: float
    focus_distance: float
    control_yaw: float
    score: float
    scores: list[float] = field(repr=False)
    queries: int
    one_sided: int | None = None
