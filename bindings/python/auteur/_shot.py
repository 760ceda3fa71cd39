"""What should be seen. The C++ header shot.hpp gives each field's unit and range."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar

from . import _core
from ._native import handle_of
from ._space import Box, Pose
from ._stage import ActorId, EventId, Stage


@dataclass(slots=True)
class Visibility:
    """How much of the subject is in frame and unoccluded, from 0 to 1."""

    share: float = 1


@dataclass(slots=True)
class Size:
    """The body's height over the frame's. A close-up is well over 1."""

    share: float = 0.4


@dataclass(slots=True)
class Vantage:
    """Degrees from the subject's front, where 90 is at its left, and above its level. None is free."""

    class From(IntEnum):
        facing = 0
        line = 1

    bearing: float | None = None
    elevation: float | None = None
    from_: From = From.facing


@dataclass(slots=True)
class ScreenPosition:
    """Where the subject's head is on screen: -1 to 1, right and up. None is free."""

    x: float | None = None
    y: float | None = None
    look_room: float = 0


@dataclass(slots=True)
class Region:
    """Where the camera may be."""

    box: Box


@dataclass(slots=True)
class Goal:
    """`subject` is an index into the shot's subjects, or `all_subjects`. Only the ratios between weights matter."""

    all_subjects: ClassVar[int] = -1

    want: Visibility | Size | Vantage | ScreenPosition | Region
    subject: int = 0
    weight: float = 1


@dataclass(slots=True)
class Subject:
    """`bottom` is the share of its height below which it need not be seen."""

    actor: ActorId
    bottom: float = 0


@dataclass(slots=True)
class Lens:
    fov_y: float = 60
    aspect: float = 16 / 9
    near_plane: float = 0.1

    @staticmethod
    def fov_of(focal_length: float, sensor_height: float) -> float:
        """The `fov_y` of a real lens. Both are in millimetres: a full-frame sensor is 24 high."""
        return _core.fov_of(focal_length, sensor_height)


class Controller(IntEnum):
    planner = 0
    burelli = 1


@dataclass(slots=True, kw_only=True)
class Motion:
    """How the camera may move, in metres, seconds and degrees."""

    max_speed: float = 80
    max_acceleration: float = 200
    max_turn_rate: float = 360
    settle_time: float = 0.8
    cut_below: float = 0.2
    cut_after: float = 0.8
    avoid_obstacles: bool = True
    handheld: float = 0
    controller: Controller = Controller.planner


class Opening(IntEnum):
    """How a shot takes over from the one before."""

    cut = 0
    blend = 1


class Side(IntEnum):
    """Of the line from a shot's first subject to its second, as the first would see it."""

    either = 0
    left = 1
    right = 2


class Prompt(IntEnum):
    """What made a director cut."""

    none = 0
    opening = 1
    event = 2
    prospect = 3
    variety = 4
    lost = 5
    exit = 6


@dataclass(slots=True, kw_only=True)
class Reason:
    """Why a director chose a shot. There are up to three runners-up, and a name is cut to 31 bytes."""

    class Fate(IntEnum):
        outranked = 0
        blocked = 1
        crosses_line = 2
        jump_cut = 3

    @dataclass(slots=True)
    class RunnerUp:
        shot: str
        motivation: float
        fate: Reason.Fate

    prompt: Prompt = Prompt.none
    event: EventId = field(default_factory=EventId)
    subject: ActorId = field(default_factory=ActorId)
    shot: str = ""
    motivation: float = 0
    runners_up: list[RunnerUp] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Shot:
    """A new `id` begins a new shot, and changes under the same id are followed smoothly. The first subject leads."""

    max_subjects: ClassVar[int] = 8
    max_goals: ClassVar[int] = 32

    id: int = 0
    opening: Opening = Opening.cut
    side: Side = Side.either
    lens: Lens = field(default_factory=Lens)
    motion: Motion = field(default_factory=Motion)
    time_scale: float = 1
    why: Reason = field(default_factory=Reason)
    steer: Pose | None = None
    confines: Box | None = None
    roll: float = 0
    subjects: list[Subject] = field(default_factory=list)
    goals: list[Goal] = field(default_factory=list)


def compose_shot(sentence: str, stage: Stage, shot: Shot | None = None) -> Shot:
    """A copy of `shot`, with the subjects, goals and field of view of a sentence such as "MCU on ann 3/4 left"."""
    return _core.compose_shot(sentence, handle_of(stage, Stage), Shot() if shot is None else shot)
