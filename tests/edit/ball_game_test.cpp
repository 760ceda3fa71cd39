#include "edit/ball_game.hpp"

#include "edit/studio.hpp"
#include "files/scratch.hpp"
#include "geometry/projection.hpp"
#include "lab/measures.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr double match_seconds = 14;

/// Five a side on a pitch of 40 by 20 m times `size`, whose long axis has this yaw. The ball is passed from side to
/// side up the pitch, and is then shot at 25 m/s into the goal.
struct FiveASide {
  explicit FiveASide(double times = 1, double yaw = 90)
      : size(times), along(direction_at(static_cast<float>(to_radians(yaw)))) {
    const auto ball_at = [](double time) {
      const double played = std::min(time, 11.0);
      return dvec2(-15 + 2 * played + std::min(25 * (time - played), 13.0), 8 * std::sin(played * 2 * pi / 5.5));
    };
    const auto ball = [&](double time) {
      return Body{.feet = place(ball_at(time)), .height = 0.22 * size, .radius = 0.11 * size, .kind = BodyKind::ball};
    };
    take.add("ball", sampled(ball, match_seconds, 20));
    for (int player = 0; player < 10; ++player) {
      const dvec2 post(-18 + 4 * player, player % 9 == 0 ? 0 : 9 * (player % 3 - 1));
      const auto route = [&](double time) {
        const dvec2 at = between(post, ball_at(std::min(time, 11.0)), 0.2);
        return Body{.feet = place(at), .height = 1.75 * size, .radius = 0.25 * size};
      };
      take.add(fmt::format("p{}", player), sampled(route, match_seconds, 20));
    }
    options.settings.fps = 20;
  }

  [[nodiscard]] Vec3 place(const dvec2& at) const {
    return to_plain(size * (along * at.x + cross(along, dvec3(up)) * at.y));
  }

  Run film() {
    world = make_world(scene_of(level));
    return run_replay(world, TakePlayer(take), {}, {}, style, options).run;
  }

  [[nodiscard]] Projection picture(const Frame& frame) const {
    return {frame.pose, Lens{frame.fov_y, style.lens.aspect}};
  }
  [[nodiscard]] dvec3 ball_at(double time) const { return point_on(take.at(0, time).value().body, 0.5); }

  double size;
  dvec3 along;
  Take take;
  std::vector<Box> level{ground};
  MeshWorld world;
  Style style;
  FilmOptions options;
};

TEST(BallGame, IsCoveredFromAboveOneLongSideAtAnySizeAndAngle) {
  for (const auto& [size, yaw] : {std::pair(1.0, 90.0), {1.0, 0.0}, {2.5, 35.0}, {0.04, 120.0}}) {
    SCOPED_TRACE(fmt::format("size {}, yaw {}", size, yaw));
    FiveASide game(size, yaw);
    const Track track = game.film().track;
    const dvec3 eye = to_glm(track[0].pose.position) / size;
    EXPECT_LT(std::abs(dot(eye, game.along)), 5);
    EXPECT_GT(std::abs(dot(eye, cross(game.along, dvec3(up)))), 12);
    EXPECT_GT(eye.y, 5);
    for (std::size_t i = 1; i < track.size(); ++i) {
      const dvec3 ball = game.picture(track[i]).project(game.ball_at(track[i].time));
      ASSERT_LT(std::max(std::abs(ball.x), std::abs(ball.y)), 0.8) << track[i].time;
      ASSERT_FALSE(track[i].cut);
      ASSERT_LT(distance(to_glm(track[i].pose.position) / size, eye), 1e-3);
      ASSERT_LT(20 * degrees_between(track[i - 1].pose.rotation, track[i].pose.rotation), 35) << track[i].time;
    }
  }
}

TEST(BallGame, TheGoalIsInThePictureBeforeTheShotAndTheAimLeadsTheBall) {
  FiveASide game;
  const Track track = game.film().track;
  const Projection at_the_kick = game.picture(track.at(220));
  const dvec3 goal = game.ball_at(match_seconds);
  EXPECT_TRUE(at_the_kick.contains(goal));
  EXPECT_LT(at_the_kick.project(game.ball_at(11)).x * at_the_kick.project(goal).x, 0);
}

TEST(BallGame, TheCameraStaysInsideAHallAndUnderItsRoof) {
  FiveASide game;
  game.level = {ground, {{-25, 0, 12}, {25, 5, 13}}, {{-25, 0, -13}, {25, 5, -12}}, {{-25, 5, -13}, {25, 6, 13}}};
  const auto run = game.film();
  for (const Frame& frame : run.track) {
    ASSERT_LT(std::abs(frame.pose.position.z), 11.8);
    ASSERT_LT(frame.pose.position.y, 4.8);
  }
  EXPECT_GT(std::ranges::count(run.updates, 1, &UpdateFigures::visible), 0.98 * std::ssize(run.updates));
}

TEST(BallGame, TheCameraTakesTheSideThatAStandDoesNotHide) {
  for (const double side : {-1.0, 1.0}) {
    FiveASide game;
    game.level.push_back({{-30, 0, 11 * side - 0.2}, {30, 30, 11 * side + 0.2}});
    EXPECT_LT(game.film().track[0].pose.position.z * side, -12);
  }
}

TEST(BallGame, KeepsToTheStylesTurnRate) {
  FiveASide game;
  game.style.motion.max_turn_rate = 6;
  const Track track = game.film().track;
  for (std::size_t i = 1; i < track.size(); ++i)
    ASSERT_LT(20 * degrees_between(track[i - 1].pose.rotation, track[i].pose.rotation), 6.01);
}

TEST(BallGame, APinInterruptsItAndTheSameCameraComesBack) {
  FiveASide game;
  const Scratch folder;
  game.options.style = folder.write("pin.toml", "[[replay.pins]]\nstart = 3\nend = 5\nshot = \"MS on p2\"\n");
  game.style = load_style(game.options.style);
  const auto run = game.film();
  ASSERT_EQ(run.track.size(), 281U);
  ASSERT_EQ(run.explanations.size(), 3U);
  EXPECT_EQ(run.explanations[1].prompt, "pin");
  EXPECT_TRUE(run.track[60].cut && run.track[100].cut);
  EXPECT_LT(distance(to_glm(run.track[100].pose.position), to_glm(run.track[0].pose.position)), 1e-3);
}

TEST(BallGame, APinLeavesNoShotOfTheLastFrameAlone) {
  FiveASide game;
  const Scratch folder;
  game.options.style = folder.write("pin.toml", "[[replay.pins]]\nstart = 3\nend = 5\nshot = \"MS on p2\"\n");
  game.style = load_style(game.options.style);
  game.options.to = 5;
  EXPECT_EQ(game.film().explanations.back().prompt, "pin");
  game.options.to = 3;
  EXPECT_EQ(game.film().explanations.size(), 1U);
}

TEST(BallGame, IsChosenForABallThatIsTheSubjectOrIsAloneWithNoEvents) {
  Take take = FiveASide().take;
  EXPECT_EQ(ball_of(take, {}, false), 0U);
  EXPECT_EQ(ball_of(take, 0, true), 0U);
  EXPECT_EQ(ball_of(take, {}, true), std::nullopt);
  EXPECT_EQ(ball_of(take, 3, false), std::nullopt);
  take.add("spare", {{0, {.kind = BodyKind::ball}}});
  EXPECT_EQ(ball_of(take, {}, false), std::nullopt);
}

}  // namespace
}  // namespace auteur
