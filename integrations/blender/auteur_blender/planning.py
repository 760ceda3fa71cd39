"""Decides which camera films each shot of an edit, and films what those cameras lack. It leaves the scene alone."""

import hashlib
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import bpy

from .cameras import is_hand_edited
from .jobs import Job
from .library import auteur
from .reading import Reading

# These custom properties of a baked camera are a digest of its set-up, and one for each shot that it has the keys of.
SET_UP, SOURCES = "auteur_set_up", "auteur_source"
NOT_FILMED = {"name", "locked", "pinned", "remark", "runners_up"}
TIMING = {"from", "to", "planned", "motion"}


class EditedShot(NamedTuple):
    """A shot of an edit, with its table in the edit's text. It begins `start` seconds into the film."""

    name: str
    frames: range
    start: float
    table: dict[str, Any]


@dataclass
class Plan:
    """The shots of one camera. It has views if it must be baked, and a camera unless it needs a new one."""

    shots: list[EditedShot] = field(default_factory=list)
    camera: bpy.types.Object | None = None
    views: list[Any] = field(default_factory=list)
    digests: dict[str, str] = field(default_factory=dict)


class Footage:
    """An editor's film as it is now, which can be filmed a shot at a time."""

    def __init__(self, reading: Reading, editor: Any) -> None:
        edit, self._reading, self._replay = auteur.Edit(editor), reading, auteur.ReplayDirector(reading.style)
        self._replay.play(editor)
        document = tomllib.loads(edit.write())
        self._seed, start = int(document.get("seed", 0)), 0.0
        self.shots: list[EditedShot] = []
        for index, table in enumerate(document["shot"]):
            shot = edit.shot(index)
            first = reading.frame(shot.from_)
            self.shots.append(
                EditedShot(table["name"], range(first, max(reading.frame(shot.to), first + 1)), start, table)
            )
            start += shot.length

    def views_of(self, shot: EditedShot, world: Any) -> Iterator[Any]:
        """A view for each frame, to which the level is moved. The camera is new, so no other shot affects it."""
        reading, camera = self._reading, auteur.Camera((self._seed + shot.frames.start) % 2**64)
        for frame in shot.frames:
            reading.performance.level.move_to(frame)
            self._replay.seek(shot.start + reading.seconds(frame - shot.frames.start))
            yield camera.update_replay(world, self._replay)


def digest_of(table: dict[str, Any], left_out: set[str], *more: object) -> str:
    kept = [item for item in table.items() if item[0] not in left_out]
    return hashlib.sha256(repr([kept, more]).encode()).hexdigest()[:16]


def set_up_of(shot: EditedShot) -> str:
    """Shots share a set-up only if they are on the same mount. Any other camera finds its own place in each shot."""
    mount = shot.table.get("mount")
    # A tripod is in the same place at every moment.
    left_out = NOT_FILMED | TIMING | ({"moment"} if mount == "tripod" else set())
    return digest_of(shot.table, left_out, "" if mount else shot.name)


def hand_out(plans: dict[str, Plan], cameras: dict[str, bpy.types.Object]) -> None:
    """Gives each set-up the camera that it had. A new set-up takes one that all its shots have left, if it can."""
    free = list(dict.fromkeys(cameras.values()))
    for set_up, plan in plans.items():
        if camera := next((each for each in free if each.get(SET_UP) == set_up), None):
            plan.camera = free.pop(free.index(camera))
    for plan in plans.values():
        left = [cameras[shot.name] for shot in plan.shots if cameras.get(shot.name) in free]
        if left and not plan.camera:
            plan.camera = free.pop(free.index(left[0]))


def plan_film(scene: bpy.types.Scene, reading: Reading, editor: Any) -> Job[list[Plan]]:
    """A camera that the artist has edited, or has chosen for some shot, is never baked again."""
    footage = Footage(reading, editor)
    setting = (reading.performance.digest, reading.frame_rate, reading.aspect, scene.auteur.style_text)
    sources = {shot.name: digest_of(shot.table, NOT_FILMED, setting) for shot in footage.shots}
    chosen = {shot.table.get("camera") for shot in footage.shots}
    used = {kept.camera for kept in scene.auteur.shots if kept.camera and kept.camera.name in scene.objects}
    as_baked = {camera for camera in used if not is_hand_edited(camera)}
    cameras = {kept.name: kept.camera for kept in scene.auteur.shots if kept.camera in as_baked}

    def has_keys(camera: bpy.types.Object | None, shot: EditedShot) -> bool:
        return camera is not None and sources[shot.name] in camera.get(SOURCES, "").split()

    fixed: list[Plan] = []
    plans: dict[str, Plan] = {}
    for shot in footage.shots:
        if "camera" in shot.table:
            fixed.append(Plan([shot], scene.objects[shot.table["camera"]]))
        elif has_keys(cameras.get(shot.name), shot) and cameras[shot.name].name in chosen:
            fixed.append(Plan([shot], cameras[shot.name]))
        else:
            plans.setdefault(set_up := set_up_of(shot), Plan(digests={SET_UP: set_up})).shots.append(shot)
    hand_out(plans, {name: camera for name, camera in cameras.items() if camera.name not in chosen})

    stale = [plan for plan in plans.values() if not all(has_keys(plan.camera, shot) for shot in plan.shots)]
    done, total = 0, sum(len(shot.frames) for plan in stale for shot in plan.shots)
    for plan in stale:
        plan.digests[SOURCES] = " ".join(sources[shot.name] for shot in plan.shots)
        for shot in plan.shots:
            for view in footage.views_of(shot, reading.world):
                plan.views.append(view)
                yield (done := done + 1) / total
    return [*plans.values(), *fixed]
