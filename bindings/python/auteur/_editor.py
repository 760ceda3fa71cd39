"""The editor's calls that reach other Python objects."""

import ctypes
from collections.abc import Callable

from . import _c as c
from ._classes import Edit, EditorCalls, Take
from ._convert import instance, number, terminated, whole
from ._library import ERROR_SIZE, check
from ._style import store_style
from ._values import EditRequest, Style, pack_edit_request
from ._world import World, lend_world

__all__ = ["Editor"]


class Editor(EditorCalls):
    """Cuts a span of a Take into a film. It is a job that the game advances a little at a time."""

    def advance(self, world: World, budget: int) -> None:
        """Works on the job with up to `budget` queries, which must be 256 or more. It raises what a callback raised."""
        check(c.auteur_editor_advance(self._handle, lend_world(world), whole(budget, ctypes.c_int32, "budget")))

    def resume(
        self,
        world: World,
        take: Take,
        edit: Edit,
        request: EditRequest | None = None,
        style: Style | None = None,
        seed: int = 0,
    ) -> None:
        """Takes up a kept edit at once, and frames it again if the motion or the aspect has changed."""
        self._revise(
            c.auteur_editor_resume,
            world,
            instance(take, Take, "take")._handle,
            instance(edit, Edit, "edit")._handle,
            None if request is None else pack_edit_request(request, "request"),
            None if style is None else store_style(style)._handle,
            whole(seed, ctypes.c_uint64, "seed"),
        )

    def note(self, world: World, note: str) -> None:
        """Changes one shot of a finished film, and at most the two beside it. A note is such as "7: closer"."""
        self._revise(c.auteur_editor_note, world, terminated(note, "note"))

    def recut(self, world: World, start: float, end: float) -> None:
        """Cuts again the shots that lie mostly between two times, but for those that are locked or pinned."""
        self._revise(c.auteur_editor_recut, world, number(start, "start"), number(end, "end"))

    def _revise(self, call: Callable[..., c.auteur_status], world: World, *arguments: object) -> None:
        error = ctypes.create_string_buffer(ERROR_SIZE)
        check(call(self._handle, lend_world(world), *arguments, error, ERROR_SIZE), error)
