"""The Python back end, on ctypes. The files in bindings/python/auteur build on what it writes."""

import keyword
import re
from collections.abc import Iterator
from typing import ClassVar

from back_end import NOTICE, BackEnd, fill, pascal
from model import Constant, Field, Function, Setting, Struct, Type

HAND_WRITTEN = {"mesh", "shot_copy_from", "director_direct", "camera_update", "camera_ask", "camera_view"}
HAND_WRITTEN |= {"camera_update_replay", "editor_advance", "editor_resume", "editor_note", "editor_recut"}
# Hand-written code turns styles and directors into objects of these classes, and the other classes call that code.
FIRST = ("stage", "style", "model", "shot")
WITHOUT_THE_GIL = ("mesh_world_set_level", "mesh_world_add_instance")
# These fields come first in their classes, because they are required or as release 1.0 has them.
ORDER = {"event": "action", "input": "turn tilt zoom", "view": "pose lens", "vantage": "bearing elevation"}
ORDER |= {"hint": "position radius influence contribution decay", "mount": "place"}
TABLE = ": object = field(default=None, repr=False)"
EXTRAS = {"live": f"library{TABLE}", "hints": f"rules{TABLE}", "style": f"replay{TABLE}"}
EXTRAS |= {"vantage": "From = VantageFrom"}
EXTRAS |= {"view": "why: Reason = field(default_factory=Reason)", "reason": "Fate = Fate\nRunnerUp = RunnerUp"}
VECTORS = ("vec3", "quat")
PUBLIC = re.compile(r"(?m)^(?:class |(?=\w+: Final))(?!\w+Calls|BuiltIn|Any|ShotDef|Status|Table)(\w+)")
SLACK = re.compile(r"(orbit|dolly)\.(damping_|dead_zone_|soft_zone_|look_ahead)")
HEAD = """from __future__ import annotations
import ctypes as ct
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from enum import IntEnum
from typing import ClassVar, Final, NamedTuple, cast
from . import _c as c
from ._convert import *
from ._library import *"""
LATER = """from ._values import *
from ._director import Director, DirectorBase, lend_director
from ._mesh import Mesh, pack_mesh
from ._style import store_style"""
VECTOR = """def $name(value: Vector, where: str = "a vector") -> $T:
    return value if isinstance(value, $T) else $T._make(numbers_of(value, len($T._fields), where))
def pack_$name(value: Vector, where: str) -> $C:
    return $C(*(value if isinstance(value, $T) else numbers_of(value, len($T._fields), where)))"""
POINTED = "[$read_item for item in ct.cast($raw, ct.POINTER($C))[:$count]]"
PACKED = "[$write_item for item in items($value, $length, $where)]"
# A Shot is a plain value in Python, and is copied to and from a shot of the C interface.
SHOT = """def store_shot(shot: Shot, native: ShotCalls, where: str = "shot") -> ShotCalls:
    instance(shot, Shot, where)
    native.clear()
    for subject in items(shot.subjects, Shot.max_subjects, "Shot.subjects"):
        native.add_subject(subject)
    for goal in items(shot.goals, Shot.max_goals, "Shot.goals"):
        raw = c.auteur_goal(_goal.size)
        instance(instance(goal, Goal, "Shot.goals").want, WANTS, "Goal.want")._put(raw)
        goal._put(raw)
        check(c.auteur_shot_add_goal(native._handle, raw))
    native.set_def(shot)
    $stores
    return native
def load_shot(native: ShotCalls) -> Shot:
    rest = native.get_def()
    shot = Shot(**{each.name: getattr(rest, each.name) for each in fields(rest)}, $loads)
    shot.subjects += map(native.get_subject, range(native.get_subject_count()))
    for goal in map(native.get_goal, range(native.get_goal_count())):
        want = WANTS[goal.kind](*(getattr(goal, each.name) for each in fields(WANTS[goal.kind])))
        shot.goals.append(Goal(want, goal.subject, goal.weight))
    return shot"""


class Python(BackEnd):
    # Hand-written classes extend those that end in Calls, or stand in front of them.
    NAMES: ClassVar[dict[str, str]] = {
        name: f"{pascal(name)}Calls" for name in ("world", "mesh_world", "camera", "style", "shot", "editor")
    }
    NAMES |= {"director": "BuiltInDirector", "goal": "AnyGoal", "model_read": "_read", "(bytes)": "saved"}
    TYPES: ClassVar = {
        "double|float": ("float", "$raw", "number($value, $where)"),
        "number|object|flags": ("int", "$raw", "whole($value, $C, $where)"),
        "bool": ("bool", "$raw != 0", "flag($value, $where)"),
        "enum": ("$T", "_$name[$raw]", "instance($value, $T, $where)"),
        "scenery|action_kind": ("$T", "_$name[$raw]", "instance($value, $T, $where) + 1"),
        "id": ("$T", "$T($raw & 0xFFFFFFFF, $raw >> 32)", "packed_id($value, $T, $where)"),
        "struct|sized": ("$T", "read_$name($raw)", "pack_$name($value, $where)"),
        "text": ("str", "decoded($raw)", "terminated($value, $where)"),
        "label": ("str", "decoded($raw)", "terminated($value, $where)[: $length - 1]"),
        "document": ("str | bytes", "", "encoded($value, $where)"),
        "bytes": ("bytes", "ct.string_at($raw or 0, length.value)", "encoded($value, $where)"),
        "list": ("list[$I]", POINTED, f"array_of($C, {PACKED})"),
        "array": ("list[$I]", "[$read_item for item in $raw[:$count]]", PACKED),
        "array of float": ("list[$I]", "$raw[:]", ""),
        "array of runner_up": ("list[$I]", "[$read_item for item in $raw if item.shot]", PACKED),
        "handle": ("$T", "", "instance($value, $T, $where)._handle"),
        # A user gives a Style, a Shot or any Director, and the call is lent a handle for it.
        "lent style": ("Style", "", "store_style($value)._handle"),
        "lent shot": ("Shot", "", "store_shot($value, ShotCalls())._handle"),
        "lent": ("Director", 'cast("Director | None", self._handle.held_at($raw))', "lend_director($value, self)"),
    }
    STORES: ClassVar = {
        "*": "$raw = $packed",
        "array": "listed = $packed\n$raw[: len(listed)] = listed",
        "list": "$raw = listed = $packed\n$count = len(listed)",
    }
    PARAMETERS: ClassVar = {
        "self: *": ("", 'instance(self, $Owner, "self")._handle'),
        "edited self: *": ("", 'instance(self, $Owner, "self")._handle'),
        "in: document|bytes|list": ("$local = $packed", "$local, len($local)"),
        "in: lent": ("$local = $packed", "$local"),
        "in: *": ("", "$packed"),
        "maybe: number": ("", "None if $value is None else ct.byref($C($packed))"),
        "maybe: id": ("", "0 if $value is None else $packed"),
        "maybe: *": ("", "None if $value is None else $packed"),
        "error: *": ("error = ct.create_string_buffer(ERROR_SIZE)", "error, ERROR_SIZE"),
        "out: sized": ("$local = $C(ct.sizeof($C))", "$local"),
        "out: struct": ("$local = $C()", "$local"),
        "out: bytes": ("$local, length = ct.c_void_p(), ct.c_size_t()", "ct.byref($local), ct.byref(length)"),
        "out: handle|lent": ("$local = Handle()", "ct.byref($local)"),
        "out: *": ("$local = $C()", "ct.byref($local)"),
    }
    PHRASES: ClassVar = BackEnd.PHRASES | {"block": "$head:\n    $doc\n    $body\n", "return": "return $value"}
    PHRASES |= {"doc": '"""$lines\n"""', "margin": "", "member": "raw.$key", "where": '"$owner.$key"'}
    PHRASES |= {"group": "$T($parts)", "part": "=", "store_group": "instance($value, $T, $where)\n$parts"}
    PHRASES |= {"item": "item", "count": "$raw", "store_count": "$count = len(listed)", "enum": "$T.$word"}
    PHRASES |= {"optional": "$value if $flag else None", "store_optional": "if $value is not None:\n    $store"}
    PHRASES |= {"store_flag": "    $flag = 1", "none": "None", "bool 0": "False", "bool 1": "True"}
    PHRASES |= {"number INFINITY": "math.inf", "own": "self._own($local, c.auteur_${name}_destroy)"}
    PHRASES |= {"hold": "self._handle.held[id($given)] = $given, $local", "result": ".value"}
    PHRASES |= {"release": "del self._handle.held[id($given)]"}

    def native(self, ctype: str) -> str:
        name = self.plain(ctype)
        if name.rstrip("*") in self.api.structs:
            return f"ct.POINTER(c.auteur_{name[:-1]})" if "*" in name else f"c.auteur_{name}"
        known = re.fullmatch(r"u?int\d+_t|size_t|double|float|char|char\*", name)
        return "ct.c_" + re.sub(r"(?<=\d)_t", "", name).replace("*", "_p") if known else "ct.c_void_p"

    def key(self, name: str) -> str:
        return self.NAMES.get(f"({name})", ".".join(word + "_" * keyword.iskeyword(word) for word in name.split(".")))

    def type_of(self, field: Field, given: bool = False) -> str:
        name = self.public(field.type) + " | None" * field.nullable
        return re.sub(r"\b(Vec3|Quat)\b", "Vector", name).replace("list[", "Iterable[") if given else name

    def method(self, each: Function) -> str:
        results = each.results * (each.verb != "create")
        for other in each.given + results:
            if other.type.name in ("style", "director") and each.noun not in FIRST:
                other.type = Type("lent", f"lent {other.name if other.name == 'shot' else other.type.name}")
        before, arguments, after = self.call(each)
        own, name = ["self"] * (each.noun in self.api.classes), each.verb.replace("create", "__init__")
        head = f"{self.NAMES.get(each.name, name)}({', '.join(own + self.signature(each))})"
        head = "@staticmethod\n" * (not own) + f"def {head} -> {next(map(self.type_of, results), None)}"
        call = f"check(c.{each.c.name}({arguments}){', error' * ('ERROR_SIZE' in arguments)})"
        return self.block(each.doc, head, *before, call, *after)

    def dataclass(self, key: str, head: str, doc: str, *body: str) -> str:
        """`key` is its name in C or in a style, which also brings it any settings that it lacks."""
        rows = [row for row in self.api.settings if row.table == key and not SLACK.match(row.name)]
        rows = [row for row in rows if not any(line.startswith(f"{row.key}:") for line in body)]
        nested = (f"{pascal(row.key)} = {pascal(row.name)}" for row in rows if row.choices)
        own_init = any(line.startswith("def __init__") for line in body)
        head = f"@dataclass(slots=True, init={not own_init}, kw_only={head.endswith(('Style', 'Slack'))})\nclass {head}"
        return self.block(doc, head, *body, *map(self.setting, rows), *nested, EXTRAS.get(key, ""))

    def setting(self, row: Setting) -> str:
        kind = self.public(row.type)
        return f"{self.key(row.key)}: {kind} = {kind}({row.default:.17g})\n{self.doc(row.doc)}"

    def default(self, struct: Struct, each: Field) -> str:
        """It is read from the library when the package is imported. A body may be left at the origin."""
        usual = self.get(struct, each).replace("raw.", f"_{struct.name}.")
        usual = "Quat()" if each.type.name == "quat" and not each.flag else usual
        return "" if each.required and struct.name != "body" else f" = {usual}"

    def is_mutable(self, each: Field) -> bool:
        """Whether each object needs a default of its own for this field."""
        return each.type.kind in ("struct", "sized", "list", "array") and not (each.flag or self.is_vector(each))

    def is_vector(self, each: Field) -> bool:
        return self.public(each.type) in ("Vec3", "Quat")

    def field(self, each: Field, default: str) -> str:
        if default and self.is_mutable(each):
            default = f" = field(default_factory=lambda: {default[3:]}, repr={each.type.name != 'float'})"
        type_ = self.type_of(each, each.name in ("points", "targets")).replace("Iterable", "Sequence")
        return f"{self.key(each.name)}: {type_}{default}\n{self.doc(each.doc)}"

    def init(self, struct: Struct, fields: list[Field]) -> str:
        """Any sequence of numbers may be given for a vector."""
        listed, lines = [], []
        for each in fields:
            name, value, default = each.name, each.name, self.default(struct, each)
            if self.is_vector(each):
                value = f"None if {name} is None else " * each.nullable + f"{each.type.name}({name})"
            elif default and self.is_mutable(each):
                value, default = f"{default[3:]} if {name} is None else {name}", " | None = None"
            listed.append(f"{name}: {self.type_of(each, True).replace('Iterable', 'Sequence')}{default}")
            lines.append(f"self.{name} = {value}")
        return self.block("", f"def __init__(self, {', '.join(listed)}) -> None", *lines)

    def value(self, struct: Struct) -> Iterator[str]:
        name, own, raw = struct.name, ordered(struct.name, struct.fields), self.native(struct.name)
        public, body = self.type_name(name), [self.method(each) for each in self.api.calls_of(name)]
        if name in VECTORS:
            numbers = (f"{each.name}: float = {float(each.name == 'w')}" for each in own)
            yield self.block(struct.doc, f"class {public}(NamedTuple)", *numbers)
            yield self.say(VECTOR, Type("struct", name))
        else:
            body += [self.init(struct, own)] if any(map(self.is_vector, own)) else []
            for each in self.api.enums["engine"] * (name == "axes"):
                head = f"@staticmethod\ndef {each.name}() -> Axes"
                body.append(self.block(each.doc, head, f"return Axes.preset(Engine.{each.name})"))
            source = f"default_of({raw}, {raw}_default)" if struct.sized else f"{raw}()"
            yield f"_{name} = {source if struct.members else 'c.auteur_event()'}"
            declared = (self.field(each, self.default(struct, each)) for each in own)
            yield self.dataclass(name, public, struct.doc, *declared, *body)
        if struct.members:
            values = ", ".join(self.get(struct, each) for each in own) + ", why" * (name == "view")
            head = f"def read_{name}(raw: {raw}{', why: Reason' * (name == 'view')}) -> {public}"
            yield self.block("", head, f"return {public}({values})")
        if struct.members and struct.is_input and name not in VECTORS:
            start = f"instance(value, {public}, where)\nraw = {raw}({f'_{name}.size' * struct.sized})"
            lines = (self.put(struct, each, f"value.{self.key(each.name)}") for each in own)
            yield self.block("", f"def pack_{name}(value: {public}, where: str) -> {raw}", start, *lines, "return raw")

    def enum(self, name: str, doc: str, constants: list[Constant]) -> str:
        body = (f"{self.key(each.name)} = {index}\n{self.doc(each.doc)}" for index, each in enumerate(constants))
        members = f"_{name.replace('.', '_')} = dict(enumerate({pascal(name)}, {constants[0].value}))"
        return self.block(doc, f"class {pascal(name)}(IntEnum)", *body) + members

    def style(self) -> Iterator[str]:
        slack, parts = [row for row in self.api.settings if SLACK.match(row.name)], []
        shared = (self.setting(row) for row in slack if row.table == "dolly")
        yield self.dataclass("slack", "Slack", "How closely a camera keeps to what it follows.", *shared)
        for table in dict.fromkeys(row.table for row in self.api.settings):
            name = pascal(table) + "Style" * (table not in self.api.structs)
            parts.append(f"{table}: {name} = field(default_factory={name})")
            own = ", ".join(f"{row.key}={row.default}" for row in slack if row.table == table)
            body = f"slack: Slack = field(default_factory=lambda: Slack({own}))" * bool(own)
            yield self.dataclass(table, name, f"A style's [{table}] table.", body) * (table not in self.api.structs)
        yield self.dataclass("style", "Style", self.api.classes["style"][1], *parts)

    def putter(self, owner: str, fields: list[Field], first: str) -> str:
        lines = (self.put(Struct(owner, "", [], []), each, f"self.{self.key(each.name)}") for each in fields)
        return self.block("", "def _put(self, raw: c.auteur_goal) -> None", first, *lines)

    def shot(self) -> Iterator[str]:
        goal, parts, kinds = self.api.structs["goal"], self.api.shot_parts(), self.api.enums["goal_kind"]
        own = {each.name: self.field(each, self.default(goal, each)) for each in goal.fields}
        for kind in kinds:
            body = "\n".join(own[each.name] for each in ordered(kind.name, self.api.goal_fields(kind)))
            body = body.replace("_goal.share", "0.4") if kind.name == "size" else body
            put = self.putter(kind.name, self.api.goal_fields(kind), f"raw.kind = {kind.value}")
            yield self.dataclass(kind.name, pascal(kind.name), kind.doc, body, put)
        wants = " | ".join(pascal(kind.name) for kind in kinds)
        yield f"WANTS = {wants.replace(' |', ',')}"
        body = f"all_subjects: ClassVar = all_subjects\nwant: {wants}"
        shared = [each for each in goal.fields if each.name in ("subject", "weight")]
        yield self.dataclass("", "Goal", goal.doc, body, own["subject"], own["weight"], self.putter("Goal", shared, ""))
        fields = [self.field(each, " = None" if each.flag else f" = {self.public(each.type)}()") for each in parts]
        for name in ("subject", "goal"):
            fields.append(f"{name}s: list[{pascal(name)}] = field(default_factory=list)")
            fields.append(f"max_{name}s: ClassVar = max_{name}s")
        yield self.dataclass("", "Shot(ShotDef)", "What should be seen. Its first subject leads.", *fields)
        loads = ", ".join(f"{each.name}=native.get_{each.path}()" for each in parts)
        yield fill(SHOT, stores=[f"native.set_{each.path}(shot.{each.name})" for each in parts], loads=loads)

    def class_(self, noun: str, handle: str, doc: str) -> str:
        base = "Native" if noun in (handle, "shot") else self.type_name(handle)
        body = (self.method(each) for each in self.api.calls_of(noun) if each.name not in HAND_WRITTEN)
        return self.block(doc, f"class {self.type_name(noun)}({'DirectorBase' if noun == 'director' else base})", *body)

    def natives(self) -> Iterator[str]:
        for struct in self.api.layouts:
            types = (self.native(each.item) + f" * {each.length}" * bool(each.length) for each in struct.members)
            members = ", ".join(f'("{self.key(each.name)}", {next(types)})' for each in struct.members)
            yield self.block("", f"class auteur_{struct.name}(ct.Structure)", f"_fields_ = [{members}]")
        for each in self.api.functions:
            listed = ", ".join(map(self.native, [each.c.result, *(member.ctype for member in each.c.members)]))
            keeps_gil = each.name not in WITHOUT_THE_GIL
            yield f'{each.c.name} = declare("{each.library}", "{each.c.name}", {keeps_gil}, {listed})'

    def files(self) -> dict[str, str]:
        api, classes = self.api, {noun: self.class_(noun, *rest) for noun, rest in self.api.classes.items()}
        constants = api.enums[""] + api.enums["mask"]
        values = [f"{each.name}: Final = {each.value}\n{self.doc(each.doc)}" for each in constants]
        values += [self.enum(name, *rest) for name, rest in api.choices.items() if name != "mask"]
        values += [self.block(doc, f"class {pascal(name)}(Id)", "__slots__ = ()") for name, doc in api.ids.items()]
        values += [code for each in api.values if each.name not in HAND_WRITTEN for code in self.value(each)]
        values += [*self.style(), *self.shot(), *map(classes.pop, FIRST)]
        # A star imports no private name, such as the table of an enum's members.
        tables = [f"from ._values import _{name}" for name in api.choices if f" _{name}[" in "".join(classes.values())]
        modules = {"_values": [HEAD, *values], "_classes": [HEAD, LATER, *tables, *classes.values()]}
        names = [(module, name) for module, code in modules.items() for name in PUBLIC.findall("\n".join(code))]
        modules["_public"] = [f"from .{module} import {name} as {name}" for module, name in names]
        natives = (re.sub(r"\bc\.", "", code) for code in self.natives())
        modules["_c"] = ["import ctypes as ct", "from ._library import declare", *natives]
        return {f"{name}.py": "\n".join([f'"""{NOTICE}"""', *code]) for name, code in modules.items()}


def ordered(owner: str, fields: list[Field]) -> list[Field]:
    first = ORDER.get(owner, "").split()
    return sorted(fields, key=lambda each: first.index(each.name) if each.name in first else len(first))
