#include "jobs/film/recorded_rig.hpp"

#include <gtest/gtest.h>

#include "jobs/run.hpp"
#include "lab/cases.hpp"
#include "lab/measures.hpp"
#include "lab/shapes.hpp"
#include "lab/spring_arm.hpp"

namespace auteur {
namespace {

struct Assisted {
  explicit Assisted(const char* name, double rig_fps = 60)
      : scene(case_named(name)), take(take_of(scene)), rig(run_spring_arm(MeshWorld(), take, 0, rig_fps)) {
    TakePlayer player(take);
    RecordedRig director(rig, player.id(0), {});
    track = run_director(world, player, director).track;
  }

  Case scene;
  MeshWorld world = make_world(scene_of(scene.boxes));
  Take take;
  Track rig, track;
};

TEST(Assist, ARigThatIsFineComesBackUnchanged) {
  const Assisted open("about-turn");
  EXPECT_EQ(open.track, open.rig);
}

TEST(Assist, ARigThatGoesThroughWallsIsMadeSafe) {
  for (const char* name : {"doorway", "tunnel", "corner"}) {
    const Assisted assisted(name);
    const Measures before = measure(assisted.rig, assisted.world, assisted.take, 0);
    const Measures after = measure(assisted.track, assisted.world, assisted.take, 0);
    EXPECT_LT(before.framed_pct, 95) << name;
    EXPECT_GT(after.framed_pct, before.framed_pct + 4) << name;
    EXPECT_EQ(after.through_walls + after.clipped_frames, 0) << name;
  }
}

TEST(Assist, ASlowerRigIsInterpolatedButNeverAcrossItsCut) {
  const Assisted assisted("teleport", 20);
  EXPECT_EQ(std::ranges::count(assisted.track, true, &Frame::cut), 1);
  EXPECT_EQ(measure(assisted.track, assisted.world, assisted.take, 0).through_walls, 0);
}

}  // namespace
}  // namespace auteur
