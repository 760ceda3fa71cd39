"""Adds a setting to a scratch copy of the project, as a field and one row, and finds it in TOML, C and each binding.

The bindings' own tests then show that every row which they are given can be set, written and read back.
"""

import ctypes
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIELD = "  /// How far the camera wobbles, in metres.\n  double wobble = 0.25;\n"
ROW = '    NUMBER(follow, wobble, 0, 3, "m"),\n'
GENERATED = {
    "csharp": ("Generated.cs", "public double FollowWobble"),
    "python": ("_values.py", "wobble: float = float(0.25)"),
    "typescript": ("types.ts", '"follow.wobble": number;'),
}


class Status(ctypes.Structure):
    _fields_ = (("code", ctypes.c_int32), ("message", ctypes.c_char_p))


def insert(path, after, text):
    source = path.read_text("utf-8")
    assert source.count(after) == 1, f"{path} should have {after!r} once"
    path.write_text(source.replace(after, after + text), "utf-8")


def run(*words, cwd):
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def check_c_and_toml(path):
    library, style, toml = ctypes.CDLL(path), ctypes.c_void_p(), ctypes.c_char_p()
    for name in "create", "set_setting", "write":
        getattr(library, f"auteur_style_{name}").restype = Status
    assert library.auteur_style_create(ctypes.byref(style)).code == 0
    statuses = [
        library.auteur_style_set_setting(style, b"follow.wobble", ctypes.c_double(value), None, ctypes.c_size_t())
        for value in (2.5, 4)
    ]
    assert [status.message for status in statuses] == [b"", b"follow.wobble must be from 0 to 3 m"]
    assert library.auteur_style_write(style, 0, ctypes.byref(toml)).code == 0
    assert b"[follow]\nwobble = 2.5" in toml.value


with tempfile.TemporaryDirectory() as folder:
    copy = Path(folder)
    shutil.copy(ROOT / "CMakeLists.txt", copy)
    for part in "cmake", "include", "src", "styles", "integrations/godot/native":
        shutil.copytree(ROOT / part, copy / part)
    insert(copy / "include/auteur/style.hpp", "struct FollowStyle {\n", FIELD)
    insert(copy / "src/settings/table.cpp", "    RATIO(follow, look_room, 0, 1),\n", ROW)

    options = ["-DAUTEUR_EMBREE=OFF", "-DAUTEUR_INSTALL=OFF", "-DCMAKE_BUILD_TYPE=Unoptimised"]
    run("cmake", "-B", "build", "-G", "Ninja", *options, cwd=copy)
    run("cmake", "--build", "build", "--target", "auteur_c", cwd=copy)
    library = copy / "build/src/libauteur_c.so"
    check_c_and_toml(library)

    generator = ROOT / "bindings/generator"
    run(
        "cc",
        "-Iinclude",
        generator / "list_settings.c",
        library,
        f"-Wl,-rpath,{library.parent}",
        "-o",
        "list",
        cwd=copy,
    )
    (copy / "settings.tsv").write_text(run("./list", cwd=copy), "utf-8")
    for language, (name, declaration) in GENERATED.items():
        run(sys.executable, "-B", generator / "generate.py", language, language, "settings.tsv", cwd=copy)
        code = (copy / language / name).read_text("utf-8")
        assert declaration in code and "How far the camera wobbles" in code, f"{name} lacks the setting"
print("A setting that is a field and one row appears in TOML, C, C#, Python and TypeScript.")
