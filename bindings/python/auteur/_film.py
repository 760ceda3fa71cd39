"""The whole job of `auteur film`."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import InputError

__all__ = ["Film", "film"]

File: TypeAlias = str | os.PathLike[str]

CHOICES = {"up": ("y", "z"), "axes": ("gltf", "unity", "unreal", "godot", "blender")}
REPEATABLE = ("with_", "output", "ignore", "actor", "animation", "note")


@dataclass(slots=True, eq=False)
class Film:
    """A row for each frame: seconds, (x, y, z), a quaternion (x, y, z, w), degrees, and whether it follows a cut."""

    time: NDArray[np.float64] = field(repr=False)
    position: NDArray[np.float64] = field(repr=False)
    rotation: NDArray[np.float64] = field(repr=False)
    fov_y: NDArray[np.float64] = field(repr=False)
    cut: NDArray[np.bool_] = field(repr=False)
    report: dict[str, Any] = field(repr=False)
    """What `--report` writes."""
    summary: str
    """What the command prints, with any warnings."""


def film(
    scene: File,
    *,
    take: File | None = None,
    subject: str | None = None,
    with_: str | Iterable[str] = (),
    shot: str | None = None,
    output: File | Iterable[File] = (),
    captions: bool = False,
    shot_numbers: bool = False,
    timecode: bool = False,
    audio: File | None = None,
    audio_start: float | None = None,
    clips: File | None = None,
    handles: float | None = None,
    report: File | None = None,
    director: Literal["follow", "assist", "hints", "adaptive", "live", "replay"] | None = None,
    events: File | None = None,
    rig: File | None = None,
    hints: File | None = None,
    model: File | None = None,
    areas: File | None = None,
    kinds: File | None = None,
    strength: float | None = None,
    delay: float = 0,
    from_: float | None = None,
    to: float | None = None,
    pace: float | None = None,
    highlights: float | None = None,
    slow_motion: float | None = None,
    second_angle: bool = False,
    edit: File | None = None,
    note: str | Iterable[str] = (),
    recut: tuple[float, float] | None = None,
    alternatives: str | int | None = None,
    timeline: File | None = None,
    fps: float | None = None,
    budget: int = 256,
    seed: int = 0,
    style: File | None = None,
    size: str | tuple[int, int] | None = None,
    ignore: str | Iterable[str] = (),
    scale: float = 1,
    up: Literal["y", "z"] = "y",
    actor: str | Iterable[str] = (),
    animation: str | Iterable[str] = (),
    allow_outside: bool = False,
    axes: Literal["gltf", "unity", "unreal", "godot", "blender"] = "gltf",
    table_fps: float | None = None,
    encoding: str | None = None,
    columns: str | Mapping[str, str] | None = None,
    events_offset: float = 0,
) -> Film:
    """Films a take in a scene. Each keyword is the option of that name in `auteur film --help`.

    It writes the files in `output`, `clips`, `report` and `timeline`, all or none, and no others.
    Other threads run meanwhile, and Ctrl-C stops it.
    """
    options = dict(locals())
    for name in REPEATABLE:
        if isinstance(options[name], str | os.PathLike):
            options[name] = [options[name]]
    for name, words in CHOICES.items():
        if options[name] not in words:
            raise InputError(f"{name} is {options[name]!r}; give one of {', '.join(words)}")
        options[name] = words.index(options[name])
    if isinstance(columns, str):
        options["columns"] = columns.split(",")
    elif columns is not None:
        options["columns"] = [f"{ours}={theirs}" for ours, theirs in columns.items()]
    if alternatives is not None:
        options["alternatives"] = str(alternatives)
    if isinstance(size, tuple):
        options["size"] = "x".join(map(str, size))

    try:
        track, figures, summary = interruptibly(options)
    except InputError as error:
        raise InputError(with_keywords(str(error), options)) from None
    rows = np.frombuffer(track).reshape(-1, 10)
    time, position, rotation, fov_y = (rows[:, columns].copy() for columns in (0, slice(1, 4), slice(4, 8), 8))
    return Film(time, position, rotation, fov_y, rows[:, 9] != 0, json.loads(figures), with_keywords(summary, options))


def interruptibly(options: dict[str, Any]) -> tuple[bytes, str, str]:
    """Python handles signals on its main thread only, so the work goes to another."""
    stopper = _core.Stopper()
    with ThreadPoolExecutor(1, "auteur.film") as crew:
        try:
            work = crew.submit(_core.film, options, stopper)
            # A signal that the system gives to another thread does not wake this one, so it never sleeps for long.
            while not wait([work], timeout=0.1).done:
                pass
            return work.result()
        finally:
            stopper.stop()


def with_keywords(message: str, keywords: dict[str, Any]) -> str:
    """A message of the command's, with the keyword in place of each flag."""

    def keyword_for(flag: re.Match[str]) -> str:
        name = "output" if flag[0] == "-o" else flag[0][2:].replace("-", "_")
        return next((f"`{each}`" for each in (name, name + "_") if each in keywords), flag[0])

    return re.sub(r"(?<!\S)(--[a-z][a-z-]*|-o)\b", keyword_for, message)
