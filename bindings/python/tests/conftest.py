import os
import subprocess
import sys
import threading

import auteur
import pytest

SQUARE = [(0, 1, 2), (0, 2, 3)]


class Shoot:
    """Two actors on a floor, and a camera."""

    def __init__(self):
        self.floor = auteur.Mesh([(-50, 0, -50), (50, 0, -50), (50, 0, 50), (-50, 0, 50)], SQUARE)
        self.world, self.stage, self.camera = auteur.MeshWorld(self.floor), auteur.Stage(), auteur.Camera()
        self.ann, self.bob = self.stage.add("ann"), self.stage.add("bob")
        self.stage.place(self.ann, auteur.Body())
        self.stage.place(self.bob, auteur.Body((2, 0, 3), yaw=180))
        self.follow = auteur.FollowDirector(self.ann)

    def film(self, director=None, frames=1, world=None):
        for _ in range(frames):
            self.stage.advance(1 / 30)
            view = self.camera.update(world or self.world, self.stage, director or self.follow, 1 / 30)
        return view


@pytest.fixture
def shoot():
    return Shoot()


@pytest.fixture
def command():
    """Runs the program that `./run python` names, and gives what it printed."""
    program = os.environ["AUTEUR_PROGRAM"]
    return lambda *words: subprocess.run([program, *words], check=True, capture_output=True, text=True).stdout


@pytest.fixture
def meanwhile():
    """Repeats `work` until another thread has run `act` in the middle of it, and gives what that returned or raised.

    Python is told never to take the GIL from a thread, so the other one runs only if `work` lets go of it.
    """

    def run(work, act=lambda: None):
        begun, outcomes = threading.Event(), []

        def wait_and_act():
            begun.wait()
            try:
                outcomes.append(act())
            except auteur.Error as error:
                outcomes.append(error)

        other = threading.Thread(target=wait_and_act)
        other.start()
        begun.set()
        for _ in range(200):
            if not outcomes:
                work()
        ran = bool(outcomes)
        other.join()
        assert ran, "the other thread made no progress"
        return outcomes[0]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    yield run
    sys.setswitchinterval(interval)
