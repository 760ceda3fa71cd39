#include "search/recent_answers.hpp"

#include "support/shoot.hpp"

namespace auteur {
namespace {

// A wall across x = 5.
class RecentAnswersTest : public testing::Test {
 protected:
  bool is_blocked(const vec3& from, const vec3& to) {
    return memory.is_blocked(probe, RecentAnswers::Question::sight, from, to, 0.2F);
  }

  BoxWorld world{{Box{{5, -9, -9}, {6, 9, 9}}}};
  Probe probe{world, 1000};
  RecentAnswers memory;
};

TEST_F(RecentAnswersTest, ALineNearAClearOneCostsNothingAndAnyOtherIsAsked) {
  EXPECT_FALSE(is_blocked({}, {4, 0, 0}));
  EXPECT_FALSE(is_blocked({0, 0.1F, 0}, {4.1F, 0, 0}));
  EXPECT_EQ(probe.spent(), 1);
  EXPECT_TRUE(is_blocked({}, {5.5F, 0, 0}));
  EXPECT_TRUE(is_blocked({0, 0.1F, 0}, {5.5F, 0, 0}));
  EXPECT_EQ(probe.spent(), 3) << "an obstacle is trusted over less distance";
}

TEST_F(RecentAnswersTest, AnswersStayWhereTheyWereAskedAndAreSoonForgotten) {
  EXPECT_FALSE(is_blocked({}, {4, 0, 0}));
  memory.begin_tick(probe.origin = {2, 0, 0});
  EXPECT_FALSE(is_blocked({-2, 0, 0}, {2, 0, 0}));
  EXPECT_EQ(probe.spent(), 1);
  EXPECT_TRUE(is_blocked({}, {4, 0, 0}));
  for (int tick = 0; tick < 10; ++tick) memory.begin_tick(probe.origin);
  EXPECT_FALSE(is_blocked({-2, 0, 0}, {2, 0, 0}));
  EXPECT_EQ(probe.spent(), 3);
}

TEST_F(RecentAnswersTest, RunningOutOfQueriesIsNotRememberedAsAnObstacle) {
  {
    const Probe::Reserve all(probe, probe.left());
    EXPECT_TRUE(is_blocked({}, {4, 0, 0}));
  }
  EXPECT_FALSE(is_blocked({}, {4, 0, 0}));
}

}  // namespace
}  // namespace auteur
