"""The button that cuts the scene."""

import bpy

from .action import Action
from .film import put_on_timeline
from .hand_work import disown_markers
from .jobs import Job, part_of
from .library import auteur
from .planning import plan_film
from .reading import reading_job
from .sight_lines import clear_sight_lines

QUERIES_A_STEP = 2000


class AUTEUR_OT_cut(Action, bpy.types.Operator):
    """Cut the scene into shots, with a marker for each shot and a camera for each set-up"""

    bl_idname = "auteur.cut"
    bl_label = "Cut Scene"
    doing = "Cutting the scene"

    def job(self, context: bpy.types.Context) -> Job[str]:
        reading = yield from part_of(reading_job(context), 0, 0.6)
        editor, world = auteur.Editor(), reading.performance.level.usual
        editor.begin(reading.take, reading.request(), reading.style)
        while not editor.finished():
            editor.advance(world, QUERIES_A_STEP)
            yield 0.6 + 0.25 * editor.progress()
        yield from part_of(clear_sight_lines(reading, editor), 0.85, 0.9)
        plans = yield from part_of(plan_film(context.scene, reading, editor), 0.9, 1)
        disown_markers(context.scene)
        put_on_timeline(context, reading, plans, auteur.Edit(editor).write())
        shots = context.scene.auteur.shots
        return f"Cut the scene into {len(shots)} shots, from {len({shot.camera for shot in shots})} cameras"


classes = (AUTEUR_OT_cut,)
