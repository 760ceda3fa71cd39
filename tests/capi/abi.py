"""Holds the C interface to what was released: its functions, constants and struct layouts, and the library's exports.

    abi.py COMPILER HEADER PINNED [LIBRARY]

A release may add lines to PINNED, and may raise the size of a struct that begins with `size`. It may change no other.
"""

import difflib
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def members(body):
    for declaration in body.split(";")[:-1]:
        callback = re.match(r" ?\w+ \(\*(\w+)\)", declaration)
        if callback:
            yield callback[1], declaration.strip()
            continue
        kind, names = re.fullmatch(r" ?((?:const )?\w+\*?) (.*)", declaration).groups()
        for name in names.split(", "):
            yield name.partition("[")[0], f"{kind} {name}"


def layout_lines(compiler, header, text):
    prints = []
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text):
        prints.append(f'printf("struct {name}: %zu bytes\\n", sizeof({name}));')
        prints += [
            f'printf("{name} at %zu: {whole}\\n", offsetof({name}, {member}));' for member, whole in members(body)
        ]
    for body in re.findall(r"enum \{(.*?)\}", text):
        prints += [f'printf("{name} = %d\\n", {name});' for name in re.findall(r"AUTEUR_\w+", body)]
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe")
        source = f'#include "{header}"\n#include <stdio.h>\nint main(void) {{ {" ".join(prints)} return 0; }}\n'
        subprocess.run(
            [compiler, "-std=c99", "-pedantic-errors", "-xc", "-", "-o", probe], input=source, text=True, check=True
        )
        return subprocess.check_output([probe], text=True).splitlines()


def main(compiler, header, pinned, library=None):
    text = " ".join(re.sub(r"/\*.*?\*/|^#[^\n]*", "", Path(header).read_text(), flags=re.S | re.M).split())
    functions = [line.replace("( ", "(") for line in re.findall(r"AUTEUR_API (.*?);", text)]
    aliases = re.findall(r"typedef (?!struct)[^;]*", text)
    found = layout_lines(compiler, Path(header).resolve(), text) + aliases + functions
    faults = list(difflib.unified_diff(Path(pinned).read_text().splitlines(), found, pinned, header, lineterm="", n=0))
    if library:
        exported = set(subprocess.check_output(["nm", "-Dj", "--defined-only", library], text=True).split())
        declared = {re.search(r"(\w+)\(", function)[1] for function in functions}
        faults += [f"{name} is exported, but not declared" for name in sorted(exported - declared)]
        faults += [f"{name} is declared, but not exported" for name in sorted(declared - exported)]
    print(
        "\n".join(faults) or f"{len(functions)} functions and {len(found) - len(functions)} other lines are as pinned"
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
