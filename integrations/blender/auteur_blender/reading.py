"""Reads the evaluated scene as a take and a world, in Blender's own axes and units. Time 0 is frame 0."""

import hashlib
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import bpy

from . import changes
from .anatomy import Anatomy, steady
from .cast import cast_of
from .dialogue import Line, events_of, frame_rate_of, lines_in
from .jobs import Job
from .level import Level, rendered_layers, rendered_objects, revealed
from .library import auteur
from .refusal import Refusal

FASTEST_ACTOR = 15  # An actor that goes this many of its own lengths a second, for one frame alone, has jumped.


@dataclass
class Performance:
    """What stepping through the frames found. It holds no Blender data, so it outlasts an undo."""

    key: object
    frames: range
    bodies: dict[str, list[Any]]
    level: Level
    digest: str

    def bodies_at(self, frame: int) -> dict[str, Any]:
        """The actors who are present at the nearest frame that was read."""
        index = min(max(frame - self.frames.start, 0), len(self.frames) - 1)
        return {name: bodies[index] for name, bodies in self.bodies.items() if bodies[index]}


class Reading:
    """A scene as Auteur sees it. `actors` gives each actor's id by its object's name."""

    def __init__(self, performance: Performance, lines: list[Line], frame_rate: float, axes: Any) -> None:
        self.performance, self.lines, self.frame_rate, self.axes = performance, lines, frame_rate, axes
        self.frames, self.world = performance.frames, performance.level.world
        self.style = auteur.Style()
        stage, self.actors = self.new_stage()
        self.events = events_of(lines, self.actors, performance.bodies_at, frame_rate)
        limits = auteur.TakeLimits(actors=len(self.actors), seconds=math.inf, rate=min(max(frame_rate, 5), 1000))
        self.take = auteur.Take(limits)
        waiting = self.events[::-1]
        for frame in self.frames:
            self.place(stage, frame)
            while waiting and waiting[-1].start <= self.seconds(frame + 1):
                stage.announce(waiting.pop())
            self.take.record(stage)

    @property
    def aspect(self) -> float:
        return float(self.style.lens.aspect)

    def seconds(self, frame: float) -> float:
        return frame / self.frame_rate

    def frame(self, seconds: float) -> int:
        return round(seconds * self.frame_rate)

    def request(self) -> Any:
        return auteur.EditRequest(frame_rate=self.frame_rate)

    def new_stage(self) -> tuple[Any, dict[str, Any]]:
        """A stage at time 0 whose actors are all absent, and their ids."""
        stage = auteur.Stage()
        stage.set_axes(self.axes)
        return stage, {name: stage.add(name) for name in self.performance.bodies}

    def place(self, stage: Any, frame: int) -> None:
        """Moves a stage from `new_stage` on to a frame."""
        stage.advance(max(self.seconds(frame) - stage.time(), 0))
        index = min(max(frame - self.frames.start, 0), len(self.frames) - 1)
        for name, bodies in self.performance.bodies.items():
            if bodies[index] is None:
                stage.withdraw(stage.find(name))
            else:
                (stage.teleport if self._jumps(bodies, index) else stage.place)(stage.find(name), bodies[index])

    def _jumps(self, bodies: list[Any], index: int) -> bool:
        def stride(to: int) -> float:
            is_known = 0 < to < len(bodies) and bodies[to - 1] and bodies[to]
            return math.dist(bodies[to - 1].feet, bodies[to].feet) if is_known else 0

        longest = FASTEST_ACTOR * max(bodies[index].height, bodies[index].length or 0) / self.frame_rate
        return bool(stride(index) > longest + 2 * max(stride(index - 1), stride(index + 1)))


_last: Reading | None = None


def style_of(scene: bpy.types.Scene) -> Any:
    """The scene's settings, with the shape of its render."""
    style, render = auteur.read_style(scene.auteur.style_text), scene.render
    style.lens.aspect = render.resolution_x * render.pixel_aspect_x / (render.resolution_y * render.pixel_aspect_y)
    return style


def axes_of(scene: bpy.types.Scene) -> Any:
    axes, units = auteur.Axes.blender(), scene.unit_settings
    axes.units_per_metre = 1 if units.system == "NONE" else round(1 / units.scale_length, 4)
    return axes


@contextmanager
def same_frame_after(scene: bpy.types.Scene) -> Iterator[None]:
    """Puts the current frame back, and the scene's camera too, which the markers change as the frames go by."""
    frame, subframe, camera = scene.frame_current, scene.frame_subframe, scene.camera
    try:
        yield
    finally:
        scene.frame_set(frame, subframe=subframe)
        scene.camera = camera


def perform(context: bpy.types.Context, cast: dict[str, str], key: object) -> Job[Performance]:
    scene, layer = context.scene, context.view_layer
    frames = range(scene.frame_start, scene.frame_end + 1)
    bodies: dict[str, list[Any]] = {name: [] for name in cast}
    with same_frame_after(scene):
        scene.frame_set(frames[0])
        staged = {thing for each in rendered_layers(layer.layer_collection) for thing in each.collection.objects}
        anatomies = {name: Anatomy(scene.objects[name], kind, scene, staged) for name, kind in cast.items()}
        level = Level(context, {part for anatomy in anatomies.values() for part in anatomy.parts})
        for index, frame in enumerate(frames):
            scene.frame_set(frame)
            level.note_frame(layer.depsgraph, frame)
            for name, anatomy in anatomies.items():
                bodies[name].append(anatomy.body(layer.depsgraph))
            yield index / len(frames)
    if not any(map(any, bodies.values())):
        raise Refusal(f"No actor can be seen from frame {frames[0]} to {frames[-1]}")
    for each in bodies.values():
        steady(each)
    digest = hashlib.sha256((level.finish() + repr(bodies)).encode()).hexdigest()
    return Performance(key, frames, bodies, level, digest)


def reading_job(context: bpy.types.Context) -> Job[Reading]:
    """Reads the scene a frame at a time, unless it is as it was when it was last read."""
    global _last
    scene = context.scene
    if scene.frame_end <= scene.frame_start:
        raise Refusal("The frame range is empty. Set the scene's end after its start")
    cast = cast_of(scene)
    lines, frame_rate, axes = lines_in(scene, cast), frame_rate_of(scene), axes_of(scene)
    shown = rendered_objects(context.view_layer.layer_collection)
    # An object whose visibility is keyed comes and goes with the current frame, which is no change to the scene.
    names = {thing.name for thing in shown if not changes.is_crew(thing) and not thing.animation_data}
    key = (changes.count(context), scene.name, scene.frame_start, scene.frame_end, frame_rate, axes, cast, names)
    try:
        style = style_of(scene)
        if _last is None or _last.performance.key != key:
            with revealed(context):
                performance = yield from perform(context, cast, key)
            _last = Reading(performance, lines, frame_rate, axes)
        elif _last.lines != lines:
            _last = Reading(_last.performance, lines, frame_rate, axes)
    except auteur.Error as error:
        raise Refusal(str(error)) from error
    _last.style = style
    return _last
