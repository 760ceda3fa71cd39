#include "files/take.hpp"

#include <gtest/gtest.h>

#include "files/error.hpp"
#include "stage/roster.hpp"

namespace auteur {
namespace {

Sample at_x(double time, double x) { return {time, {.feet = {x, 0, 0}}}; }
Sample heading_to(double time, double x, double z) { return {time, {.feet = {x, 0, z}}, {}, true}; }

Take take_of(const std::vector<Sample>& samples) {
  Take take;
  add_actor(take, "ann", samples);
  return take;
}

TEST(Take, InterpolatesYawTheShortWayAndTheHeadLinearly) {
  const Take take =
      take_of({{0, {.yaw = 170, .height = 1}}, {1, {.yaw = -170, .height = 2, .head = Vec3{1, 1.08, 0}}}});
  const Body body = take.at(0, 0.5).value().body;
  EXPECT_DOUBLE_EQ(body.yaw, 180);
  EXPECT_DOUBLE_EQ(body.height, 1.5);
  EXPECT_DOUBLE_EQ(body.head.value().y, 1);
}

TEST(Take, AnActorIsAbsentOutsideItsRowsAndAcrossAGap) {
  const Take take = take_of({at_x(1, 0), at_x(1.05, 0), at_x(1.1, 0), at_x(1.35, 0), at_x(2, 0)});
  EXPECT_FALSE(take.at(0, 0.99));
  EXPECT_TRUE(take.at(0, 1.2)) << "a quarter second is not yet a gap";
  EXPECT_TRUE(take.at(0, 1.35005)) << "files round their times";
  EXPECT_FALSE(take.at(0, 1.36));
  EXPECT_EQ(take.at(0, 1.99995).value().run, 1);
  EXPECT_FALSE(take.at(0, 2.01));
}

TEST(Take, SparseRowsAreAGapOnlyPastThreeUsualSteps) {
  const Take take = take_of({at_x(0, 0), at_x(1, 1), at_x(2, 2), at_x(5, 3), at_x(9, 4)});
  EXPECT_TRUE(take.at(0, 0.5));
  EXPECT_TRUE(take.at(0, 4));
  EXPECT_FALSE(take.at(0, 7));
}

TEST(Take, AGapMayFollowTheFirstRow) { EXPECT_FALSE(take_of({at_x(0, 0), at_x(2, 0), at_x(2.05, 0)}).at(0, 1)); }

TEST(Take, AnActorStaysThenJumpsAtASuddenLongStep) {
  const Take take = take_of({at_x(0, 0), at_x(0.1, 1), at_x(0.2, 7)});
  EXPECT_EQ(take.at(0, 0.19)->body.feet.x, 1);
  EXPECT_EQ(take.at(0, 0.19)->run, 0);
  EXPECT_EQ(take.at(0, 0.2)->run, 1);
}

TEST(Take, FastTravelAndMarkedStepsAreNotTeleports) {
  EXPECT_EQ(take_of({at_x(0, 0), at_x(0.1, 4), at_x(0.2, 14)}).at(0, 0.2)->run, 0);
  EXPECT_EQ(take_of({at_x(0, 0), {0.1, {.feet = {50, 0, 0}}, false}}).at(0, 0.05)->body.feet.x, 25);
}

TEST(Take, WithoutYawAnActorFacesItsTravelAndKeepsThatAtRest) {
  const Take take = take_of(
      {heading_to(0, 0, 0), heading_to(1, 2, 0), heading_to(2, 2, -2), heading_to(3, 2.01, -2), heading_to(4, 50, -2)});
  EXPECT_DOUBLE_EQ(take.at(0, 0)->body.yaw, 90);
  EXPECT_DOUBLE_EQ(take.at(0, 1.5)->body.yaw, 180);
  EXPECT_DOUBLE_EQ(take.at(0, 3)->body.yaw, 180) << "jitter is not travel";
  EXPECT_DOUBLE_EQ(take.at(0, 4)->body.yaw, 180) << "nor is a teleport";
}

TEST(Take, ATrackersJitterDoesNotSpinOneWhoStands) {
  std::vector<Sample> samples{heading_to(0, 0, 0), heading_to(0.1, 1, 0)};
  for (int i = 2; i < 20; ++i) samples.push_back(heading_to(0.1 * i, 1 - 0.1 * (i % 2), i % 3 * 0.1));
  samples.push_back(heading_to(2, 0, 0));
  const Take take = take_of(samples);
  for (int i = 0; i < 20; ++i) EXPECT_DOUBLE_EQ(take.at(0, 0.1 * i)->body.yaw, 90) << i;
  EXPECT_DOUBLE_EQ(take.at(0, 2)->body.yaw, -90);
}

TEST(Take, CuttingItShortChangesNothingBeforeTheCut) {
  // The rate falls from 20 rows a second to 2, which would move a median taken over the whole take.
  std::vector<Sample> samples;
  samples.reserve(60);
  for (int i = 0; i < 60; ++i)
    samples.push_back(heading_to(i < 10 ? i * 0.05 : (i - 9) * 0.5 + 0.45, std::floor(i / 5.0), i % 7));
  const Take whole = take_of(samples);
  for (; samples.size() > 2; samples.pop_back()) {
    const Take part = take_of(samples);
    for (int frame = 0; frame / 30.0 < samples[samples.size() - 2].time; ++frame) {
      const auto a = whole.at(0, frame / 30.0), b = part.at(0, frame / 30.0);
      ASSERT_EQ(a.has_value(), b.has_value());
      ASSERT_TRUE(!a || (a->run == b->run && a->body.feet == b->body.feet && a->body.yaw == b->body.yaw));
    }
  }
}

TEST(Take, RefusesDisorderAndARepeatedName) {
  EXPECT_THROW(take_of({at_x(1, 0), at_x(0, 0)}), InputError);
  EXPECT_FALSE(take_of({}).add("ann", {}));
}

TEST(TakePlayer, PlacesTeleportsAndWithdraws) {
  const Take take = take_of({at_x(0, 0), at_x(0.1, 1), at_x(0.2, 20), at_x(2, 20)});
  TakePlayer player(take);
  const Actor& ann = *Roster::of(player.stage()).find(player.id(0));
  EXPECT_EQ(play_to(player, 0.05), 0.05);
  EXPECT_EQ(ann.body.feet.x, 0.5);
  EXPECT_EQ(ann.teleports, 0U);
  play_to(player, 0.2);
  EXPECT_EQ(ann.teleports, 1U);
  play_to(player, 1);
  EXPECT_FALSE(ann.present);
  play_to(player, 2);
  EXPECT_EQ(ann.entrances, 2U);
  EXPECT_EQ(ann.teleports, 1U);
  EXPECT_THROW(play_to(player, 1), InputError);
}

}  // namespace
}  // namespace auteur
