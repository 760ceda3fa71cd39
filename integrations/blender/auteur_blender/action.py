"""What the buttons that film have in common: progress, Esc, one undo step, and a message if they are refused."""

import math
import time
from typing import ClassVar

import bpy

from . import changes
from .jobs import Job
from .library import auteur
from .refusal import Refusal

# The seconds of work between two redraws. Within these, it is as long as the last redraw, so that a window which is
# slow to draw leaves half the time for the job.
SHORTEST_SLICE, LONGEST_SLICE = 0.1, 1.0
# While a job runs, the user may look round the scene, but not change it.
LOOKING = ("MOUSEMOVE", "MIDDLEMOUSE", "WHEEL", "TRACKPAD", "NDOF", "TIMER", "WINDOW")


class Action:
    """An operator that runs its job between redraws when its button is pressed, and all at once for a script."""

    bl_options: ClassVar = {"UNDO"}
    doing: ClassVar[str]  # The status bar says this while the job runs.

    def job(self, context: bpy.types.Context) -> Job[str]:
        """Does the work, and says what was done. It changes nothing until it can no longer be refused."""
        raise NotImplementedError

    def execute(self: bpy.types.Operator, context: bpy.types.Context) -> set[str]:
        self._job = self.job(context)
        return set(self._work(context, math.inf))

    def invoke(self: bpy.types.Operator, context: bpy.types.Context, _event: bpy.types.Event) -> set[str]:
        self._job = self.job(bpy.context)  # The context that is passed in lasts only for this call.
        if (state := set(self._work(context, SHORTEST_SLICE))) == {"RUNNING_MODAL"}:
            self._timer = context.window_manager.event_timer_add(0.01, window=context.window)
            context.window_manager.modal_handler_add(self)
        return state

    def modal(self, context: bpy.types.Context, event: bpy.types.Event) -> set[str]:
        if event.type not in ("ESC", "TIMER"):
            return {"PASS_THROUGH"} if event.type.startswith(LOOKING) else {"RUNNING_MODAL"}
        state = {"CANCELLED"}
        try:
            if event.type == "TIMER":
                state = self._work(context, min(max(time.monotonic() - self._paused, SHORTEST_SLICE), LONGEST_SLICE))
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

    def _work(self: bpy.types.Operator, context: bpy.types.Context, seconds: float) -> set[str]:
        deadline = time.monotonic() + seconds
        try:
            while True:
                share = next(self._job)
                if (now := time.monotonic()) >= deadline:
                    self._paused = now
                    context.workspace.status_text_set(f"{self.doing}: {share:.0%}. Esc cancels.")
                    return {"RUNNING_MODAL"}
        except StopIteration as stop:
            changes.stamp(context.scene)
            self.report({"INFO"}, stop.value)
            return {"FINISHED"}
        except (Refusal, auteur.Error) as refusal:
            self.report({"ERROR"}, str(refusal))
            return {"CANCELLED"}
