"""The examples and the manual's samples, which `./run python` copies beside the tests."""

import re
import runpy
from pathlib import Path

COPIES = Path(__file__).parent.parent


def test_the_first_program_follows_its_hero(capsys):
    runpy.run_path(COPIES / "python/first.py")
    places = re.findall(r"camera (\S+) m up, (\S+) m behind", capsys.readouterr().out)
    assert len(places) == 3
    assert all(1 < float(up) < 4 and 2 < float(behind) < 6 for up, behind in places)


def test_the_scipy_example_finds_a_good_view(capsys):
    runpy.run_path(COPIES / "python/optimise.py")
    assert float(re.search(r"fitness (\S+)", capsys.readouterr().out)[1]) > 0.9


def test_the_samples_of_the_manual_run_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("level.obj").write_text("v -50 0 -50\nv 50 0 -50\nv 0 0 50\nf 1 2 3\n")
    Path("take.csv").write_text("time,actor,x,y,z\n0,ann,0,0,0\n0.1,ann,0,0,0.2\n")
    samples = re.findall(r"```python\n(.*?)```", (COPIES / "python.md").read_text(), re.DOTALL)
    assert samples[0] in (COPIES / "python/first.py").read_text()
    names = {}
    for sample in samples:
        exec(sample, names)
    assert Path("bug.auteur").stat().st_size > 0
