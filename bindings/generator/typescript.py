"""The TypeScript back end, for the WebAssembly module. The files in bindings/web/src build on what it writes."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import ClassVar

from back_end import NOTICE, BackEnd, camel, fill, pascal
from model import Constant, Field, Function, Struct, Type, short

# How a DataView names each C number. Anything else in memory is a struct, a char or a 32-bit address.
NUMBERS = {"double": "Float64", "float": "Float32", "int32_t": "Int32", "uint64_t": "BigUint64"}
SLOT = 512  # The bytes that a call has for each parameter. layout.c has the compiler confirm this, and every offset.
BRIDGE = ("malloc", "free", "bridge_world", "bridge_line", "bridge_custom", "bridge_take_read", "bridge_take_find")
HAND_WRITTEN = {"camera_update", "camera_ask", "camera_view", "shot_set_lens", "camera_update_replay", "editor_advance"}
HAND_WRITTEN |= {"editor_resume", "editor_note", "editor_recut"}
# These calls change only the fields that they are given, so they first read the rest with another call.
AMENDING = {"set_comfort": "camera_comfort", "set_def": "shot_get_def", "set_motion": "shot_get_motion"}
# A program that was written for release 1.0 may build these structs without these fields.
OPTIONAL = (
    "hit.object",
    "lens.orthographic",
    "lens.ortho_height",
    "shot_def.curve",
    "shot_def.look_at",
    "shot_def.transition",
    "shot_def.transition_time",
)
ALL_OPTIONAL = ("impulse", "manner")
LEND_LIST = 'lendList($value, $size, "$key", (at, item) => { $write_item })'
IMPORTS = """import { c, cause, check, errorCapacity, heap, requireLoaded, slot, status, textAt, wordAt,
  } from "../runtime.js";
import { bytesAt, flagOf, idOf, indexOf, integerOf, lend, lendBytes, lendList, lendText, lent, listAt, listOf, numberOf,
  objectAt, requireObject, seedOf, setObject, setWord, unsignedOf, writeLabel, writeList } from "../fields.js";
import { Handle } from "../handle.js";"""
SHOT = """const subjects = Array.from({ length: this.getSubjectCount() }, (_, index) => this.getSubject(index));
const goals = Array.from({ length: this.getGoalCount() }, (_, index) => this.getGoal(index)).map((goal) =>
  Object.fromEntries(goalKeys[goal.kind].map((key) => [key, goal[key]])) as Required<Goal>);
return { ...this.getDef(), $parts, subjects, goals };"""


class TypeScript(BackEnd):
    NAMES: ClassVar = {"goal": "AnyGoal", "view": "ViewFields", "engine": "AxesPreset", "status_code": "CStatusCode"}
    NAMES |= {"shot_set_def": "set", "axes_preset": "axesOf", "(queries)": "budget"}
    TYPES: ClassVar = {
        "double|float": ("number", "heap.get$C($raw, true)", "numberOf($value, $where)"),
        "int32_t": ("number", "heap.get$C($raw, true)", "integerOf($value, $where)"),
        "uint32_t|flags": ("number", "wordAt($raw)", "unsignedOf($value, $where)"),
        "uint64_t": ("number | bigint", "", "seedOf($value, $where)"),
        "bool": ("boolean", "wordAt($raw) !== 0", "flagOf($value, $where)"),
        "enum": ("$T", "${camel}Words[wordAt($raw)] as $T", "indexOf(${camel}Words, $value, $where)"),
        "id": ("$T", "heap.get$C($raw, true)", "idOf($value, $where)"),
        "object": ("$T", "objectAt($raw)", ""),
        "struct|sized": ("$T", "read$T($raw)", 'write$T($raw, $value, "$key")'),
        "text|document": ("string", "textAt(wordAt($raw))", "lendText($value, $where)"),
        "label": ("string", "textAt($raw)", ""),
        "bytes": ("Uint8Array<ArrayBuffer>", "bytesAt(wordAt($raw), wordAt($raw + 4))", "lendBytes($value, $where)"),
        "list": ("$I[]", "listAt(wordAt($raw), $count, (at, i) => $read_item)", LEND_LIST),
        "array": ("$I[]", "listAt($raw, $count, (at, i) => $read_item)", ""),
        "array of float": ("Float32Array", "Float32Array.from(listAt($raw, $count, (at, i) => $read_item))", ""),
        "array of runner_up": ("$I[]", "listAt($raw, $count, (at, i) => $read_item).filter(({ shot }) => shot)", ""),
        "handle": ("$T", "this.heldAt(wordAt($raw)) as $T | null", 'Handle.of($value, "$name", this)'),
    }
    STORES: ClassVar = {
        "*": "heap.set$C($raw, $packed, true);",
        "struct|sized": "$packed;",
        "object": "setObject($raw, $value, $where);",
        "text": "setWord($raw, $packed);",
        "label": "writeLabel($raw, $value, $length, $where);",
        "list": "setWord($raw, $packed);\nsetWord($count, lent.count);",
        "array": "writeList($raw, listOf($value, $length, $where), $size, (at, item) => { $write_item });",
    }
    PARAMETERS: ClassVar = {
        "self: *": ("", "this.address"),
        "edited self: *": ("", "this.address"),
        "edit: *": ("", "$packed"),
        "in: sized": ("c.auteur_${name}_default(status, $local, $size);", "$packed"),
        "in: document|bytes|list": ("", "$packed, lent.count"),
        "in: *": ("", "$packed"),
        "maybe: sized": ("c.auteur_${name}_default(status, $local, $size);", "$value === null ? 0 : $packed"),
        "maybe: number": ("if ($value !== null) $store", "$value === null ? 0 : $local"),
        "maybe: id": ("", "$value === null ? 0n : $packed"),
        "maybe: *": ("", "$value === null ? 0 : $packed"),
        "error: *": ("", "cause, errorCapacity"),
        "out: sized": ("setWord($local, $size);", "$local"),
        "out: bytes": ("", "$local, $local + 4"),
        "out: *": ("", "$local"),
    }
    PHRASES: ClassVar = BackEnd.PHRASES | {"doc": "/**\n$lines\n */", "margin": " * ", "where": '"$key", name'}
    PHRASES |= {"group": "{ $parts }", "part": ": ", "store_group": "requireObject($value, $where);\n$parts"}
    PHRASES |= {"item": "at + $size * i", "store_item": "$store", "count": "wordAt($raw)"}
    PHRASES |= {"store_count": "setWord($count, $value.length);", "optional": "wordAt($flag) ? $value : null"}
    PHRASES |= {"store_optional": "if ($value !== null) $store", "store_flag": "setWord($flag, +($value !== null));"}
    PHRASES |= {"enum": '"$wOrd"', "flags solid": "3", "own": 'this.own("$name", wordAt($local));'}
    PHRASES |= {"hold": "this.hold($given);", "release": "this.letGo($given);"}

    def native(self, ctype: str) -> str:
        return NUMBERS.get(self.plain(ctype), "Uint32")

    @cache  # noqa: B019
    def layout(self, ctype: str) -> tuple[int, int, dict[str, int]]:
        """The size and alignment of a C type in 32-bit WebAssembly, and the offset of each member."""
        struct, size, align, offsets = self.api.structs.get(short(ctype)), 0, 1, {}
        if not struct:
            align = 1 if ctype == "char" else 8 if "64" in self.native(ctype) else 4
            return align, align, {}
        for member in struct.members:
            own, step, _ = self.layout(member.item)
            offsets[member.name] = size + -size % step
            size, align = offsets[member.name] + own * (member.length or 1), max(align, step)
        return size + -size % align, align, offsets

    def words(self, type_: Type) -> dict[str, object]:
        return super().words(type_) | {"camel": camel(type_.name), "size": self.layout(type_.name)[0]}

    def place(self, struct: Struct, path: str) -> str:
        member, _, inner = path.partition(".")
        return f"at + {self.layout(struct.name)[2][member] + self.layout('optional')[2].get(inner, 0)}"

    def local(self, function: Function, parameter: Field) -> str:
        return f"slot + {SLOT * function.parameters.index(parameter)}"

    def optional(self, field: Field, value: str, flag: str) -> str:
        return f"{value} || null" if field.type.kind == "id" else super().optional(field, value, flag)

    def put(self, struct: Struct, field: Field, value: str) -> str:
        needed = field.required or not (struct.sized or field.type.kind == "object")
        code = super().put(struct, field, value)
        return code if needed else self.block("", f"if ({value} !== undefined)", code)

    def is_loose(self, name: str) -> bool:
        """Whether a struct's fields are optional unless required. Any other struct is given as a Partial of itself."""
        return name in ALL_OPTIONAL or any(each.required for each in self.api.structs[name].fields)

    def type_of(self, field: Field, given: bool = False) -> str:
        name = self.public(field.type)
        if given:
            name = "readonly " * name.endswith("[]") + name.replace("<ArrayBuffer>", "")
        if field.type.kind == "sized" and not (given and self.is_loose(field.type.name)):
            name = f"{'Partial' if given else 'Required'}<{name}>"
        return ("Goal" if field.role == "in" and name == "AnyGoal" else name) + " | null" * field.nullable

    def refresh(self, struct: Struct, fields: list[Field], into: str) -> Iterator[str]:
        """Statements that read a struct into an object that is already there, and so make no garbage."""
        for each in fields:
            target, place = f"{into}.{camel(each.name)}", each.path and f"({self.place(struct, each.path)}"
            if each.parts:
                yield from self.refresh(struct, each.parts, target)
            elif inner := self.api.structs.get(each.type.name):
                yield from (line.replace("(at", place) for line in self.refresh(inner, inner.fields, target))
            elif each.type.length:
                loop = f"for (let i = 0; i < $length; ++i) {target}[i] = $read_item;"
                yield self.say(loop, each.type).replace("(at", place)
            else:
                yield f"{target} = {self.get(struct, each)};"

    def interface(self, struct: Struct) -> str:
        loose, lines = self.is_loose(struct.name), []
        for each in struct.fields:
            each.flag = each.flag or each.path * (struct.name == "reason" and each.type.kind == "id")
            if each.count and each.type.length and not struct.is_input:  # It stays whole, so that it can be used again.
                struct.fields.append(Field(each.count, Type("number", "int32_t"), "How many count.", each.count))
                each.count = ""
            mark = "?" * ((loose and not each.required) or f"{struct.name}.{each.name}" in OPTIONAL)
            lines += [self.doc(each.doc), f"{camel(each.name)}{mark}: {self.type_of(each, loose)};"]
        return self.block(struct.doc, f"export interface {self.type_name(struct.name)}", *lines)

    def converters(self, struct: Struct) -> Iterator[str]:
        name, whole = self.type_name(struct.name), Field("", self.api.types[struct.name])
        result = self.block("", "return", *(f"{camel(each.name)}: {self.get(struct, each)}," for each in struct.fields))
        yield self.block("", f"export function read{name}(at: number): {self.type_of(whole)}", result)
        if struct.is_input:
            head = f"export function write{name}(at: number, value: {self.type_of(whole, True)}, name: string): number"
            writes = (self.put(struct, each, f"value.{camel(each.name)}") for each in struct.fields)
            yield self.block("", head, "requireObject(value, name);", *writes, "return at;")
        if struct.name == "view":
            head = f"export function refreshView(at: number, into: {name}): void"
            yield self.block("", head, *self.refresh(struct, struct.fields, "into"))

    def function(self, each: Function, head: str) -> str:
        before, arguments, after = self.call(each)
        if each.verb in AMENDING:
            before.append(f"c.auteur_{AMENDING[each.verb]}(status, this.address, {self.local(each, each.given[0])});")
        call = f"c.{each.c.name}(status, {arguments})"
        call = f"lend(() => {call});" if any(self.borrows(given.type) for given in each.given) else f"{call};"
        listed = re.sub(r"(?<=: Impulse)$", " = {}", ", ".join(self.signature(each)))
        head = f"{head}({listed}): {next(map(self.type_of, each.results), 'void')}"
        start = "requireLoaded();" * ("self" not in each.parameters[0].role)
        if each.verb == "create":
            head, start = f"constructor({listed})", f"super();\n{start}"
        return self.block(each.doc, head, start, *before, call, "check();", *after)

    def class_(self, noun: str, handle: str, doc: str) -> str:
        """The calls that get part of a shot take any director."""
        calls = [each for each in self.api.functions if each.noun and each.name not in HAND_WRITTEN]
        calls = [each for each in calls if noun == ("director" if "shot_get_" in each.name else each.noun)]
        body = [self.function(each, self.NAMES.get(each.name, camel(each.verb))) for each in calls]
        parts = ", ".join(f"{camel(each.name)}: this.get{pascal(each.path)}()" for each in self.api.shot_parts())
        copy = "A copy of the shot that it last asked for, which there must have been. A Shot gives what it holds."
        body.append(self.block(copy, "shot(): ShotState", fill(SHOT, parts=parts)) * (noun == "director"))
        head = f"class {self.type_name(noun)} extends {'Handle' if noun == handle else pascal(handle)}"
        return self.block(doc, f"export {'abstract ' * (noun == 'director')}{head}", *body)

    def goal_keys(self, kind: Constant) -> list[str]:
        return ["kind", "subject", "weight", *(camel(each.name) for each in self.api.goal_fields(kind))]

    def aliases(self) -> Iterator[tuple[str, str, str]]:
        """The description, name and meaning of each type that is not a struct."""
        yield from ((doc, name, "bigint") for name, doc in self.api.ids.items())
        yield from ((self.api.aliases[name].doc, name, "number") for name in ("object_id", "mask"))
        for name, (doc, constants) in self.api.choices.items():
            # A setting's choices are spelt as in a style file.
            words = {json.dumps(each.name if "." in name else camel(each.name)): each.doc for each in constants}
            yield from [(" ".join([doc, *map(": ".join, words.items())]), name, " | ".join(words))] * (name != "mask")
        for kind in self.api.enums["goal_kind"]:
            keys = " | ".join(map(json.dumps, self.goal_keys(kind)[1:]))
            yield kind.doc, kind.name, f'{{ kind: "{camel(kind.name)}" }} & Pick<AnyGoal, {keys}>'
        kinds = " | ".join(pascal(each.name) for each in self.api.enums["goal_kind"])
        yield self.api.structs["goal"].doc, "Goal", kinds
        parts = "".join(f"{camel(each.name)}: {self.type_of(each)}; " for each in self.api.shot_parts())
        state = f"Required<ShotDef> & {{ {parts}subjects: Required<Subject>[]; goals: Required<Goal>[] }}"
        yield "A copy of a whole shot. A view's scores run parallel to its goals.", "shot_state", state
        rows = (f'{self.doc(row.doc)}\n"{row.name}": {self.public(row.type)};' for row in self.api.settings)
        yield "The type of each setting of a style, by its name.", "settings", self.block("", "", *rows)

    def export(self, function: Function) -> str:
        """A status is returned through an address that comes before the other arguments."""
        wide = {each.name: "Big" in self.native(each.ctype) for each in function.c.members}
        listed = [f"{name}: {'bigint' if wide[name] else 'number'}" for name in wide]
        listed = ["status: number"] * (function.c.result == "auteur_status") + listed
        return f"{function.c.name}({', '.join(listed)}): number;"

    def files(self) -> dict[str, str]:
        api, layouts = self.api, {each.name: self.layout(each.name) for each in self.api.layouts}
        tables: dict[str, object] = {"goalKeys": {camel(k.name): self.goal_keys(k) for k in api.enums["goal_kind"]}}
        tables["layouts"] = {name: {"sizeof": size, **offsets} for name, (size, _, offsets) in layouts.items()}
        tables |= {f"{camel(name)}Words": [camel(each.name) for each in own] for name, own in api.enums.items()}
        abi = [f"export const {name} = {json.dumps(table)} as const;" for name, table in tables.items()]
        abi.append(self.block("", "export interface Calls", *map(self.export, api.functions)))
        types = [f"{self.doc(doc)}\nexport type {self.type_name(name)} = {it};" for doc, name, it in self.aliases()]
        for each in api.enums[""] + api.enums["mask"]:
            types.append(f"{self.doc(each.doc)}\nexport const {camel(each.name)}: number = {each.value};")
        types += map(self.interface, api.values)
        head = [IMPORTS, importing(abi, "const", "abi"), importing(types, "type|interface", "types")]
        convert = [code for each in api.values if each.members for code in self.converters(each)]
        classes = [importing(convert, "function", "convert")]
        classes += [self.class_(noun, *rest) for noun, rest in api.classes.items() if noun != "world"]
        for static in (each for each in api.functions if each.noun in api.structs):
            classes.append(self.function(static, f"export function {self.NAMES.get(static.name, camel(static.name))}"))
        claims = [f"sizeof(auteur_{name}) == {size} && {size} <= {SLOT}" for name, (size, _, _) in layouts.items()]
        for name, (_, _, offsets) in layouts.items():
            claims += [f"offsetof(auteur_{name}, {member}) == {offset}" for member, offset in offsets.items()]
        files = {"abi.ts": abi, "types.ts": types, "convert.ts": head + convert, "classes.ts": head + classes}
        files["layout.c"] = ["#include <auteur/auteur.h>", *(f'_Static_assert({claim}, "");' for claim in claims)]
        exports = "\n".join(f"_{name}" for name in (*BRIDGE, *(each.c.name for each in api.functions)))
        return {name: "\n".join([f"// {NOTICE}", *parts]) for name, parts in files.items()} | {"exports.txt": exports}


def importing(code: list[str], keywords: str, module: str) -> str:
    names = ", ".join(re.findall(rf"export (?:{keywords}) (\w+)", "\n".join(code)))
    return f'import {"type " * (module == "types")}{{ {names} }} from "./{module}.js";'
