"""Takes the artist's changes to markers and cameras back into the edit."""

import json
import tomllib
from itertools import count
from typing import Any, NamedTuple

import bpy

from .cameras import is_hand_edited
from .film import shots
from .reading import Reading
from .refusal import Refusal

Table = dict[str, Any]
# These keys of a shot stay when it gets another set-up.
NOT_SET_UP = ("name", "from", "to", "remark", "locked", "subjects", "motion", "runners_up")


class Cut(NamedTuple):
    """A shot's table in the edit, and its marker. It is by hand if the artist dragged or added the marker."""

    frame: int
    by_hand: bool
    table: Table
    marker: bpy.types.TimelineMarker | None


def toml_of(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml_of(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml_of, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def with_set_up(table: Table, **set_up: object) -> Table:
    return {key: table[key] for key in NOT_SET_UP if key in table} | set_up


def with_camera(table: Table, camera: bpy.types.Object | None, kept_camera: bpy.types.Object | None) -> Table:
    """The shot's table, given the camera that now films it and the one that it was left with."""
    if camera is None:
        lead = table["subjects"][0]
        return with_set_up(table, sentence=f'MS on "{lead}"', subjects=[lead]) if "camera" in table else table
    if camera == kept_camera and "camera" in table:
        return table | {"camera": camera.name}
    if camera != kept_camera or is_hand_edited(camera):
        return with_set_up(table, camera=camera.name, pinned=True)
    return table


def is_camera(thing: bpy.types.Object | None, scene: bpy.types.Scene) -> bool:
    return thing is not None and thing.type == "CAMERA" and thing.name in scene.objects


def cuts_on_timeline(scene: bpy.types.Scene, tables: list[Table], frames: range) -> list[Cut]:
    """A shot whose marker was deleted is left out. If none has a marker, they all stay."""
    listed, by_name, cuts = shots(scene), {table["name"]: table for table in tables}, []
    for shot in [shot for shot in listed if shot.marker] or listed:
        marker = shot.marker
        frame = marker.frame if marker else shot.frames.start
        camera = marker.camera if marker and is_camera(marker.camera, scene) else shot.camera
        by_hand = scene.auteur.shots[shot.name].by_hand or frame != shot.frames.start
        cuts.append(Cut(frame, by_hand, with_camera(by_name[shot.name], camera, shot.camera), marker))
    names = (name for number in count(1) if (name := f"M{number}") not in by_name)
    for marker in scene.timeline_markers:
        if marker.frame in frames and is_camera(marker.camera, scene) and all(marker != shot.marker for shot in listed):
            around = next((cut for cut in reversed(cuts) if cut.frame <= marker.frame), cuts[0])
            table = {"name": next(names), "subjects": around.table["subjects"], "camera": marker.camera.name}
            cuts.append(Cut(marker.frame, True, table, marker))
    return sorted(cuts, key=lambda cut: cut[:2])


def taken_back(scene: bpy.types.Scene, reading: Reading) -> tuple[str, list[Cut]]:
    """The edit as the timeline now shows it, and its cuts. A shot that the artist worked on is pinned."""
    document = tomllib.loads(scene.auteur.edit_text)
    cuts = [cut for cut in cuts_on_timeline(scene, document["shot"], reading.frames) if cut.frame < reading.frames.stop]
    if not cuts:
        raise Refusal("Every shot begins after the frame range. Move the range back, or start over")
    cuts = [cut._replace(frame=max(cut.frame, reading.frames.start)) if cut.by_hand else cut for cut in cuts]
    # As in Blender's own playback, the first and last cameras film whatever the frame range has gained.
    if not cuts[0].by_hand:
        cuts[0] = cuts[0]._replace(frame=min(cuts[0].frame, reading.frames.start))
    stops = [*(cut.frame for cut in cuts[1:]), max(reading.frame(document["shot"][-1]["to"]), reading.frames.stop)]
    document["shot"] = [
        cut.table
        | {"from": reading.seconds(cut.frame), "to": reading.seconds(stop)}
        | ({"pinned": True} if cut.by_hand else {})
        for cut, stop in zip(cuts, stops, strict=True)
        if stop > cut.frame
    ]
    return "".join(f"{key} = {toml_of(value)}\n" for key, value in document.items()), cuts


def remember(scene: bpy.types.Scene, cuts: list[Cut]) -> None:
    """Notes which markers are the artist's, so that later recuts keep them too."""
    for cut in cuts:
        if cut.by_hand and cut.marker:
            kept = scene.auteur.shots.get(cut.table["name"]) or scene.auteur.shots.add()
            kept.name, kept.by_hand = cut.table["name"], True
            kept.marker_name, kept.frame_start = cut.marker.name, cut.marker.frame


def disown_markers(scene: bpy.types.Scene) -> None:
    """Leaves the artist's markers where they are when a new film replaces the old. They keep only edited cameras."""
    for shot in shots(scene):
        if shot.marker and (scene.auteur.shots[shot.name].by_hand or shot.marker.frame != shot.frames.start):
            if shot.marker.camera and not is_hand_edited(shot.marker.camera):
                shot.marker.camera = None
            scene.auteur.shots.remove(scene.auteur.shots.find(shot.name))
