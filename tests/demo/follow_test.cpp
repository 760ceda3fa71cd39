#include "demo/follow.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "jobs/run.hpp"
#include "lab/measures.hpp"
#include "lab/routes.hpp"

namespace auteur {
namespace {

TEST(Demo, FilmsTheWholeRunTwiceAndNeitherCameraMeetsAWall) {
  std::ostringstream figures;
  const Comparison comparison = film_follow_demo(figures);
  const MeshWorld world = make_world(comparison.scene);
  for (const Entrant& side : comparison.sides) {
    EXPECT_EQ(side.track.size(), frames_between(0, comparison.take.duration(), Comparison::update_rate).end);
    const Measures measures = measure(side.track, world, comparison.take, 0);
    EXPECT_EQ(measures.through_walls + measures.clipped_frames, 0) << side.label;
    const std::string name = side.label.substr(0, side.label.find(':'));
    EXPECT_THAT(figures.str(), testing::HasSubstr(name));
    EXPECT_NEAR(std::stod(side.label.substr(name.size() + 1)), measures.jolts_per_min, 0.5);
  }
}

TEST(Demo, TakesItsStillWhereTheSubjectLooksMostDifferentOnEitherSide) {
  const Track steady(5, {.pose = {{0, 1, 4}}});
  Comparison comparison{.take = take_of(standing({}), 1), .sides = {{{"left", steady}, {"right", steady}}}};
  comparison.sides[0].track[1].pose.position.z = 6;
  comparison.sides[1].track[3].pose.position.z = 1;
  EXPECT_EQ(most_different_frame(comparison), 3U);
  std::swap(comparison.sides[0], comparison.sides[1]);
  EXPECT_EQ(most_different_frame(comparison), 3U);
}

}  // namespace
}  // namespace auteur
