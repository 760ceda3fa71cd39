"""The declarations of a C header, as Clang sees them."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

Node = dict[str, Any]


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind", "").endswith(kind)]


def value_of(node: Node) -> int | None:
    inner = children(node, "Expr")
    return int(node["value"]) if "value" in node else value_of(inner[0]) if inner else None


class Declaration:
    def __init__(self, node: Node, source: bytes) -> None:
        self.kind: str = node["kind"]  # Clang's word for it, such as "FunctionDecl".
        self.name: str = node.get("name", "")
        self.ctype = re.sub(r" (?=[*\[(])", "", node.get("type", {}).get("qualType", ""))
        self.result = self.ctype.partition("(")[0]  # What a function or a callback returns.
        self.item, _, length = self.ctype.rstrip("]").partition("[")  # An array's items, or else the type itself.
        self.length = int(length or 0)
        self.value = value_of(node)  # Of an enum's constant, if it is written out.
        self.members = [Declaration(child, source) for child in children(node, "Decl")]
        note = re.match(rb"\w+ /\* (.*?) \*/", source[node["loc"]["offset"] :])
        self.note = note[1].decode() if note else ""  # The comment that follows a parameter, such as "= 1".
        starts = [comment["range"]["begin"]["offset"] for comment in children(node, "FullComment")]
        comment = "".join(source[start : source.index(b"*/", start)].decode() for start in starts)
        self.doc = re.sub(r"\s*\n\s*\*\s*", " ", comment).partition("In C:")[0].strip()


def read_header(header: Path, clang: str) -> list[Declaration]:
    """What the header itself declares, in order."""
    command = [clang, "-xc", "-std=c99", "-fsyntax-only", f"-I{header.parent.parent}", "-Xclang", "-ast-dump=json"]
    tree = json.loads(subprocess.run([*command, header], check=True, stdout=subprocess.PIPE).stdout)
    own = (node for node in tree["inner"] if "offset" in node["loc"] and "includedFrom" not in node["loc"])
    return [Declaration(node, header.read_bytes()) for node in own]
