"""Writes the mechanical layer of one binding, from the C headers and the table of settings."""

import argparse
import re
import shutil
import sys
from pathlib import Path

from csharp import CSharp
from godot import Godot
from header import read_header
from model import Api, Setting
from python import Python
from typescript import TypeScript

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("language", choices=("csharp", "godot", "python", "typescript"))
parser.add_argument("folder", type=Path, help="where to write")
parser.add_argument("settings", type=Path, nargs="?", help="what list_settings.c printed, which Godot reads as it runs")
parser.add_argument("--clang", default="clang", help="any Clang, such as emcc")
given = parser.parse_args()
if not shutil.which(given.clang):
    sys.exit(f"Generating a binding needs Clang, and {given.clang} is not on the PATH. Run: ./run install clang")

if not given.settings and given.language != "godot":
    parser.error("this language needs the table of settings")

# WebAssembly has no Embree, and Godot has its own physics.
headers = {"auteur_c": "auteur.h"}
headers |= {"auteur_c_embree": "auteur_embree.h"} if given.language in ("csharp", "python") else {}
include = Path(__file__).resolve().parents[2] / "include/auteur"
libraries = {name: read_header(include / header, given.clang) for name, header in headers.items()}
rows = given.settings.read_text("utf-8").splitlines() if given.settings else []
api = Api(libraries, [Setting(row) for row in rows])
given.folder.mkdir(parents=True, exist_ok=True)
back_ends = {"csharp": CSharp(api), "python": Python(api), "typescript": TypeScript(api)}
files = Godot(api).files() if given.language == "godot" else back_ends[given.language].files()
for name, code in files.items():
    path, text = given.folder / name, re.sub(r"(?m)^ +\n", "", code + "\n")
    if not path.exists() or path.read_text("utf-8") != text:  # An untouched file causes no rebuild.
        path.write_text(text, "utf-8")
