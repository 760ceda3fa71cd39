"""The level, as the camera sees it."""

import ctypes
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Self

from . import _c as c
from . import _core
from ._classes import MeshWorldCalls
from ._convert import flag, instance, whole
from ._errors import BadValueError
from ._library import Handle, check
from ._mesh import Mesh
from ._values import Hit, Vec3, vec3

__all__ = ["MeshWorld", "World"]


class World(ABC):
    """Subclass it over your own physics. A query meets the surfaces that share a bit with its mask.

    Surfaces are two-sided, and may move between updates. Leave the actors out: the Stage has those.
    """

    def blocked(self, from_: Vec3, to: Vec3, mask: int, /) -> bool:
        """Whether a surface lies between the two points. By default, it asks `raycast`."""
        length = math.dist(from_, to)
        along = ((end - start) / length for start, end in zip(from_, to, strict=True))
        return length > 0 and self.raycast(from_, Vec3._make(along), length, mask) is not None

    @abstractmethod
    def raycast(self, from_: Vec3, direction: Vec3, length: float, mask: int, /) -> Hit | None:
        """The first surface within `length` along the unit vector `direction`."""

    @abstractmethod
    def overlaps(self, centre: Vec3, radius: float, mask: int, /) -> bool:
        """Whether a surface touches the sphere."""

    def _on_blocked(self, from_: Vec3, to: Vec3, mask: int) -> bool:
        return flag(self.blocked(Vec3._make(from_), Vec3._make(to), mask), "the result of World.blocked")

    def _on_raycast(self, from_: Vec3, direction: Vec3, length: float, mask: int) -> tuple[float, Vec3, int] | None:
        hit, where = self.raycast(Vec3._make(from_), Vec3._make(direction), length, mask), "the result of World.raycast"
        if hit is None:
            return None
        distance, normal = instance(hit, Hit, where).distance, vec3(hit.normal, where)
        if not (distance >= 0 and math.isfinite(distance + sum(normal))):
            raise BadValueError(f"{where}: a hit must be finite, and its distance 0 or more")
        return distance, normal, whole(hit.object, ctypes.c_uint64, where)

    def _on_overlaps(self, centre: Vec3, radius: float, mask: int) -> bool:
        return flag(self.overlaps(Vec3._make(centre), radius, mask), "the result of World.overlaps")


class MeshWorld(MeshWorldCalls, World):
    """A level of triangles, and a set of moving instances. Threads may query one while none changes it."""

    def __init__(self, meshes: Mesh | Iterable[Mesh] = ()) -> None:
        super().__init__()
        self.set_level(meshes)

    def __copy__(self) -> Self:
        """A copy is cheap: it shares the level, and has its own instances."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self))
        MeshWorldCalls.__init__(twin)
        twin.copy_from(self)
        return twin

    copy = __copy__

    def set_level(self, meshes: Mesh | Iterable[Mesh]) -> None:
        """Replaces the level. It keeps its precision however far it lies from the origin."""
        super().set_level([meshes] if isinstance(meshes, Mesh) else meshes)


def lend_world(world: World) -> Handle:
    """What the camera queries: the triangles themselves, unless Python has a say. The caller keeps `world` alive."""
    if isinstance(world, MeshWorld) and not world._overrides("blocked", "raycast", "overlaps"):
        return world._handle
    user = id(instance(world, World, "world"))
    raw = c.auteur_world_def(ctypes.sizeof(c.auteur_world_def), user, *_core.world_callbacks)
    handle = Handle().own(c.auteur_world_destroy)
    check(c.auteur_world_create(raw, ctypes.byref(handle)))
    return handle
