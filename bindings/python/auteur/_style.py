"""Styles and learned models. A Style is a plain value here, and is copied to and from the C interface's."""

from enum import IntEnum
from typing import Any

from ._convert import flag, instance, number
from ._values import PlayerModel, Setting, Style, StyleCalls, Table

__all__ = ["get_setting", "read_model", "read_style", "set_setting", "settings", "write_style"]


def settings() -> list[Setting]:
    """Every setting of a style, with those of one table next to each other."""
    return [Setting.at(index) for index in range(Setting.count())]


def locate(style: Style, name: str) -> tuple[object, str]:
    """The object that holds a setting, and the setting's attribute there."""
    table, _, key = name.partition(".")
    part = getattr(style, table)
    return part if hasattr(part, key) else part.slack, key


def tables_of(style: Style) -> dict[Table, object]:
    """The object that holds each table, as an attribute of the table's name."""
    return {Table.library: style.live, Table.rules: style.hints, Table.replay: style}


KINDS: dict[str, Any] = {row.name: type(getattr(*locate(Style(), row.name))) for row in settings()}
"""The type of each setting: float, bool or an enum."""


def number_of(value: Any, name: str) -> float:
    kind = KINDS[name]
    return number(value, name) if kind is float else flag(value, name) if kind is bool else instance(value, kind, name)


class Tables(StyleCalls):
    """A C style, kept for the tables that were read into it. It never changes, and pickles as TOML."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Tables, (), self.write()

    def __setstate__(self, text: str) -> None:
        self.read(text)


def store_style(style: Style) -> Tables:
    native = Tables()
    native.set_lens(instance(style, Style, "style").lens)
    native.set_settings([number_of(getattr(*locate(style, name)), name) for name in KINDS])
    for table, part in tables_of(style).items():
        if (source := getattr(part, table.name)) is not None:
            native.copy_table(source, table)
    return native


def load_style(source: StyleCalls) -> Style:
    native = Tables()
    native.copy_from(source)
    style = Style(lens=native.lens())
    for name, kind in KINDS.items():
        setattr(*locate(style, name), kind(native.get_setting(name)))
    for table, part in tables_of(style).items():
        setattr(part, table.name, native if native.has_table(table) else None)
    return style


def get_setting(style: Style, name: str) -> float | bool | IntEnum:
    """The value of a setting such as "orbit.distance". An unknown name is an InputError."""
    StyleCalls().get_setting(name)
    value: float = getattr(*locate(instance(style, Style, "style"), name))
    return value


def set_setting(style: Style, name: str, value: float | bool | IntEnum | str) -> None:
    """Changes a setting. A choice may be given as its word. A refusal gives the range, and changes nothing."""
    native = store_style(style)
    if isinstance(value, str):
        native.set_choice(name, value)
    else:
        native.set_setting(name, number(value, name))
    setattr(*locate(style, name), KINDS[name](native.get_setting(name)))


def read_style(text: str | bytes, name: str = "style", style: Style | None = None) -> Style:
    """A copy of `style` with the TOML in `text` read over it. An InputError reads "name:line: cause"."""
    native = Tables() if style is None else store_style(style)
    native.read(text, name)
    return load_style(native)


def write_style(style: Style, everything: bool = False) -> str:
    """TOML that `read_style` reads back: the settings that differ from their defaults, or every one under a comment."""
    return store_style(style).write(everything)


def read_model(text: str | bytes, name: str = "model") -> PlayerModel:
    """Reads what `auteur learn` wrote. An InputError reads "name:line: cause"."""
    model = PlayerModel()
    model._read(text, name)
    return model
