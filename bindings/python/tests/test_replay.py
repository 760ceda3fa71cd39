from pathlib import Path

import auteur
import pytest


@pytest.fixture
def take(shoot):
    """Ann kills Bob at 3 s, and he is removed a second later."""
    take = auteur.Take(auteur.TakeLimits(seconds=10))
    shoot.stage.announce(auteur.Event("kill", shoot.ann, [shoot.bob], start=3, end=3.5, importance=1))
    for frame in range(1, 151):
        shoot.stage.advance(1 / 30)
        if frame == 120:
            shoot.stage.remove(shoot.bob)
        take.record(shoot.stage)
    return take


def test_a_kill_cam_shows_the_kill_slowly_and_again(shoot, take):
    editor, replay = auteur.Editor(), auteur.ReplayDirector()
    editor.begin(take, auteur.EditRequest(from_=1, slow_motion=0.25, second_angle=True))
    while not editor.finished():
        editor.advance(shoot.world, 1000)
    edit = auteur.Edit(editor)
    assert edit.shot(0).from_ == pytest.approx(1, abs=0.02)
    assert set(edit.shot(0).subjects) <= {"ann", "bob"}
    replay.play(editor)
    assert replay.body(shoot.bob).feet == (2, 0, 3)
    frames = []
    while not replay.finished():
        replay.advance(1 / 30)
        frames.append((replay.speed(), replay.jumped(), shoot.camera.update_replay(shoot.world, replay)))
    assert min(speed for speed, _, _ in frames) < 0.3
    assert [bool(view.cut) for _, jumped, view in frames if jumped] == [True]
    assert frames[0][2].why.prompt == auteur.Prompt.edit


def test_an_edit_is_kept_as_text_and_takes_notes(shoot, take):
    editor, edit = auteur.Editor(), auteur.Edit()
    editor.begin(take)
    while not editor.finished():
        editor.advance(shoot.world, 1000)
    edit.read(auteur.Edit(editor).write())
    editor.resume(shoot.world, take, edit, auteur.EditRequest(pace=2), auteur.Style())
    editor.note(shoot.world, "A: MS on ann")
    assert "shot 1 (A)" in editor.remarks()
    assert auteur.Edit(editor).shot(0).sentence == "MS on ann"
    with pytest.raises(auteur.BadValueError, match="no shot"):
        editor.recut(shoot.world, 50, 60)


def test_a_saved_take_is_filmed(take, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("take.csv").write_text(take.to_csv())
    Path("events.csv").write_text(take.events_to_csv())
    assert auteur.film("take.csv", events="events.csv", fps=30).time[-1] == pytest.approx(5)


def test_a_kept_edit_is_filmed_at_its_own_rate_with_a_note(take, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("take.csv").write_text(take.to_csv())
    first = auteur.film("take.csv", fps=30, output="film.edit")
    noted = auteur.film("take.csv", edit="film.edit", note="1: lock")
    assert (noted.position == first.position).all()
    assert "Locked shot 1" in noted.summary


def test_a_bad_span_or_a_worlds_exception_is_raised(take):
    class Broken(auteur.World):
        def raycast(self, *_):
            raise KeyError

        overlaps = raycast

    editor = auteur.Editor()
    with pytest.raises(auteur.BadValueError, match="take"):
        editor.begin(take, auteur.EditRequest(from_=60))
    editor.begin(take)
    with pytest.raises(KeyError):
        while not editor.finished():
            editor.advance(Broken(), 1000)


def test_a_shot_has_a_mount(shoot):
    shot = auteur.compose_shot("FS on ann", shoot.stage, auteur.Shot(mount=auteur.Mount((6, 2, 1))))
    assert shot.mount.rotation is None
    assert shoot.film(shot, 5).pose.position == pytest.approx((6, 2, 1))
