"""What the C interface means, in terms that every language shares. bindings/README.md gives the rules."""

import os
import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from header import Declaration

# The members that every binding gathers into one field, by the C struct and that field's name.
GROUPS = {
    ("view", "lens"): "fov_y aspect near_plane orthographic ortho_height",
    ("event", "manner"): "scenery kind closeness might involvement agitation excitement",
}
MANNER = "How something is done. The style fills in what is left out, from the action's word."


class Type(NamedTuple):
    kind: str  # One of the kinds that bindings/README.md lists.
    name: str = ""  # The C name without its prefix. For a list or an array, it is that of the items.
    length: int = 0


class Constant(NamedTuple):
    name: str
    value: int
    doc: str


@dataclass
class Field:
    """A field of a struct, or a parameter of a function."""

    name: str
    type: Type
    doc: str = ""
    path: str = ""  # Where a field is in its C struct, such as "bearing.value".
    flag: str = ""  # The path of what is 0 when there is no value, if the value may be left out.
    count: str = ""  # The path of the number of items.
    parts: list["Field"] = field(default_factory=list)  # The members that a group gathers.
    role: str = ""  # What a parameter is for: self, edited self, in, edit, maybe, error, out or found.
    default: str = ""
    grip: str = ""  # Whether the call takes hold of this director, or releases it.

    @property
    def required(self) -> bool:
        return self.doc.endswith("Required.")

    @property
    def nullable(self) -> bool:
        return bool(self.flag) or self.role == "maybe"


@dataclass
class Struct:
    name: str
    doc: str
    members: list[Declaration]  # As in C. A group that is no C struct has none.
    fields: list[Field]
    sized: bool = False
    is_input: bool = False  # Whether any call is given one. Every struct without a size may be.


class Function:
    def __init__(self, declaration: Declaration, library: str, parameters: list[Field]) -> None:
        self.c, self.name, self.doc = declaration, short(declaration.name), declaration.doc
        self.library, self.parameters = library, parameters
        self.given = [each for each in parameters if each.role in ("in", "edit", "maybe")]
        self.results = [each for each in parameters if each.role == "out"]
        self.noun = self.verb = ""  # These stay empty if only hand-written code can call it.


class Setting:
    def __init__(self, row: str) -> None:
        """`row` is a line that list_settings.c printed."""
        self.name, kind, default, unit, least, most, choices, self.doc = row.split("\t")
        self.type = {"number": Type("number", "double"), "flag": Type("bool"), "choice": Type("enum", self.name)}[kind]
        self.table, self.key = self.name.split(".")
        self.default, self.choices = float(default), choices.split()
        self.constants = [Constant(word, index, f"The choice {word}.") for index, word in enumerate(self.choices)]
        allowed = f"It is {least} {unit} or more" if most == "inf" else f"It is from {least} to {most} {unit}"
        self.doc += f" {' '.join(allowed.split())}, and by default {self.default:g}." * (kind == "number")


def short(cname: str) -> str:
    return cname.removeprefix("const ").removeprefix("auteur_")


class Api:
    def __init__(self, libraries: dict[str, list[Declaration]], settings: list[Setting]) -> None:
        self.settings = settings
        numbers = ("double", "float", "int32_t", "uint32_t", "uint64_t")
        self.types = {name: Type("number", name) for name in numbers} | {"char*": Type("text", "char*")}
        self.aliases: dict[str, Declaration] = {}
        self.enums: dict[str, list[Constant]] = {"": []}  # The constants that have no type are under "".
        self.structs: dict[str, Struct] = {}
        self.classes: dict[str, tuple[str, str]] = {}  # The handle and the description of each noun.
        self.functions: list[Function] = []
        self.constant_names: dict[str, str] = {}
        for library, declarations in libraries.items():
            for previous, each in zip(declarations[:1] + declarations, declarations, strict=False):
                if each.kind == "EnumDecl":
                    self._add_constants(each, short(previous.name))
                elif each.kind == "RecordDecl" and each.members:
                    self._add_struct(each)
                elif each.kind == "TypedefDecl" and short(each.name) not in self.structs:
                    self._add_alias(short(each.name), each)
                elif each.kind == "FunctionDecl":
                    self._add_function(Function(each, library, self._parameters(each)))
        self.ids = {name: self.aliases[name].doc for name, each in self.types.items() if each.kind == "id"}
        self.layouts = [each for each in self.structs.values() if each.members]
        self.values = [each for each in self.structs.values() if self.types[each.name].kind != "raw"]
        # The description and the constants of each enum and choice. A constant that leaves it to the style is None.
        self.choices = {row.name: (row.doc, row.constants) for row in settings if row.choices}
        for name in filter(None, self.enums):
            self.choices[name] = self.aliases[name].doc, [each for each in self.enums[name] if each.name != "of_style"]

    def calls_of(self, noun: str) -> list[Function]:
        return [each for each in self.functions if each.noun == noun]

    def goal_fields(self, kind: Constant) -> list[Field]:
        """The fields whose comments say that they are for this kind of goal."""
        mark = re.compile(f"For (a )?{kind.name.replace('_', ' ')}:")
        return [each for each in self.structs["goal"].fields if mark.search(each.doc)]

    def shot_parts(self) -> list[Field]:
        """The structs of a shot, but for its def, that each have calls to get and set them. `path` ends those names."""
        given = {each.verb[4:]: each for each in self.calls_of("shot") if each.verb[:4] == "get_" and not each.given}
        parts = [replace(each.results[0], name=verb, doc=each.doc, path=verb) for verb, each in given.items()]
        parts = [each for each in parts if each.type.kind == "sized" and each.name != "def"]
        return [replace(each, name="why") if each.name == "reason" else each for each in parts]

    def _add_alias(self, name: str, alias: Declaration) -> None:
        kind = {"bool": "bool", "object_id": "object"}.get(name, "id" if name.endswith("_id") else "raw")
        if alias.ctype.startswith("struct "):
            self.classes[name], kind = (name, alias.doc), "handle"
        self.aliases[name], self.types[name] = alias, Type(kind, name)

    def _add_constants(self, enum: Declaration, name: str) -> None:
        name = name if name in self.aliases and self.types[name].kind == "raw" else ""
        shared = os.path.commonprefix([member.name for member in enum.members]) if name else "AUTEUR_"
        value = -1
        for member in enum.members:
            value = value + 1 if member.value is None else member.value
            self.constant_names[member.name] = member.name[shared.rindex("_") + 1 :].lower()
            self.enums.setdefault(name, []).append(Constant(self.constant_names[member.name], value, member.doc))
        if name:
            self.types[name] = Type("flags" if self.aliases[name].ctype == "uint32_t" else "enum", name)

    def _field(self, member: Declaration, names: list[str]) -> Field:
        name, ctype = member.name, short(member.ctype)
        if ctype == "optional":
            return Field(name, self.types["double"], member.doc, f"{name}.value", flag=f"{name}.given")
        type_ = self.types.get(ctype, Type("raw"))
        count = next((each for each in names if each.endswith("_count") and re.match(f"{each[:-8]}.*s$", name)), "")
        if member.length:
            type_ = Type("label" if member.item == "char" else "array", short(member.item), member.length)
        elif ctype.endswith("*") and count:
            type_ = Type("list", ctype[:-1].removesuffix("const"))
        of_style = type_.kind == "enum" and self.enums[type_.name][0].name == "of_style"
        return Field(name, type_, member.doc, name, f"has_{name}" if f"has_{name}" in names else name * of_style, count)

    def _add_struct(self, struct: Declaration) -> None:
        name, names = short(struct.name), [member.name for member in struct.members]
        fields = [self._field(member, names) for member in struct.members if not member.name.startswith("unused")]
        implied = {"size", *(each.count for each in fields)}
        fields = [each for each in fields if each.name not in implied and not each.name.startswith("has_")]
        for group in (group for owner, group in GROUPS if owner == name):
            parts = [each for each in fields if each.name in GROUPS[name, group].split()]
            doc = self.structs.setdefault(group, Struct(group, MANNER, [], parts, is_input=True)).doc
            type_ = self.types.setdefault(group, Type("struct", group))
            fields[fields.index(parts[0])] = Field(group, type_, doc, parts=parts)
            fields = [each for each in fields if each not in parts]
        self.structs[name] = Struct(name, struct.doc, struct.members, fields, "size" in names, "size" not in names)
        hidden = name in ("status", "optional") or any(each.type.kind == "raw" for each in fields)
        self.types[name] = Type("raw" if hidden else "sized" if "size" in names else "struct", name)

    def _parameters(self, function: Declaration) -> list[Field]:
        parameters: list[Field] = []
        for each in function.members:
            last, const, stars = parameters[-1:], each.ctype.startswith("const "), each.ctype.count("*")
            if last and each.ctype.startswith("size_t"):  # It is the length of the parameter before.
                kind = {"bytes": "bytes", "text": "document", "error": "text"}.get(last[0].name, "list")
                last[0].type = Type(kind, last[0].type.name if kind == "list" else "")
                continue
            type_ = self.types.get(re.sub(r"(?<!char)\*+$|(?<=char\*)\*$", "", short(each.ctype)), Type("raw"))
            default = each.note[2:] if each.note.startswith("= ") else ""
            role = "maybe" if default == "NULL" or (default and type_.kind == "id") else "in"
            if stars == 2 or (stars and not const):
                role = "edit" if stars == 1 and type_.kind == "handle" else "error" if each.name == "error" else "out"
            if role == "out" and last and (last[0].role, last[0].type.kind) == ("out", "bool"):
                last[0].role = "found"
            found = last[0].name if last and last[0].role == "found" else each.name * (each.note == "or 0")
            found = found or each.name * (role == "out" and const and type_.kind == "handle")
            default = self.constant_names.get(default, default)
            parameters.append(Field(each.name, type_, role=role, flag=found, default=default))
        return parameters

    def _add_function(self, function: Function) -> None:
        self.functions.append(function)
        name, raw = function.name, any(each.type.kind == "raw" for each in function.parameters)
        for struct in filter(None, (self.structs.get(each.type.name) for each in function.given)):
            struct.is_input = True
        if raw or len(function.results) > 1 or name.endswith(("_default", "_destroy", "version")):
            return
        if name.endswith("_create"):
            self.classes.setdefault(name.removesuffix("_create"), (function.results[0].type.name, function.doc))
        function.noun = max((noun for noun in [*self.classes, *self.structs] if name.startswith(f"{noun}_")), key=len)
        function.verb = name.removeprefix(f"{function.noun}_")
        if function.noun in self.classes and function.verb != "create":
            own = function.given.pop(0)
            own.role = "self" if own.role == "in" else "edited self"
        for each in function.given:  # A director that is only taken hold of, or let go of, does not change.
            if each.type.name == "director" and function.verb in ("create", "add", "remove"):
                each.role, each.grip = "in", "release" if function.verb == "remove" else "hold"
