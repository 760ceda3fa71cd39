"""Counts the changes to a file that would alter what is read from it. Changes to cameras do not."""

from collections.abc import Iterator
from contextlib import contextmanager

import bpy

FOCUS = "auteur_focus"  # This custom property marks the empty that a camera focuses on.
_count = 0
_is_own_work = False


def count(context: bpy.types.Context) -> int:
    context.evaluated_depsgraph_get()  # Blender tells of a change only once it has evaluated it.
    return _count


@contextmanager
def own_work(context: bpy.types.Context) -> Iterator[None]:
    """Changes that are made inside this are not counted."""
    global _is_own_work
    context.evaluated_depsgraph_get()
    before, _is_own_work = _is_own_work, True
    try:
        yield
    finally:
        context.evaluated_depsgraph_get()
        _is_own_work = before


def is_crew(thing: bpy.types.Object) -> bool:
    return thing.type == "CAMERA" or FOCUS in thing


def _matters(update: bpy.types.DepsgraphUpdate) -> bool:
    changed = update.id.original
    if isinstance(changed, bpy.types.Action):
        owners = (owner for thing in bpy.data.objects if is_crew(thing) for owner in (thing, thing.data) if owner)
        actions = [owner.animation_data.action for owner in owners if owner.animation_data]
        return bool(changed.users != actions.count(changed))
    is_moved = update.is_updated_transform or update.is_updated_geometry
    return isinstance(changed, bpy.types.Object) and is_moved and not is_crew(changed)


def _on_update(_scene: bpy.types.Scene, depsgraph: bpy.types.Depsgraph) -> None:
    global _count
    if not _is_own_work and any(map(_matters, depsgraph.updates)):
        _count += 1


def _on_load(*_: object) -> None:
    global _count
    _count += 1


def register() -> None:
    bpy.app.handlers.depsgraph_update_post.append(bpy.app.handlers.persistent(_on_update))
    bpy.app.handlers.load_post.append(bpy.app.handlers.persistent(_on_load))


def unregister() -> None:
    bpy.app.handlers.depsgraph_update_post.remove(_on_update)
    bpy.app.handlers.load_post.remove(_on_load)
