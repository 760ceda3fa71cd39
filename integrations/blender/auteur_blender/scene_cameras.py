"""Tells an editor of the scene's cameras that an edit names."""

import math
import tomllib
from collections.abc import Collection, Iterator
from typing import Any

import bpy
from mathutils import Euler, Matrix, Quaternion

from .curves import curves_of
from .jobs import Job, on_a_thread, part_of
from .level import pose_of
from .library import auteur
from .reading import Reading, same_frame_after
from .refusal import Refusal

Path = list[tuple[Matrix, float]]
Z_UP_TO_Y_UP = Matrix.Rotation(-math.pi / 2, 4, "X")


def fov_of(lens: bpy.types.Camera, focal_length: float, aspect: float) -> float:
    """The vertical field of view in degrees, in a render of this shape."""
    height = lens.sensor_width / (aspect if lens.sensor_fit == "HORIZONTAL" else max(aspect, 1))
    return math.degrees(
        2 * math.atan((lens.sensor_height if lens.sensor_fit == "VERTICAL" else height) / 2 / focal_length)
    )


def has_only_keys(camera: bpy.types.Object) -> bool:
    animations = [owner.animation_data for owner in (camera, camera.data) if owner.animation_data]
    paths = {curve.data_path for curve in curves_of(camera)}
    return not (
        camera.parent
        or camera.constraints
        or any(each.drivers or each.nla_tracks for each in animations)
        or paths - {"location", "rotation_euler", "rotation_quaternion"}
        or camera.rotation_mode == "AXIS_ANGLE"
        or any((*camera.delta_location, *camera.delta_rotation_euler, *camera.delta_rotation_quaternion[1:]))
    )


def keyed_path(camera: bpy.types.Object, frames: range) -> Iterator[tuple[Matrix, float]]:
    """The camera's matrix and focal length at each frame. Reading its curves is far quicker than moving the scene."""
    values = {path: list(getattr(camera, path)) for path in ("location", "rotation_euler", "rotation_quaternion")}
    values["lens"] = [camera.data.lens]
    curves = [curve for curve in curves_of(camera) + curves_of(camera.data) if curve.data_path in values]
    for frame in frames:
        for curve in curves:
            if not curve.mute and not curve.is_empty:
                values[curve.data_path][curve.array_index] = curve.evaluate(frame)
        is_euler = camera.rotation_mode != "QUATERNION"
        turn = (
            Euler(values["rotation_euler"], camera.rotation_mode)
            if is_euler
            else Quaternion(values["rotation_quaternion"]).normalized()
        )
        yield Matrix.LocRotScale(values["location"], turn, None), values["lens"][0]


def paths_of(scene: bpy.types.Scene, cameras: list[bpy.types.Object], frames: range) -> Job[dict[str, Path]]:
    """The scene is stepped through once, for all the cameras that more than their keys can move."""
    paths = {camera.name: list(keyed_path(camera, frames)) for camera in cameras if has_only_keys(camera)}
    if driven := [camera for camera in cameras if camera.name not in paths]:
        with same_frame_after(scene):
            for index, frame in enumerate(frames):
                scene.frame_set(frame)
                for camera in driven:
                    paths.setdefault(camera.name, []).append((camera.matrix_world.normalized(), camera.data.lens))
                yield index / len(frames)
    return paths


def new_editor(
    scene: bpy.types.Scene, reading: Reading, edit_text: str, cameras: Collection[str] = (), seed: int = 0
) -> Job[Any]:
    """An editor that has taken up the edit. It knows the cameras that the edit names, and any others given."""
    editor, edit = auteur.Editor(), auteur.Edit()
    edit.read(edit_text, "the edit")
    shots = tomllib.loads(edit_text)["shot"]
    named = {each["camera"] for shot in shots for each in (shot, *shot.get("runners_up", ())) if "camera" in each}
    known = {thing.name: thing for thing in scene.objects if thing.type == "CAMERA"}
    if missing := [name for name in cameras if name not in known]:
        raise Refusal(f'The scene has no camera called "{missing[0]}"')
    wanted = [known[name] for name in sorted(named.union(cameras)) if name in known]
    paths = yield from part_of(paths_of(scene, wanted, reading.frames), 0, 0.9)
    for camera in wanted:
        for frame, (matrix, focal_length) in zip(reading.frames, paths[camera.name], strict=True):
            matrix.translation /= reading.axes.units_per_metre
            fov = fov_of(camera.data, focal_length, reading.aspect)
            editor.add_camera_key(camera.name, reading.seconds(frame), pose_of(Z_UP_TO_Y_UP @ matrix), fov)
        yield 0.9
    world, request = reading.performance.level.usual, reading.request()
    yield from part_of(on_a_thread(editor.resume, world, reading.take, edit, request, reading.style, seed), 0.9, 1)
    return editor
