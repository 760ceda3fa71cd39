"""Measures how far Blender, at 24 frames a second, puts the camera from where a camera track says.

Usage: blender -b --factory-startup --python-exit-code 1 -P tools/check_blender.py -- film.csv film.glb film.py
"""

import bisect
import csv
import importlib
import math
import operator
import runpy
import sys
import tempfile

import bpy  # type: ignore[import]
from mathutils import Quaternion, Vector  # type: ignore[import]

FPS = 24
TIME_SLACK = 1e-6  # s: the track's rounding.
LIMITS = (1e-3, 0.01, 0.01)  # Metres of position, and degrees of rotation and of lens.

Row = dict[str, float]


def errors_at(frame: int, before: Row, after: Row) -> tuple[float, float, float]:
    """The track is blended within a shot, and holds up to a cut."""
    holds = after["cut"] or after is before
    share = 0 if holds else max(0, (frame / FPS - before["time"]) / (after["time"] - before["time"]))
    x, y, z, fov_y = (before[key] + share * (after[key] - before[key]) for key in ("x", "y", "z", "fov_y"))
    start, end = (Quaternion([row[key] for key in ("qw", "qx", "qy", "qz")]) for row in (before, after))
    wanted = (Quaternion((1, 0, 0), math.pi / 2) @ start.slerp(end, share)).normalized().to_matrix()
    bpy.context.scene.frame_set(frame)
    camera = bpy.context.scene.camera.evaluated_get(bpy.context.evaluated_depsgraph_get())
    turn = max((camera.matrix_world.col[axis].xyz - wanted.col[axis]).length for axis in range(3))
    miss = (camera.matrix_world.translation - Vector((x, -z, y))).length
    # The lens of a .glb with cuts holds from each of the film's frames to the next.
    lens = min(abs(math.degrees(camera.data.angle_y) - angle) for angle in (fov_y, before["fov_y"]))
    return miss, math.degrees(turn), lens


def measure(title: str, rows: list[Row], with_lens: bool) -> bool:
    times = [row["time"] for row in rows]
    errors = {}
    for frame in range(math.ceil(times[0] * FPS), math.floor(times[-1] * FPS) + 1):
        index = bisect.bisect(times, frame / FPS + TIME_SLACK)
        errors[frame] = errors_at(frame, rows[index - 1], rows[min(index, len(rows) - 1)])[: 3 if with_lens else 2]
    cuts = [math.ceil((row["time"] - TIME_SLACK) * FPS) for row in rows if row["cut"]]
    beside = [errors[frame] for cut in cuts for frame in (cut - 1, cut) if frame in errors]
    passed = bool(beside)
    for label, group in ((f"beside {len(cuts)} cuts", beside), (f"in {len(errors)} frames", list(errors.values()))):
        worst = [max(column) for column in zip(*group, strict=True)]
        units = zip(worst, ("m", "degrees", "degrees of lens"), strict=False)
        print(f"{title}, worst {label}:", ", ".join(f"{error:.6f} {unit}" for error, unit in units))
        passed &= all(error <= limit for error, limit in zip(worst, LIMITS, strict=False))
    return passed


def inventory() -> list[list[str]]:
    data = bpy.data
    kinds = data.objects, data.cameras, data.actions, data.collections, bpy.context.scene.timeline_markers
    return [sorted(thing.name for thing in kind) for kind in kinds]


def keeps_edits(script: str) -> bool:
    """Edits five cameras, each in its own way, and runs the script again in the saved file."""
    markers = sorted(bpy.context.scene.timeline_markers, key=operator.attrgetter("frame"))
    moved, zoomed, focused, parent, retimed = [marker for marker in markers if marker.camera][:5]
    moved.camera.location.x += 1
    moved.camera.keyframe_insert("location", frame=moved.frame)
    zoomed.camera.data.shift_x = 0.1
    focused.camera.data.dof.use_dof = True
    bpy.data.objects["Light"].parent = parent.camera
    retimed.frame += 1
    edited = {marker.camera.name for marker in (moved, zoomed, focused, parent, retimed)}
    before = inventory()
    with tempfile.TemporaryDirectory() as folder:
        bpy.ops.wm.save_as_mainfile(filepath=f"{folder}/edited.blend")
        bpy.ops.wm.open_mainfile(filepath=f"{folder}/edited.blend")

    program = runpy.run_path(script)
    same_film = inventory() == before and bpy.data.objects["Light"].parent is not None
    program["add_film"](0.1, 100, [('"Another film"', [(0, 0, 0, 0, 0, 0, 0, 1, 60)])])
    left = {camera.name for camera in bpy.data.collections["Auteur"].objects if camera.type == "CAMERA"}
    on_air = [marker.camera.name for marker in bpy.context.scene.timeline_markers if marker.camera]
    passed = same_film and left == edited | {"Another film"} and on_air == ["Another film"]
    print("Later runs", "kept the edited cameras, and no others." if passed else f"left {left}, with {on_air} on air.")
    return passed


def main(track: str, glb: str, script: str) -> bool:
    scene = bpy.context.scene
    scene.render.fps = FPS
    # Blender 3.4's importer uses a name that its numpy lacks.
    vars(importlib.import_module("numpy")).setdefault("bool", bool)
    bpy.ops.import_scene.gltf(filepath=glb)
    scene.camera = bpy.data.objects["Auteur camera"]
    with open(track) as file:
        rows = [{key: float(cell) for key, cell in row.items()} for row in csv.DictReader(file)]
    for row in rows:
        row["time"] -= scene.camera["take_time"]
    # Blender 3.4 has no KHR_animation_pointer.
    passed = measure(glb, rows, with_lens=bpy.app.version >= (5,))

    scene.timeline_markers.new("The user's own", frame=5)
    own = inventory()
    runpy.run_path(script)
    once = inventory()
    runpy.run_path(script)
    kept = inventory() == once and all(set(old) <= set(new) for old, new in zip(own, once, strict=True))
    print("A second run", "replaced only its own work." if kept else "changed what the file holds.")
    return all([passed, kept, measure(script, rows, with_lens=True), keeps_edits(script)])


if not main(*sys.argv[sys.argv.index("--") + 1 :]):
    raise SystemExit("Failed: an error is over its limit, work was lost, or the film has no cut.")
