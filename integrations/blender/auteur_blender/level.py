"""The set, as the camera meets it: all that is rendered and is no part of an actor."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from .anatomy import carried
from .cast import may_move
from .changes import own_work
from .library import auteur


def rendered_layers(layer: bpy.types.LayerCollection) -> Iterator[bpy.types.LayerCollection]:
    if not layer.exclude and not layer.collection.hide_render:
        yield layer
        for child in layer.children:
            yield from rendered_layers(child)


def rendered_objects(root: bpy.types.LayerCollection) -> set[bpy.types.Object]:
    return {thing for layer in rendered_layers(root) for thing in layer.collection.objects if not thing.hide_render}


@contextmanager
def revealed(context: bpy.types.Context) -> Iterator[None]:
    """Blender leaves out what the viewport hides, such as a ceiling, so that is shown while the scene is read."""
    root = context.view_layer.layer_collection
    layers, things = list(rendered_layers(root)), rendered_objects(root)
    disabled = [each for each in (*layers, *(layer.collection for layer in layers), *things) if each.hide_viewport]
    hidden = [thing for thing in things if thing.hide_get()]

    def hide(state: bool) -> None:
        with own_work(context):
            for each in disabled:
                each.hide_viewport = state
            for thing in hidden:
                thing.hide_set(state)

    hide(False)
    try:
        yield
    finally:
        hide(True)


def triangles_of(mesh: bpy.types.Mesh) -> tuple[Any, Any]:
    vertices, corners = np.empty(3 * len(mesh.vertices), np.float32), np.empty(3 * len(mesh.loop_triangles), np.int32)
    mesh.vertices.foreach_get("co", vertices)
    mesh.loop_triangles.foreach_get("vertices", corners)
    return vertices.reshape(-1, 3), corners


def is_carried(thing: bpy.types.Object | None) -> bool:
    return thing is not None and (may_move(thing) or is_carried(thing.parent))


def pose_of(matrix: Matrix) -> Any:
    place, turn, _ = matrix.decompose()
    return auteur.Pose(place[:], (turn.x, turn.y, turn.z, turn.w))


def commonest(matrices: list[Matrix]) -> Matrix:
    _, firsts, counts = np.unique(np.array(matrices).round(3) + 0.0, axis=0, return_index=True, return_counts=True)
    return matrices[firsts[counts == counts.max()].min()]


class Level:
    """It has its shape at the frame that it is made on. Objects that move, such as doors, move whole.

    `world` is as it was at the frame that it was last moved to. `usual` never changes, and has each object where it
    spends the most time.
    """

    def __init__(self, context: bpy.types.Context, left_out: set[bpy.types.Object]) -> None:
        shown = rendered_objects(context.view_layer.layer_collection) - left_out
        self._digest = hashlib.sha256()
        self._meshes: dict[str, list[tuple[Any, Any]]] = {}
        self._paths: dict[str, dict[int, Matrix]] = {}
        self._movers: dict[str, bpy.types.Object] = {}
        self._instances: dict[str, Any] = {}
        # Blender lists the surface of a curve, a text or a set of nodes as an instance of a mesh.
        for each in context.evaluated_depsgraph_get().object_instances:
            owner = (each.parent if each.is_instance else each.object).original
            if owner in shown and each.object.type == "MESH" and each.show_self and each.object.data.polygons:
                vertices, corners = triangles_of(each.object.data)
                self._meshes.setdefault(owner.name, []).append((carried(each.matrix_world, vertices), corners))
                if is_carried(owner):
                    self._paths[owner.name], self._movers[owner.name] = {}, owner
        self.world = self.usual = auteur.MeshWorld()

    def note_frame(self, depsgraph: bpy.types.Depsgraph, frame: int) -> None:
        for name, path in self._paths.items():
            path[frame] = self._movers[name].evaluated_get(depsgraph).matrix_world.copy()

    def finish(self) -> str:
        """Builds the world once every frame has been noted, and returns a digest of it."""
        still = []
        for name, meshes in sorted(self._meshes.items()):
            matrices = list(self._paths.get(name, {}).values())
            for array in (*(array for mesh in meshes for array in mesh), np.array(matrices)):
                self._digest.update(array.round(3).tobytes())
            if all(matrix == matrices[0] for matrix in matrices):
                still += [auteur.Mesh(*mesh) for mesh in meshes]
                continue
            place, turn, _ = matrices[0].decompose()
            to_own = Matrix.LocRotScale(place, turn, None).inverted()
            starts = np.cumsum([0, *(len(vertices) for vertices, _ in meshes)])
            whole = auteur.Mesh(
                carried(to_own, np.concatenate([vertices for vertices, _ in meshes])),
                np.concatenate([corners + start for (_, corners), start in zip(meshes, starts, strict=False)]),
            )
            self._instances[name] = self.world.add_instance(whole, pose_of(commonest(matrices)))
        self.world.set_level(still)
        self.usual = self.world.copy()
        self._meshes.clear()
        self._movers.clear()
        return self._digest.hexdigest()

    @property
    def moves(self) -> bool:
        return bool(self._instances)

    def at(self, frame: int) -> Any:
        """A world that stays as it is at this frame."""
        self.move_to(frame)
        return self.world.copy()

    def move_to(self, frame: int) -> None:
        for name, instance in self._instances.items():
            if frame in self._paths[name]:
                self.world.move_instance(instance, pose_of(self._paths[name][frame]))
