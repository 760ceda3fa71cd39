import inspect
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import auteur
import numpy as np
import pytest

LEVEL = "v -50 0 -50\nv 50 0 -50\nv 50 0 50\nv -50 0 50\nf 1 2 3 4\n"
INPUTS = {"level.obj", "take.csv"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("level.obj").write_text(LEVEL)
    rows = (
        f"{t / 10},{name},{x + 20 * (t > 20)},0,{t / 5}\n" for t in range(41) for name, x in (("ann", 0), ("bob", 2))
    )
    Path("take.csv").write_text("time,actor,x,y,z\n" + "".join(rows))


def files():
    return {path.name for path in Path().iterdir()}


def film(**options):
    return auteur.film("level.obj", take=Path("take.csv"), **options)


def test_it_gives_arrays_and_writes_nothing():
    result = film(subject="ann", fps=30)
    assert (result.position.shape, result.rotation.shape, result.fov_y.shape) == ((121, 3), (121, 4), (121,))
    assert result.time[result.cut] == pytest.approx([2.1])
    assert result.report["frames"] == 121
    assert result.summary.startswith("Filmed ann")
    assert files() == INPUTS


def test_it_writes_a_clip_for_each_shot_with_its_handles():
    film(subject="ann", fps=5, size=(32, 18), from_=1, to=3, clips="shots", handles=0.4, output="film.otio")
    assert sorted(path.name for path in Path("shots").iterdir()) == ["shot-001.mp4", "shot-002.mp4"]
    with pytest.raises(auteur.InputError, match="`timecode` is drawn on a video"):
        film(subject="ann", timecode=True)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({"subject": "ann", "with_": "bob", "from_": 1, "to": 3}, "--subject ann --with bob --from 1 --to 3"),
        ({"seed": 4, "pace": 2, "size": (400, 400), "axes": "unity"}, "--seed 4 --pace 2 --size 400x400 --axes unity"),
    ],
)
def test_it_films_what_the_command_does(options, flags, command):
    command("film", "level.obj", "--take", "take.csv", "-o", "theirs.csv", *flags.split())
    result = film(output="ours.csv", report="report.json", **options)
    assert Path("ours.csv").read_bytes() == Path("theirs.csv").read_bytes()
    assert json.loads(Path("report.json").read_text()) == result.report
    columns = np.column_stack([result.time, result.position, result.rotation, result.fov_y, result.cut])
    assert columns == pytest.approx(np.loadtxt("theirs.csv", delimiter=",", skiprows=1), abs=1e-3)


def test_every_option_of_the_command_is_a_keyword(command):
    flags = set(re.findall(r"^ +(?:-\w, ?)?--([a-z-]+)", command("film", "--help"), re.MULTILINE)) - {"help"}
    keywords = {name.rstrip("_").replace("_", "-") for name in inspect.signature(auteur.film).parameters}
    assert flags == keywords - {"scene"}


def test_bad_input_is_located_and_nothing_is_written():
    with pytest.raises(auteur.InputError, match=r"^`fps` is 0; "):
        film(fps=0)
    with pytest.raises(auteur.InputError, match="axes is 'maya'"):
        film(axes="maya")
    with pytest.raises(TypeError, match="budget: expected a whole number"):
        film(budget=0.5)
    Path("take.csv").write_text("time,actor,x,y,z\n0,ann,0,0,0\n1,ann,far,0,0\n")
    with pytest.raises(auteur.InputError, match=r"^take\.csv:3: "):
        film(output=["camera.csv"])
    assert files() == INPUTS


def test_no_signal_handler_outlives_it():
    def caught():
        mask = int(re.search(r"SigCgt:\s*(\w+)", Path("/proc/self/status").read_text())[1], 16)
        return {each for each in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP) if mask >> (each - 1) & 1}

    film(subject="ann", output="camera.csv")
    assert caught() <= {signal.SIGINT}


def test_other_threads_run_meanwhile_and_ctrl_c_stops_it():
    # Minutes of drawing. Its second thread speaks when the track is drafted, which is in the middle of the call.
    program = """
import glob, os, signal, threading, time, auteur
def speak():
    while not any(os.path.getsize(draft) for draft in glob.glob(".auteur-*/*.csv")): time.sleep(0.01)
    print("drawing", flush=True)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=speak, daemon=True).start()
try: auteur.film("level.obj", take="take.csv", subject="ann", fps=1000, size="1280x720", output=["a.csv", "a.mp4"])
except KeyboardInterrupt: print("stopped")
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "drawing\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == "stopped\n"
        finally:
            child.kill()
    assert files() == INPUTS
