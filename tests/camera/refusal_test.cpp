#include <limits>

#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double endless = std::numeric_limits<double>::infinity();

std::vector<Shot> bad_versions_of(const Shot& good) {
  std::vector<Shot> shots;
  const auto another = [&]() -> Shot& { return shots.emplace_back(good); };
  for (const Goal& goal : std::initializer_list<Goal>{{Visibility{1.5}},
                                                      {Visibility{not_a_number}},
                                                      {Size{0}},
                                                      {Size{endless}},
                                                      {Vantage{.bearing = not_a_number}},
                                                      {Vantage{.elevation = 90}},
                                                      {ScreenPosition{.x = not_a_number}},
                                                      {ScreenPosition{.y = 3}},
                                                      {Region{{{1, 1, 1}, {0, 0, 0}}}},
                                                      {Region{{{not_a_number, 0, 0}, {1, 1, 1}}}},
                                                      {Size{}, 1},
                                                      {Size{}, -2},
                                                      {Size{}, 0, -1},
                                                      {Size{}, 0, not_a_number}}) {
    another().goals[0] = goal;
  }
  for (const double bad : {not_a_number, -1.0}) {
    for (const auto setting : {&Lens::fov_y, &Lens::aspect, &Lens::near_plane}) another().lens.*setting = bad;
    for (const auto setting : {&Motion::max_speed, &Motion::max_acceleration, &Motion::max_turn_rate,
                               &Motion::settle_time, &Motion::cut_below, &Motion::cut_after}) {
      another().motion.*setting = bad;
    }
    another().subjects[0].bottom = bad;
  }
  another().lens.fov_y = 171;
  another().subject_count = 0;
  another().subject_count = Shot::max_subjects + 1;
  another().goal_count = -1;
  another().goal_count = Shot::max_goals + 1;
  another().steer = Pose{.position = {not_a_number, 0, 0}};
  another().steer = Pose{.rotation = {0, 0, 0, 0}};
  another().steer = Pose{.rotation = {0, not_a_number, 0, 1}};
  return shots;
}

// A refused call changes nothing: the film goes on just as that of a camera which never had the call.
class Refusal : public testing::Test {
 protected:
  Refusal() {
    shoot.run(2);
    control.run(2);
  }
  void TearDown() override {
    EXPECT_EQ(shoot.view().pose, control.view().pose);
    for (int frame = 0; frame < 60; ++frame) ASSERT_EQ(shoot.step().pose, control.step().pose);
  }

  Status update(const Shot& shot, Step step = frame_time) {
    return shoot.camera.update(shoot.world, shoot.stage, shot, step);
  }

  Shoot shoot{case_named("doorway")};
  Shoot control{case_named("doorway")};
};

TEST_F(Refusal, OfABadStep) {
  for (const double bad : {not_a_number, endless, -0.01}) {
    EXPECT_EQ(update(shoot.shot, {bad, frame_time}).code, Status::Code::bad_value);
    EXPECT_EQ(update(shoot.shot, {frame_time, bad}).code, Status::Code::bad_value);
  }
}

TEST_F(Refusal, OfABadShot) {
  int index = 0;
  for (const Shot& bad : bad_versions_of(shoot.shot)) {
    SCOPED_TRACE(index++);
    const Status status = update(bad);
    EXPECT_EQ(status.code, Status::Code::bad_value);
    EXPECT_STRNE(status.message, "");
    EXPECT_EQ(shoot.camera.audition(bad).code, Status::Code::bad_value);
  }
  EXPECT_FALSE(shoot.camera.audition_result());
}

TEST_F(Refusal, OfABadPosition) { EXPECT_FALSE(shoot.stage.place(shoot.hero, {.feet = {not_a_number, 0, 0}})); }

TEST_F(Refusal, OfARemovedSubject) {
  const ActorId gone = shoot.stage.add();
  ASSERT_TRUE(shoot.stage.place(gone, {}));
  ASSERT_TRUE(shoot.stage.remove(gone));
  for (const ActorId stale : {gone, ActorId{}}) {
    Shot led_by_it = shoot.shot;
    led_by_it.subjects[0].actor = stale;
    EXPECT_EQ(update(led_by_it).code, Status::Code::stale_id);
    Shot with_it = shoot.shot;
    with_it.subjects.at(with_it.subject_count++).actor = stale;
    EXPECT_EQ(update(with_it).code, Status::Code::stale_id);
  }
}

TEST(Shots, AFullOneRefusesMore) {
  Shot shot;
  for (int count = 0; count < Shot::max_subjects; ++count) ASSERT_TRUE(shot.add(Subject{{0, 1}}));
  for (int count = 0; count < Shot::max_goals; ++count) ASSERT_TRUE(shot.add(Goal{}));
  EXPECT_FALSE(shot.add(Subject{{0, 1}}));
  EXPECT_FALSE(shot.add(Goal{}));
  EXPECT_EQ(shot.subject_count, Shot::max_subjects);
  EXPECT_EQ(shot.goal_count, Shot::max_goals);
}

TEST(Auditions, OneWhoseSubjectIsRemovedDoesNotStopTheFilm) {
  Shoot shoot;
  Shot trial = shoot.shot;
  trial.id = 9;
  trial.subjects[0].actor = shoot.stage.add();
  ASSERT_TRUE(shoot.camera.audition(trial));
  ASSERT_TRUE(shoot.stage.remove(trial.subjects[0].actor));
  shoot.run(1);
  EXPECT_FALSE(shoot.camera.audition_result().value_or(Audition{}).found);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
}

}  // namespace
}  // namespace auteur
