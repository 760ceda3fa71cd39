"""Holds the C interface to what was released: its functions, constants and struct layouts, and the libraries' exports.

    abi.py COMPILER INCLUDE PINNED [LIBRARY EMBREE_LIBRARY]

A release may add lines to PINNED, and may raise the size of a struct that begins with `size`. It may change no other.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

HEADERS = ("auteur/auteur.h", "auteur/auteur_embree.h")


def members(body):
    for declaration in body.split(";")[:-1]:
        callback = re.match(r" ?\w+ \(\*(\w+)\)", declaration)
        if callback:
            yield callback[1], declaration.strip()
            continue
        kind, names = re.fullmatch(r" ?((?:const )?\w+\*?(?: const\*)?) (.*)", declaration).groups()
        for name in names.split(", "):
            yield name.partition("[")[0], f"{kind} {name}"


def layout_lines(compiler, include, text):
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
        source = f"#include <{HEADERS[-1]}>\n#include <stdio.h>\nint main(void) {{ {' '.join(prints)} return 0; }}\n"
        subprocess.run(
            [compiler, "-std=c99", "-pedantic-errors", f"-I{include}", "-xc", "-", "-o", probe],
            input=source,
            text=True,
            check=True,
        )
        return subprocess.check_output([probe], text=True).splitlines()


def declarations(header):
    return " ".join(re.sub(r" ?/\*.*?\*/|^#[^\n]*", "", header.read_text(), flags=re.S | re.M).split())


def main(compiler, include, pinned, *libraries):
    texts = [declarations(Path(include, header)) for header in HEADERS]
    text = " ".join(texts)
    aliases = re.findall(r"typedef (?!struct)[^;]*", text)
    # These aliases only say what an integer means. What is pinned is the integer.
    integers = {name: kind for kind, name in re.findall(r"typedef (u?int\d+_t) (\w+);", text)}
    functions = [line.replace("( ", "(") for line in re.findall(r"AUTEUR_API (.*?);", text)]
    found = [
        line
        if line.startswith(("typedef int", "typedef uint"))
        else re.sub(r"\w+", lambda word: integers.get(word[0], word[0]), line)
        for line in layout_lines(compiler, include, text) + aliases + functions
    ]
    held = Path(pinned).read_text().splitlines()
    faults = [f"-{line}" for line in held if line not in found] + [f"+{line}" for line in found if line not in held]
    for library, own in zip(libraries, texts, strict=False):
        exported = set(subprocess.check_output(["nm", "-Dj", "--defined-only", library], text=True).split())
        declared = set(re.findall(r"AUTEUR_API [^(]*?(\w+)\(", own))
        faults += [f"{name} is exported, but not declared" for name in sorted(exported - declared)]
        faults += [f"{name} is declared, but not exported" for name in sorted(declared - exported)]
    print(
        "\n".join(faults) or f"{len(functions)} functions and {len(found) - len(functions)} other lines are as pinned"
    )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
