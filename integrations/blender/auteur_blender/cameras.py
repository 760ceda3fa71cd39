"""Makes Blender cameras from Auteur's views, and tells whether the artist has changed one since."""

import hashlib
import math
from collections.abc import Iterator, Sequence
from typing import Any

import bpy
from mathutils import Euler, Quaternion, Vector

from .changes import FOCUS
from .curves import animate, clear, curves_of

SEAL = "auteur_seal"  # This custom property is a digest of a camera as it was baked.
# These properties change without an edit, or follow from others.
UNSEALED = ("rna_type", "tag", "select", "matrix_", "angle", "dimensions", "use_extra_user", "auteur", "cycles")
SENSOR_HEIGHT = 24.0  # mm
# The curves stay within these of the views: metres, radians, and shares of the focal length and the focus distance.
PLACE_TOLERANCE, TURN_TOLERANCE, LENS_TOLERANCE, FOCUS_TOLERANCE = 0.002, math.radians(0.03), 0.001, 0.02


def collection_in(scene: bpy.types.Scene) -> bpy.types.Collection:
    for collection in scene.collection.children_recursive:
        if collection.get("auteur"):
            return collection
    collection = bpy.data.collections.new("Auteur")
    collection["auteur"] = True
    scene.collection.children.link(collection)
    return collection


def new_camera(scene: bpy.types.Scene, name: str) -> bpy.types.Object:
    camera = bpy.data.objects.new(name, bpy.data.cameras.new(name))
    collection_in(scene).objects.link(camera)
    return camera


def focus_of(camera: bpy.types.Object) -> bpy.types.Object | None:
    """The empty that was made for the camera to focus on."""
    target = camera.data.dof.focus_object
    return target if target and FOCUS in target else None


def bake(camera: bpy.types.Object, frames: Sequence[int], views: Sequence[Any], units_per_metre: float = 1) -> None:
    """Replaces a camera's animation with a view, in Blender's axes, for each of some frames in order."""
    focus = focus_of(camera)
    # A copy that the artist made of the camera keeps the empty that the two share.
    if not focus or sum(lens.dof.focus_object == focus for lens in bpy.data.cameras) > 1:
        focus = camera.data.dof.focus_object = bpy.data.objects.new(f"{camera.name} focus", None)
        focus[FOCUS], focus.empty_display_size = True, 0.05 * units_per_metre
        for collection in camera.users_collection:
            collection.objects.link(focus)
    for owner in (camera, camera.data, focus):
        clear(owner)
    places = [Vector(view.pose.position) for view in views]
    turns = [Quaternion((view.pose.rotation[3], *view.pose.rotation[:3])) for view in views]
    angles: list[Euler] = []
    for turn in turns:
        angles.append(turn.to_euler("XYZ", *angles[-1:]))
    lenses = [SENSOR_HEIGHT / 2 / math.tan(math.radians(view.lens.fov_y) / 2) for view in views]
    depths = [view.focus_distance for view in views]
    targets = [place + turn @ Vector((0, 0, -depth)) for place, turn, depth in zip(places, turns, depths, strict=True)]
    camera.rotation_mode = "XYZ"
    lens = camera.data
    lens.sensor_fit, lens.sensor_height, lens.display_size = "VERTICAL", SENSOR_HEIGHT, 0.3 * units_per_metre
    lens.clip_start, lens.clip_end = min(view.lens.near_plane for view in views), 1000 * units_per_metre
    lens.dof.use_dof, lens.dof.aperture_fstop = True, 5.6
    animate(camera, "location", frames, places, PLACE_TOLERANCE * units_per_metre)
    animate(camera, "rotation_euler", frames, angles, TURN_TOLERANCE)
    animate(lens, "lens", frames, lenses, LENS_TOLERANCE * min(lenses))
    animate(focus, "location", frames, targets, FOCUS_TOLERANCE * max(min(depths), units_per_metre))
    camera[SEAL] = seal_of(camera)


def settings_of(thing: bpy.types.bpy_struct, keyed: Sequence[str] = ()) -> Iterator[object]:
    for field in thing.bl_rna.properties:
        if field.identifier.startswith(UNSEALED) or field.identifier in keyed:
            continue
        value = getattr(thing, field.identifier)
        if field.type == "COLLECTION":
            yield len(value) or None
        elif field.type == "POINTER":
            yield value.name if isinstance(value, bpy.types.Object) else None
        elif not field.is_readonly:
            yield value[:] if getattr(field, "is_array", False) else value


def state_of(owner: bpy.types.ID) -> Iterator[object]:
    curves = curves_of(owner)
    keyed = {(curve.data_path, curve.array_index) for curve in curves}
    paths = sorted({path for path, _ in keyed})
    yield from settings_of(owner, paths)
    for path in paths:
        value: Any = getattr(owner, path, None)
        if hasattr(value, "__len__"):
            yield [part for index, part in enumerate(value) if (path, index) not in keyed]
    if animation := owner.animation_data:
        yield len(animation.drivers), len(animation.nla_tracks), animation.action_influence
    yield sorted(filter(lambda key: not key.startswith(UNSEALED), owner.keys()))
    for curve in curves:
        yield curve.data_path, curve.array_index, curve.mute, curve.extrapolation, len(curve.modifiers)
        yield [(*key.co, *key.handle_left, *key.handle_right, key.interpolation) for key in curve.keyframe_points]


def seal_of(camera: bpy.types.Object) -> str:
    focus = focus_of(camera)
    state = [*state_of(camera), *state_of(camera.data), *settings_of(camera.data.dof), camera.data.users]
    state += state_of(focus) if focus else ()
    return hashlib.sha256(repr([each for each in state if each is not None]).encode()).hexdigest()


def is_hand_edited(camera: bpy.types.Object) -> bool:
    """Whether the camera is the artist's own, or has been changed since it was baked. Its marker does not count."""
    return SEAL not in camera or camera[SEAL] != seal_of(camera)


def remove_unless_wanted(camera: bpy.types.Object, scene: bpy.types.Scene) -> None:
    """Deletes a camera that is as it was baked, unless something else in the file refers to it."""
    if is_hand_edited(camera):
        return
    pieces = [piece for piece in (camera, focus_of(camera), camera.data) if piece]
    users = set().union(*bpy.data.user_map(subset=pieces).values()) - {*pieces, scene, collection_in(scene)}
    if not users and all(marker.camera != camera for marker in scene.timeline_markers):
        for piece in pieces:
            clear(piece)
        bpy.data.batch_remove(pieces)
