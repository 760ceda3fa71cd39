"""The cost of the calls that a Python program makes in every frame. Each figure is the best of many rounds."""

import time
from collections.abc import Callable

import auteur

ROUNDS, CALLS = 200, 100


class Ground(auteur.World):
    def raycast(self, start: auteur.Vec3, direction: auteur.Vec3, length: float, mask: int) -> auteur.Hit | None:
        crosses = start.y * (start.y + direction.y * length) < 0
        return auteur.Hit(-start.y / direction.y, (0, 1, 0)) if crosses else None

    def overlaps(self, centre: auteur.Vec3, radius: float, mask: int) -> bool:
        return abs(centre.y) <= radius


class Fixed(auteur.Director):
    def direct(self, stage: auteur.Stage, camera: auteur.Camera, step: auteur.Step) -> auteur.Shot:
        return shot


def report(name: str, call: Callable[[], object]) -> None:
    best = float("inf")
    for _ in range(ROUNDS):
        began = time.thread_time()
        for _ in range(CALLS):
            call()
        best = min(best, time.thread_time() - began)
    print(f"{name}: {best / CALLS * 1e6:.1f} µs")


floor = auteur.MeshWorld(auteur.Mesh([(-50, 0, -50), (50, 0, -50), (0, 0, 50)], [0, 1, 2]))
stage, camera, ground, fixed = auteur.Stage(), auteur.Camera(), Ground(), Fixed()
hero = stage.add("hero")
stage.place(hero, auteur.Body())
follow, shot = auteur.FollowDirector(hero), auteur.compose_shot("MS on hero", stage)

report("advance", lambda: stage.advance(1 / 60))
report("place", lambda: stage.place(hero, auteur.Body((0, 0, 0))))
report("raycast", lambda: floor.raycast((0, 1, 0), (0, -1, 0)))
report("update", lambda: camera.update(floor, stage, follow, 1 / 60))
report("update in a Python world", lambda: camera.update(ground, stage, follow, 1 / 60))
report("update by a Python director", lambda: camera.update(floor, stage, fixed, 1 / 60))
