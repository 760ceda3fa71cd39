"""`scene.auteur_settings`: a property for each of the library's settings, kept in the scene's style text."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

import bpy

from .library import auteur

TABLES = ("lens", "motion", "follow", "chase")  # The other tables are for a player's camera or a live game.
LEFT_OUT = ("lens.orthographic", "lens.ortho_height", "motion.controller")
LARGEST_FLOAT = 3e38
SETTINGS = [each for each in auteur.settings() if each.name.split(".")[0] in TABLES and each.name not in LEFT_OUT]


@lru_cache(maxsize=4)
def values_in(style_text: str) -> dict[str, float]:
    style = auteur.read_style(style_text)
    return {each.name: auteur.get_setting(style, each.name) for each in SETTINGS}


def attribute_of(name: str) -> str:
    return name.replace(".", "_")


def title_of(word: str) -> str:
    return "Field of View" if word == "fov_y" else word.replace("_", " ").title()


def property_of(name: str, row: dict[str, Any]) -> object:
    kind = {"flag": bool, "choice": int, "number": float}[row["type"].name]

    def read(group: bpy.types.PropertyGroup) -> object:
        return kind(values_in(group.id_data.auteur.style_text)[name])

    def write(group: bpy.types.PropertyGroup, value: float) -> None:
        kept = group.id_data.auteur
        style = auteur.read_style(kept.style_text)
        # Blender's 32-bit floats can fall just outside a range that ends at a number such as 0.01.
        auteur.set_setting(style, name, float(f"{value:.6g}"))
        kept.style_text = auteur.write_style(style)

    common = {
        "name": title_of(name.split(".")[1]),
        "description": row["description"].removesuffix("."),
        "default": kind(row["default_value"]),
        "options": set(),
        "get": read,
        "set": write,
    }
    if kind is bool:
        return bpy.props.BoolProperty(**common)
    if kind is int:
        return bpy.props.EnumProperty(items=[(word, title_of(word), "") for word in row["choices"]], **common)
    return bpy.props.FloatProperty(min=max(row["min"], -LARGEST_FLOAT), max=min(row["max"], LARGEST_FLOAT), **common)


AuteurSettings = type(
    "AuteurSettings",
    (bpy.types.PropertyGroup,),
    {"__annotations__": {attribute_of(each.name): property_of(each.name, asdict(each)) for each in SETTINGS}},
)
classes = (AuteurSettings,)


def register() -> None:
    bpy.types.Scene.auteur_settings = bpy.props.PointerProperty(type=AuteurSettings)


def unregister() -> None:
    del bpy.types.Scene.auteur_settings
