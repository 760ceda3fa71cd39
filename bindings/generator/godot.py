"""The Godot back end. It writes C++ for the extension, and integrations/godot/native converts the values."""

from collections.abc import Iterator

from back_end import NOTICE, fill, pascal
from model import Api, Field, Function, Struct, Type

HAND_WRITTEN = {"stage_create", "stage_place", "stage_teleport", "stage_remove", "camera_create", "camera_view"}
INHERITED = {"shot_set_lens"}
# The structs that Godot has types for. Any other is a Dictionary.
BUILT_IN = {"vec3": "vector", "quat": "quaternion", "pose": "transform"}
TYPES = {"bool": "flag", "text": "text", "document": "text", "bytes": "bytes", "list": "array", "handle": "object"}
TYPES |= {"struct": "dictionary", "sized": "dictionary", "double": "number"} | BUILT_IN
# How a value that C splits into a pointer and a length is named to the extension.
SPANS = {"document": "Document", "bytes": "Bytes", "list": "List"}

FILE = """// $notice
#pragma once

namespace auteur::godot {

$body

}  // namespace auteur::godot"""
STRUCT = """template <>
struct Described<auteur_$name> {
  static constexpr bool is_struct = true;
  static auteur_$name usual() {
    auteur_$name value{};
    $start
    return value;
  }
  template <class Visitor>
  static void visit(auteur_$name& value, Visitor show) {
    $fields
  }
};"""
HANDLE = """template <>
struct Described<auteur_$name> {
  static constexpr bool is_struct = false;
  static constexpr const char* name = "an $Class";
};"""
METHOD = """static Variant $name(Call& call) {
  $before
  if (call.refused() || !call.accepts(auteur_$name($arguments))) return {};
  $after
}"""
CLASSES = """void add_generated_classes() {
  add_class("AuteurNative", "RefCounted");
  add_method({"AuteurNative", "version", [](Call&) { return write(auteur_version()); }, {Type::text}});
  $lines
}"""
USUAL = """add_method({"AuteurNative", "${name}_default", [](Call&) { return write(Described<auteur_$name>::usual()); },
            {Type::dictionary}});"""


def class_of(noun: str) -> str:
    return f"AuteurNative{pascal(noun)}"


def c_type(type_: Type) -> str:
    if type_.kind in ("text", "document", "bytes"):
        return "const char*"
    name = type_.name if type_.name in ("double", "float") or type_.name.endswith("_t") else f"auteur_{type_.name}"
    return {"handle": f"{name}*", "list": f"const {name}*"}.get(type_.kind, name)


def local(parameter: Field) -> str:
    """The variable of a parameter, wrapped in whatever says how to convert it."""
    name, kind = f"{parameter.name}_", parameter.type.kind
    return f"{SPANS[kind]}{{{name}, {name}length}}" if kind in SPANS else f"Flag{{{name}}}" if kind == "bool" else name


def slot(parameter: Field, class_name: str = "") -> str:
    """A value that may be null is declared as a Variant, unless its type has a value that stands for none."""
    kind = parameter.type.kind
    name = TYPES.get(parameter.type.name if kind != "list" else "") or TYPES.get(kind, "integer")
    is_struct = kind in ("struct", "sized")
    if (parameter.nullable and kind not in ("handle", "text", "id")) or (parameter.role == "out" and is_struct):
        name = "nil"
    class_name = class_name or class_of(parameter.type.name) * (kind == "handle")
    return f'{{Type::{name}, "{parameter.name}", "{class_name}"}}'


class Godot:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.functions = [each for each in api.functions if each.noun and each.name not in HAND_WRITTEN | INHERITED]

    def files(self) -> dict[str, str]:
        structs = [self.struct(each) for each in self.api.values if each.members and each.name not in BUILT_IN]
        handles = [name for name, (handle, _) in self.api.classes.items() if name == handle]
        structs += [fill(HANDLE, name=name, Class=class_of(name)) for name in handles]
        methods = [*map(self.method, self.functions), fill(CLASSES, lines=list(self.registrations()))]
        bodies = {"auteur_godot_structs.hpp": structs, "auteur_godot_methods.hpp": methods}
        return {name: fill(FILE, notice=NOTICE, body="\n\n".join(body)) for name, body in bodies.items()}

    def struct(self, struct: Struct) -> str:
        lines = []
        for each in (part for field in struct.fields for part in field.parts or [field]):
            member = f"value.{each.name}"
            if each.count:
                member = f"{'Counted' if each.type.length else 'List'}{{{member}, value.{each.count}}}"
            elif each.flag.startswith("has_"):
                member = f"Maybe{{{member}, value.{each.flag}}}"
            elif each.type.kind == "bool":
                member = f"Flag{{{member}}}"
            lines.append(f'show("{each.name}", {member});')
        start = f"auteur_{struct.name}_default(&value, sizeof value);" * struct.sized
        return fill(STRUCT, name=struct.name, start=start, fields=lines)

    def prepare(self, function: Function, each: Field) -> tuple[list[str], str]:
        """The statements that make a parameter ready, and what C is then given."""
        name, kind, ctype = f"{each.name}_", each.type.kind, c_type(each.type)
        if "self" in each.role:
            return [], f"call.handle<auteur_{each.type.name}>()"
        if each.role == "error":
            return [f"char {name}[refusal_capacity];"], f"{name}, sizeof {name}"
        lent = each.role == "out" and kind == "handle" and function.verb != "create"
        lines = [f"{'const ' * lent}{ctype} {name}{f' = Described<{ctype}>::usual()' if kind == 'sized' else '{}'};"]
        lines += [f"size_t {name}length = 0;"] * (kind in SPANS)
        if each.role in ("out", "found"):
            return lines, f"&{name}" + f", &{name}length" * (kind in SPANS)
        index, optional = function.given.index(each), each.role == "maybe" and kind != "id"
        lines.append(
            f"if (!is_absent(call[{index}])) " * optional + f"read(call, call.argument({index}), {local(each)});"
        )
        if kind in ("struct", "sized") or (optional and kind == "number"):
            return lines, f"is_absent(call[{index}]) ? nullptr : " * optional + f"&{name}"
        return lines, name + f", {name}length" * (kind in SPANS)

    def finish(self, function: Function) -> Iterator[str]:
        holder, value = "call.self()", "write(true)"
        for each in function.results:
            value = f"write({local(each)})"
            if function.verb == "create":
                handle = f"auteur_{each.type.name}"
                yield f"auto made = std::make_unique<Owner<{handle}>>({local(each)}, {handle}_destroy);"
                holder, value = "*made", f'adopt("{class_of(function.noun)}", std::move(made))'
            elif each.type.kind == "handle":
                value = f"find_held(call.self(), {local(each)})"
            elif each.flag:
                value = f"{each.flag}_ ? {value} : Variant()"
        yield from (f"{each.grip}({holder}, call[{index}]);" for index, each in enumerate(function.given) if each.grip)
        yield f"return {value};"

    def method(self, function: Function) -> str:
        prepared = [self.prepare(function, each) for each in function.parameters]
        before = [line for lines, _ in prepared for line in lines]
        if "self" in function.parameters[0].role:
            before.insert(0, f"auto* self = {prepared[0][1]};")
            prepared[0] = [], "self"
        arguments = ", ".join(argument for _, argument in prepared)
        return fill(METHOD, name=function.name, before=before, arguments=arguments, after=list(self.finish(function)))

    def defaults(self, function: Function) -> Iterator[str]:
        written = {each.name: each.note.removeprefix("= ") for each in function.c.members}
        for each in function.given:
            if each.default == "NULL":
                yield 'write("")' if each.type.kind == "text" else "Variant()"
            elif each.default:
                cast = "bool" if each.type.kind == "bool" else c_type(each.type)
                yield f"write(static_cast<{cast}>({written[each.name]}))"

    def registrations(self) -> Iterator[str]:
        for noun, (handle, _) in self.api.classes.items():
            yield f'add_class("{class_of(noun)}", "{"RefCounted" if noun == handle else class_of(handle)}");'
        yield from (f'add_constant("{name.removeprefix("AUTEUR_")}", {name});' for name in self.api.constant_names)
        yield from (fill(USUAL, name=each.name) for each in self.api.values if each.sized)
        for each in self.functions:
            noun = "director" if each.name.startswith("shot_get_") else each.noun  # Those calls take any director.
            owner, name = (class_of(noun), each.verb) if noun in self.api.classes else (class_of(""), each.name)
            result = slot(each.results[0], owner * (name == "create")) if each.results else "{Type::flag}"
            arguments, defaults = ", ".join(map(slot, each.given)), ", ".join(self.defaults(each))
            yield f'add_method({{"{owner}", "{name}", {each.name}, {result}, {{{arguments}}}, {{{defaults}}}}});'
