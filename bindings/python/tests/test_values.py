import copy
import importlib.metadata
import inspect
import math
import pickle

import auteur
import numpy as np
import pytest
from auteur import _c, _library, _values


def test_the_wheel_and_the_module_have_one_version():
    assert auteur.__version__ == importlib.metadata.version("auteur")


@pytest.mark.parametrize("name", [name[5:] for name in vars(_values) if name.startswith("pack_")])
def test_defaults_are_those_of_the_library_and_survive_the_trip_to_it(name):
    kind, fill = getattr(_c, f"auteur_{name}"), getattr(_c, f"auteur_{name}_default", None)
    value = getattr(_values, f"read_{name}")(_library.default_of(kind, fill) if fill else kind())
    assert getattr(_values, f"read_{name}")(getattr(_values, f"pack_{name}")(value, name)) == value
    if fill:
        parameters = inspect.signature(type(value)).parameters.values()
        required = {each.name: getattr(value, each.name) for each in parameters if each.default is each.empty}
        assert type(value)(**required) == value


def test_a_shot_survives_the_trip_through_cpp(shoot):
    shot = auteur.Shot(
        id=7,
        opening=auteur.Opening.blend,
        side=auteur.Side.left,
        curve=auteur.BlendCurve.ease_in,
        look_at=1,
        motion=auteur.Motion(controller=auteur.Controller.burelli, handheld=0.5),
        why=auteur.Reason(shot="née", runners_up=[auteur.Reason.RunnerUp("wide", 0.5, auteur.Reason.Fate.jump_cut)]),
        steer=auteur.Pose((1, 2, 3), (0, 1, 0, 0)),
        confines=auteur.Box((-9, 0, -9), (9, 9, 9)),
        subjects=[auteur.Subject(shoot.ann), auteur.Subject(shoot.bob, bottom=0.5)],
        goals=[
            auteur.Goal(auteur.Visibility(), auteur.Goal.all_subjects),
            auteur.Goal(auteur.Size(0.5), 1, weight=2),
            auteur.Goal(auteur.Vantage(bearing=90, from_=auteur.Vantage.From.line)),
            auteur.Goal(auteur.ScreenPosition(y=0.3)),
            auteur.Goal(auteur.Region(auteur.Box((0, 0, 0), (1, 2, 3)))),
        ],
    )

    class Fixed(auteur.Director):
        def direct(self, stage, camera, step):
            return shot

    assert auteur.HintsDirector(Fixed()).direct(shoot.stage, shoot.camera, 0.1) == shot


def test_any_three_numbers_are_a_vector():
    for feet in (1, 2, 3), [1.0, 2.0, 3.0], np.array([1, 2, 3], np.float32), np.arange(1, 4):
        assert auteur.Body(feet).feet == auteur.Vec3(1, 2, 3)
    with pytest.raises(ValueError, match="expected 3 numbers, not 2"):
        auteur.Body((1, 2))


def test_views_are_plain_copies(shoot):
    first = shoot.film()
    kept = copy.deepcopy(first)
    shoot.stage.teleport(shoot.ann, auteur.Body((20, 0, 0)))
    assert shoot.film().cut is auteur.Cut.teleport
    assert not shoot.film().cut
    assert pickle.loads(pickle.dumps(first)) == kept != shoot.camera.view()
    assert repr(first).startswith("View(pose=Pose(position=Vec3(x=")


def test_a_refusal_is_an_exception_of_its_kind(shoot):
    with pytest.raises(auteur.BadValueError) as refusal:
        shoot.stage.place(shoot.ann, auteur.Body((math.nan, 0, 0)))
    assert isinstance(refusal.value, ValueError)
    assert shoot.stage.body(shoot.ann).feet == (0, 0, 0)
    shoot.stage.remove(shoot.bob)
    with pytest.raises(auteur.StaleIdError):
        shoot.stage.withdraw(shoot.bob)
    with pytest.raises(auteur.BadValueError, match="whole number from 0"):
        auteur.Camera(seed=-1)
    with pytest.raises(auteur.BadValueError, match=r"Shot\.subjects: expected at most 8"):
        shoot.film(auteur.Shot(subjects=[auteur.Subject(shoot.ann)] * 9))


def test_a_wrong_type_names_its_field(shoot):
    with pytest.raises(TypeError, match=r"Lens\.fov_y: expected a number, not str"):
        shoot.follow.set_lens(auteur.Lens(fov_y="wide"))
    with pytest.raises(TypeError, match="expected ActorId, not EventId"):
        shoot.stage.withdraw(auteur.EventId())
    with pytest.raises(TypeError, match=r"Shot\.side: expected Side, not int"):
        shoot.film(auteur.Shot(side=9))


def test_texts_are_refused_at_their_place(shoot):
    assert auteur.read_style("[follow]\ndistance = 6", style=auteur.Style(lens=auteur.Lens(40))).lens.fov_y == 40
    with pytest.raises(auteur.InputError, match=r"^mine\.toml:2: .*distnce"):
        auteur.read_style("[follow]\ndistnce = 6", "mine.toml")
    with pytest.raises(auteur.InputError, match=r"^model:1: "):
        auteur.read_model(b"\xff")
    with pytest.raises(auteur.InputError, match="anne"):
        auteur.compose_shot("MCU on anne", shoot.stage)


def test_the_stage_keeps_its_cast_and_events(shoot):
    stage = shoot.stage
    assert (stage.find("bob"), stage.find("eve"), stage.name(shoot.ann)) == (shoot.bob, None, "ann")
    stage.shift_origin((1, 0, 0))
    assert stage.body(shoot.bob).feet == (3, 0, 3)
    stage.withdraw(shoot.bob)
    assert stage.body(shoot.bob) is None
    event = stage.announce(auteur.Event("say", shoot.ann, start=1))
    with pytest.raises(auteur.BadValueError):
        stage.revise(event, auteur.Event("say", shoot.ann, importance=2))
    stage.conclude(event)
    stage.advance(30)
    assert stage.time() == 30
    with pytest.raises(auteur.StaleIdError):
        stage.conclude(event)


def test_axes_apply_to_the_view():
    stage = auteur.Stage()
    stage.set_axes(auteur.Axes.unreal())
    hero = stage.add()
    stage.place(hero, auteur.Body(height=175, radius=25))
    at = auteur.Camera().update(auteur.MeshWorld(), stage, auteur.FollowDirector(hero), 0.1).pose.position
    assert at.x < -300
    assert at.z > 150


def test_a_vehicle_is_turned_and_its_anchor_moves_with_it(shoot):
    car = auteur.Body(kind=auteur.BodyKind.vehicle, length=4)
    shoot.stage.teleport(shoot.bob, car)
    shoot.stage.set_anchor(shoot.bob, "nose", (0, 0, 2))
    shoot.stage.teleport(shoot.bob, auteur.Body.turned(car, (0, 1, 0, 0)))
    assert shoot.stage.anchor(shoot.bob, "nose") == pytest.approx((0, 0, -2), abs=1e-6)
    event = auteur.Event("ram", shoot.bob, anchor="nose", direction=(0, 0, -1))
    assert shoot.stage.event(shoot.stage.announce(event)) == event


def test_values_do_not_share_their_defaults(shoot):
    first, second = (auteur.Event("say", shoot.ann) for _ in range(2))
    assert first.manner is not second.manner
    assert first.targets is not second.targets
