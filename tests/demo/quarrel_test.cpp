#include "demo/quarrel.hpp"

#include <gmock/gmock.h>

#include "auteur/live.hpp"
#include "geometry/projection.hpp"
#include "jobs/run.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;

TEST(Quarrel, IsCutByTheNeuronsAsThePaperTellsItForAnySeed) {
  Style style;
  std::string error;
  ASSERT_TRUE(read_style("live.shots.master.appeal = 1", "unplanned.toml", style, error)) << error;
  const MeshWorld world = make_world(quarrel_scene());
  const Take take = quarrel_take();
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    TakePlayer player(take);
    player.tell(quarrel_events(player.stage()), 0);
    LiveDirector director(style, seed);
    const auteur::Run run = run_director(world, player, director, {.fps = 30, .seed = seed});
    const auto& shots = run.explanations;
    ASSERT_GE(shots.size(), 6U);
    EXPECT_THAT((std::array{shots[0].shot, shots[1].shot, shots[2].shot, shots[3].shot}),
                ElementsAre("master", "over-the-shoulder", "hand-held", "looking-down"));
    EXPECT_EQ(shots[3].event, "cleo cry");
    EXPECT_LT(elevation_of(forward_of(run.track[shots[3].frame].pose.rotation)), to_radians(-30.0));
    EXPECT_EQ(shots[4].event, "ben shoot abe");
    EXPECT_GT(run.track[shots[5].frame].time, 15.4) << "the shot holds until abe has fallen";
  }
}

}  // namespace
}  // namespace auteur
