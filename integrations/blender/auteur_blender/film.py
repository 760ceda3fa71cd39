"""Makes the scene's cameras, keys and markers agree with an edit."""

import hashlib
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

import bpy

from . import changes
from .cameras import bake as bake
from .cameras import is_hand_edited as is_hand_edited
from .cameras import new_camera, remove_unless_wanted
from .library import auteur
from .reading import Job, Reading
from .scene_cameras import new_editor as new_editor

# These custom properties of a baked camera are digests of its shot's set-up, and of all that its keys depend on.
SET_UP, SOURCE = "auteur_set_up", "auteur_source"
NOT_FILMED = {"locked", "pinned", "remark", "runners_up"}
TIMING = {"from", "to", "planned", "motion"}


class Shot(NamedTuple):
    """A shot on the timeline. The artist may since have deleted its camera or its marker, or dragged the marker."""

    name: str
    frames: range
    camera: bpy.types.Object | None
    marker: bpy.types.TimelineMarker | None


class Plan(NamedTuple):
    """What a shot is to become. It has views if it must be baked, and a camera unless it needs a new one."""

    name: str
    frames: range
    camera: bpy.types.Object | None
    views: list[Any]
    digests: dict[str, str]


def shots(scene: bpy.types.Scene) -> list[Shot]:
    listed, free = [], list(scene.timeline_markers)
    kept_names = {kept.marker_name for kept in scene.auteur.shots}
    for kept in scene.auteur.shots:
        camera = kept.camera if kept.camera and kept.camera.name in scene.objects else None
        # A marker takes no custom properties, so it is known by its name, or if that has changed by its camera.
        named = [marker for marker in free if marker.name == kept.marker_name]
        bound = [marker for marker in free if camera and marker.camera == camera and marker.name not in kept_names]
        found = named or [marker for marker in bound if SOURCE in marker.camera or marker.frame == kept.frame_start]
        marker = min(found, key=lambda each: int(abs(each.frame - kept.frame_start)), default=None)
        if marker:
            free.remove(marker)
        listed.append(Shot(kept.name, range(kept.frame_start, kept.frame_stop), camera, marker))
    return listed


def digest_of(table: dict[str, Any], left_out: set[str], *more: object) -> str:
    return hashlib.sha256(
        repr([[item for item in table.items() if item[0] not in left_out], more]).encode()
    ).hexdigest()


def views_of(reading: Reading, replay: Any, start: float, frames: range, seed: int) -> Iterator[Any]:
    """Films a shot that begins `start` seconds into the film. Its camera is new, so no other shot affects it."""
    camera = auteur.Camera((seed + frames.start) % 2**64)
    for frame in frames:
        reading.performance.level.move_to(frame)
        replay.seek(start + reading.seconds(frame - frames.start))
        yield camera.update_replay(reading.world, replay)


def plan_film(scene: bpy.types.Scene, reading: Reading, editor: Any) -> Job[list[Plan]]:
    """Films the shots that have changed, without touching the scene.

    A camera that the artist edited is never changed. It keeps its shot until that is given another set-up.
    """
    edit, replay = auteur.Edit(editor), auteur.ReplayDirector(reading.style)
    replay.play(editor)
    document, cameras = tomllib.loads(edit.write()), {shot.name: shot.camera for shot in shots(scene)}
    setting = (reading.performance.digest, reading.frame_rate, reading.aspect, scene.auteur.style_text)
    named = {table.get("camera") for table in document["shot"]}
    plans, start = [], 0.0
    for index, table in enumerate(document["shot"]):
        shot, views = edit.shot(index), []
        frames = range(reading.frame(shot.from_), max(reading.frame(shot.to), reading.frame(shot.from_) + 1))
        digests = {SET_UP: digest_of(table, NOT_FILMED | TIMING), SOURCE: digest_of(table, NOT_FILMED, setting)}
        camera = cameras.get(shot.lasting_name)
        if "camera" in table and table["camera"] in scene.objects:
            camera = scene.objects[table["camera"]]
        elif camera is None or camera.get(SOURCE) != digests[SOURCE]:
            is_artists = camera and (camera.name in named or is_hand_edited(camera))
            if not (camera and is_artists and camera.get(SET_UP) == digests[SET_UP]):
                camera = None if is_artists else camera
                for view in views_of(reading, replay, start, frames, int(document.get("seed", 0))):
                    views.append(view)
                    yield (start + reading.seconds(len(views))) / edit.length()
        plans.append(Plan(shot.lasting_name, frames, camera, views, digests))
        start += shot.length
    reading.performance.level.move_to(reading.frames[0])
    return plans


def put_on_timeline(context: bpy.types.Context, reading: Reading, plans: list[Plan], edit_text: str) -> None:
    scene = context.scene
    with changes.own_work(context):
        before = {shot.name: shot for shot in shots(scene)}
        marker_names = {kept.name: kept.marker_name for kept in scene.auteur.shots}
        by_hand = {kept.name for kept in scene.auteur.shots if kept.by_hand}
        scene.auteur.shots.clear()
        for plan in plans:
            camera = plan.camera or new_camera(scene, f"Shot {plan.name}")
            if plan.views:
                bake(camera, plan.frames, plan.views, reading.axes.units_per_metre)
                camera.id_properties_ensure().update(plan.digests)
            marker = before[plan.name].marker if plan.name in before else None
            marker = marker or scene.timeline_markers.new(f"Shot {plan.name}")
            marker.camera = camera
            # A marker that was dragged to before the frame range still opens the film.
            if not (plan.name in by_hand and marker.frame < plan.frames.start == reading.frames.start):
                marker.frame = plan.frames.start
            kept = scene.auteur.shots.add()
            kept.name, kept.camera, kept.marker_name = plan.name, camera, marker_names.get(plan.name, marker.name)
            kept.frame_start, kept.frame_stop = plan.frames.start, plan.frames.stop
            kept.by_hand = plan.name in by_hand
        for shot in before.values():
            if shot.marker and shot.name not in scene.auteur.shots:
                is_as_made = (shot.marker.name, shot.marker.frame) == (marker_names[shot.name], shot.frames.start)
                if is_as_made and shot.name not in by_hand:
                    scene.timeline_markers.remove(shot.marker)
                else:
                    shot.marker.camera = None
        for camera in {shot.camera for shot in before.values() if shot.camera}:
            if all(kept.camera != camera for kept in scene.auteur.shots):
                remove_unless_wanted(camera, scene)
        scene.auteur.edit_text = edit_text
        changes.stamp(scene)
        scene.frame_set(scene.frame_current, subframe=scene.frame_subframe)
