"""The buttons that revise a film."""

import tomllib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, ClassVar

import bpy
from bpy.props import StringProperty
from bpy_extras.io_utils import ExportHelper

from .action import Action
from .film import put_on_timeline
from .hand_work import remember, taken_back
from .jobs import Job, on_a_thread, part_of
from .library import auteur
from .planning import Footage, plan_film
from .reading import Reading, reading_job
from .refusal import Refusal
from .scene_cameras import new_editor
from .sight_lines import clear_sight_lines

TOOLTIPS = {
    "closer": "Show the subject about one and a half times larger",
    "wider": "Show the subject about one and a half times smaller",
    "another": "Take the shot from the next best place",
    "longer": "Give the shot more time, from the shots beside it",
    "shorter": "Give some of the shot's time to the shots beside it",
    "lock": "Keep the shot as it is, whatever is done round it",
    "unlock": "Let notes and recuts change the shot",
}
Change = Callable[[Reading, Any], Job[str]]  # It works on an editor, and returns the editor's remarks.


def revise(context: bpy.types.Context, change: Change | None, cameras: Collection[str] = (), seed: int = 0) -> Job[str]:
    """Takes up the film as the artist left it, lets `change` work on its editor, and puts it on the timeline."""
    scene, shots = context.scene, context.scene.auteur.shots
    if not scene.auteur.edit_text:
        raise Refusal("There are no shots yet. Cut the scene first")
    reading = yield from part_of(reading_job(context), 0, 0.6)
    has_grown = reading.frames.start < shots[0].frame_start or reading.frames.stop > shots[-1].frame_stop
    edit_text, cuts = taken_back(scene, reading)
    editor = yield from part_of(new_editor(scene, reading, edit_text, cameras, seed), 0.6, 0.75)
    remarks = (yield from part_of(change(reading, editor), 0.75, 0.9)) if change else editor.remarks()
    chosen = chosen_shot(scene)
    plans = yield from part_of(plan_film(scene, reading, editor), 0.9, 1)
    remember(scene, cuts)
    put_on_timeline(context, reading, plans, auteur.Edit(editor).write())
    index = scene.auteur.shots.find(chosen)
    scene.auteur.shot_index = index if index >= 0 else min(scene.auteur.shot_index, len(scene.auteur.shots) - 1)
    if has_grown and not change:
        remarks += " The film now fills the frame range. Recut gives the new part shots of its own."
    return " ".join(remarks.split()) or "The film is up to date"


def chosen_shot(scene: bpy.types.Scene) -> str:
    shots, index = scene.auteur.shots, scene.auteur.shot_index
    return str(shots[index].name) if 0 <= index < len(shots) else ""


def give_note(context: bpy.types.Context, shot: str, words: str, *cameras: str) -> Job[str]:
    name = shot or chosen_shot(context.scene)

    def note(reading: Reading, editor: Any) -> Job[str]:
        """The note is carried out in the set as it is in the middle of the shot, which has a name or a number."""
        level, shots = reading.performance.level, enumerate(Footage(reading, editor).shots, 1)
        spans = [each.frames for number, each in shots if name.upper() in (each.name.upper(), str(number))]
        world = level.at(spans[0][len(spans[0]) // 2]) if spans else level.usual
        yield from on_a_thread(editor.note, world, f"{name}: {words}")
        return str(editor.remarks())

    return revise(context, note, cameras)


class AUTEUR_OT_note(Action, bpy.types.Operator):
    """Change a shot, and at most the two beside it"""

    bl_idname = "auteur.note"
    bl_label = "Give Note"
    doing = "Giving the note"

    shot: StringProperty(name="Shot", description="A lasting name. If empty, the chosen shot", options={"SKIP_SAVE"})
    words: StringProperty(name="Note", description="If empty, the panel's sentence", options={"SKIP_SAVE"})

    @classmethod
    def description(cls, _context: bpy.types.Context, properties: bpy.types.OperatorProperties) -> str:
        return TOOLTIPS.get(properties.words.partition(" ")[0], "Film the shot as the sentence says")

    def job(self, context: bpy.types.Context) -> Job[str]:
        shot = self.shot or chosen_shot(context.scene)
        if not (words := self.words or context.scene.auteur.sentence.strip()):
            raise Refusal('Type a shot sentence, such as "CU on Ann"')
        done = yield from give_note(context, shot, words)
        if words == "unlock" and shot in context.scene.auteur.shots:
            context.scene.auteur.shots[shot].by_hand = False
        return done


class AUTEUR_OT_use_camera(Action, bpy.types.Operator):
    """Film the chosen shot with this camera, which is left as it is"""

    bl_idname = "auteur.use_camera"
    bl_label = "Use This Camera"
    doing = "Changing the camera"

    def job(self, context: bpy.types.Context) -> Job[str]:
        if not (camera := context.scene.auteur.camera):
            raise Refusal("Choose the camera that is to film the shot")
        return (yield from give_note(context, "", f"camera {camera.name}", camera.name))


class AUTEUR_OT_recut(Action, bpy.types.Operator):
    """Cut again the shots that are not locked or pinned. If there is a preview range, only those within it"""

    bl_idname = "auteur.recut"
    bl_label = "Recut"
    doing = "Cutting again"

    def job(self, context: bpy.types.Context) -> Job[str]:
        scene = context.scene

        def recut(reading: Reading, editor: Any) -> Job[str]:
            frames, old_shots = reading.frames, {shot.name for shot in Footage(reading, editor).shots}
            if scene.use_preview_range:
                frames = range(scene.frame_preview_start, scene.frame_preview_end + 1)
            span = reading.seconds(frames.start), reading.seconds(frames.stop)
            yield from on_a_thread(editor.recut, reading.performance.level.usual, *span)
            remarks = str(editor.remarks())
            yield from clear_sight_lines(reading, editor, old_shots)
            return remarks

        # Each recut gives out new names, so the next one has another seed.
        return revise(context, recut, seed=tomllib.loads(scene.auteur.edit_text).get("names_used", 0))


class AUTEUR_OT_refresh(Action, bpy.types.Operator):
    """Keep the cuts, and fit the cameras to changed animation, settings and markers"""

    bl_idname = "auteur.refresh"
    bl_label = "Refresh"
    doing = "Fitting the cameras"

    def job(self, context: bpy.types.Context) -> Job[str]:
        return revise(context, None)


class AUTEUR_OT_save_edit(bpy.types.Operator, ExportHelper):
    """Refresh the film and write its edit, for `auteur film --edit` to make a video or a cut list of"""

    bl_idname = "auteur.save_edit"
    bl_label = "Save Edit"
    bl_options: ClassVar = {"REGISTER", "UNDO"}
    filename_ext = ".edit"

    @classmethod
    def poll(cls, context: bpy.types.Context) -> bool:
        return bool(context.scene.auteur.edit_text)

    def execute(self, context: bpy.types.Context) -> set[str]:
        try:
            bpy.ops.auteur.refresh()
            Path(bpy.path.abspath(self.filepath)).write_text(context.scene.auteur.edit_text, encoding="utf-8")
        except (OSError, RuntimeError) as fault:
            self.report({"ERROR"}, str(fault).removeprefix("Error: "))
            return {"CANCELLED"}
        return {"FINISHED"}


classes = (AUTEUR_OT_note, AUTEUR_OT_use_camera, AUTEUR_OT_recut, AUTEUR_OT_refresh, AUTEUR_OT_save_edit)
