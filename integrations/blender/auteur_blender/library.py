"""Auteur's Python binding, which is packed beside this file with its C libraries."""

import importlib
from typing import Any

auteur: Any = importlib.import_module(".binding", __package__)

# The binding holds Python's lock through these long calls, for the sake of a world that is written in Python. The
# add-on has no such world, and lets go of the lock so that the window lives while another thread makes them.
for name in ("auteur_editor_resume", "auteur_editor_note", "auteur_editor_recut"):
    held = getattr(auteur._c, name)
    setattr(auteur._c, name, auteur._library.declare("auteur_c", name, False, held.restype, *held.argtypes))
