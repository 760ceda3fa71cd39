"""Mends the shots that a moving part of the set spoils, since an editor knows the set in only one state."""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from .jobs import Job, on_a_thread, part_of
from .library import auteur
from .planning import EditedShot, Footage
from .reading import Reading

MOST_SPOILT = 0.1  # A shot is mended if something that moves spoils more than this share of it.
ROOM = 0.1  # The metres that a camera needs round it.


def spoilt_frames(reading: Reading, footage: Footage, shot: EditedShot) -> Job[list[int]]:
    """The frames in which something has moved onto the camera's chosen place, or between that and its subject."""
    spoilt, usual, room = [], reading.performance.level.usual, ROOM * reading.axes.units_per_metre
    for frame, view in zip(shot.frames, footage.views_of(shot, usual), strict=True):
        if body := reading.performance.bodies_at(frame).get(shot.table["subjects"][0]):
            eye, head = view.pose.position, body.head or (*body.feet[:2], body.feet[2] + body.height / 2)
            now, usually = (world.blocked(eye, head) or world.overlaps(eye, room) for world in (reading.world, usual))
            if now and not usually:
                spoilt.append(frame)
        yield 0
    return spoilt


def clear_sight_lines(reading: Reading, editor: Any, old_shots: Container[str] = ()) -> Job[None]:
    """Takes each spoilt shot that is new from another place, which is chosen in the set as it is then."""
    level = reading.performance.level
    if not level.moves:
        return
    footage = Footage(reading, editor)
    for index in range(total := len(footage.shots)):
        shot, shares = footage.shots[index], (index / total, (index + 1) / total)
        if shot.name in old_shots or shot.table.get("pinned"):
            continue
        spoilt = yield from part_of(spoilt_frames(reading, footage, shot), *shares)
        if len(spoilt) > MOST_SPOILT * len(shot.frames):
            world = level.at(spoilt[len(spoilt) // 2])
            with suppress(auteur.InputError):  # The shot stays if no other place has a clear view.
                yield from part_of(on_a_thread(editor.note, world, f"{shot.name}: another"), *shares)
                footage = Footage(reading, editor)
