"""The directors that choose shots by themselves."""

from __future__ import annotations

from collections.abc import Iterable

from . import _core
from ._camera import BuiltInDirector
from ._native import handle_of
from ._shot import Lens, Side
from ._space import Box, Pose, Vector
from ._stage import ActorId, Stage
from ._style import Style, or_default


class FollowDirector(BuiltInDirector):
    """Trails a subject that the player does not steer relative to the picture, with any companions in view too."""

    def __init__(self, subject: ActorId, style: Style | None = None) -> None:
        self._handle = _core.follow(subject, or_default(style))

    def add_companion(self, actor: ActorId) -> None:
        """Keeps a further subject in view, as far as the first allows. There is room for seven."""
        _core.follow_add_companion(self._handle, actor)

    def remove_companion(self, actor: ActorId) -> None:
        _core.follow_remove_companion(self._handle, actor)

    def set_lens(self, lens: Lens) -> None:
        _core.follow_set_lens(self._handle, lens)


class AssistDirector(BuiltInDirector):
    """For a game that keeps its own rig: the nearest safe pose to the rig's that still shows the subject."""

    def __init__(self, subject: ActorId, style: Style | None = None) -> None:
        self._handle = _core.assist(subject, or_default(style))

    def steer(self, pose: Pose) -> None:
        """The pose that the rig wants, before each update."""
        _core.assist_steer(self._handle, pose)

    def set_lens(self, lens: Lens) -> None:
        _core.assist_set_lens(self._handle, lens)

    def cut(self) -> None:
        """The rig has cut, so the next pose does not continue the last."""
        _core.assist_cut(self._handle)


class OrbitDirector(BuiltInDirector):
    """The player's camera. It circles one subject as `Camera.input` says, in the same frame."""

    def __init__(self, subject: ActorId, style: Style | None = None) -> None:
        self._handle = _core.orbit(subject, or_default(style))

    def set_lens(self, lens: Lens) -> None:
        _core.orbit_set_lens(self._handle, lens)

    def set_shoulder(self, side: Side) -> None:
        """Which shoulder it looks over, at first the right. `Side.either` is neither."""
        _core.orbit_set_shoulder(self._handle, side)

    def set_first_person(self, on: bool) -> None:
        _core.orbit_set_first_person(self._handle, on)

    def lock_on(self, stage: Stage, target: ActorId) -> None:
        """Keeps `target` in frame too, in place of any other, until it is released or removed from the stage."""
        _core.orbit_lock_on(self._handle, handle_of(stage, Stage), target)

    def release(self) -> None:
        _core.orbit_release(self._handle)

    def yaw(self, stage: Stage) -> float:
        """The direction of view in degrees, from -180 to 180. It is the yaw of a `Body` that faces the same way."""
        return _core.orbit_yaw(self._handle, handle_of(stage, Stage))

    def pitch(self) -> float:
        """Degrees by which the view looks up. It is negative when the camera is above its subject."""
        return _core.orbit_pitch(self._handle)

    def distance(self, stage: Stage) -> float:
        """The length of the arm in the stage's units, before a wall shortens it or a target lengthens it."""
        return _core.orbit_distance(self._handle, handle_of(stage, Stage))

    def set_yaw(self, stage: Stage, degrees: float) -> None:
        """Turns the view at once in the next update."""
        _core.orbit_set_yaw(self._handle, handle_of(stage, Stage), degrees)

    def set_pitch(self, degrees: float) -> None:
        """Tilts the view at once in the next update, as far as the style's limits."""
        _core.orbit_set_pitch(self._handle, degrees)

    def set_distance(self, stage: Stage, distance: float) -> None:
        """Sets the arm's length at once in the next update, as far as the style's limits."""
        _core.orbit_set_distance(self._handle, handle_of(stage, Stage), distance)


class DollyDirector(BuiltInDirector):
    """A camera that a designer sets up, on one subject or a group. Until it is given a place, it travels with them."""

    def __init__(self, subject: ActorId, style: Style | None = None) -> None:
        self._handle = _core.dolly(subject, or_default(style))

    def lock_off(self, stage: Stage, pose: Pose) -> None:
        """It neither moves nor turns."""
        _core.dolly_lock_off(self._handle, handle_of(stage, Stage), pose)

    def stand(self, stage: Stage, position: Vector) -> None:
        """A tripod: it pans and tilts."""
        _core.dolly_stand(self._handle, handle_of(stage, Stage), position)

    def lay_rail(self, stage: Stage, points: Iterable[Vector], closed: bool = False) -> None:
        """A smooth curve through two or more points, or three if it is closed."""
        _core.dolly_lay_rail(self._handle, handle_of(stage, Stage), points, closed)

    def set_mark(self, share: float | None) -> None:
        """Where to be on the rail, from 0 to 1 of its length. With None, as at first: nearest to the subjects."""
        _core.dolly_set_mark(self._handle, share)

    def set_member(self, stage: Stage, actor: ActorId, weight: float = 1) -> None:
        """Adds to the group, of up to 16, or changes a weight. Heavier is nearer the centre."""
        _core.dolly_set_member(self._handle, handle_of(stage, Stage), actor, weight)

    def remove_member(self, actor: ActorId) -> None:
        _core.dolly_remove_member(self._handle, actor)

    def set_confines(self, stage: Stage, box: Box | None) -> None:
        _core.dolly_set_confines(self._handle, handle_of(stage, Stage), box)

    def set_roll(self, degrees: float) -> None:
        _core.dolly_set_roll(self._handle, degrees)

    def set_lens(self, lens: Lens) -> None:
        _core.dolly_set_lens(self._handle, lens)


class LiveDirector(BuiltInDirector):
    """Cuts a film as the story happens, from the events on the Stage. `View.why` explains each shot."""

    def __init__(self, style: Style | None = None, seed: int = 0) -> None:
        self._handle = _core.live(or_default(style), seed)
