"""Points and poses. Angles are degrees. Unless a Stage is given other Axes: metres, right-handed, Y up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

from . import _core
from ._errors import BadValueError

Vector: TypeAlias = Sequence[float] | NDArray[Any]
"""What may be given for a Vec3 or a Quat."""


class Vec3(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0


class Quat(NamedTuple):
    """A unit quaternion."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 1.0


ORIGIN = Vec3()
UNTURNED = Quat()


def numbers_of(vector: Vector, count: int) -> list[float]:
    if isinstance(vector, str | bytes) or not hasattr(vector, "__len__"):
        raise TypeError(f"expected {count} numbers, not {type(vector).__name__}")
    if len(vector) != count:
        raise BadValueError(f"expected {count} numbers, not {len(vector)}")
    return [float(number) for number in vector]


def vec3(vector: Vector) -> Vec3:
    return vector if isinstance(vector, Vec3) else Vec3(*numbers_of(vector, 3))


@dataclass(slots=True, init=False)
class Pose:
    """A camera in this pose looks down its own -Z, with its +Y at the top of the frame."""

    position: Vec3
    rotation: Quat

    def __init__(self, position: Vector = ORIGIN, rotation: Vector = UNTURNED) -> None:
        self.position = vec3(position)
        self.rotation = rotation if isinstance(rotation, Quat) else Quat(*numbers_of(rotation, 4))


@dataclass(slots=True, init=False)
class Box:
    """A box aligned with the axes."""

    min: Vec3
    max: Vec3

    def __init__(self, min: Vector, max: Vector) -> None:
        self.min, self.max = vec3(min), vec3(max)


@dataclass(slots=True, kw_only=True)
class Axes:
    """An engine's conventions, for every place, pose, size and yaw. A style's distances and speeds stay in metres."""

    up: Vector = (0, 1, 0)
    forward: Vector = (0, 0, 1)
    left_handed: bool = False
    units_per_metre: float = 1
    camera_forward: Vector = (0, 0, -1)
    camera_up: Vector = (0, 1, 0)

    @staticmethod
    def unity() -> Axes:
        return _core.axes_unity()

    @staticmethod
    def unreal() -> Axes:
        return _core.axes_unreal()

    @staticmethod
    def godot() -> Axes:
        return _core.axes_godot()

    @staticmethod
    def blender() -> Axes:
        return _core.axes_blender()
