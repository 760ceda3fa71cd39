// The named scenes of lab/cases.hpp, filmed as the program films them.
#include "jobs/run.hpp"
#include "lab/shapes.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

struct Filmed {
  explicit Filmed(const Case& filmed, double fps = 60) : scene(filmed) {
    const MeshWorld world = make_world(scene_of(scene.boxes));
    const Take take = take_of(scene);
    TakePlayer player(take);
    FollowDirector director(player.id(0));
    run = run_director(world, player, director, {.fps = fps});
    measures = measure(run.track, BoxWorld(scene.boxes), take, 0);
  }
  explicit Filmed(std::string_view name, double fps = 60) : Filmed(case_named(name), fps) {}

  [[nodiscard]] std::span<const Frame> settled() const { return std::span(run.track).subspan(run.track.size() / 2); }

  // The spread of the range, as a share of its median.
  [[nodiscard]] double pumping() const {
    std::vector<double> ranges;
    for (const Frame& frame : settled()) {
      ranges.push_back(distance(to_glm(frame.pose.position), point_on(scene.route(frame.time).value(), chest_level)));
    }
    std::ranges::sort(ranges);
    return (ranges.back() - ranges.front()) / ranges[ranges.size() / 2];
  }

  [[nodiscard]] double swing_degrees() const {
    double widest = 0;
    for (const Frame& frame : settled()) {
      widest = std::max(widest, degrees_between(settled().front().pose.rotation, frame.pose.rotation));
    }
    return widest;
  }

  [[nodiscard]] double drift_metres() const {
    std::vector<Vec3> path;
    for (const Frame& frame : settled()) path.push_back(frame.pose.position);
    return path_length(path);
  }

  Case scene;
  Run run;
  Measures measures;
};

// The mean distance between two films, at the sixths of a second that all the frame rates here share.
double metres_apart(const Filmed& a, const Filmed& b, const dvec3& offset = dvec3(0)) {
  const auto moments = static_cast<std::size_t>(a.scene.seconds * 6);
  const auto eye = [&](const Track& track, std::size_t moment) {
    return to_glm(track[moment * (track.size() - 1) / moments].pose.position);
  };
  double sum = 0;
  for (std::size_t moment = 0; moment < moments; ++moment) {
    sum += distance(eye(a.run.track, moment) + offset, eye(b.run.track, moment));
  }
  return sum / static_cast<double>(moments);
}

TEST(Cases, AllAreFilmedSafelyAndCalmly) {
  for (const Case& scene : all_cases()) {
    const Measures measures = Filmed(scene).measures;
    EXPECT_EQ(measures.through_walls, 0) << scene.name;
    EXPECT_EQ(measures.clipped_frames, 0) << scene.name;
    EXPECT_EQ(measures.jolts_per_min, 0) << scene.name;
    EXPECT_EQ(measures.cuts_per_min, 0) << scene.name;
    const double most_lost = scene.name.starts_with("poles") ? 8 : scene.name == "doorway" ? 3 : 1;
    EXPECT_LE(measures.lost_pct, most_lost) << scene.name;
  }
}

TEST(Cases, ThinPolesDoNotMakeTheCameraLurch) { EXPECT_LE(Filmed("poles").pumping(), 0.15); }

TEST(Cases, TheSubjectStaysFramedInACorner) { EXPECT_GE(Filmed("corner").measures.framed_pct, 95); }

TEST(Cases, ASeamBetweenCollidersIsAsOneWall) {
  const Filmed seam("seam");
  EXPECT_LE(seam.pumping(), 0.15);
  for (const Frame& frame : seam.run.track) ASSERT_GT(frame.pose.position.z, -2.5);
}

TEST(Cases, TheCameraDucksIntoATunnel) { EXPECT_GE(Filmed("tunnel").measures.framed_pct, 98); }

TEST(Cases, TheCameraFollowsThroughADoorway) { EXPECT_GT(Filmed("doorway").run.track.back().pose.position.z, 8.2); }

TEST(Cases, TheCameraGivesWayToAnAboutTurn) {
  EXPECT_GE(Filmed("about-turn").measures.framed_pct, 98);
  Shoot shoot(case_named("about-turn"));
  EXPECT_LE(Peaks(shoot.run(6)).turn_rate, Motion{}.max_turn_rate * 1.01);
}

TEST(Cases, ATeleportIsOneCutFramedAtOnce) {
  const Filmed teleport("teleport");
  EXPECT_EQ(teleport.measures.framed_pct, 100);
  EXPECT_EQ(teleport.run.updates.at(120).cut, Cut::teleport);
  EXPECT_EQ(std::ranges::count(teleport.run.track, true, &Frame::cut), 1);
}

TEST(Cases, TheCameraRestsThroughAnAbsenceAndResumes) {
  const Filmed absence("absence");
  EXPECT_GE(absence.measures.framed_pct, 99);
  EXPECT_LT(metres_between(absence.run.track.at(177).pose, absence.run.track.at(178).pose) / frame_time, 0.2);
}

TEST(Cases, YawWrapsTheShortWay) { EXPECT_LE(Filmed("yaw-wrap").swing_degrees(), 3); }

TEST(Cases, ATremorDoesNotShakeThePicture) { EXPECT_LE(Filmed("tremor").swing_degrees(), 0.02); }

TEST(Cases, TheCameraSettlesOnAStandingSubject) {
  const Filmed still("standing");
  EXPECT_LE(still.drift_metres(), 0.001);
  EXPECT_LE(still.swing_degrees(), 0.02);
}

TEST(Cases, FarFromTheOriginIsAsAtTheOrigin) {
  const Filmed far("poles-far");
  EXPECT_LE(far.pumping(), 0.15);
  EXPECT_LE(far.measures.accel_rms, 10);
  EXPECT_LE(metres_apart(Filmed("poles"), far, {1e6, 0, 0}), 0.15);
}

TEST(Cases, ThePathIsTheSameAtAnyFrameRate) {
  for (const char* name : {"fps", "doorway"}) {
    const Filmed usual(name);
    for (const double fps : {30, 144, 240}) {
      EXPECT_LE(metres_apart(usual, Filmed(name, fps)), 0.15) << name << " at " << fps;
    }
  }
}

}  // namespace
}  // namespace auteur
