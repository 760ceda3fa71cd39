import pickle

import auteur
import numpy as np
import pytest
from auteur import lab
from scipy import optimize


def cameras_in(problem, count):
    return np.random.default_rng(0).uniform(*zip(*problem.bounds, strict=True), (count, len(problem.bounds))).T


def test_the_names():
    assert (len(lab.tracking_names), len(lab.occlusion_names)) == (36, 4)
    for kind in lab.TrackingProblem, lab.OcclusionProblem:
        with pytest.raises(ValueError, match="there is no"):
            kind("all")


def test_a_camera_is_a_place_a_yaw_and_a_pitch():
    problem = lab.TrackingProblem("square-visibility-1")
    x, _, z = problem.subjects()[0].feet
    side = 1 if x < 0 else -1
    facing, turned_away = ((x + 3 * side, 1, z, yaw, 0) for yaw in (-90 * side, 90 * side))
    assert (problem.fitness(facing), problem(facing), problem.fitness(turned_away)) == (1, 0, 0)
    assert problem.fitness(np.add(facing, (0, 0, 0, 720, 0))) == 1


@pytest.mark.parametrize("problem", [lab.TrackingProblem("house-all-1"), lab.OcclusionProblem("tunnels")], ids=repr)
def test_scipy_beats_most_random_cameras(problem):
    found = optimize.differential_evolution(
        problem, problem.bounds, seed=0, maxiter=40, vectorized=True, updating="deferred", polish=False
    )
    assert found.fun == problem(found.x) <= np.quantile(problem(cameras_in(problem, 1000)), 0.01)
    assert found.fun < np.median(problem(cameras_in(problem, 1000)))


def test_a_pickled_problem_is_at_the_same_moment():
    problem = lab.TrackingProblem("forest-all-2", seed=3, run=1)
    cameras = cameras_in(problem, 50)
    before = problem(cameras)
    problem.step(120)
    assert list(pickle.loads(pickle.dumps(problem))(cameras)) == [problem(x) for x in cameras.T] != list(before)


def test_bad_cameras_are_refused():
    problem = lab.OcclusionProblem("forest")
    for camera in (1, 2), np.zeros((4, 3)), (0, np.nan, 0), 5:
        with pytest.raises(auteur.BadValueError):
            problem(camera)
    assert len(problem.subjects()) == 3


def test_other_threads_run_during_a_batch_but_cannot_move_its_subjects(meanwhile):
    problem = lab.TrackingProblem("house-all-3")
    rows = cameras_in(problem, 5000).T.tobytes()
    # It goes round the conversion of the array, in which NumPy may release the GIL too.
    outcome = meanwhile(lambda: problem._native.fitness(rows), problem.step)
    assert isinstance(outcome, auteur.BusyError)
