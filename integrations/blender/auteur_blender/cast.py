"""Who the actors are: those that the user marked, or else those that are found."""

from typing import ClassVar

import bpy

from .changes import is_crew
from .refusal import Refusal

SHAPES = {"MESH", "CURVE", "SURFACE", "META", "FONT"}


def may_move(thing: bpy.types.Object) -> bool:
    return bool(thing.animation_data or thing.constraints or thing.rigid_body)


def parts_of(actor: bpy.types.Object, scene: bpy.types.Scene) -> list[bpy.types.Object]:
    """The actor, what hangs from it, and what its armatures deform."""
    family = {actor, *actor.children_recursive}
    return [
        thing
        for thing in scene.objects
        if thing in family or any(each.type == "ARMATURE" and each.object in family for each in thing.modifiers)
    ]


def has_shape(thing: bpy.types.Object) -> bool:
    return thing.type in SHAPES or thing.instance_collection is not None


def found_actors(scene: bpy.types.Scene) -> list[bpy.types.Object]:
    """The armatures that carry something to be seen. If there are none, the animated things."""
    things = [thing for thing in scene.objects if not is_crew(thing)]
    rigs = [thing for thing in things if thing.type == "ARMATURE"]
    for candidates in (rigs, filter(may_move, things)):
        seen = [thing for thing in candidates if any(map(has_shape, parts_of(thing, scene)))]
        if seen:
            carried = {child for thing in seen for child in thing.children_recursive}
            return [thing for thing in seen if thing not in carried]
    return [rig for rig in rigs if may_move(rig)]


def cast_of(scene: bpy.types.Scene) -> dict[str, str]:
    """Each actor's object, by name, with its kind."""
    marked = {each.object.name: each.kind for each in scene.auteur.actors if each.object}
    cast = {name: kind for name, kind in marked.items() if name in scene.objects}
    cast = cast or {thing.name: "auto" for thing in found_actors(scene)}
    if not cast:
        raise Refusal("The scene has no actors. Select what is to be filmed, and mark it as an actor")
    return dict(sorted(cast.items()))


def mark(scene: bpy.types.Scene, things: list[bpy.types.Object]) -> None:
    for thing in things:
        if all(each.object != thing for each in scene.auteur.actors):
            scene.auteur.actors.add().object = thing


class AUTEUR_OT_find_actors(bpy.types.Operator):
    """List the scene's characters as actors, or its animated objects if it has none"""

    bl_idname = "auteur.find_actors"
    bl_label = "Find Actors"
    bl_options: ClassVar = {"REGISTER", "UNDO"}

    def execute(self, context: bpy.types.Context) -> set[str]:
        if not (found := found_actors(context.scene)):
            self.report({"ERROR"}, "Nothing in the scene has an armature or moves. Mark the actors by hand")
            return {"CANCELLED"}
        mark(context.scene, found)
        return {"FINISHED"}


class AUTEUR_OT_mark_actors(bpy.types.Operator):
    """List the selected objects as actors"""

    bl_idname = "auteur.mark_actors"
    bl_label = "Mark as Actors"
    bl_options: ClassVar = {"REGISTER", "UNDO"}

    def execute(self, context: bpy.types.Context) -> set[str]:
        chosen = [thing.find_armature() or thing for thing in context.selected_objects if not is_crew(thing)]
        if not chosen:
            self.report({"ERROR"}, "Select the objects that are to be filmed")
            return {"CANCELLED"}
        mark(context.scene, chosen)
        return {"FINISHED"}


classes = (AUTEUR_OT_find_actors, AUTEUR_OT_mark_actors)
