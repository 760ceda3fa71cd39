"""`scene.auteur`: all that the add-on keeps in a .blend besides ordinary cameras and markers."""

import bpy
from bpy.props import (
    BoolProperty,
    CollectionProperty,
    EnumProperty,
    FloatProperty,
    IntProperty,
    PointerProperty,
    StringProperty,
)

from .cast import cast_of
from .refusal import Refusal

KINDS = [
    ("auto", "Automatic", "Decide from its bones and its shape"),
    ("person", "Person", "An upright trunk with a head on it"),
    ("animal", "Animal", "A box with a head at its front"),
    ("vehicle", "Vehicle", "A box that drives or flies"),
    ("ball", "Ball", "A thing with no front"),
    ("prop", "Prop", "Any other thing"),
]
SIZES = {
    "ECU": "Extreme Close-Up",
    "BCU": "Big Close-Up",
    "CU": "Close-Up",
    "MCU": "Medium Close-Up",
    "MS": "Medium Shot",
    "MLS": "Medium Long Shot",
    "FS": "Full Shot",
    "LS": "Long Shot",
    "ELS": "Extreme Long Shot",
}


def actor_names(_owner: object, context: bpy.types.Context, _typed: str) -> list[str]:
    try:
        return list(cast_of(context.scene))
    except Refusal:
        return []


class AuteurActor(bpy.types.PropertyGroup):
    object: PointerProperty(name="Object", type=bpy.types.Object, description="The actor, with all that hangs from it")
    kind: EnumProperty(name="Kind", items=KINDS, description="What sort of thing the actor is")


class AuteurLine(bpy.types.PropertyGroup):
    speaker: StringProperty(name="Speaker", description="The actor who speaks", search=actor_names)
    addressee: StringProperty(
        name="To", description="Who is spoken to. If empty, it follows from looks and answers", search=actor_names
    )
    text: StringProperty(name="Words", description="What is said")
    frame_start: IntProperty(name="Start", description="The frame at which the line begins")
    frame_end: IntProperty(name="End", description="The frame at which the line is over")


class AuteurShot(bpy.types.PropertyGroup):
    """A shot as it was last put on the timeline. Its `name` is its lasting name in the edit."""

    camera: PointerProperty(type=bpy.types.Object)
    marker_name: StringProperty()
    frame_start: IntProperty()
    frame_stop: IntProperty(description="The first frame after the shot")
    by_hand: BoolProperty(description="Whether the artist dragged or added its marker")


class AuteurScene(bpy.types.PropertyGroup):
    actors: CollectionProperty(type=AuteurActor)
    stamp: StringProperty(description="Tells, after an undo, whether the scene must be read again")
    actor_index: IntProperty(name="Actor")
    lines: CollectionProperty(type=AuteurLine)
    line_index: IntProperty(name="Line")
    shots: CollectionProperty(type=AuteurShot)
    shot_index: IntProperty(name="Shot")
    edit_text: StringProperty(description="The film, as the text of an .edit file")
    style_text: StringProperty(description="The settings that are not at their defaults, as the text of a style file")
    seconds: FloatProperty(
        name="Step", default=0.5, min=0.01, subtype="TIME_ABSOLUTE", description="How much longer or shorter"
    )
    sentence: StringProperty(name="Sentence", description="A shot sentence for the chosen shot")
    camera: PointerProperty(name="Camera", type=bpy.types.Object, poll=lambda _, thing: thing.type == "CAMERA")
    subject: StringProperty(name="Actor", description="Who is framed or followed", search=actor_names)
    companion: StringProperty(name="With", description="A second actor to keep in the picture", search=actor_names)
    size: EnumProperty(name="Size", items=[(*each, "") for each in SIZES.items()], default="MS")
    frame_sentence: StringProperty(name="Sentence", description="A shot sentence, in place of the actors and the size")


classes = (AuteurActor, AuteurLine, AuteurShot, AuteurScene)


def register() -> None:
    bpy.types.Scene.auteur = PointerProperty(type=AuteurScene)


def unregister() -> None:
    del bpy.types.Scene.auteur
