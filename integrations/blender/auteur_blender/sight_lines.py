"""Mends the shots that a moving part of the set spoils, since an editor knows the set in only one state."""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from .jobs import Job, on_a_thread, part_of
from .library import auteur
from .planning import EditedShot, Footage
from .reading import Reading

MOST_HIDDEN = 0.1  # A shot is mended if something that moves hides its subject for more than this share of it.


def hidden_frames(reading: Reading, footage: Footage, shot: EditedShot) -> Job[list[int]]:
    """The frames in which the head of the shot's subject is hidden, but would not be in the set's usual state."""
    hidden, usual = [], reading.performance.level.usual
    for frame, view in zip(shot.frames, footage.views_of(shot), strict=True):
        if body := reading.performance.bodies_at(frame).get(shot.table["subjects"][0]):
            sight = (
                view.pose.position,
                body.head or (*body.feet[:2], body.feet[2] + body.height / 2),
                auteur.blocks_view,
            )
            if reading.world.blocked(*sight) and not usual.blocked(*sight):
                hidden.append(frame)
        yield 0
    return hidden


def clear_sight_lines(reading: Reading, editor: Any, old_shots: Container[str] = ()) -> Job[None]:
    """Takes each spoilt shot that is new from another place, which is chosen in the set as it is when it hides."""
    level = reading.performance.level
    if not level.moves:
        return
    footage = Footage(reading, editor)
    for index in range(total := len(footage.shots)):
        shot, shares = footage.shots[index], (index / total, (index + 1) / total)
        if shot.name in old_shots or shot.table.get("pinned"):
            continue
        hidden = yield from part_of(hidden_frames(reading, footage, shot), *shares)
        if len(hidden) > MOST_HIDDEN * len(shot.frames):
            world = level.at(hidden[len(hidden) // 2])
            with suppress(auteur.InputError):  # The shot stays if no other place has a clear view.
                yield from part_of(on_a_thread(editor.note, world, f"{shot.name}: another"), *shares)
                footage = Footage(reading, editor)
