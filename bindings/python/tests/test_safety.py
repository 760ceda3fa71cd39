"""Callbacks, lifetimes and threads: each misuse is an exception, and the objects work afterwards."""

import contextlib
import copy
import gc
import math
import random
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import auteur
import pytest


class Meddler(auteur.World):
    """Empty space, which does `act` at each query."""

    def __init__(self, act):
        self.act, self.queries = act, 0

    def raycast(self, start, direction, length, mask):
        self.queries += 1
        return self.act()

    def overlaps(self, centre, radius, mask):
        return self.raycast(centre, centre, radius, mask) is not None


class Scripted(auteur.Director):
    def __init__(self, script):
        self.script = script

    def direct(self, stage, camera, step):
        return self.script()


def on_another_thread(work):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt(), SystemExit(3)])
def test_what_a_world_raises_comes_out_of_the_update(shoot, error):
    def fail():
        raise error

    world = Meddler(fail)
    with pytest.raises(type(error)) as raised:
        shoot.film(world=world)
    assert raised.value is error
    assert raised.traceback[-1].name == "fail"
    assert world.queries == 1
    assert shoot.film(frames=60).visible == 1


def test_a_director_that_raises_leaves_the_view_alone(shoot):
    before, switcher = shoot.film(), auteur.Switcher()
    switcher.add(auteur.HintsDirector(auteur.AdaptiveDirector(Scripted(lambda: 1 / 0), auteur.PlayerModel())))
    with pytest.raises(ZeroDivisionError):
        shoot.film(switcher)
    assert shoot.camera.view() == before
    switcher.add(shoot.follow, priority=1)
    assert shoot.film(switcher).visible == 1


def test_a_wrong_answer_is_refused(shoot):
    with pytest.raises(TypeError, match=r"Director\.direct: expected Shot, not NoneType"):
        shoot.film(Scripted(lambda: None))
    for answer, error in (2.5, TypeError), (auteur.Hit(math.nan), auteur.BadValueError):
        world = Meddler(lambda answer=answer: answer)
        world.blocked, world.overlaps = lambda *_: False, lambda *_: False
        shoot.camera = auteur.Camera()
        with pytest.raises(error, match=r"World\.raycast"):
            shoot.film(world=world, frames=30)


@pytest.mark.parametrize("run", [lambda work: work(), on_another_thread])
def test_what_an_update_is_using_cannot_be_changed(shoot, run):
    switcher = auteur.Switcher()
    switcher.add(shoot.follow)
    meddling = [
        lambda: shoot.stage.remove(shoot.ann),
        lambda: shoot.camera.update(shoot.world, shoot.stage, auteur.Shot(), 0),
        lambda: shoot.camera.start_recording(),
        lambda: switcher.remove(shoot.follow),
        lambda: shoot.follow.add_companion(shoot.bob),
        lambda: auteur.Camera().update(shoot.world, shoot.stage, shoot.follow, 0),
    ]
    for act in meddling:
        with pytest.raises(auteur.BusyError):
            shoot.film(switcher, 5, Meddler(lambda act=act: run(act)))
    for act in meddling[0], meddling[1], lambda: shoot.world.set_level([]):
        with pytest.raises(auteur.BusyError):
            shoot.film(Scripted(lambda act=act: run(act)))
    assert shoot.film(switcher, 60).visible == 1


def test_objects_may_be_made_anew_in_a_callback(shoot):
    def renew():
        shoot.camera.__init__()
        shoot.stage.__init__()
        shoot.follow.__init__(shoot.ann)

    assert shoot.film(world=Meddler(renew)).visible == 1


def test_directors_keep_those_they_hold_and_cycles_are_collected(shoot):
    member = Scripted(lambda: auteur.compose_shot("MS on ann", shoot.stage))
    switcher, watched = auteur.Switcher(), weakref.ref(member)
    switcher.add(auteur.HintsDirector(member))
    member.holder = switcher
    del member
    gc.collect()
    assert shoot.film(switcher).visible == 1
    del switcher
    gc.collect()
    assert watched() is None


def test_loops_and_long_chains_of_directors_are_refused(shoot):
    top = last = auteur.Switcher()
    with pytest.raises(auteur.BadValueError, match="cannot hold itself"):
        top.add(auteur.HintsDirector(top))
    for _ in range(1000):
        last.add(last := auteur.Switcher())
    with pytest.raises(auteur.FailedError, match="nested"):
        shoot.film(top)
    endless = Scripted(lambda: auteur.Camera().update(shoot.world, shoot.stage, endless, 0))
    with pytest.raises(auteur.FailedError, match="nested"):
        shoot.film(endless)


def test_an_object_that_was_not_made_properly_is_refused(shoot):
    with pytest.raises(AttributeError):
        auteur.Stage.__new__(auteur.Stage).time()
    with pytest.raises(TypeError):
        auteur.Camera.view(shoot.stage)
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(shoot.camera)


def test_cameras_on_threads_share_a_world_and_a_stage(shoot):
    def last_view(_):
        camera, director = auteur.Camera(), auteur.FollowDirector(shoot.ann)
        return [camera.update(shoot.world, shoot.stage, director, 0.03) for _ in range(100)][-1]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(last_view, range(4))) == [last_view(0)] * 4


def test_python_can_exit_while_daemon_threads_are_in_the_module():
    program = """
import threading, time, auteur
def forever(work):
    while True: work()
class Slow(auteur.World):
    blocked = overlaps = lambda *_: time.sleep(0.0001) or busy.set() or False
    raycast = lambda *_: None
busy, stage, problem = threading.Event(), auteur.Stage(), auteur.lab.TrackingProblem("square-all-1")
stage.place(hero := stage.add(), auteur.Body())
for work in problem.step, lambda: auteur.Camera().update(Slow(), stage, auteur.FollowDirector(hero), 0.1):
    threading.Thread(target=forever, args=[work], daemon=True).start()
busy.wait()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_calls_in_any_order_with_any_arguments_only_raise(shoot):
    chance = random.Random(1)
    things = [shoot.world, shoot.stage, shoot.camera, shoot.follow, auteur.Switcher(), auteur.LiveDirector()]
    things += [kind(shoot.ann) for kind in (auteur.OrbitDirector, auteur.DollyDirector, auteur.AssistDirector)]
    things += [auteur.HintsDirector(shoot.follow), auteur.AdaptiveDirector(shoot.follow, auteur.PlayerModel())]
    values = [*things, None, 0, 1, -1, 0.5, 2**70, 1e300, math.nan, "", "ann", b"\xff", (1, 2, 3), [(0, 0, 0)] * 3]
    values += [shoot.ann, shoot.bob, auteur.ActorId(9, 9), auteur.HintId(), auteur.Pose(), auteur.Body(), auteur.Lens()]
    values += [auteur.Shot(), auteur.Hint((1, 1, 1)), auteur.Event("", shoot.ann), shoot.floor, auteur.Impulse()]
    methods = [getattr(thing, name) for thing in things for name in dir(thing) if not name.startswith("_")]
    methods = [method for method in methods if callable(method)]
    accepted = 0
    for _ in range(30000):
        method = chance.choice(methods)
        with contextlib.suppress(auteur.Error, TypeError, AttributeError):
            method(*chance.choices(values, k=method.__code__.co_argcount - 1))
            accepted += 1
        if chance.random() < 0.02:
            with contextlib.suppress(auteur.Error):
                shoot.film(chance.choice(things[3:]))
    assert accepted > 1000
