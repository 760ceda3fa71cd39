"""Runs the Khronos validator on exports of a generated scene, and of every scene in the folders named.

Usage: npm ci --prefix tools/validator && python3 tools/check_gltf.py [FOLDER ...]
"""

import base64
import json
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
PROGRAM = TOOLS.parent / "build/bin/auteur"
JOBS = {
    "follow.glb": ["film", "--subject", "red"],
    "live.gltf": ["film", "--director", "live", "--fps", "29.97"],
    "replay.glb": ["film"],
    "frame.glb": ["frame", "--at", "1", "--shot", "MS on red"],
}


def write_take(path: Path) -> None:
    """Red teleports, and blue comes late and is away for a while."""
    rows = [f"{step / 10},red,{step / 10 + 20 * (step > 25)},0,3" for step in range(41)]
    rows += [f"{step / 10},blue,2,0,{step / 10}" for step in range(5, 41) if not 15 < step < 25]
    path.write_text("\n".join(["time,actor,x,y,z", *rows]))


def write_scene(path: Path) -> None:
    """A floor, with two animations that overlap and one that does not."""
    numbers = struct.pack("<17f", -99, 0, -99, 0, 0, 99, 99, 0, -99, 0, 1, 0, 0, 0, 0, -1, 0)
    floats = {"bufferView": 1, "componentType": 5126, "count": 2}
    corners = {"bufferView": 0, "count": 3, "type": "VEC3", "min": [-99, 0, -99], "max": [99, 0, 99]}
    scene = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"mesh": 0}, {}, {}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "animations": [
            {
                "samplers": [{"input": 1, "output": 2}],
                "channels": [{"sampler": 0, "target": {"node": node, "path": "translation"}}],
            }
            for node in (1, 1, 2)
        ],
        "accessors": [
            floats | corners,
            floats | {"type": "SCALAR", "min": [0], "max": [1]},
            floats | {"type": "VEC3", "byteOffset": 8},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 32}],
        "buffers": [
            {"byteLength": 68, "uri": "data:application/gltf-buffer;base64," + base64.b64encode(numbers).decode()}
        ],
    }
    path.write_text(json.dumps(scene))


def main(work: Path) -> int:
    take, generated = work / "take.csv", work / "scene.gltf"
    write_take(take)
    write_scene(generated)
    samples = sorted(file for folder in sys.argv[1:] for file in Path(folder).rglob("*.gl*"))
    readable = [
        file for file in samples if subprocess.run([PROGRAM, "inspect", file], capture_output=True).returncode != 2
    ]
    sources: dict[str, str] = {}
    for index, scene in enumerate([generated, *readable]):
        for name, job in JOBS.items():
            output = work / f"{index}-{name}"
            subprocess.run([PROGRAM, *job, scene, "--take", take, "-o", output], check=True, stdout=subprocess.DEVNULL)
            sources[str(output)] = str(scene)
    errors = json.loads(subprocess.check_output(["node", TOOLS / "validator/validate.js", *sources]))
    failed = [file for file in sources if errors[file]]
    for file in failed:
        print(f"{sources[file]}, as {Path(file).name}: {', '.join(errors[file])}")
    print(f"{len(sources) - len(failed)} of {len(sources)} exports are valid.")
    print(f"Auteur does not read {len(samples) - len(readable)} of the {len(samples)} samples.")
    return 1 if failed else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
