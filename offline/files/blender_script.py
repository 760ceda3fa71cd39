"""Adds a film by Auteur to the scene that is open in Blender: one camera a shot, each bound to a timeline marker.
It also adds a stand-in for each actor of the take that has no object of its name.

Open this file in Blender's text editor and press Run Script. Running it again replaces the cameras, markers and
stand-ins that you have not edited.
"""

import hashlib
import json
import math
from collections.abc import Iterator, Sequence
from typing import Any

import bpy  # type: ignore[import]
from mathutils import Matrix, Quaternion  # type: ignore[import]

MARK = "auteur"  # The custom property by which this script knows its own work. On a camera, it is the first name.
FIGURE = "auteur_figure"  # On a stand-in, this custom property is the name of its actor.
SPAN, SEAL = "auteur_span", "auteur_seal"  # A camera's first and last times, and a digest of it as it was made.
# These properties change without an edit, or follow from others.
UNSEALED = ("rna_type", "tag", "select", "matrix_", "angle", "dimensions", "auteur")
SENSOR_HEIGHT = 24.0  # mm.
FRAME_SLACK = 1e-3  # A cut this near to a frame is on it.
Y_UP_TO_Z_UP = Quaternion((1, 0, 0), math.pi / 2)

Key = Sequence[float]  # time, x, y, z, qx, qy, qz, qw, fov_y, as in the camera track.
Part = tuple[Sequence[float], Sequence[Sequence[float]], Sequence[int]]  # A colour, vertices, and triangles' corners.
Curve = tuple[Sequence[float], Sequence[float]]  # Times, and all the numbers of their values, end to end.
# A name in JSON, the parts of the trunk and of the head, the neck's place, and four curves: the location, rotation and
# scale, and the head's rotation.
StandIn = tuple[str, Sequence[Part], Sequence[Part], Sequence[float], Sequence[Curve]]


def settings_of(thing: Any, driven: Sequence[str] = ()) -> Iterator[object]:  # noqa: ANN401
    for field in thing.bl_rna.properties:
        if field.identifier.startswith(UNSEALED) or field.identifier in driven:
            continue
        value = getattr(thing, field.identifier)
        if field.type == "COLLECTION":
            yield len(value)
        elif not field.is_readonly:
            yield bool(value) if field.type == "POINTER" else value[:] if getattr(field, "is_array", False) else value


def state_of(owner: Any) -> Iterator[object]:  # noqa: ANN401
    animation = owner.animation_data
    action = animation.action if animation else None
    if hasattr(action, "layers"):  # From Blender 4.4.
        bags = [bag for layer in action.layers for strip in layer.strips for bag in strip.channelbags]
        curves = [curve for bag in bags for curve in bag.fcurves]
    else:
        curves = list(action.fcurves) if action else []
    yield from settings_of(owner, [curve.data_path for curve in curves])
    yield from settings_of(animation) if animation else ()
    yield sorted(set(owner.keys()) - {MARK, FIGURE, SPAN, SEAL, "cycles"})
    for curve in curves:
        yield curve.data_path, curve.mute, curve.extrapolation, len(curve.modifiers)
        yield [(*point.co, point.interpolation) for point in curve.keyframe_points]


def seal_of(camera: Any, scene: Any) -> str:  # noqa: ANN401
    markers = [(marker.name, marker.frame) for marker in scene.timeline_markers if marker.camera == camera]
    state = [*state_of(camera), *state_of(camera.data), *settings_of(camera.data.dof), markers]
    return hashlib.sha256(repr(state).encode()).hexdigest()


def remove_unedited(scene: Any, spans: Sequence[str]) -> set[str]:  # noqa: ANN401
    """Returns the spans of the cameras that stay. One whose span is not among `spans` loses its marker."""
    cameras = [thing for thing in scene.objects if thing.type == "CAMERA" and MARK in thing]
    users = bpy.data.user_map(subset=cameras, value_types={"OBJECT"})
    kept = set()
    for camera in cameras:
        edited = bool(users[camera]) or camera.get(SEAL) != seal_of(camera, scene)
        bound = [marker for marker in scene.timeline_markers if marker.camera == camera]
        if edited and camera.get(SPAN) in spans and bound:
            kept.add(camera[SPAN])
        else:
            for marker in [marker for marker in bound if marker.name == camera[MARK]]:
                scene.timeline_markers.remove(marker)
        if edited:
            print(f"Auteur kept the edited camera {camera.name}.")
            continue
        actions = [owner.animation_data.action for owner in (camera, camera.data) if owner.animation_data]
        leftovers = [camera.data, *actions]
        bpy.data.objects.remove(camera)
        for thing in leftovers:
            if thing.users == 0:
                bpy.data.batch_remove([thing])
    return kept


def collection_in(scene: Any) -> Any:  # noqa: ANN401
    for collection in scene.collection.children_recursive:
        if collection.get(MARK):
            return collection
    collection = bpy.data.collections.new("Auteur")
    collection[MARK] = True
    scene.collection.children.link(collection)
    return collection


def animate(
    owner: Any,  # noqa: ANN401
    path: str,
    frames: Sequence[float],
    values: Sequence[Sequence[float]],
    interpolation: str = "LINEAR",
) -> None:
    setattr(owner, path, values[0] if len(values[0]) > 1 else values[0][0])
    if all(value == values[0] for value in values):
        return
    animation = owner.animation_data or owner.animation_data_create()
    if not animation.action:
        animation.action = bpy.data.actions.new(owner.name)
    for index, column in enumerate(zip(*values, strict=True)):
        if hasattr(animation.action, "fcurve_ensure_for_datablock"):  # From Blender 4.4.
            curve = animation.action.fcurve_ensure_for_datablock(owner, path, index=index)
        else:
            curve = animation.action.fcurves.new(path, index=index)
        curve.keyframe_points.add(len(frames))
        for point, frame, value in zip(curve.keyframe_points, frames, column, strict=True):
            point.co = frame, value
            point.interpolation = interpolation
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


def airing(shots: Sequence[tuple[str, Sequence[Key]]], fps: float) -> dict[int, int]:
    """Gives the frame at which each shot comes on air, by its index. A frame shows the last shot to have begun. Of
    several shots of one moment, only the first is on air."""
    by_frame, reached = {}, -math.inf
    for index, (_, keys) in enumerate(shots):
        if times := [key[0] for key in keys if key[0] > reached]:
            by_frame[math.ceil(times[0] * fps - FRAME_SLACK)] = index
            reached = times[-1]
    return {index: frame for frame, index in by_frame.items()}


def add_film(near: float, far: float, shots: Sequence[tuple[str, Sequence[Key]]]) -> None:
    """Each shot is its name, in JSON, and its keys. Time 0 is frame 0, as in Blender's glTF importer."""
    scene = bpy.context.scene
    fps = scene.render.fps / scene.render.fps_base
    spans = [f"{keys[0][0]} {keys[-1][0]} {json.loads(name) if len(keys) == 1 else ''}" for name, keys in shots]
    kept = remove_unedited(scene, spans)
    collection = collection_in(scene)
    on_air = airing(shots, fps)
    for index, (name, keys) in enumerate(shots):
        if spans[index] in kept:
            continue
        camera = make_camera(json.loads(name), keys, fps)
        camera.data.clip_start, camera.data.clip_end = near, far
        collection.objects.link(camera)
        if index in on_air:
            scene.timeline_markers.new(camera.name, frame=on_air[index]).camera = camera
        camera[SPAN], camera[SEAL] = spans[index], seal_of(camera, scene)
    scene.frame_set(scene.frame_current)


def make_figure(name: str, parts: Sequence[Part]) -> Any:  # noqa: ANN401
    mesh = bpy.data.meshes.new(name)
    vertices: list[Sequence[float]] = []
    triangles, slots = [], []
    for slot, (colour, corners, indices) in enumerate(parts):
        mesh.materials.append(bpy.data.materials.new(name))
        mesh.materials[slot].diffuse_color = (*colour, 1)
        triangles += [[len(vertices) + index for index in indices[i : i + 3]] for i in range(0, len(indices), 3)]
        slots += [slot] * (len(indices) // 3)
        vertices += corners
    mesh.from_pydata(vertices, [], triangles)
    mesh.polygons.foreach_set("material_index", slots)
    figure = bpy.data.objects.new(name, mesh)
    figure.rotation_mode = "QUATERNION"
    return figure


def play(figure: Any, path: str, curve: Curve, fps: float) -> None:  # noqa: ANN401
    times, numbers = curve
    width = len(numbers) // len(times)
    values = [numbers[i : i + width] for i in range(0, len(numbers), width)]
    if path == "rotation_quaternion":
        values = [(value[3], *value[:3]) for value in values]
    animate(figure, path, [time * fps for time in times], values, "CONSTANT" if path == "scale" else "LINEAR")


def seal_of_figure(figure: Any) -> str:  # noqa: ANN401
    state = [
        (
            *state_of(piece),
            [vertex.co[:] for vertex in piece.data.vertices],
            [material and material.diffuse_color[:] for material in piece.data.materials],
        )
        for piece in (figure, *figure.children)
    ]
    return hashlib.sha256(repr(state).encode()).hexdigest()


def remove_unedited_stand_ins(scene: Any) -> None:  # noqa: ANN401
    for figure in [thing for thing in scene.objects if FIGURE in thing]:
        pieces = [figure, *figure.children]
        users = bpy.data.user_map(subset=pieces, value_types={"OBJECT"})
        is_borrowed = any(user not in pieces for found in users.values() for user in found)
        if is_borrowed or any(piece.type != "MESH" for piece in pieces) or figure.get(SEAL) != seal_of_figure(figure):
            print(f"Auteur kept the edited stand-in {figure.name}.")
            continue
        leftovers = [piece.data for piece in pieces]
        leftovers += [piece.animation_data.action for piece in pieces if piece.animation_data]
        leftovers += [material for piece in pieces for material in piece.data.materials]
        bpy.data.batch_remove(pieces)
        for thing in leftovers:
            if thing.users == 0:
                bpy.data.batch_remove([thing])


def add_stand_ins(scale: float, quarter_turns: int, stand_ins: Sequence[StandIn]) -> None:
    """The stand-ins are in metres with Y up. They are scaled, and turned about X, to fit the scene."""
    scene = bpy.context.scene
    fps = scene.render.fps / scene.render.fps_base
    remove_unedited_stand_ins(scene)
    taken = {thing.get(FIGURE, thing.name) for thing in scene.objects}
    space = Matrix.Rotation(quarter_turns * math.pi / 2, 4, "X") @ Matrix.Scale(scale, 4)
    for quoted, trunk, head, neck, (location, rotation, size, head_rotation) in stand_ins:
        if (name := json.loads(quoted)) in taken:
            continue
        figure = make_figure(name, trunk)
        figure.parent, figure.matrix_parent_inverse = stage_in(scene), space
        for path, curve in (("location", location), ("rotation_quaternion", rotation), ("scale", size)):
            play(figure, path, curve, fps)
        collection_in(scene).objects.link(figure)
        if head:
            skull = make_figure(f"{name} head", head)
            skull.parent, skull.location = figure, neck
            play(skull, "rotation_quaternion", head_rotation, fps)
            collection_in(scene).objects.link(skull)
        figure[FIGURE] = name
        figure[SEAL] = seal_of_figure(figure)
    scene.frame_set(scene.frame_current)


def stage_in(scene: Any) -> Any:  # noqa: ANN401
    """Returns the empty object that is the parent of every stand-in."""
    for thing in scene.objects:
        if thing.type == "EMPTY" and MARK in thing:
            return thing
    stage = bpy.data.objects.new("Auteur stand-ins", None)
    stage[MARK] = True
    collection_in(scene).objects.link(stage)
    return stage
