"""The directors that hold others, and keep them alive."""

from __future__ import annotations

from dataclasses import dataclass

from . import _core
from ._camera import BuiltInDirector, Director, seat_of
from ._native import handle_of
from ._space import Vector
from ._stage import ActorId, Stage
from ._style import PlayerModel, Style, or_default


@dataclass(slots=True)
class Hint:
    """A sphere that the player should notice, once the subject is within `influence` of it."""

    position: Vector
    radius: float = 1
    influence: float = 10
    contribution: float = 1
    decay: float = 0
    through_walls: bool = False
    must_be_visible: bool = True


@dataclass(frozen=True, slots=True)
class HintId:
    """Names a hint of one HintsDirector. The default names none."""

    index: int = 0
    generation: int = 0


class HintsDirector(BuiltInDirector):
    """Leans another director's shot toward what its leading subject should notice."""

    def __init__(self, base: Director, style: Style | None = None) -> None:
        self._handle = _core.hints(seat_of(base), or_default(style))
        self._base = base

    def add(self, stage: Stage, hint: Hint) -> HintId:
        return _core.hints_add(self._handle, handle_of(stage, Stage), hint)

    def revise(self, stage: Stage, id: HintId, hint: Hint) -> None:
        """Replaces it, and offers it to the player afresh."""
        _core.hints_revise(self._handle, handle_of(stage, Stage), id, hint)

    def move(self, stage: Stage, id: HintId, position: Vector) -> None:
        _core.hints_move(self._handle, handle_of(stage, Stage), id, position)

    def remove(self, id: HintId) -> None:
        _core.hints_remove(self._handle, id)

    def showing(self, id: HintId) -> bool:
        """Whether the shot leans toward it now."""
        return _core.hints_showing(self._handle, id)

    def lean(self) -> float:
        """From 0, the player's view, to 1, the hints' own."""
        return _core.hints_lean(self._handle)


class AdaptiveDirector(BuiltInDirector):
    """Eases another director's shot into the profile that suits this player, once it is given a strength."""

    def __init__(self, base: Director, model: PlayerModel) -> None:
        self._handle = _core.adaptive(seat_of(base), model)
        self._base = base

    def set_strength(self, strength: float) -> None:
        """From 0, the base shot, to 1, the whole profile."""
        _core.adaptive_set_strength(self._handle, strength)

    def set_kind(self, stage: Stage, object: ActorId, kind: str) -> None:
        """Says what kind of object an actor is. It counts while it is present and near."""
        _core.adaptive_set_kind(self._handle, handle_of(stage, Stage), object, kind)

    def enter(self, stage: Stage, area: str) -> None:
        """Ends the last stay and begins one in this kind of area. One that the model lacks is neutral."""
        _core.adaptive_enter(self._handle, handle_of(stage, Stage), area)

    def count(self, statistic: str, amount: float = 1) -> None:
        """Adds to a play statistic of this stay. One that the model lacks is ignored."""
        _core.adaptive_count(self._handle, statistic, amount)

    def behaviour(self) -> str:
        """The name of the behaviour foreseen for this stay. Empty while neutral."""
        return _core.adaptive_behaviour(self._handle)

    def trust(self) -> float:
        """From 0 to 1: what is left of the strength in this kind of area, after the player's overriding."""
        return _core.adaptive_trust(self._handle)

    def save(self) -> bytes:
        """The player's finished stays and trust. They outlast a change of model."""
        return _core.adaptive_save(self._handle)

    def restore(self, saved: bytes) -> None:
        """Counts from the next `enter`."""
        _core.adaptive_restore(self._handle, saved)


class Switcher(BuiltInDirector):
    """Puts one of several directors on air: that of the highest priority or, among equals, the last to be given it."""

    def __init__(self) -> None:
        self._handle = _core.switcher()
        self._members: dict[int, Director] = {}

    def add(self, director: Director, priority: int = 0, blend: float = 1) -> None:
        """`blend` is the seconds that it takes to come on air, from 0.1 to 60, or 0 for a cut."""
        _core.switcher_add(self._handle, id(director), seat_of(director), priority, blend)
        self._members[id(director)] = director

    def remove(self, director: Director) -> None:
        _core.switcher_remove(self._handle, id(director))
        del self._members[id(director)]

    def set_priority(self, director: Director, priority: int) -> None:
        _core.switcher_set_priority(self._handle, id(director), priority)

    def set_blend(self, director: Director, blend: float) -> None:
        _core.switcher_set_blend(self._handle, id(director), blend)

    def on_air(self) -> Director | None:
        """Whose shot the next update films. None if there is nobody, and the update is then refused."""
        return self._members.get(_core.switcher_on_air(self._handle))
