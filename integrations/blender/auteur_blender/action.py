"""What the panel's buttons have in common."""

from typing import ClassVar

import bpy

from .library import auteur
from .refusal import Refusal


class Action:
    """An operator that is one undo step. Its `act` changes nothing until it can no longer be refused."""

    bl_options: ClassVar = {"UNDO"}

    def act(self, context: bpy.types.Context) -> str:
        """Does the work, and says what was done."""
        raise NotImplementedError

    def execute(self: bpy.types.Operator, context: bpy.types.Context) -> set[str]:
        try:
            done = self.act(context)
        except (Refusal, auteur.Error) as refusal:
            self.report({"ERROR"}, str(refusal))
            return {"CANCELLED"}
        self.report({"INFO"}, done)
        return {"FINISHED"}
