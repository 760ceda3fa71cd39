"""The level, as the camera sees it."""

from __future__ import annotations

import copy
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Final, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import BadValueError
from ._native import Native
from ._space import ORIGIN, Pose, Vec3, Vector, vec3

blocks_view: Final = 1
"""Foliage has only this bit."""
blocks_camera: Final = 2
"""Glass has only this bit."""
solid: Final = blocks_view | blocks_camera


@dataclass(slots=True, init=False)
class Hit:
    """`normal` has unit length, to either side. `object` is your own number for what was hit."""

    distance: float
    normal: Vec3
    object: int

    def __init__(self, distance: float = 0, normal: Vector = ORIGIN, object: int = 0) -> None:
        self.distance, self.normal, self.object = distance, vec3(normal), object


class World(ABC):
    """Subclass it over your own physics. A query meets the surfaces that share a bit with its mask.

    Surfaces are two-sided, and may move between updates. Leave the actors out: the Stage has those.
    """

    def blocked(self, from_: Vec3, to: Vec3, mask: int, /) -> bool:
        """Whether a surface lies between the two points. By default, it asks `raycast`."""
        length = math.dist(from_, to)
        if length == 0:
            return False
        direction = Vec3(*((end - start) / length for start, end in zip(from_, to, strict=True)))
        return self.raycast(from_, direction, length, mask) is not None

    @abstractmethod
    def raycast(self, from_: Vec3, direction: Vec3, length: float, mask: int, /) -> Hit | None:
        """The first surface within `length` along the unit vector `direction`."""

    @abstractmethod
    def overlaps(self, centre: Vec3, radius: float, mask: int, /) -> bool:
        """Whether a surface touches the sphere."""


@dataclass(slots=True, eq=False)
class Mesh:
    """Triangles to copy into a MeshWorld: vertices of shape (n, 3), and indices of shape (m, 3) or (3m,)."""

    vertices: ArrayLike
    indices: ArrayLike
    mask: int = solid
    object: int = 0


@dataclass(frozen=True, slots=True)
class InstanceId:
    """Names a moving instance of one MeshWorld and of its later copies."""

    index: int = 0
    generation: int = 0


def real_array(given: ArrayLike, name: str) -> NDArray[Any]:
    try:
        array = np.asarray(given)
    except ValueError as error:
        raise BadValueError(f"the rows of {name} must be of one length") from error
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must be real numbers, not {array.dtype}")
    return array


def packed(mesh: Mesh) -> tuple[bytes, bytes, int, int]:
    if not isinstance(mesh, Mesh):
        raise TypeError(f"expected Mesh, not {type(mesh).__name__}")
    vertices, indices = real_array(mesh.vertices, "the vertices"), real_array(mesh.indices, "the indices")
    if vertices.shape != (0,) and vertices.shape[1:] != (3,):
        raise BadValueError(f"the vertices have shape {vertices.shape}; give (n, 3)")
    if indices.shape[1:] != (3,) and (indices.ndim != 1 or indices.size % 3 != 0):
        raise BadValueError(f"the indices have shape {indices.shape}; give (m, 3), or a flat list of 3m")
    if indices.size > 0:
        if indices.dtype.kind == "f":
            raise TypeError(f"the indices must be integers, not {indices.dtype}")
        for index in int(indices.min()), int(indices.max()):
            if not 0 <= index < len(vertices):
                raise BadValueError(f"the index {index} is not that of one of the {len(vertices)} vertices")
    return vertices.astype(np.float64).tobytes(), indices.astype(np.uint32).tobytes(), mesh.mask, mesh.object


class MeshWorld(World, Native):
    """A level of triangles, and a set of moving instances. Threads may query one while none changes it."""

    def __init__(self, meshes: Mesh | Iterable[Mesh] = ()) -> None:
        self._handle = _core.mesh_world()
        self.set_level(meshes)

    def __copy__(self) -> Self:
        """A copy is cheap: it shares the level, and has its own instances."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _handle=_core.mesh_world_copy(self._handle))
        return twin

    def copy(self) -> Self:
        return copy.copy(self)

    def set_level(self, meshes: Mesh | Iterable[Mesh]) -> None:
        """Replaces the level. It keeps its precision however far it lies from the origin."""
        listed = [meshes] if isinstance(meshes, Mesh) else meshes
        _core.mesh_world_set_level(self._handle, [packed(mesh) for mesh in listed])

    def add_instance(self, mesh: Mesh, pose: Pose) -> InstanceId:
        """Adds a mesh that can move, with vertices in its own space. Put what never moves in the level."""
        return _core.mesh_world_add_instance(self._handle, packed(mesh), pose)

    def move_instance(self, id: InstanceId, pose: Pose) -> None:
        _core.mesh_world_move_instance(self._handle, id, pose)

    def remove_instance(self, id: InstanceId) -> None:
        _core.mesh_world_remove_instance(self._handle, id)

    def blocked(self, from_: Vector, to: Vector, mask: int = solid) -> bool:
        return _core.mesh_world_blocked(self._handle, from_, to, mask)

    def raycast(self, from_: Vector, direction: Vector, length: float = math.inf, mask: int = solid) -> Hit | None:
        return _core.mesh_world_raycast(self._handle, from_, direction, length, mask)

    def overlaps(self, centre: Vector, radius: float, mask: int = solid) -> bool:
        return _core.mesh_world_overlaps(self._handle, centre, radius, mask)


def level_of(world: World) -> object:
    """What the camera queries: the triangles themselves, unless Python has a say in the answers."""
    if not isinstance(world, World):
        raise TypeError(f"expected World, not {type(world).__name__}")
    if isinstance(world, MeshWorld) and not world._overrides(MeshWorld, "blocked", "raycast", "overlaps"):
        return world._handle
    return world
