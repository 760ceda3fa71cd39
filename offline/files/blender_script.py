"""Adds a film by Auteur to the scene that is open in Blender: one camera a shot, each bound to a timeline marker.

Open this file in Blender's text editor and press Run Script. Running it again replaces these cameras and markers.
"""

import json
import math
from collections.abc import Sequence
from typing import Any

import bpy  # type: ignore[import]
from mathutils import Quaternion  # type: ignore[import]

MARK = "auteur"  # The custom property by which this script knows its own work.
SENSOR_HEIGHT = 24.0  # mm.
FRAME_SLACK = 1e-3  # A cut this near to a frame is on it.
Y_UP_TO_Z_UP = Quaternion((1, 0, 0), math.pi / 2)

Key = Sequence[float]  # time, x, y, z, qx, qy, qz, qw, fov_y, as in the camera track.


def remove_earlier_film(scene: Any) -> None:  # noqa: ANN401
    for marker in [marker for marker in scene.timeline_markers if marker.get(MARK)]:
        scene.timeline_markers.remove(marker)
    # A copy inherits the property but not the name, and is the user's.
    for camera in [thing for thing in scene.objects if thing.get(MARK) == thing.name]:
        lens = camera.data
        actions = [owner.animation_data.action for owner in (camera, lens) if owner.animation_data]
        bpy.data.objects.remove(camera)
        if lens.users == 0:
            bpy.data.cameras.remove(lens)
        bpy.data.batch_remove([action for action in actions if action and action.get(MARK) and action.users == 0])


def collection_in(scene: Any) -> Any:  # noqa: ANN401
    for collection in scene.collection.children_recursive:
        if collection.get(MARK):
            return collection
    collection = bpy.data.collections.new("Auteur")
    collection[MARK] = True
    scene.collection.children.link(collection)
    return collection


def animate(owner: Any, path: str, frames: Sequence[float], values: Sequence[Sequence[float]]) -> None:  # noqa: ANN401
    setattr(owner, path, values[0] if len(values[0]) > 1 else values[0][0])
    if all(value == values[0] for value in values):
        return
    animation = owner.animation_data or owner.animation_data_create()
    if not animation.action:
        animation.action = bpy.data.actions.new(owner.name)
        animation.action[MARK] = True
    for index, column in enumerate(zip(*values, strict=True)):
        if hasattr(animation.action, "fcurve_ensure_for_datablock"):  # From Blender 4.4.
            curve = animation.action.fcurve_ensure_for_datablock(owner, path, index=index)
        else:
            curve = animation.action.fcurves.new(path, index=index)
        curve.keyframe_points.add(len(frames))
        for point, frame, value in zip(curve.keyframe_points, frames, column, strict=True):
            point.co = frame, value
            point.interpolation = "LINEAR"
        curve.update()


def make_camera(name: str, keys: Sequence[Key], fps: float) -> Any:  # noqa: ANN401
    camera = bpy.data.objects.new(name, bpy.data.cameras.new(name))
    camera[MARK] = camera.name
    camera.rotation_mode = "QUATERNION"
    camera.data.sensor_fit = "VERTICAL"
    camera.data.sensor_height = SENSOR_HEIGHT
    rotations = [Y_UP_TO_Z_UP @ Quaternion((key[7], *key[4:7])) for key in keys]
    for index in range(1, len(rotations)):
        if rotations[index].dot(rotations[index - 1]) < 0:
            rotations[index].negate()
    frames = [key[0] * fps for key in keys]
    animate(camera, "location", frames, [(key[1], -key[3], key[2]) for key in keys])
    animate(camera, "rotation_quaternion", frames, rotations)
    animate(camera.data, "lens", frames, [(SENSOR_HEIGHT / 2 / math.tan(math.radians(key[8]) / 2),) for key in keys])
    return camera


def add_film(near: float, far: float, shots: Sequence[tuple[str, Sequence[Key]]]) -> None:
    """Each shot is its name, in JSON, and its keys. Time 0 is frame 0, as in Blender's glTF importer."""
    scene = bpy.context.scene
    fps = scene.render.fps / scene.render.fps_base
    remove_earlier_film(scene)
    collection = collection_in(scene)
    openings: dict[int, tuple[float, Any]] = {}
    for name, keys in shots:
        camera = make_camera(json.loads(name), keys, fps)
        camera.data.clip_start, camera.data.clip_end = near, far
        collection.objects.link(camera)
        # A frame shows the last shot to have begun, and of several views of one moment, the first.
        start = keys[0][0]
        frame = math.ceil(start * fps - FRAME_SLACK)
        if frame not in openings or start > openings[frame][0]:
            openings[frame] = start, camera
    for frame, (_, camera) in openings.items():
        marker = scene.timeline_markers.new(camera.name, frame=frame)
        marker[MARK] = True
        marker.camera = camera
    scene.frame_set(scene.frame_current)
