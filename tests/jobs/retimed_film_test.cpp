// Every output of a film whose frames do not step evenly through the take.
#include <gmock/gmock.h>

#include "files/animated_sample.hpp"
#include "files/gltf/nodes.hpp"
#include "files/gltf/playback.hpp"
#include "jobs/captions.hpp"
#include "jobs/formats.hpp"

namespace auteur {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// It shows 0 to 2 s, then 1 to 1.5 s again at a quarter of the speed, and then 7 to 9 s. The camera's x is the number
/// of its shot, and the runner's is the take's time.
class RetimedFilm : public testing::Test, public AnimatedSample {
 protected:
  static constexpr int fps = 30, shot = 2 * fps;

  RetimedFilm() {
    for (int i = 0; i < 3 * shot; ++i) {
      const int index = i / shot;
      const double into = static_cast<double>(i % shot) / fps;
      track.push_back({std::array{into, 1 + into / 4, 7 + into}.at(index), {{index + 1.0}}, 60, i > 0 && into == 0});
    }
    add_actor(take, "runner", {{0, {{0}}}, {4, {{4}}}, {8, {{8}}}});
    floor();
  }

  std::string written(const std::string& name, const std::filesystem::path& video = {}) {
    const std::filesystem::path file = save();
    const Scene scene = read_scene(file);
    Footage footage{scene, take, track, fps, {64, 36}, file};
    footage.folder = folder / ".";
    footage.video = video;
    format_of(name).write(footage, folder / name);
    notes = footage.notes;
    return folder.read(name);
  }

  /// What a player of the exported file finds at a frame of the film.
  [[nodiscard]] static std::vector<double> played(const gltf::Document& film, const std::string& node,
                                                  gltf::Property gltf::SceneNode::* property, int frame) {
    std::vector<std::string> unused;
    gltf::Hierarchy hierarchy = gltf::read_hierarchy(film, {}, unused);
    play_animations(film, {}, hierarchy);
    const gltf::Property& found = (*std::ranges::find(hierarchy.nodes, node, &gltf::SceneNode::name)).*property;
    std::vector<double> value = found.rest;
    if (!found.keys.empty()) found.keys.sample(static_cast<double>(frame) / fps, value);
    return value;
  }

  Track track;
  Take take;
  std::vector<std::string> notes;
};

TEST_F(RetimedFilm, AGlbPlaysTheCameraTheActorsAndTheScenesOwnAnimationOnTheFilmsClock) {
  animate("slide", node({{"name", "door"}, {"mesh", box({0, 0, 0}, {1, 9, 9})}}), "translation", {0, 10},
          {0, 0, 0, 10, 0, 0});
  written("film.glb");
  EXPECT_THAT(notes, Contains(HasSubstr("the film's clock")));
  const gltf::Document film(folder / "film.glb");
  using Node = gltf::SceneNode;
  for (const int frame : {0, 59, 60, 61, 119, 120, 140, 179}) {
    const double time = track[frame].time;
    EXPECT_NEAR(played(film, "Auteur cuts", &Node::translation, frame)[0], track[frame].pose.position.x, 1e-5) << frame;
    EXPECT_NEAR(played(film, "door", &Node::translation, frame)[0], time, 1e-5) << frame;
    EXPECT_EQ(played(film, "runner", &Node::scale, frame)[0], time <= 8 ? 1 : 0) << frame;
    EXPECT_NEAR(played(film, "runner", &Node::translation, frame)[0], std::min(time, 8.0), 1e-5) << frame;
  }
}

TEST_F(RetimedFilm, ABlenderScriptIsOnTheFilmsClockUnlessTheSceneIsAnimated) {
  EXPECT_THAT(written("film.py"), HasSubstr("again slowed\\\"\", [\n(2.000000,2.000000,"));
  animate("walk", person("ann"), "translation", {0, 4}, {0, 1, 0, 0, 1, 1});
  EXPECT_THAT(written("film.py"), HasSubstr("again slowed\\\"\", [\n(1.000000,2.000000,"));
  EXPECT_THAT(notes, Contains(HasSubstr("no slow motion")));
}

TEST_F(RetimedFilm, ACutListSlowsTheTakeButNotTheVideo) {
  EXPECT_THAT(written("film.edl"), HasSubstr("00:00:01:00 00:00:01:15 00:00:02:00 00:00:04:00\r\n"
                                             "M2   AX       007.5                00:00:01:00\r\n"));
  const auto clips = nlohmann::json::parse(written("film.otio"))["tracks"]["children"][0]["children"];
  EXPECT_FALSE(clips[0].contains("effects"));
  EXPECT_NEAR(clips[1]["effects"][0]["time_scalar"].get<double>(), 0.25, 1e-9);
  EXPECT_EQ(clips[1]["source_range"]["start_time"]["value"], fps);
  EXPECT_EQ(clips[1]["source_range"]["duration"]["value"], shot);
  EXPECT_THAT(notes, testing::IsEmpty());
  EXPECT_THAT(written("film.edl", folder / "film.mp4"), Not(HasSubstr("M2")));
  EXPECT_THAT(written("film.otio", folder / "film.mp4"), Not(HasSubstr("effects")));

  track[shot + 1].time += 0.005;
  written("film.edl");
  EXPECT_THAT(notes, Contains(HasSubstr("mean speed")));
}

TEST_F(RetimedFilm, ATrackKeepsTheTakesMomentsAndIsReadWithOneCameraForEach) {
  EXPECT_THAT(written("film.csv"), HasSubstr(",0\n1.000000,2.000000,"));
  const Track read = read_track(folder / "film.csv", Lens{});
  EXPECT_EQ(read.size(), 2U * shot);
  EXPECT_EQ(frame_at(read, 1.21).pose.position.x, 1);
  EXPECT_EQ(frame_at(read, 7.5).pose.position.x, 3);
}

TEST_F(RetimedFilm, AJumpIsTaggedAndDipsAndSlowMotionIsLabelled) {
  const std::vector<FrameTime> times = times_of(track, fps);
  EXPECT_EQ(time_tag(times, 59, 0), "");
  EXPECT_EQ(time_tag(times, 119, 110), "REPLAY, SLOW MOTION");
  EXPECT_EQ(time_tag(times, 125, 110), "+5 s");
  EXPECT_EQ(time_tag(times, 125, 120), "");

  const Image plain({320, 180}, {200, 200, 200});
  const auto marked = [&](std::size_t frame) {
    Image image = plain;
    draw_time_marks(image, times, frame);
    return image;
  };
  for (const std::size_t frame : {0, 59, 179}) EXPECT_TRUE(marked(frame) == plain) << frame;
  for (const std::size_t frame : {60, 120}) EXPECT_LT(marked(frame).at(160, 90).r, 100) << frame;
  for (const std::size_t frame : {110, 140}) {
    EXPECT_EQ(marked(frame).at(160, 90).r, 200) << frame;
    EXPECT_LT(marked(frame).at(7, 7).r, 100) << frame;
  }
}

TEST(FilmTime, AFilmThatOnlySkipsOrShowsViewsOfOneMomentKeepsTheTakesClock) {
  EXPECT_FALSE(is_retimed(times_of({{1}, {1.1}, {5, {}, 60, true}, {5.1}}, 10)));
  const std::vector<FrameTime> views = times_of({{1}, {1, {}, 60, true}}, 24);
  EXPECT_FALSE(is_retimed(views));
  EXPECT_EQ(time_tag(views, 1, 0), "");
}

}  // namespace
}  // namespace auteur
