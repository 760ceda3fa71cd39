"""Follows a hero across a floor, and prints where the camera is once a second."""

import auteur

floor = auteur.Mesh([(-50, 0, -50), (50, 0, -50), (50, 0, 50), (-50, 0, 50)], [(0, 1, 2), (0, 2, 3)])
world, stage, camera = auteur.MeshWorld(floor), auteur.Stage(), auteur.Camera()
hero = stage.add("hero")
director = auteur.OrbitDirector(hero)
for frame in range(1, 181):
    stage.advance(1 / 60)
    stage.place(hero, auteur.Body(feet=(0, 0, frame / 20)))
    at = camera.update(world, stage, director, 1 / 60).pose.position
    if frame % 60 == 0:
        print(f"camera {at.y:.1f} m up, {frame / 20 - at.z:.1f} m behind")
