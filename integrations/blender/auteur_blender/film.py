"""The film on the timeline: finds each shot's marker, and makes the cameras and markers agree with a plan."""

from itertools import count
from typing import NamedTuple

import bpy

from . import changes
from .cameras import bake, new_camera, remove_unless_wanted
from .planning import SOURCES, Plan
from .reading import Reading


class Shot(NamedTuple):
    """A shot on the timeline. The artist may since have deleted its camera or its marker, or dragged the marker."""

    name: str
    frames: range
    camera: bpy.types.Object | None
    marker: bpy.types.TimelineMarker | None


def markers_of(scene: bpy.types.Scene) -> dict[str, bpy.types.TimelineMarker]:
    """Each shot's marker. A marker takes no custom properties, so it is known by its name, or else by its camera."""
    markers, shots = list(scene.timeline_markers), list(scene.auteur.shots)
    by_marker_name = {kept.marker_name: kept for kept in shots}
    claims = []
    for index, marker in enumerate(markers):
        named, camera = by_marker_name.get(marker.name), marker.camera
        for kept in [named] if named else shots if camera else []:
            gap = abs(marker.frame - kept.frame_start)
            if named or (kept.camera == camera and (SOURCES in camera or gap == 0)):
                claims.append((not named, gap, index, kept.name))
    # Several shots may have the same camera, so the best claims are settled first.
    found: dict[str, int] = {}
    for _, _, index, name in sorted(claims):
        if name not in found and index not in found.values():
            found[name] = index
    return {name: markers[index] for name, index in found.items()}


def shots(scene: bpy.types.Scene) -> list[Shot]:
    listed, markers = [], markers_of(scene)
    for kept in scene.auteur.shots:
        camera = kept.camera if kept.camera and kept.camera.name in scene.objects else None
        listed.append(Shot(kept.name, range(kept.frame_start, kept.frame_stop), camera, markers.get(kept.name)))
    return listed


def camera_for(scene: bpy.types.Scene, plan: Plan, units_per_metre: float) -> bpy.types.Object:
    names = (name for number in count(1) if (name := f"Cam {number}") not in bpy.data.objects)
    camera = plan.camera or new_camera(scene, next(names))
    if plan.views:
        bake(camera, [frame for shot in plan.shots for frame in shot.frames], plan.views, units_per_metre)
        camera.id_properties_ensure().update(plan.digests)
    return camera


def make_room(scene: bpy.types.Scene, plans: list[Plan]) -> None:
    """Forgets the list of shots, and removes the markers and cameras that the plans have no use for."""
    before, staying = shots(scene), {shot.name for plan in plans for shot in plan.shots}
    for (name, frames, _, marker), kept in zip(before, scene.auteur.shots, strict=True):
        if marker:
            marker.camera = None
            is_as_made = (marker.name, marker.frame) == (kept.marker_name, frames.start) and not kept.by_hand
            if is_as_made and name not in staying:
                scene.timeline_markers.remove(marker)
    scene.auteur.shots.clear()
    for camera in {shot.camera for shot in before if shot.camera} - {plan.camera for plan in plans}:
        remove_unless_wanted(camera, scene)


def put_on_timeline(context: bpy.types.Context, reading: Reading, plans: list[Plan], edit_text: str) -> None:
    scene = context.scene
    with changes.own_work(context):
        markers, marker_names = markers_of(scene), {kept.name: kept.marker_name for kept in scene.auteur.shots}
        by_hand = {kept.name for kept in scene.auteur.shots if kept.by_hand}
        make_room(scene, plans)
        cameras = [camera_for(scene, plan, reading.axes.units_per_metre) for plan in plans]
        filmed = [(shot, camera) for plan, camera in zip(plans, cameras, strict=True) for shot in plan.shots]
        for (name, frames, _, _), camera in sorted(filmed, key=lambda each: each[0].start):
            marker = markers.get(name) or scene.timeline_markers.new(f"Shot {name}")
            marker.camera = camera
            # A marker that was dragged to before the frame range still opens the film.
            if not (name in by_hand and marker.frame < frames.start == reading.frames.start):
                marker.frame = frames.start
            kept = scene.auteur.shots.add()
            kept.name, kept.camera, kept.marker_name = name, camera, marker_names.get(name, marker.name)
            kept.frame_start, kept.frame_stop, kept.by_hand = frames.start, frames.stop, name in by_hand
        scene.auteur.edit_text = edit_text
        scene.frame_set(scene.frame_current, subframe=scene.frame_subframe)
