"""Fills the list of lines from subtitles or the sequencer's strips, and turns it into events."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import bpy
from bpy.props import StringProperty

from .cast import cast_of
from .library import auteur
from .refusal import Refusal
from .subtitles import Cue, cues_in, speeches_in

LONGEST_PAUSE = 10  # The seconds of silence that end a conversation.
WIDEST_GLANCE = 25  # A head looks at someone who is within this many degrees of where it points.


class Line(NamedTuple):
    frame_start: int
    frame_end: int
    speaker: str
    text: str
    addressee: str = ""


def frame_rate_of(scene: bpy.types.Scene) -> float:
    # Blender keeps the base as a 32-bit float, so 1.001 needs rounding.
    return float(scene.render.fps / round(scene.render.fps_base, 6))


def folded(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name.casefold())))


def actor_called(name: str, actors: Iterable[str]) -> str | None:
    """The one actor that has this name in any case, or else has it among the words of its name, as in RIG-ann."""
    names, word = list(actors), folded(name)
    same = [each for each in names if folded(each) == word]
    within = [each for each in names if f" {word} " in f" {folded(each)} "]
    found = [name] if name in names else same or within
    return found[0] if word and len(found) == 1 else None


def lines_of_cues(cues: Iterable[Cue], actors: Iterable[str]) -> list[Line]:
    """The cues' times are in frames."""
    speeches = speeches_in(cues, lambda name: actor_called(name, actors))
    return [Line(round(start), round(end), speaker, words) for start, end, speaker, words in speeches]


def lines_of_strips(scene: bpy.types.Scene, actors: Iterable[str]) -> list[Line]:
    """Reads the text strips that name a speaker or, without any, the sound strips that are named after an actor."""
    editor = scene.sequence_editor
    every = () if not editor else editor.strips_all if hasattr(editor, "strips_all") else editor.sequences_all
    strips = [(each.frame_final_start, each.frame_final_end, each) for each in every if not each.mute]
    cues = sorted(Cue(start, end, strip.text) for start, end, strip in strips if strip.type == "TEXT")
    # A title comes before anyone has been named, and is no line.
    if lines := [line for line in lines_of_cues(cues, actors) if line.speaker]:
        return lines
    for start, end, strip in strips:
        words = [*folded(strip.name).split(), *re.findall(r"[^\W\d_]+", strip.name)]
        named = [actor for word in words if not word.isdigit() and (actor := actor_called(word, actors))]
        if strip.type == "SOUND" and named:
            lines.append(Line(start, end, named[0], strip.name))
    return sorted(lines)


def is_in_range(line: Line, scene: bpy.types.Scene) -> bool:
    return bool(line.frame_end >= scene.frame_start and line.frame_start <= scene.frame_end)


def lines_in(scene: bpy.types.Scene, actors: Iterable[str]) -> list[Line]:
    """The listed lines, or else those of the strips, that are in the frame range. Each name in them is an actor's."""

    def actor(name: str, line: Line) -> str:
        if found := actor_called(name, actors):
            return found
        cause = f'names "{name}", who is not an actor' if name else "has no speaker"
        raise Refusal(f"The line at frame {line.frame_start} {cause}. Choose one of {', '.join(actors)}")

    listed = [Line(*(getattr(line, field) for field in Line._fields)) for line in scene.auteur.lines]
    lines = []
    for line in sorted(listed or lines_of_strips(scene, actors)):
        if line.frame_end < line.frame_start:
            raise Refusal(f"The line at frame {line.frame_start} ends before it starts")
        if is_in_range(line, scene):
            addressee = line.addressee and actor(line.addressee, line)
            lines.append(line._replace(speaker=actor(line.speaker, line), addressee=addressee))
    return lines


def looked_at(speaker: str, bodies: dict[str, Any]) -> str:
    own: Any = bodies.get(speaker)
    if own is None or own.head_yaw is None:
        return ""

    def glance(body: Any) -> float:
        bearing = math.degrees(math.atan2(body.feet[0] - own.feet[0], own.feet[1] - body.feet[1]))
        return abs(math.remainder(bearing - own.head_yaw, 360))

    others = [(glance(body), name) for name, body in bodies.items() if name != speaker]
    return min([(WIDEST_GLANCE, ""), *others])[1]


def addressee_of(line: Line, lines: list[Line], bodies_at: Callable[[int], dict[str, Any]], fps: float) -> str:
    """Whom the speaker looks at for most of the line, or else who was answered, or else who answers."""
    frames = (line.frame_start + (line.frame_end - line.frame_start) * look // 5 for look in range(1, 6))
    seen, looks = Counter(looked_at(line.speaker, bodies_at(frame)) for frame in frames).most_common(1)[0]
    if seen and looks >= 3:
        return seen
    pause = LONGEST_PAUSE * fps
    others = [each for each in lines if each.speaker != line.speaker]
    before = [each for each in others if each < line and line.frame_start - each.frame_end <= pause]
    after = [each for each in others if each > line and each.frame_start - line.frame_end <= pause]
    return next((each.speaker for each in before[-1:] + after), "")


def events_of(
    lines: list[Line], ids: dict[str, Any], bodies_at: Callable[[int], dict[str, Any]], fps: float
) -> list[Any]:
    events = []
    for line in lines:
        addressee = line.addressee or addressee_of(line, lines, bodies_at, fps)
        action = {"!": "shout", "?": "ask"}.get(line.text[-1:], "say")
        targets = [ids[addressee]] if addressee and addressee != line.speaker else []
        start, end, importance = line.frame_start / fps, line.frame_end / fps, 0.7 if action == "shout" else 0.6
        events.append(auteur.Event(action, ids[line.speaker], targets, start, end, importance))
    return events


def add_to_list(
    operator: bpy.types.Operator, scene: bpy.types.Scene, read: Callable[[list[str]], list[Line]], if_none: str
) -> set[str]:
    """A line that is already listed with the same frames and words stays as it is, with its corrections."""
    try:
        actors = list(cast_of(scene))
        if not (lines := read(actors)):
            raise Refusal(if_none)
    except (Refusal, OSError) as refusal:
        operator.report({"ERROR"}, str(refusal))
        return {"CANCELLED"}
    known = {(line.frame_start, line.frame_end, line.text) for line in scene.auteur.lines}
    for line in lines:
        if (line.frame_start, line.frame_end, line.text) not in known:
            listed = scene.auteur.lines.add()
            for field, value in line._asdict().items():
                setattr(listed, field, value)
    if strangers := sorted({line.speaker or "nobody" for line in lines} - set(actors)):
        operator.report({"WARNING"}, f"Choose an actor for the lines of {', '.join(strangers)}")
    if outside := sum(not is_in_range(line, scene) for line in lines):
        operator.report(
            {"WARNING"}, f"{outside} of the {len(lines)} lines are outside the frame range, and are not filmed"
        )
    return {"FINISHED"}


class AUTEUR_OT_import_subtitles(bpy.types.Operator):
    """Add the lines of a SubRip or WebVTT file. Its times count from the scene's first frame"""

    bl_idname = "auteur.import_subtitles"
    bl_label = "Import Subtitles"
    bl_options: ClassVar = {"REGISTER", "UNDO"}

    filepath: StringProperty(subtype="FILE_PATH")
    filter_glob: StringProperty(default="*.srt;*.vtt", options={"HIDDEN"})

    def invoke(self, context: bpy.types.Context, _event: bpy.types.Event) -> set[str]:
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def execute(self, context: bpy.types.Context) -> set[str]:
        scene, path = context.scene, Path(bpy.path.abspath(self.filepath))
        fps = frame_rate_of(scene)

        def read(actors: list[str]) -> list[Line]:
            cues = cues_in(path.read_bytes(), path.name)
            first = scene.frame_start
            return lines_of_cues(
                (Cue(first + start * fps, first + end * fps, text) for start, end, text in cues), actors
            )

        return add_to_list(self, scene, read, f"Nothing is said in {path.name}. Give SubRip or WebVTT cues")


class AUTEUR_OT_read_strips(bpy.types.Operator):
    """Add the lines of the sequencer's text strips, or of its sound strips that are named after actors"""

    bl_idname = "auteur.read_strips"
    bl_label = "Read Strips"
    bl_options: ClassVar = {"REGISTER", "UNDO"}

    def execute(self, context: bpy.types.Context) -> set[str]:
        if_none = 'No strip names a speaker. Write text as "Ann: Hello", or name a sound strip after its actor'
        return add_to_list(self, context.scene, lambda actors: lines_of_strips(context.scene, actors), if_none)


classes = (AUTEUR_OT_import_subtitles, AUTEUR_OT_read_strips)
