"""Triangles from NumPy arrays."""

import ctypes
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _c as c
from ._convert import instance, whole
from ._errors import BadValueError
from ._library import default_of
from ._values import solid

__all__ = ["Mesh"]


@dataclass(slots=True, eq=False)
class Mesh:
    """Triangles to copy into a MeshWorld: vertices of shape (n, 3), and indices of shape (m, 3) or (3m,)."""

    vertices: ArrayLike
    indices: ArrayLike
    mask: int = solid
    object: int = 0


def real_array(given: ArrayLike, name: str) -> NDArray[Any]:
    try:
        array = np.asarray(given)
    except ValueError as error:
        raise BadValueError(f"the rows of {name} must be of one length") from error
    if array.dtype.kind not in "iuf":
        raise TypeError(f"{name} must be real numbers, not {array.dtype}")
    return array


def pack_mesh(mesh: Mesh, where: str) -> c.auteur_mesh:
    instance(mesh, Mesh, where)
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
    raw: c.auteur_mesh = default_of(c.auteur_mesh, c.auteur_mesh_default)
    raw.mask, raw.object = whole(mesh.mask, ctypes.c_uint32, where), whole(mesh.object, ctypes.c_uint64, where)
    # These are copies, which no other thread can change while the level is built. The struct keeps them alive.
    vertices, indices = raw.arrays = vertices.astype(np.float64, order="C"), indices.astype(np.uint32, order="C")
    raw.vertices, raw.vertex_count = vertices.ctypes.data_as(ctypes.POINTER(c.auteur_vec3)), len(vertices)
    raw.indices, raw.index_count = indices.ctypes.data, indices.size
    return raw
