"""What a designer tunes, and what `auteur learn` finds. The C++ header style.hpp gives each field's unit and range."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum

from . import _core
from ._shot import Lens, Motion


@dataclass(slots=True, kw_only=True)
class FollowStyle:
    distance: float = 4
    bearing: float = 180
    elevation: float = 20
    screen_x: float = 0
    screen_y: float = 0.15
    look_room: float = 0.45
    visibility_weight: float = 5
    size_weight: float = 1.3
    vantage_weight: float = 3
    screen_weight: float = 1
    companion_weight: float = 2


@dataclass(slots=True, kw_only=True)
class Slack:
    """How closely a camera keeps to what it follows. The axes are the camera's: x across, y up, and z ahead."""

    damping_x: float = 0.3
    damping_y: float = 0.5
    damping_z: float = 0.3
    dead_zone_x: float = 0
    dead_zone_y: float = 0
    soft_zone_x: float = 0.6
    soft_zone_y: float = 0.6
    look_ahead: float = 0


@dataclass(slots=True, kw_only=True)
class OrbitStyle:
    class Inherit(IntEnum):
        none = 0
        orbit = 1
        any = 2

    distance: float = 4
    min_distance: float = 1
    max_distance: float = 12
    elevation: float = 15
    min_elevation: float = -40
    max_elevation: float = 80
    max_turn: float = 180
    height: float = 0.8
    shoulder: float = 0
    recentre: bool = True
    recentre_after: float = 2
    recentre_time: float = 1.5
    jump_height: float = 1.2
    shift_time: float = 0.5
    slack: Slack = field(default_factory=lambda: Slack(damping_x=0.2, damping_y=0.3, damping_z=0.15, soft_zone_y=0.4))
    inherit: Inherit = Inherit.orbit


@dataclass(slots=True, kw_only=True)
class DollyStyle:
    class Fit(IntEnum):
        none = 0
        dolly = 1
        zoom = 2

    distance: float = 6
    heading: float = 0
    elevation: float = 20
    screen_x: float = 0
    screen_y: float = 0
    fit: Fit = Fit.none
    fill: float = 0.7
    min_distance: float = 2
    max_distance: float = 50
    min_fov: float = 10
    max_fov: float = 90
    travel_time: float = 0.8
    slack: Slack = field(default_factory=Slack)


@dataclass(slots=True, kw_only=True)
class LiveStyle:
    """`library` is made by `read_style`. With None, the standard one is used."""

    library: object = field(default=None, repr=False)
    may_change_time: bool = False


@dataclass(slots=True, kw_only=True)
class HintsStyle:
    """`rules` are made by `read_style`. With None, the standard ones are used."""

    rules: object = field(default=None, repr=False)


@dataclass(slots=True, kw_only=True)
class Style:
    """A director copies it when it is made."""

    lens: Lens = field(default_factory=Lens)
    motion: Motion = field(default_factory=Motion)
    follow: FollowStyle = field(default_factory=FollowStyle)
    live: LiveStyle = field(default_factory=LiveStyle)
    orbit: OrbitStyle = field(default_factory=OrbitStyle)
    dolly: DollyStyle = field(default_factory=DollyStyle)
    hints: HintsStyle = field(default_factory=HintsStyle)


@dataclass(frozen=True, slots=True)
class PlayerModel:
    """The ways of looking in each kind of area, and how to foresee them. `read_model` makes one."""

    learned: object = field(default=None, repr=False)


def or_default(style: Style | None) -> Style:
    return Style() if style is None else style


def read_style(text: str | bytes, name: str = "style", style: Style | None = None) -> Style:
    """A copy of `style` with the TOML in `text` read over it. An InputError reads "name:line: cause"."""
    return _core.read_style(text, name, or_default(style))


def read_model(text: str | bytes, name: str = "model") -> PlayerModel:
    """Reads what `auteur learn` wrote. An InputError reads "name:line: cause"."""
    return _core.read_model(text, name)
