"""Times a first cut and some notes, inside Blender. Its arguments are a scene, its subtitles, and a file that has the
command's elapsed, user and system seconds for the same cut."""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import bpy  # type: ignore[import]


def timed(name: str, work: Callable[[], object]) -> tuple[float, float]:
    clock, processor = time.perf_counter(), time.process_time()
    work()
    spent = time.perf_counter() - clock, time.process_time() - processor
    print(f"| {name} | {spent[0]:.2f} | {spent[1]:.2f} |", flush=True)
    return spent


def step_through() -> None:
    for frame in range(scene.frame_start, scene.frame_end + 1):
        scene.frame_set(frame)


model, subtitles, times = sys.argv[sys.argv.index("--") + 1 :]
elapsed, user, system = map(float, Path(times).read_text().split())
bpy.ops.wm.read_homefile(use_empty=True)
bpy.ops.import_scene.gltf(filepath=model)
scene = bpy.context.scene
ends = [round(end) for action in bpy.data.actions for end in action.frame_range]
scene.frame_start, scene.frame_end = min(ends), max(ends)
bpy.ops.auteur.import_subtitles(filepath=subtitles)
print(
    f"| work | elapsed, s | processor, s |\n| --- | --: | --: |\n| The command | {elapsed:.2f} | {user + system:.2f} |"
)
stepping, cut = timed("Stepping through the frames", step_through), timed("The first cut", bpy.ops.auteur.cut)
for shot, words in (("B", "closer"), ("D", "another"), ("E", "longer 0.5"), ("G", "wider"), ("H", "lock")):
    timed(f"The note {shot}: {words}", partial(bpy.ops.auteur.note, shot=shot, words=words))
ratios = cut[0] / (stepping[0] + elapsed), cut[1] / (stepping[1] + user + system)
print(f"| The first cut, over stepping and the command | {ratios[0]:.2f} | {ratios[1]:.2f} |")
bpy.ops.wm.save_as_mainfile(filepath=str(Path(model).with_suffix(".blend")))
