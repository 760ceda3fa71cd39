"""Auteur, a camera crew for 3D games: say what should be seen, and it finds the shot."""

# The build generates _c, _values, _classes and _public. The other modules list their public names in __all__.
from . import _c
from . import lab as lab
from ._camera import *
from ._convert import Vector as Vector
from ._director import *
from ._editor import *
from ._errors import *
from ._film import *
from ._mesh import *
from ._public import *
from ._style import *
from ._world import *

__version__: str = _c.auteur_version().decode()
