"""The Auteur tab of the 3D viewport's sidebar."""

import tomllib
from functools import lru_cache
from typing import Any, ClassVar

import bpy
from bpy.props import EnumProperty, IntProperty
from bpy.types import Context, UILayout

from .film import shots
from .notes import chosen_shot
from .settings import SETTINGS, TABLES, attribute_of


@lru_cache(maxsize=4)
def tables_in(edit_text: str) -> dict[str, dict[str, Any]]:
    return {table["name"]: table for table in tomllib.loads(edit_text).get("shot", ())}


def summary_of(shot: bpy.types.PropertyGroup, table: dict[str, Any]) -> str:
    camera = shot.camera.name if shot.camera else "No camera"
    return f"{shot.name}   {camera}: {table.get('sentence') or ', '.join(table['subjects'])}"


def note_button(layout: UILayout, words: str, shot: str = "", **look: object) -> None:
    button = layout.operator("auteur.note", **look)
    button.words, button.shot = words, shot


def form(layout: UILayout) -> UILayout:
    column = layout.column()
    column.use_property_split, column.use_property_decorate = True, False
    return column


class AUTEUR_OT_remove_row(bpy.types.Operator):
    """Take the chosen row off the list"""

    bl_idname = "auteur.remove_row"
    bl_label = "Remove"
    bl_options: ClassVar = {"UNDO", "INTERNAL"}

    kind: EnumProperty(items=[("actor", "Actor", ""), ("line", "Line", "")])

    def execute(self, context: Context) -> set[str]:
        kept = context.scene.auteur
        rows, index = getattr(kept, f"{self.kind}s"), getattr(kept, f"{self.kind}_index")
        if not 0 <= index < len(rows):
            return {"CANCELLED"}
        rows.remove(index)
        setattr(kept, f"{self.kind}_index", max(min(index, len(rows) - 1), 0))
        return {"FINISHED"}


class AUTEUR_OT_add_line(bpy.types.Operator):
    """Add a line of two seconds at the current frame"""

    bl_idname = "auteur.add_line"
    bl_label = "Add Line"
    bl_options: ClassVar = {"UNDO"}

    def execute(self, context: Context) -> set[str]:
        scene = context.scene
        line = scene.auteur.lines.add()
        line.frame_start, line.frame_end = scene.frame_current, scene.frame_current + 2 * scene.render.fps
        scene.auteur.line_index = len(scene.auteur.lines) - 1
        return {"FINISHED"}


class AUTEUR_OT_go_to_shot(bpy.types.Operator):
    """Choose this shot, and go to its first frame"""

    bl_idname = "auteur.go_to_shot"
    bl_label = "Go to Shot"
    bl_options: ClassVar = {"INTERNAL"}

    index: IntProperty()

    def execute(self, context: Context) -> set[str]:
        scene = context.scene
        shot = shots(scene)[self.index]
        scene.auteur.shot_index = self.index
        scene.frame_set(shot.marker.frame if shot.marker else shot.frames.start)
        return {"FINISHED"}


class AUTEUR_UL_actors(bpy.types.UIList):
    def draw_item(self, _c: Context, layout: UILayout, _data: Any, item: Any, _i: int, _a: Any, _p: str) -> None:
        layout.label(text=item.object.name if item.object else "Deleted")
        layout.prop(item, "kind", text="")


class AUTEUR_UL_lines(bpy.types.UIList):
    def draw_item(self, _c: Context, layout: UILayout, _data: Any, item: Any, _i: int, _a: Any, _p: str) -> None:
        layout.alert = not item.speaker
        layout.label(text=f"{item.speaker or 'Who?'}: {item.text}", translate=False)


class AUTEUR_UL_shots(bpy.types.UIList):
    def draw_item(self, _c: Context, layout: UILayout, data: Any, item: Any, _i: int, _a: Any, _p: str) -> None:
        table, row = tables_in(data.edit_text)[item.name], layout.row(align=True)
        halves = row.split(factor=0.7, align=True)
        halves.label(text=summary_of(item, table), translate=False)
        halves.operator("auteur.go_to_shot", text=str(item.frame_start)).index = data.shots.find(item.name)
        icon = "LOCKED" if table.get("locked") else "PINNED" if table.get("pinned") else "UNLOCKED"
        note_button(row, "lock" if icon == "UNLOCKED" else "unlock", item.name, text="", icon=icon, emboss=False)


class InSidebar:
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Auteur"


class AUTEUR_PT_actors(InSidebar, bpy.types.Panel):
    bl_label = "Actors"

    def draw(self, context: Context) -> None:
        kept, row = context.scene.auteur, self.layout.row()
        row.template_list("AUTEUR_UL_actors", "", kept, "actors", kept, "actor_index", rows=3)
        buttons = row.column(align=True)
        buttons.operator("auteur.mark_actors", text="", icon="ADD")
        buttons.operator("auteur.remove_row", text="", icon="REMOVE").kind = "actor"
        buttons.operator("auteur.find_actors", text="", icon="VIEWZOOM")
        if not kept.actors:
            self.layout.label(text="With none listed, Auteur finds them.")


class AUTEUR_PT_lines(InSidebar, bpy.types.Panel):
    bl_label = "Dialogue"

    def draw(self, context: Context) -> None:
        kept, sources = context.scene.auteur, self.layout.row(align=True)
        sources.operator("auteur.import_subtitles", text="Subtitles", icon="IMPORT")
        sources.operator("auteur.read_strips", text="Strips", icon="SEQUENCE")
        row = self.layout.row()
        row.template_list("AUTEUR_UL_lines", "", kept, "lines", kept, "line_index", rows=3)
        buttons = row.column(align=True)
        buttons.operator("auteur.add_line", text="", icon="ADD")
        buttons.operator("auteur.remove_row", text="", icon="REMOVE").kind = "line"
        if 0 <= kept.line_index < len(kept.lines):
            line, fields = kept.lines[kept.line_index], form(self.layout)
            for name in ("speaker", "addressee", "text"):
                fields.prop(line, name)
            frames = self.layout.row(align=True)
            frames.prop(line, "frame_start")
            frames.prop(line, "frame_end")


class AUTEUR_PT_shots(InSidebar, bpy.types.Panel):
    bl_label = "Shots"

    def draw(self, context: Context) -> None:
        kept, layout = context.scene.auteur, self.layout
        row = layout.row(align=True)
        row.scale_y = 1.3
        if not kept.shots:
            row.operator("auteur.cut", icon="VIEW_CAMERA")
            return
        row.operator("auteur.recut")
        row.operator("auteur.refresh")
        row.operator("auteur.cut", text="Start Over")
        row.operator("auteur.save_edit", text="", icon="EXPORT")
        layout.template_list("AUTEUR_UL_shots", "", kept, "shots", kept, "shot_index", rows=5)
        if not (shot := chosen_shot(context.scene)):
            return
        camera = kept.shots[shot].camera
        if others := [each.name for each in kept.shots if camera and each.camera == camera and each.name != shot]:
            layout.label(text=f"{camera.name} also films {', '.join(others)}", icon="LINKED", translate=False)
        notes = layout.column()
        notes.enabled = not tables_in(kept.edit_text)[shot].get("locked")
        row = notes.row(align=True)
        for words, text in (("closer", "Closer"), ("wider", "Wider"), ("another", "Next Option")):
            note_button(row, words, text=text)
        row = notes.row(align=True)
        for word in ("shorter", "longer"):
            note_button(row, f"{word} {kept.seconds:.3f}", text=word.title())
        row.prop(kept, "seconds", text="")
        row = notes.row(align=True)
        row.prop(kept, "sentence", text="", placeholder="CU on Ann")
        note_button(row, "", text="", icon="CHECKMARK")
        row = notes.row(align=True)
        row.prop(kept, "camera", text="", icon="CAMERA_DATA", placeholder="Camera")
        row.operator("auteur.use_camera")


class AUTEUR_PT_camera(InSidebar, bpy.types.Panel):
    bl_label = "One Camera"

    def draw(self, context: Context) -> None:
        kept, fields = context.scene.auteur, form(self.layout)
        fields.prop(kept, "subject")
        fields.prop(kept, "companion")
        size = fields.row()
        size.active = not kept.frame_sentence.strip()
        size.prop(kept, "size")
        fields.prop(kept, "frame_sentence", placeholder="low angle MS on Ann")
        row = self.layout.row(align=True)
        row.operator("auteur.frame_this")
        row.operator("auteur.next_framing")
        self.layout.operator("auteur.follow_this")


class AUTEUR_PT_settings(InSidebar, bpy.types.Panel):
    bl_label = "Settings"
    bl_options: ClassVar = {"DEFAULT_CLOSED"}

    def draw(self, context: Context) -> None:
        for table in TABLES:
            header, body = self.layout.panel(f"auteur_{table}", default_closed=True)
            header.label(text=table.title())
            if body:
                fields = form(body)
                for setting in SETTINGS:
                    if setting.name.startswith(f"{table}."):
                        fields.prop(context.scene.auteur_settings, attribute_of(setting.name))


classes = (
    AUTEUR_OT_remove_row,
    AUTEUR_OT_add_line,
    AUTEUR_OT_go_to_shot,
    AUTEUR_UL_actors,
    AUTEUR_UL_lines,
    AUTEUR_UL_shots,
    AUTEUR_PT_actors,
    AUTEUR_PT_lines,
    AUTEUR_PT_shots,
    AUTEUR_PT_camera,
    AUTEUR_PT_settings,
)
