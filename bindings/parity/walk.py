"""The walk of walk.cpp, through the Python package. It must print the very same bits."""

import struct

import auteur
from auteur import Vec3

# The ground, a wall and a pillar.
BLOCKS = [((-50, -1, -50), (50, 0, 50)), ((1, 0, -6), (1.5, 4, 7)), ((4, 0, 9), (5, 4, 10))]


class Yard(auteur.World):
    def blocked(self, start: Vec3, end: Vec3, mask: int) -> bool:
        return self.raycast(start, Vec3(end.x - start.x, end.y - start.y, end.z - start.z), 1, mask) is not None

    def raycast(self, start: Vec3, along: Vec3, length: float, mask: int) -> auteur.Hit | None:
        first = None
        for index, (least, most) in enumerate(BLOCKS):
            enter, leave, face = 0.0, length, 1
            for axis in range(3):
                low, high = least[axis] - start[axis], most[axis] - start[axis]
                if along[axis] == 0:
                    if low > 0 or high < 0:
                        leave = -1
                    continue
                near, far = (low, high) if along[axis] > 0 else (high, low)
                if near / along[axis] > enter:
                    enter, face = near / along[axis], axis
                leave = min(leave, far / along[axis])
            if enter <= leave:
                first = auteur.Hit(enter, [axis == face for axis in range(3)], index)
                length = enter
        return first

    def overlaps(self, centre: Vec3, radius: float, mask: int) -> bool:
        for least, most in BLOCKS:
            x, y, z = (max(least[axis] - centre[axis], centre[axis] - most[axis], 0.0) for axis in range(3))
            if x * x + y * y + z * z <= radius * radius:
                return True
        return False


def main() -> None:
    dt = 1 / 60
    yard, stage = Yard(), auteur.Stage()
    ann, bob = stage.add("ann"), stage.add("bob")
    style = auteur.read_style("follow.distance = 5", "walk")
    hints = auteur.HintsDirector(auteur.FollowDirector(ann, style), style)
    live = auteur.LiveDirector(style, seed=3)
    switcher, camera = auteur.Switcher(), auteur.Camera(seed=7)
    hints.add(stage, auteur.Hint(position=(-6, 1, 6)))
    switcher.add(hints, priority=1, blend=1)
    switcher.add(live, priority=0, blend=0)
    stage.announce(auteur.Event("say", ann, [bob], start=6, end=8, importance=0.8))

    for frame in range(600):
        # Ann goes along the wall, round its end, and up to Bob.
        x, z = min(max(frame - 160, 0), 160) / 20, min(frame, 160) / 20
        stage.advance(dt)
        stage.place(ann, auteur.Body((x, 0, z), yaw=0 if frame < 160 else 90))
        stage.place(bob, auteur.Body((10, 0, 8), yaw=-90))
        if frame == 100:
            camera.shake(auteur.Impulse())
        if frame == 330:
            switcher.set_priority(live, 2)
        view = camera.update(yard, stage, switcher, dt)

        numbers = (*view.pose.position, *view.pose.rotation, view.lens.fov_y)
        print(int(view.cut), view.queries, *(struct.pack(">d", number).hex() for number in numbers))


if __name__ == "__main__":
    main()
