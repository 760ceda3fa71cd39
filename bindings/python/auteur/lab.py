"""The lab's problems, as functions to minimise: `scipy.optimize.dual_annealing(problem, problem.bounds)`."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errors import BadValueError
from ._space import Box
from ._stage import Body
from ._world import real_array

__all__ = ["OcclusionProblem", "Problem", "TrackingProblem", "occlusion_names", "tracking_names"]

tracking_names: Final = tuple(_core.tracking_names())
occlusion_names: Final = tuple(_core.occlusion_names())

_DECIMALS = 5  # That the bounds were written with, which a float does not hold.
_MOST_FRAMES = 3600


def _ranges(box: Box) -> list[tuple[float, float]]:
    return [(round(low, _DECIMALS), round(high, _DECIMALS)) for low, high in zip(box.min, box.max, strict=True)]


class Problem(ABC):
    """Calling it gives 1 less the fitness. Threads may share one, and it can be pickled for other processes."""

    name: str
    bounds: list[tuple[float, float]]
    """The least and the greatest value of each number of a camera."""

    def __call__(self, x: ArrayLike) -> Any:  # noqa: ANN401
        return 1 - self.fitness(x)

    def fitness(self, x: ArrayLike) -> Any:  # noqa: ANN401
        """From 0 to 1 (best). One camera gives a float, and an array with a camera in each column gives an array.

        A camera that is out of bounds is scored at the nearest place in them.
        """
        cameras = real_array(x, "the cameras").astype(np.float64)
        count = len(self.bounds)
        if cameras.ndim > 2 or cameras.shape[:1] != (count,):
            raise BadValueError(f"the cameras have shape {cameras.shape}; give ({count},) or ({count}, n)")
        if not np.isfinite(cameras).all():
            raise BadValueError("a camera's numbers must be finite")
        fitness = np.frombuffer(self._score(cameras.T)).copy()
        return float(fitness[0]) if cameras.ndim == 1 else fitness

    @abstractmethod
    def subjects(self) -> list[Body]: ...

    @abstractmethod
    def _score(self, rows: NDArray[np.float64]) -> bytes: ...

    def _within_bounds(self, rows: NDArray[np.float64]) -> bytes:
        low, high = zip(*self.bounds, strict=True)
        return np.minimum(np.maximum(rows, low), high).tobytes()


class TrackingProblem(Problem):
    """One of `tracking_names`, with the subjects of that run of `auteur lab tracking`.

    A camera is (x, y, z, yaw, pitch), in metres and degrees. Yaw 0 looks along +Z, and 90 along +X.
    """

    def __init__(self, name: str, seed: int = 0, run: int = 0) -> None:
        if name not in tracking_names:
            raise BadValueError(f"there is no problem {name!r}; give one of tracking_names, such as 'house-size-2'")
        if run < 0:
            raise BadValueError(f"run is {run}; give 0 or more")
        self.name, self._seed, self._run, self._frames = name, seed, run, 0
        self._handle, box = _core.tracking(name, seed, run)
        self.bounds = [*_ranges(box), (-180.0, 180.0), (-90.0, 90.0)]

    def __repr__(self) -> str:
        return f"TrackingProblem({self.name!r}, seed={self._seed}, run={self._run})"

    def __reduce__(self) -> tuple[Any, ...]:
        return TrackingProblem, (self.name, self._seed, self._run), self._frames

    def __setstate__(self, frames: int) -> None:
        _core.tracking_step(self._handle, frames)
        self._frames = frames

    def step(self, frames: int = 1) -> None:
        """Lets the subjects wander for 0 to 3,600 frames of 1/60 s. Nothing moves otherwise."""
        if not 0 <= operator.index(frames) <= _MOST_FRAMES:
            raise BadValueError(f"frames is {frames}; give from 0 to {_MOST_FRAMES}")
        _core.tracking_step(self._handle, frames)
        self._frames += frames

    def subjects(self) -> list[Body]:
        return _core.tracking_subjects(self._handle)

    def _score(self, rows: NDArray[np.float64]) -> bytes:
        yaw = rows[..., 3]
        yaw -= 360 * np.round(yaw / 360)
        return _core.tracking_fitness(self._handle, self._within_bounds(rows))


class OcclusionProblem(Problem):
    """One of `occlusion_names`: to see three subjects at once, as in `auteur lab occlusion`. A camera is (x, y, z)."""

    def __init__(self, name: str) -> None:
        if name not in occlusion_names:
            raise BadValueError(f"there is no scene {name!r}; give one of {', '.join(occlusion_names)}")
        self.name = name
        self._handle, box = _core.occlusion(occlusion_names.index(name))
        self.bounds = _ranges(box)

    def __repr__(self) -> str:
        return f"OcclusionProblem({self.name!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return OcclusionProblem, (self.name,)

    def subjects(self) -> list[Body]:
        return _core.occlusion_subjects(occlusion_names.index(self.name))

    def _score(self, rows: NDArray[np.float64]) -> bytes:
        return _core.occlusion_fitness(self._handle, self._within_bounds(rows))
