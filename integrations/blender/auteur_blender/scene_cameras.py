"""Tells an editor of the scene's cameras that an edit names."""

import math
import tomllib
from collections.abc import Iterable, Iterator
from typing import Any

import bpy
from mathutils import Euler, Matrix, Quaternion

from .curves import curves_of
from .level import pose_of
from .library import auteur
from .reading import Reading
from .refusal import Refusal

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


def path_of(scene: bpy.types.Scene, camera: bpy.types.Object, frames: Iterable[int]) -> Iterator[tuple[Matrix, float]]:
    """The camera's matrix and focal length at each frame. Reading its curves is far quicker than moving the scene."""
    if not has_only_keys(camera):
        shown = scene.frame_current
        for frame in frames:
            scene.frame_set(frame)
            yield camera.matrix_world.normalized(), camera.data.lens
        scene.frame_set(shown)
        return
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


def new_editor(scene: bpy.types.Scene, reading: Reading, edit_text: str, cameras: Iterable[str] = ()) -> Any:
    """An editor that has taken up the edit. It knows the cameras that the edit names, and any others given."""
    editor, edit = auteur.Editor(), auteur.Edit()
    edit.read(edit_text, "the edit")
    shots = tomllib.loads(edit_text)["shot"]
    named = {each["camera"] for shot in shots for each in (shot, *shot.get("runners_up", ())) if "camera" in each}
    for name in sorted(named.union(cameras)):
        camera = scene.objects.get(name)
        if camera is None or camera.type != "CAMERA":
            if name in cameras:
                raise Refusal(f'The scene has no camera called "{name}"')
            continue
        for frame, (matrix, focal_length) in zip(
            reading.frames, list(path_of(scene, camera, reading.frames)), strict=True
        ):
            matrix.translation /= reading.axes.units_per_metre
            fov = fov_of(camera.data, focal_length, reading.aspect)
            editor.add_camera_key(name, reading.seconds(frame), pose_of(Z_UP_TO_Y_UP @ matrix), fov)
    reading.performance.level.move_to(reading.frames[0])
    editor.resume(reading.world, reading.take, edit, reading.request(), reading.style)
    return editor
