"""Auteur's Python binding, which is packed beside this file with its C libraries."""

import importlib
from typing import Any

auteur: Any = importlib.import_module(".binding", __package__)
