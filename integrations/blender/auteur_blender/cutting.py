"""The button that cuts the scene."""

import time
from typing import ClassVar

import bpy

from .film import plan_film, put_on_timeline
from .hand_work import disown_markers
from .library import auteur
from .reading import Job, Result, reading_job
from .refusal import Refusal

SLICE = 0.1  # The seconds of work between two redraws of the window.
QUERIES_A_STEP = 2000
# While a cut runs, the user may look round the scene, but not change it.
LOOKING = ("MOUSEMOVE", "MIDDLEMOUSE", "WHEEL", "TRACKPAD", "NDOF", "TIMER", "WINDOW")


def part_of(job: Job[Result], start: float, end: float) -> Job[Result]:
    """Runs a job as the part of a larger one that lies between two shares."""
    try:
        while True:
            yield start + (end - start) * next(job)
    except StopIteration as stop:
        result: Result = stop.value
        return result
    finally:
        job.close()


def cutting_job(context: bpy.types.Context) -> Job[None]:
    """Changes the scene only after its last yield, so that closing it leaves the scene as it was."""
    reading = yield from part_of(reading_job(context), 0, 0.6)
    editor = auteur.Editor()
    reading.performance.level.move_to(reading.frames[0])
    editor.begin(reading.take, reading.request(), reading.style)
    while not editor.finished():
        editor.advance(reading.world, QUERIES_A_STEP)
        yield 0.6 + 0.3 * editor.progress()
    plans = yield from part_of(plan_film(context.scene, reading, editor), 0.9, 1)
    disown_markers(context.scene)
    put_on_timeline(context, reading, plans, auteur.Edit(editor).write())


class AUTEUR_OT_cut(bpy.types.Operator):
    """Cut the scene into shots, each with a camera and a marker. Esc cancels"""

    bl_idname = "auteur.cut"
    bl_label = "Cut Scene"
    bl_options: ClassVar = {"UNDO"}

    def execute(self, context: bpy.types.Context) -> set[str]:
        self._job = cutting_job(context)
        return self._work(context, float("inf"))

    def invoke(self, context: bpy.types.Context, _event: bpy.types.Event) -> set[str]:
        self._job = cutting_job(bpy.context)
        if (state := self._work(context, 0)) == {"RUNNING_MODAL"}:
            self._timer = context.window_manager.event_timer_add(0.01, window=context.window)
            context.window_manager.modal_handler_add(self)
        return state

    def modal(self, context: bpy.types.Context, event: bpy.types.Event) -> set[str]:
        if event.type not in ("ESC", "TIMER"):
            return {"PASS_THROUGH"} if event.type.startswith(LOOKING) else {"RUNNING_MODAL"}
        state = {"CANCELLED"}
        try:
            if event.type == "TIMER":
                state = self._work(context, SLICE)
        finally:
            if state != {"RUNNING_MODAL"}:
                self.cancel(context)
        return state

    def cancel(self, context: bpy.types.Context) -> None:
        self._job.close()
        context.window_manager.event_timer_remove(self._timer)
        context.workspace.status_text_set(None)
        for area in context.screen.areas:
            area.tag_redraw()

    def _work(self, context: bpy.types.Context, seconds: float) -> set[str]:
        deadline = time.monotonic() + seconds
        try:
            for share in self._job:
                if time.monotonic() >= deadline:
                    context.workspace.status_text_set(f"Cutting the scene: {share:.0%}. Esc cancels.")
                    return {"RUNNING_MODAL"}
        except (Refusal, auteur.Error) as refusal:
            self.report({"ERROR"}, str(refusal))
            return {"CANCELLED"}
        self.report({"INFO"}, f"Cut the scene into {len(context.scene.auteur.shots)} shots")
        return {"FINISHED"}


classes = (AUTEUR_OT_cut,)
