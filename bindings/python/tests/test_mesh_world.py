import copy

import auteur
import numpy as np
import pytest

WALL = np.array([(-1, -1, 2), (1, -1, 2), (1, 1, 2), (-1, 1, 2)])
SQUARE = np.array([(0, 1, 2), (0, 2, 3)])
AHEAD = (0, 0, 0), (0, 0, 1)


@pytest.mark.parametrize(
    "vertices",
    [
        WALL.tolist(),
        WALL.astype(np.float16),
        WALL.astype(">f8"),
        np.asfortranarray(WALL, np.float32),
        np.repeat(WALL, 2, axis=1)[::-1, ::2],
    ],
)
@pytest.mark.parametrize("indices", [SQUARE.ravel(), SQUARE.astype(np.uint8), SQUARE.astype(">u8")[:, ::-1]])
def test_any_dtype_and_stride_will_do(vertices, indices):
    hit = auteur.MeshWorld(auteur.Mesh(vertices, indices, object=2**63)).raycast(*AHEAD)
    assert (hit.distance, abs(hit.normal.z)) == pytest.approx((2, 1))
    assert hit.object == 2**63


@pytest.mark.parametrize(
    ("vertices", "indices", "error", "message"),
    [
        (WALL.T, SQUARE, ValueError, r"shape \(3, 4\)"),
        (WALL.ravel(), SQUARE, ValueError, r"shape \(12,\)"),
        ([(0, 0, 0), (1, 1)], SQUARE, ValueError, "one length"),
        (WALL, [[0, 1, 2, 3]] * 3, ValueError, r"shape \(3, 4\)"),
        (WALL, [0, 1], ValueError, r"shape \(2,\)"),
        (WALL, [0, 1, 4], ValueError, "index 4"),
        (WALL, [0, 1, -1], ValueError, "index -1"),
        (WALL, [0, 1, 2**32], ValueError, "index 4294967296"),
        (WALL * np.nan, SQUARE, ValueError, "finite"),
        (WALL, SQUARE / 2, TypeError, "integers"),
        (WALL * 1j, SQUARE, TypeError, "real numbers"),
    ],
)
def test_a_bad_mesh_is_refused_and_the_level_stays(vertices, indices, error, message):
    world = auteur.MeshWorld(auteur.Mesh(WALL, SQUARE))
    with pytest.raises(error, match=message):
        world.set_level([auteur.Mesh(vertices, indices)])
    assert world.raycast(*AHEAD).distance == pytest.approx(2)


def test_masks_and_empty_meshes():
    world = auteur.MeshWorld([auteur.Mesh(WALL, SQUARE, auteur.blocks_camera), auteur.Mesh([], [])])
    assert world.blocked((0, 0, 0), (0, 0, 3))
    assert not world.blocked((0, 0, 0), (0, 0, 3), auteur.blocks_view)
    assert [world.overlaps((0, 0, 1), radius) for radius in (0.9, 1.1)] == [False, True]


def test_instances_move_and_a_copy_has_its_own():
    world = auteur.MeshWorld()
    door = world.add_instance(auteur.Mesh(WALL, SQUARE), auteur.Pose())
    twin = copy.copy(world)
    world.move_instance(door, auteur.Pose((0, 0, 3)))
    assert (world.raycast(*AHEAD).distance, twin.raycast(*AHEAD).distance) == pytest.approx((5, 2))
    world.remove_instance(door)
    assert world.raycast(*AHEAD) is None
    with pytest.raises(auteur.StaleIdError):
        world.remove_instance(door)


def test_a_subclass_has_its_say(shoot):
    class Counting(auteur.MeshWorld):
        asked = 0

        def blocked(self, *query):
            self.asked += 1
            return super().blocked(*query)

    world = Counting(shoot.floor)
    assert shoot.film(world=world).visible == 1
    assert world.asked > 0


def test_other_threads_run_during_a_build_but_cannot_use_that_world(meanwhile):
    # It goes round the conversion of the arrays, in which NumPy may release the GIL too.
    meshes = [auteur.Mesh(WALL + shift, SQUARE.tolist() * 20) for shift in range(100)]
    world = auteur.MeshWorld()
    packed = auteur._convert.array_of(auteur._c.auteur_mesh, [auteur._mesh.pack_mesh(mesh, "") for mesh in meshes])
    build = auteur._c.auteur_mesh_world_set_level
    outcome = meanwhile(lambda: build(world._handle, packed, len(packed)), lambda: world.raycast(*AHEAD))
    assert isinstance(outcome, auteur.BusyError)
    assert world.raycast(*AHEAD).distance == pytest.approx(2)
