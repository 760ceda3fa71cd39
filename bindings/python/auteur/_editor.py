"""The editor's call that reaches other Python objects."""

import ctypes

from . import _c as c
from ._classes import EditorCalls
from ._convert import whole
from ._library import check
from ._world import World, lend_world

__all__ = ["Editor"]


class Editor(EditorCalls):
    """Cuts a span of a Take into a film. It is a job that the game advances a little at a time."""

    def advance(self, world: World, budget: int) -> None:
        """Works on the job with up to `budget` queries, which must be 256 or more. It raises what a callback raised."""
        check(c.auteur_editor_advance(self._handle, lend_world(world), whole(budget, ctypes.c_int32, "budget")))
