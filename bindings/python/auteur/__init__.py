"""Auteur, a camera crew for 3D games: say what should be seen, and it finds the shot."""

from . import _core, lab
from ._camera import Camera, Director, Sketch
from ._errors import BadValueError, BusyError, Error, FailedError, InputError, StaleIdError
from ._film import Film, film
from ._layers import AdaptiveDirector, Hint, HintId, HintsDirector, Switcher
from ._rigs import AssistDirector, DollyDirector, FollowDirector, LiveDirector, OrbitDirector
from ._shot import (
    Controller,
    Goal,
    Lens,
    Motion,
    Opening,
    Prompt,
    Reason,
    Region,
    ScreenPosition,
    Shot,
    Side,
    Size,
    Subject,
    Vantage,
    Visibility,
    compose_shot,
)
from ._space import Axes, Box, Pose, Quat, Vec3, Vector
from ._stage import ActionKind, ActorId, Body, Event, EventId, Manner, Scenery, Stage
from ._style import (
    DollyStyle,
    FollowStyle,
    HintsStyle,
    LiveStyle,
    OrbitStyle,
    PlayerModel,
    Slack,
    Style,
    read_model,
    read_style,
)
from ._view import Audition, Comfort, Cut, Guard, Impulse, Input, Step, View
from ._world import Hit, InstanceId, Mesh, MeshWorld, World, blocks_camera, blocks_view, solid

__version__ = _core.version
__all__ = [
    "ActionKind",
    "ActorId",
    "AdaptiveDirector",
    "AssistDirector",
    "Audition",
    "Axes",
    "BadValueError",
    "Body",
    "Box",
    "BusyError",
    "Camera",
    "Comfort",
    "Controller",
    "Cut",
    "Director",
    "DollyDirector",
    "DollyStyle",
    "Error",
    "Event",
    "EventId",
    "FailedError",
    "Film",
    "FollowDirector",
    "FollowStyle",
    "Goal",
    "Guard",
    "Hint",
    "HintId",
    "HintsDirector",
    "HintsStyle",
    "Hit",
    "Impulse",
    "Input",
    "InputError",
    "InstanceId",
    "Lens",
    "LiveDirector",
    "LiveStyle",
    "Manner",
    "Mesh",
    "MeshWorld",
    "Motion",
    "Opening",
    "OrbitDirector",
    "OrbitStyle",
    "PlayerModel",
    "Pose",
    "Prompt",
    "Quat",
    "Reason",
    "Region",
    "Scenery",
    "ScreenPosition",
    "Shot",
    "Side",
    "Size",
    "Sketch",
    "Slack",
    "Stage",
    "StaleIdError",
    "Step",
    "Style",
    "Subject",
    "Switcher",
    "Vantage",
    "Vec3",
    "Vector",
    "View",
    "Visibility",
    "World",
    "blocks_camera",
    "blocks_view",
    "compose_shot",
    "film",
    "lab",
    "read_model",
    "read_style",
    "solid",
]

# Tracebacks and pickles then give the public names.
for _name in __all__:
    if isinstance(_kind := globals()[_name], type) and issubclass(_kind, Error):
        _kind.__module__ = __name__
