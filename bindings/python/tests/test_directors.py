import math

import auteur
import pytest

MODEL = """version = 1
statistics = ["jumps"]
mean_speed = 4
max_far = 0.2
[[areas]]
name = "cave"
commonest = "slow"
inputs = [{ statistic = "jumps", step = "last", low = 0, high = 10 }]
weights = [1, -2, -1, 2]
behaviours = [
  { name = "slow", speed = 3, far = 0.02, kinds = ["avatar", "fuel"], shares = [0.6, 0.1] },
  { name = "fast", speed = 9, far = 0.01, kinds = ["avatar", "fuel"], shares = [0.4, 0.1] },
]
[end]"""


def test_follow_obeys_its_style_lens_and_companions(shoot):
    follow = auteur.FollowDirector(shoot.ann, auteur.Style(follow=auteur.FollowStyle(bearing=0)))
    follow.set_lens(auteur.Lens(auteur.Lens.fov_of(12, 24)))
    follow.set_aspect(2)
    view = shoot.film(follow)
    assert view.pose.position.z > 2
    assert (view.lens.fov_y, view.lens.aspect) == pytest.approx((90, 2))
    follow.add_companion(shoot.bob)
    assert len(follow.direct(shoot.stage, shoot.camera, 0).subjects) == 2
    follow.remove_companion(shoot.bob)
    assert len(follow.direct(shoot.stage, shoot.camera, 0).subjects) == 1


def test_assist_leaves_a_good_pose_alone(shoot):
    assist, pose = auteur.AssistDirector(shoot.ann), auteur.Pose((0, 1, 5))
    assist.steer(pose)
    assert shoot.film(assist, 3).pose == pose
    assist.cut()
    assert shoot.film(assist).cut


def test_orbit_turns_in_the_same_frame(shoot):
    orbit = auteur.OrbitDirector(shoot.ann)
    orbit.set_shoulder(auteur.Side.either)
    before = shoot.film(orbit)
    shoot.camera.set_input(auteur.Input(turn=30))
    assert shoot.camera.input().turn == 30
    assert abs(shoot.film(orbit).control_yaw - before.control_yaw) == pytest.approx(30, abs=0.01)
    orbit.lock_on(shoot.stage, shoot.bob)
    orbit.release()
    orbit.set_first_person(True)
    assert math.dist(shoot.film(orbit, 60).pose.position, (0, 1.6, 0)) < 0.5


def test_orbit_is_set_read_back_and_inherited(shoot):
    orbit = auteur.OrbitDirector(shoot.ann)
    orbit.set_yaw(shoot.stage, 90)
    orbit.set_pitch(-60)
    orbit.set_distance(shoot.stage, 6)
    with pytest.raises(auteur.Error, match="pitch"):
        orbit.set_pitch(100)
    view = shoot.film(orbit, 3)
    assert view.pose.position.x == pytest.approx(-3)
    assert view.one_sided is None
    assert (orbit.yaw(shoot.stage), orbit.pitch(), orbit.distance(shoot.stage)) == pytest.approx((90, -60, 6))
    for inherit, yaw in (auteur.OrbitStyle.Inherit.orbit, 90), (auteur.OrbitStyle.Inherit.none, 0):
        aim = auteur.OrbitDirector(shoot.ann, auteur.Style(orbit=auteur.OrbitStyle(inherit=inherit)))
        shoot.film(aim)
        assert aim.yaw(shoot.stage) == pytest.approx(yaw)


def test_the_view_names_a_sheet_that_stops_rays_from_one_side(shoot):
    class Sheet(auteur.World):
        def raycast(self, start, direction, length, _mask):
            if start.z < -2 < start.z + direction.z * length:
                return auteur.Hit((-2 - start.z) / direction.z, (0, 0, -1), 2**40)
            return None

        def overlaps(self, *_query):
            return False

    assert shoot.film(auteur.OrbitDirector(shoot.ann), 30, Sheet()).one_sided == 2**40


def test_dolly_goes_where_it_is_put(shoot):
    dolly = auteur.DollyDirector(shoot.ann)
    dolly.set_member(shoot.stage, shoot.bob, weight=2)
    dolly.stand(shoot.stage, (5, 2, 5))
    assert shoot.film(dolly, 90).pose.position == pytest.approx((5, 2, 5), abs=0.01)
    dolly.lay_rail(shoot.stage, [(5, 2, 5), (5, 2, -5)])
    dolly.set_mark(1)
    assert shoot.film(dolly, 150).pose.position == pytest.approx((5, 2, -5), abs=0.05)


def test_dolly_takes_its_group_confines_and_roll_and_locks_off(shoot):
    dolly, box = auteur.DollyDirector(shoot.ann), auteur.Box((-9, 1, -8), (7, 4, 6))
    dolly.set_member(shoot.stage, shoot.bob)
    dolly.remove_member(shoot.ann)
    dolly.set_confines(shoot.stage, box)
    dolly.set_roll(10)
    shot = dolly.direct(shoot.stage, shoot.camera, 0)
    assert (shot.subjects[0].actor, shot.confines, shot.roll) == (shoot.bob, box, 10)
    dolly.lock_off(shoot.stage, auteur.Pose((0, 2, 5)))
    assert shoot.film(dolly, 90).pose.position == pytest.approx((0, 2, 5), abs=0.01)


def test_live_says_why(shoot):
    event = shoot.stage.announce(auteur.Event("say", shoot.bob, [shoot.ann], importance=1))
    why = shoot.film(auteur.LiveDirector(), 30).why
    assert (why.event, bool(why.shot)) == (event, True)


def test_hints_lean(shoot):
    hints = auteur.HintsDirector(shoot.follow)
    hint = hints.add(shoot.stage, auteur.Hint((4, 1, 4)))
    hints.move(shoot.stage, hint, (-4, 1, 3))
    shoot.film(hints, 90)
    assert hints.showing(hint)
    assert hints.lean() > 0
    hints.remove(hint)
    with pytest.raises(auteur.StaleIdError):
        hints.revise(shoot.stage, hint, auteur.Hint((0, 0, 0)))


def test_adaptive_remembers_a_player(shoot):
    first, second = (auteur.AdaptiveDirector(shoot.follow, auteur.read_model(MODEL)) for _ in range(2))
    first.set_strength(1)
    first.set_kind(shoot.stage, shoot.bob, "fuel")
    first.enter(shoot.stage, "cave")
    first.count("jumps", 10)
    shoot.film(first, 300)
    assert (first.behaviour(), first.trust()) == ("", 1)
    first.enter(shoot.stage, "")
    second.restore(first.save())
    second.enter(shoot.stage, "cave")
    assert second.behaviour() == "fast"
    with pytest.raises(auteur.InputError, match="newer"):
        second.restore(b"version = 2")


def test_a_switcher_puts_python_on_air(shoot):
    class CloseUp(auteur.Director):
        def direct(self, stage, camera, step):
            self.given = stage, camera, step
            return auteur.compose_shot("CU on bob", stage)

    switcher, close_up = auteur.Switcher(), CloseUp()
    assert switcher.on_air() is None
    switcher.add(close_up)
    switcher.add(shoot.follow, priority=1)
    shoot.film(switcher)
    switcher.set_blend(close_up, 0)
    switcher.set_priority(close_up, 2)
    assert switcher.on_air() is close_up
    assert shoot.camera.update(shoot.world, shoot.stage, switcher, auteur.Step(game=0, real=0.1)).cut
    assert close_up.given == (shoot.stage, shoot.camera, (0, 0.1))
    with pytest.raises(auteur.FailedError, match="takes no aspect"):
        switcher.set_aspect(1)
    switcher.remove(close_up)
    assert shoot.film(switcher).lens.aspect == 1
    with pytest.raises(auteur.BadValueError, match="not added"):
        switcher.remove(close_up)


def test_a_built_in_director_can_be_subclassed(shoot):
    class Dutch(auteur.FollowDirector):
        def direct(self, stage, camera, step):
            shot = super().direct(stage, camera, step)
            shot.lens.fov_y = 25
            return shot

    assert shoot.film(auteur.HintsDirector(Dutch(shoot.ann))).lens.fov_y == 25


def test_a_director_may_audition(shoot):
    class Scout(auteur.Director):
        def direct(self, stage, camera, step):
            if camera.audition_result() is None:
                camera.audition(auteur.compose_shot("MS on bob", stage, auteur.Shot(id=5)))
            return shoot.follow.direct(stage, camera, step)

    shoot.film(Scout(), 30)
    audition = shoot.camera.audition_result()
    assert (audition.shot, audition.finished, audition.found) == (5, True, True)


def test_the_camera_takes_its_settings_and_sketches(shoot):
    class Pad(auteur.Sketch):
        def line(self, start, end, ink):
            inks.add(ink)

    inks = set()
    shoot.camera.set_budget(auteur.Camera.min_budget)
    shoot.camera.set_comfort(auteur.Comfort(cuts=False))
    assert shoot.camera.comfort() == auteur.Comfort(cuts=False)
    assert 0 < shoot.film().queries <= auteur.Camera.min_budget
    shoot.camera.sketch(Pad())
    assert auteur.Sketch.Ink.frame in inks


def test_the_command_plays_a_recording_back(shoot, command, tmp_path):
    shoot.camera.start_recording()
    shoot.film(frames=37)
    shoot.camera.stop_recording()
    (tmp_path / "bug.auteur").write_bytes(shoot.camera.drain_recording())
    assert "37" in command("inspect", tmp_path / "bug.auteur").replace(str(tmp_path), "")
    assert shoot.camera.drain_recording() == b""


def test_a_director_queries_the_world_within_the_budget_and_reads_the_stage(shoot):
    class Scout(auteur.Director):
        def direct(self, stage, camera, step):
            left = camera.queries_left()
            self.seen = camera.raycast((0, 2, 0), (0, -1, 0), 5).distance, left - camera.queries_left()
            return auteur.compose_shot(f"MS on {stage.name(stage.event(stage.next_event()).subject)}", stage)

    scout, line = Scout(), auteur.Event("say", shoot.bob, [shoot.ann], manner=auteur.Manner(auteur.Scenery.dialogue))
    assert shoot.stage.event(shoot.stage.announce(line)) == line
    shot = shoot.camera.ask(shoot.world, shoot.stage, scout, 0.1)
    assert (shot.subjects[0].actor, scout.seen) == (shoot.bob, pytest.approx((2, 1)))
    with pytest.raises(auteur.FailedError, match="custom director"):
        shoot.camera.queries_left()


def test_a_pair_has_its_own_blend_and_the_view_gives_notice_of_it(shoot):
    switcher, other = auteur.Switcher(), auteur.FollowDirector(shoot.bob)
    switcher.add(shoot.follow, 1)
    switcher.add(other, 0, 0)
    switcher.set_pair_blend(shoot.follow, other, 1, auteur.BlendCurve.linear)
    shoot.film(switcher, 15)
    switcher.set_priority(other, 2)
    assert shoot.film(switcher).notices == auteur.Notices(on_air=True)
    assert (switcher.came_on_air(), switcher.went_off_air()) == (other, shoot.follow)
    assert shoot.film(switcher, 14).blend == pytest.approx(0.5, abs=0.05)


def test_a_dolly_is_orthographic_confined_held_to_a_plane_and_looks_elsewhere(shoot):
    dolly = auteur.DollyDirector(shoot.ann, auteur.Style(lens=auteur.Lens(orthographic=True, ortho_height=6)))
    ball = auteur.Convex([(4, 3, -4)], radius=1)
    dolly.set_convex_confines(shoot.stage, ball)
    dolly.look_at(shoot.stage, shoot.bob)
    view = shoot.film(dolly, 60)
    assert (view.lens.orthographic, view.lens.ortho_height) == (True, 6)
    assert auteur.Convex.nearest(ball, view.pose.position) == pytest.approx(view.pose.position, abs=0.01)
    shot = dolly.direct(shoot.stage, shoot.camera, 0)
    assert (shot.subjects[shot.look_at].actor, shot.convex_confines) == (shoot.bob, ball)
    dolly.set_convex_confines(shoot.stage)
    dolly.hold_to_plane(shoot.stage, (0, 0, -7), (0, 0, 1))
    assert shoot.film(dolly, 150).pose.position.z == pytest.approx(-7, abs=0.01)


def test_a_sentence_is_judged_by_its_listed_terms(shoot):
    assert "MS" in [auteur.Term.at(index).words for index in range(auteur.Term.count())]
    director = auteur.SentenceDirector()
    director.play(shoot.stage, "MS on bob front")
    shoot.film(director, 10)
    scores = [director.term_score(index) for index in range(director.review(shoot.stage, shoot.camera))]
    assert "bob front" in [each.term for each in scores]
    assert min(each.score for each in scores) > 0.9
