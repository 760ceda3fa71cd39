"""Opens a film's exports in Blender, Godot and OpenTimelineIO, and compares what they show with the camera track.

Usage: python3 tools/check_exports.py [COMMAND ...]

The command goes before each of `blender`, `godot` and `g++`, to run them in a container that shares /tmp.
This machine needs ffmpeg and libimath-dev.
"""

import csv
import json
import math
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from check_gltf import PROGRAM, TOOLS, write_scene

START, SECONDS = 1800, 24  # The take's first row is late, as a tracker's often is.


def write_inputs(work: Path) -> list[str | Path]:
    """Two actors circle on a floor, and speak in turn."""
    level, take, events = work / "level.gltf", work / "take.csv", work / "events.csv"
    write_scene(level)
    level.write_text(
        json.dumps({key: value for key, value in json.loads(level.read_text()).items() if key != "animations"})
    )
    rows = [
        f"{START + step / 10},{actor},{radius * math.cos(step / 50) - 30},0,{radius * math.sin(step / 50) - 30}"
        for step in range(SECONDS * 10 + 1)
        for actor, radius in (("red", 3), ("blue", 6))
    ]
    take.write_text("\n".join(["time,actor,x,y,z", *rows]))
    turns = [
        f"{START + at},{START + at + 3},speak,{'red,blue' if at % 2 else 'blue,red'}" for at in range(0, SECONDS, 3)
    ]
    events.write_text("\n".join(["start,end,action,subject,targets", *turns]))
    return [level, "--take", take, "--events", events, "--pace", "2"]


def run(*command: str | Path) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=900)
    if done.returncode != 0:
        raise SystemExit(f"{done.stdout}\nFailed: {' '.join(map(str, command))}")
    return done.stdout


def check_blender(work: Path, inputs: list[str | Path], prefix: list[str]) -> None:
    files = [work / f"blender.{kind}" for kind in ("csv", "glb", "py")]
    run(PROGRAM, "film", *inputs, *(f"--output={file}" for file in files))
    blender = ["blender", "-b", "--factory-startup", "--python-exit-code", "1", "-P"]
    said = run(*prefix, *blender, TOOLS / "check_blender.py", "--", *files)
    print(*(line for line in said.splitlines() if "worst" in line or " run" in line), sep="\n")


def check_godot(work: Path, inputs: list[str | Path], prefix: list[str]) -> None:
    project = work / "godot"
    project.mkdir()
    (project / "project.godot").write_text("config_version=5\n")
    shutil.copy(TOOLS / "check_godot.gd", project)
    run(PROGRAM, "film", *inputs, "-o", project / "film.glb", "-o", work / "godot.csv")
    godot: list[str | Path] = [*prefix, "godot", "--headless", "--path", project]
    run(*godot, "--import")
    print(run(*godot, "--script", "check_godot.gd", "--", work / "godot.csv").strip())


def check_otio(work: Path, inputs: list[str | Path], prefix: list[str]) -> None:
    """The timeline's cuts must fall at the same seconds as the video's, at a rate that is easy to get wrong."""
    timeline, video, track, reader = work / "film.otio", work / "my videos/film.mp4", work / "otio.csv", work / "reader"
    video.parent.mkdir()
    run(PROGRAM, "film", *inputs, "--fps", "23.98", "--size", "64x36", "-o", timeline, "-o", video, "-o", track)
    # OpenTimelineIO's headers need Imath's, which its package does not bring.
    shutil.copytree("/usr/include/Imath", work / "Imath")
    run(*prefix, "g++", "-I", work, TOOLS / "check_otio.cpp", "-o", reader, "-lopentimelineio", "-lopentime")
    clips = [line.split() for line in run(*prefix, reader, timeline).splitlines()]
    probe = ["ffprobe", "-v", "error", "-show_entries", "packet=pts_time", "-of", "csv=p=0"]
    shown = sorted(map(float, run(*probe, video).split()))
    rows = list(csv.DictReader(track.read_text().splitlines()))
    openings = [index for index, row in enumerate(rows) if index == 0 or row["cut"] == "1"]
    misses = [
        abs(time - shown[frame])
        for (in_film, in_video, *_), frame in zip(clips, openings, strict=True)
        for time in (float(in_film), float(in_video), float(rows[frame]["time"]) - float(rows[0]["time"]))
    ]
    print(f"OpenTimelineIO, worst at {len(clips) - 1} cuts: {max(misses):.6f} s")
    if len(clips) < 2 or max(misses) > 1e-4 or {clip[2] for clip in clips} != {"my%20videos/film.mp4"}:
        raise SystemExit(f"Failed: the timeline does not match the video: {clips}")


def check_clips(work: Path, inputs: list[str | Path], prefix: list[str]) -> None:
    """Each shot's own video must be as long as the timeline says, with sound, and with handles to roll a cut into."""
    timeline, sound, lines = work / "clips.otio", work / "tone.wav", work / "lines.srt"
    run("ffmpeg", "-nostdin", "-f", "lavfi", "-i", f"sine=d={SECONDS + 1}", sound)
    cues = [
        f"00:30:{at:02},000 --> 00:30:{at + 3:02},000\n{'red' if at % 2 else 'blue'}: Line {at}.\n"
        for at in range(0, SECONDS, 3)
    ]
    lines.write_text("\n".join(cues))
    spoken = [lines if each == work / "events.csv" else each for each in inputs]
    extras: list[str | Path] = ["--audio", sound, "--clips", work / "shots", "--handles", "0.5"]
    run(PROGRAM, "film", *spoken, *extras, "--fps", "24", "--size", "64x36", "-o", timeline)
    clips = [line.split() for line in run(*prefix, work / "reader", timeline).splitlines()]
    pictures, sounds = ([clip for clip in clips if clip[3] == kind] for kind in ("Video", "Audio"))
    probe = ["ffprobe", "-v", "error", "-show_entries", "stream=duration", "-of", "csv=p=0"]
    is_right = len(pictures) > 1 and [clip[:3] for clip in pictures] == [clip[:3] for clip in sounds]
    for index, (_, head, url, _, length, available, _) in enumerate(pictures):
        streams = run(*probe, work / url).split()
        tail = float(available) - float(head) - float(length)
        wanted = (0.5 if index > 0 else 0, 0.5 if index + 1 < len(pictures) else 0)
        is_right &= math.dist((float(head), tail), wanted) < 1e-4 and len(streams) == 2
        is_right &= all(abs(float(stream) - float(available)) < 0.002 for stream in streams)
    markers = sum(int(clip[-1]) for clip in pictures)
    print(f"OpenTimelineIO: {len(pictures)} clips with handles and sound, and {markers} markers")
    if not is_right or markers < len(cues):
        raise SystemExit(f"Failed: the timeline does not match the shots' videos: {clips}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        film = write_inputs(Path(scratch))
        for check in (check_blender, check_godot, check_otio, check_clips):
            check(Path(scratch), film, sys.argv[1:])
