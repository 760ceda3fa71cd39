"""Auteur for Blender: cuts an animated scene into shots, as ordinary cameras and markers."""

import bpy

from . import cast, changes, cutting, dialogue, framing, notes, panel, properties, settings

# Each of these may have `classes` to register, and a `register` and an `unregister` of its own.
modules = (properties, changes, cast, dialogue, cutting, settings, notes, framing, panel)


def register() -> None:
    for module in modules:
        for kind in getattr(module, "classes", ()):
            bpy.utils.register_class(kind)
        if hasattr(module, "register"):
            module.register()


def unregister() -> None:
    for module in reversed(modules):
        if hasattr(module, "unregister"):
            module.unregister()
        for kind in reversed(getattr(module, "classes", ())):
            bpy.utils.unregister_class(kind)
