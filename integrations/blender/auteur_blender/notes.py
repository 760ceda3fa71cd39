"""The buttons that revise a film."""

import tomllib
from collections.abc import Callable
from typing import Any

import bpy
from bpy.props import StringProperty

from .action import Action
from .film import new_editor, plan_film, put_on_timeline
from .hand_work import remember, taken_back
from .library import auteur
from .reading import Reading, finish, read_scene
from .refusal import Refusal

TOOLTIPS = {
    "closer": "Show the subject about one and a half times larger",
    "wider": "Show the subject about one and a half times smaller",
    "another": "Take the shot from the next best place",
    "longer": "Give the shot more time, from the shots beside it",
    "shorter": "Give some of the shot's time to the shots beside it",
    "lock": "Keep the shot as it is, whatever is done round it",
    "unlock": "Let notes and recuts change the shot",
}


def revise(context: bpy.types.Context, change: Callable[[Reading, Any], object], *cameras: str) -> str:
    """Takes up the film as the artist left it, lets `change` work on its editor, and puts it on the timeline."""
    scene = context.scene
    if not scene.auteur.edit_text:
        raise Refusal("There are no shots yet. Cut the scene first")
    reading = read_scene(context)
    edit_text, cuts = taken_back(scene, reading)
    editor = new_editor(scene, reading, edit_text, cameras)
    change(reading, editor)
    chosen = chosen_shot(scene)
    plans = finish(plan_film(scene, reading, editor))
    remember(scene, cuts)
    put_on_timeline(context, reading, plans, auteur.Edit(editor).write())
    index = scene.auteur.shots.find(chosen)
    scene.auteur.shot_index = index if index >= 0 else min(scene.auteur.shot_index, len(scene.auteur.shots) - 1)
    return " ".join(editor.remarks().split()) or "The film is up to date"


def chosen_shot(scene: bpy.types.Scene) -> str:
    shots, index = scene.auteur.shots, scene.auteur.shot_index
    return str(shots[index].name) if 0 <= index < len(shots) else ""


def give_note(context: bpy.types.Context, shot: str, words: str, *cameras: str) -> str:
    note = f"{shot or chosen_shot(context.scene)}: {words}"
    return revise(context, lambda reading, editor: editor.note(reading.world, note), *cameras)


class AUTEUR_OT_note(Action, bpy.types.Operator):
    """Change a shot, and at most the two beside it"""

    bl_idname = "auteur.note"
    bl_label = "Give Note"

    shot: StringProperty(name="Shot", description="A lasting name. If empty, the chosen shot", options={"SKIP_SAVE"})
    words: StringProperty(name="Note", description="If empty, the panel's sentence", options={"SKIP_SAVE"})

    @classmethod
    def description(cls, _context: bpy.types.Context, properties: bpy.types.OperatorProperties) -> str:
        return TOOLTIPS.get(properties.words.partition(" ")[0], "Film the shot as the sentence says")

    def act(self, context: bpy.types.Context) -> str:
        shot = self.shot or chosen_shot(context.scene)
        if not (words := self.words or context.scene.auteur.sentence.strip()):
            raise Refusal('Type a shot sentence, such as "CU on Ann"')
        done = give_note(context, shot, words)
        if words == "unlock" and shot in context.scene.auteur.shots:
            context.scene.auteur.shots[shot].by_hand = False
        return done


class AUTEUR_OT_use_camera(Action, bpy.types.Operator):
    """Film the chosen shot with this camera, which is left as it is"""

    bl_idname = "auteur.use_camera"
    bl_label = "Use This Camera"

    def act(self, context: bpy.types.Context) -> str:
        if not (camera := context.scene.auteur.camera):
            raise Refusal("Choose the camera that is to film the shot")
        return give_note(context, "", f"camera {camera.name}", camera.name)


class AUTEUR_OT_recut(Action, bpy.types.Operator):
    """Cut again the shots that are not locked or pinned. If there is a preview range, only those within it"""

    bl_idname = "auteur.recut"
    bl_label = "Recut"

    def act(self, context: bpy.types.Context) -> str:
        scene = context.scene

        def recut(reading: Reading, editor: Any) -> None:
            frames = reading.frames
            if scene.use_preview_range:
                frames = range(scene.frame_preview_start, scene.frame_preview_end + 1)
            # Each recut gives out new names, so the next one has another seed.
            seed = tomllib.loads(scene.auteur.edit_text)["names_used"]
            editor.resume(reading.world, reading.take, auteur.Edit(editor), reading.request(), reading.style, seed)
            editor.recut(reading.world, reading.seconds(frames.start), reading.seconds(frames.stop))

        return revise(context, recut)


class AUTEUR_OT_refresh(Action, bpy.types.Operator):
    """Keep the cuts, and fit the cameras to changed animation, settings and markers"""

    bl_idname = "auteur.refresh"
    bl_label = "Refresh"

    def act(self, context: bpy.types.Context) -> str:
        return revise(context, lambda _reading, _editor: None)


classes = (AUTEUR_OT_note, AUTEUR_OT_use_camera, AUTEUR_OT_recut, AUTEUR_OT_refresh)
