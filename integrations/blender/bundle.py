"""Copies the C libraries into a folder, with Embree and TBB under names that cannot clash with Blender's own.

Blender has loaded other versions of both, and the loader gives a symbol from whichever library came first. So "rtc"
becomes "ruB" and "tbb" becomes "tcA" in every copy's table of dynamic names. The GNU hash of a name multiplies by 33
for each letter, so raising one letter by 1 and lowering the next by 33 leaves each library's hash table correct.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

NEW_NAMES = {b"\0rtc": b"\0ruB", b"tbb": b"tcA", b"\0TBB_": b"\0TC!_", b"libembree": b"libEmbree"}
ON_EVERY_MACHINE = ("libc.so", "libm.so", "libstdc++.so", "libgcc_s.so", "libauteur_c.so")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def renamed(names: bytes) -> bytes:
    for old, new in NEW_NAMES.items():
        names = names.replace(old, new)
    return names


def copy_renamed(library: Path, copy: Path) -> None:
    shutil.copyfile(library, copy)
    sections = {row[1]: row for row in map(str.split, output_of("objdump", "-h", copy).splitlines()) if len(row) == 7}
    if ".hash" in sections:
        sys.exit(f"{library} has a System V hash table, which the new names would break.")
    size, start = int(sections[".dynstr"][2], 16), int(sections[".dynstr"][5], 16)
    content = bytearray(copy.read_bytes())
    content[start : start + size] = renamed(bytes(content[start : start + size]))
    copy.write_bytes(content)
    output_of("patchelf", "--set-rpath", "$ORIGIN", copy)


def main(folder: Path, *libraries: Path) -> None:
    for library in libraries:
        copy_renamed(library, folder / library.name)
        for name, path in re.findall(r"(\S+) => (\S+)", output_of("ldd", library)):
            if not name.startswith(ON_EVERY_MACHINE):
                copy_renamed(Path(path), folder / renamed(name.encode()).decode())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
