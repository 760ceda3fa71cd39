"""Counts the changes to a file that would alter what is read from it. Changes to cameras do not."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import bpy

FOCUS = "auteur_focus"  # This custom property marks the empty that a camera focuses on.
RUN = uuid.uuid4().hex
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


def stamp(scene: bpy.types.Scene) -> None:
    """Marks the scene's present state, so that an undo which comes back to it is not counted."""
    scene.auteur.stamp = f"{RUN} {_count}"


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


def _before_undo(*_: object) -> None:
    count(bpy.context)


def _after_undo(*_: object) -> None:
    # Blender reports every armature as changed by any undo.
    global _is_own_work
    _is_own_work = bpy.context.scene.auteur.stamp == f"{RUN} {_count}"
    count(bpy.context)
    _is_own_work = False


HANDLERS: dict[str, Callable[..., None]] = {
    "depsgraph_update_post": _on_update,
    "load_post": _on_load,
    "undo_pre": _before_undo,
    "redo_pre": _before_undo,
    "undo_post": _after_undo,
    "redo_post": _after_undo,
}


def register() -> None:
    for event, handler in HANDLERS.items():
        getattr(bpy.app.handlers, event).append(bpy.app.handlers.persistent(handler))


def unregister() -> None:
    _on_load()  # No change is seen while the add-on is off.
    for event, handler in HANDLERS.items():
        getattr(bpy.app.handlers, event).remove(handler)
