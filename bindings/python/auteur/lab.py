"""The lab's problems, as functions to minimise: `scipy.optimize.dual_annealing(problem, problem.bounds)`."""

import operator
from ctypes import c_int32, c_uint64
from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._convert import whole
from ._errors import BadValueError
from ._mesh import real_array
from ._values import Body

__all__ = ["OcclusionProblem", "Problem", "TrackingProblem", "occlusion_names", "tracking_names"]

tracking_names: Final = tuple(_core.tracking_names)
occlusion_names: Final = tuple(_core.occlusion_names)

_DECIMALS = 5  # That the bounds were written with, which a float does not hold.
_MOST_FRAMES = 3600


def _rounded(ranges: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(round(low, _DECIMALS), round(high, _DECIMALS)) for low, high in ranges]


class Problem:
    """Calling it gives 1 less the fitness. Threads may share one, and it can be pickled for other processes."""

    name: str
    bounds: list[tuple[float, float]]
    """The least and the greatest value of each number of a camera."""
    _native: _core.Tracking | _core.Occlusion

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
        cameras[3:4] -= 360 * np.round(cameras[3:4] / 360)  # A yaw, if there is one, goes round and does not stop.
        rows = np.clip(cameras.T, [low for low, _ in self.bounds], [high for _, high in self.bounds])
        fitness = np.frombuffer(self._native.fitness(rows.tobytes())).copy()
        return float(fitness[0]) if cameras.ndim == 1 else fitness

    def subjects(self) -> list[Body]:
        return [Body(*numbers) for numbers in self._native.subjects()]


class TrackingProblem(Problem):
    """One of `tracking_names`, with the subjects of that run of `auteur lab tracking`.

    A camera is (x, y, z, yaw, pitch), in metres and degrees. Yaw 0 looks along +Z, and 90 along +X.
    """

    _native: _core.Tracking

    def __init__(self, name: str, seed: int = 0, run: int = 0) -> None:
        if name not in tracking_names:
            raise BadValueError(f"there is no problem {name!r}; give one of tracking_names, such as 'house-size-2'")
        if run < 0:
            raise BadValueError(f"run is {run}; give 0 or more")
        self.name, self._seed, self._run, self._frames = name, seed, run, 0
        self._native = _core.Tracking(name, whole(seed, c_uint64, "seed"), whole(run, c_int32, "run"))
        self.bounds = [*_rounded(self._native.bounds()), (-180.0, 180.0), (-90.0, 90.0)]

    def __repr__(self) -> str:
        return f"TrackingProblem({self.name!r}, seed={self._seed}, run={self._run})"

    def __reduce__(self) -> tuple[Any, ...]:
        return TrackingProblem, (self.name, self._seed, self._run), self._frames

    def __setstate__(self, frames: int) -> None:
        self._native.step(frames)
        self._frames = frames

    def step(self, frames: int = 1) -> None:
        """Lets the subjects wander for 0 to 3,600 frames of 1/60 s. Nothing moves otherwise."""
        if not 0 <= operator.index(frames) <= _MOST_FRAMES:
            raise BadValueError(f"frames is {frames}; give from 0 to {_MOST_FRAMES}")
        self._native.step(frames)
        self._frames += frames


class OcclusionProblem(Problem):
    """One of `occlusion_names`: to see three subjects at once, as in `auteur lab occlusion`. A camera is (x, y, z)."""

    def __init__(self, name: str) -> None:
        if name not in occlusion_names:
            raise BadValueError(f"there is no scene {name!r}; give one of {', '.join(occlusion_names)}")
        self.name = name
        self._native = _core.Occlusion(occlusion_names.index(name))
        self.bounds = _rounded(self._native.bounds())

    def __repr__(self) -> str:
        return f"OcclusionProblem({self.name!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return OcclusionProblem, (self.name,)
