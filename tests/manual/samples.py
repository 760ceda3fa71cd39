"""Compiles every C++ or C sample of the manual, each as the body of a function in a game that game.hpp or game.h is.

samples.py COMPILER cpp|c
"""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
LANGUAGES = {"cpp": ("game.hpp", ["-xc++", "-std=c++20"]), "c": ("game.h", ["-xc", "-std=c99"])}


def main(compiler, language):
    game, flags = LANGUAGES[language]
    includes, functions = [f'#include "{HERE / game}"'], []
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        text = page.read_text(encoding="utf-8")
        for sample in re.finditer(rf"^```{language}\n(.*?)^```", text, flags=re.S | re.M):
            if "int main(" in sample[1]:
                continue  # A whole program, which `./run package check` builds and runs.
            includes += re.findall(r"^#include.*", sample[1], flags=re.M)
            body = re.sub(r"^#include.*", "", sample[1], flags=re.M)
            line = text.count("\n", 0, sample.start(1)) + 1
            functions.append(f'void sample_{len(functions)}(void) {{\n#line {line} "{page}"\n{body}}}')
    assert functions, f"the manual has no {language} samples"
    command = [compiler, *flags, "-fsyntax-only", "-Wall", "-Werror", "-Wno-unused", f"-I{ROOT / 'include'}", "-"]
    subprocess.run(command, input="\n".join(includes + functions) + "\n", encoding="utf-8", check=True)
    print(f"{len(functions)} samples compile")


if __name__ == "__main__":
    main(*sys.argv[1:])
