#include <gmock/gmock.h>

#include "files/animated_sample.hpp"
#include "files/gltf/document.hpp"
#include "geometry/projection.hpp"
#include "jobs/film/film.hpp"
#include "jobs/inspect/inspect.hpp"
#include "jobs/location.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

class AnimatedFilm : public testing::Test, public AnimatedSample {
 protected:
  AnimatedFilm() {
    floor();
    animate("walk", person("ann"), "translation", {0, 4}, {0, 1, 0, 0, 1, 1});
    options.settings.fps = 20;
    options.settings.budget = 96;
    options.outputs = {folder / "camera.csv"};
  }

  Track filmed() {
    options.scene = save();
    film(options);
    return read_track(options.outputs[0], Lens{});
  }

  /// Four walls that close in on ann, from `reach_at(0)` to `reach_at(4)`.
  void add_trap() {
    for (const auto& [x, z] : {std::pair{1.0F, 0.0F}, {-1, 0}, {0, 1}, {0, -1}}) {
      const Vec3 half{x == 0 ? 20 : 0.01, 30, z == 0 ? 20 : 0.01};
      animate("close", node({{"mesh", box({-half.x, 0, -half.z}, half)}}), "translation", {0, 4},
              {9 * x, 0, 9 * z, 2 * x, 0, 2 * z});
    }
  }
  static double reach_at(double time) { return 9 - 7 * time / 4; }

  void add_camera() {
    const int lens = append("cameras", {{"type", "perspective"}, {"perspective", {{"yfov", 0.8}, {"znear", 0.1}}}});
    animate("crane", node({{"name", "Crane"}, {"camera", lens}}), "translation", {0, 4}, {0, 1.5, 5, 0, 1.5, 6});
  }

  FilmOptions options;
};

TEST_F(AnimatedFilm, RunsFromTheFirstKeyOnTheScenesOwnClock) {
  root.erase("animations");
  animate("walk", 2, "translation", {41.5, 45.5}, {0, 1, 0, 0, 1, 1});
  add_camera();
  root["animations"].erase(1);
  for (const char* director : {"follow", "live", "replay", "assist"}) {
    options.director = director;
    options.rig = options.director == "assist" ? "Crane" : "";
    const Track track = filmed();
    ASSERT_EQ(track.size(), 81U) << director;
    EXPECT_EQ(track.front().time, 41.5) << director;
    EXPECT_EQ(track.back().time, 45.5) << director;
  }
}

TEST_F(AnimatedFilm, RefusesBlendersActionsThatCannotAllPlay) {
  root["asset"]["generator"] = "Khronos glTF Blender I/O v5.2.40";
  animate("sit", 2, "translation", {0, 1}, {0, 1, 0, 0, 0.5, 0});
  EXPECT_THAT([&] { filmed(); }, testing::ThrowsMessage<InputError>(
                                     HasSubstr(R"(sit would not play; export it with Animation Mode "Scene")")));
  options.scene_options.animations = {"sit"};
  EXPECT_EQ(filmed().back().time, 1);
}

TEST_F(AnimatedFilm, NamesTheExportSettingWhereBlendersStripsMayHaveMoved) {
  root["asset"]["generator"] = "Khronos glTF Blender I/O v5.2.40";
  root["animations"][0]["name"] = "ann";
  add_camera();
  options.director = "follow";
  options.scene = save();
  EXPECT_THAT(film(options), HasSubstr(R"(NLA editor, export with Animation Mode "Scene")"));
  root["animations"][1]["name"] = "Crane";
  options.scene = save();
  EXPECT_THAT(film(options), testing::Not(HasSubstr("NLA")));
}

TEST_F(AnimatedFilm, ATakeThatStartsBeforeZeroIsFilmedAsAnyOther) {
  const auto filmed_from = [&](int start) {
    const auto at = [&](int seconds) { return std::to_string(start + seconds); };
    std::string rows = "time,actor,x,z\n";
    for (int i = 0; i <= 6; ++i) rows += at(i) + ",ann," + std::to_string(i) + ",0\n" + at(i) + ",bob,3,4\n";
    options.scene = folder.write("take.csv", rows);
    options.events = options.rig = options.hints = options.subject = "";
    if (options.director == "live" || options.director == "replay") {
      options.events =
          folder.write("events.csv", "start,end,action,subject,targets\n" + at(1) + "," + at(4) + ",say,bob,ann");
    } else {
      options.subject = "ann";
      options.hints =
          folder.write("hints.csv", "start,name,x,y,z,radius,influence,decay\n" + at(2) + ",door,9,1,-4,1,20,0");
    }
    if (options.director == "assist")
      options.rig =
          folder.write("rig.csv", "time,x,y,z,qx,qy,qz,qw\n" + at(0) + ",0,2,6,0,0,0,1\n" + at(6) + ",6,2,6,0,0,0,1");
    film(options);
    return read_track(options.outputs[0], Lens{});
  };
  for (const char* director : {"follow", "assist", "live", "replay"}) {
    options.director = director;
    const Track usual = filmed_from(0);
    for (const int start : {-3, -100}) {
      const Track early = filmed_from(start);
      ASSERT_EQ(early.size(), 121U) << director;
      for (std::size_t i = 0; i < early.size(); ++i) {
        ASSERT_NEAR(early[i].time, usual[i].time + start, 1e-6) << director;
        // A replay draws its cameras by the number of its first frame, so it is another film of the same take.
        if (options.director != "replay") {
          ASSERT_LT(distance(to_glm(early[i].pose.position), to_glm(usual[i].pose.position)), 1e-3) << director << i;
        }
      }
    }
  }
}

TEST_F(AnimatedFilm, AReplayHoldsALensThatIsSetToTheDefault) {
  const auto is_default = [](const Frame& frame) { return std::abs(frame.fov_y - 60) < 1e-3; };
  EXPECT_FALSE(std::ranges::all_of(filmed(), is_default));
  options.style = folder.write("plain.toml", "[lens]\nfov_y = 60\n");
  EXPECT_TRUE(std::ranges::all_of(filmed(), is_default));
}

TEST_F(AnimatedFilm, AReplayKeepsToTheStylesMotionAndLens) {
  root.erase("animations");
  animate("run", 2, "translation", {0, 3, 6}, {0, 1, 0, 0, 1, 12, 12, 1, 12});
  options.style = folder.write("slow.toml", "[motion]\nmax_speed = 0.5\nmax_turn_rate = 20\n[lens]\nfov_y = 35\n");
  const Track track = filmed();
  for (std::size_t i = 1; i < track.size(); ++i) {
    EXPECT_NEAR(track[i].fov_y, 35, 1e-3) << i;
    if (track[i].cut) continue;
    const Pose &now = track[i].pose, &before = track[i - 1].pose;
    EXPECT_LT(20 * distance(to_glm(now.position), to_glm(before.position)), 0.52) << i;
    EXPECT_LT(20 * to_degrees(distance(forward_of(now.rotation), forward_of(before.rotation))), 21) << i;
  }
}

TEST_F(AnimatedFilm, AReplaySwaysAboutTheSamePlace) {
  const Track steady = filmed();
  options.style = folder.write("hand.toml", "[motion]\nhandheld = 2\n");
  const Track swaying = filmed();
  EXPECT_LT(distance(to_glm(swaying.at(40).pose.position), to_glm(steady.at(40).pose.position)), 0.05);
  EXPECT_NE(swaying.at(40).pose.rotation, steady.at(40).pose.rotation);
}

TEST_F(AnimatedFilm, NotesOnANewCutDoNotReplaceAKeptEdit) {
  options.scene = save();
  options.notes = {"1: lock"};
  options.outputs = {folder.write("kept.edit", "hours of work")};
  EXPECT_THAT(refusal_of([&] { film(options); }), testing::HasSubstr("add --edit"));
  EXPECT_EQ(std::filesystem::file_size(options.outputs[0]), 13U);
}

TEST_F(AnimatedFilm, AReplaysReportCountsItsSubjectOnlyOnStage) {
  root.erase("animations");
  options.scene = save();
  options.take =
      folder.write("take.csv", "time,actor,x,y,z\n0,ann,0,0,0\n1,ann,0,0,0\n2,ann,0,0,0\n8,ann,0,0,0\n9,ann,0,0,0\n");
  Filmed kept;
  film(options, &kept);
  const Json report = Json::parse(kept.report);
  EXPECT_EQ(report["frames_with_subject"], 41 + 21);
  EXPECT_GT(report["visible"], 0.9);
}

TEST_F(AnimatedFilm, ALateTakeIsFilmedAsAnEarlyOneIs) {
  root.erase("animations");
  options.subject = "ann";
  const auto filmed_from = [&](int start) {
    std::string rows = "time,actor,x,y,z\n";
    for (int i = 0; i <= 4; ++i) rows += std::to_string(start + i) + ",ann," + std::to_string(i) + ",0,0\n";
    options.take = folder.write("take.csv", rows);
    return filmed();
  };
  const Track early = filmed_from(0), late = filmed_from(1800);
  ASSERT_EQ(late.size(), early.size());
  for (std::size_t i = 0; i < late.size(); ++i) {
    EXPECT_NEAR(late[i].time, early[i].time + 1800, 1e-6);
    EXPECT_LT(distance(to_glm(late[i].pose.position), to_glm(early[i].pose.position)), 0.02) << i;
  }
  options.from = 1801, options.to = 1802;
  const Track part = filmed();
  ASSERT_EQ(part.size(), 21U);
  EXPECT_EQ(part[0].pose, late[20].pose);
  options.from = 1, options.to = 2;
  EXPECT_THAT([&] { filmed(); }, testing::ThrowsMessage<InputError>(HasSubstr("runs from 1800.000 to 1804.000 s")));
}

TEST_F(AnimatedFilm, EveryDirectorKeepsClearOfMovingWalls) {
  add_trap();
  add_camera();
  for (const bool has_take : {false, true}) {
    if (has_take) options.take = folder.write("take.csv", "time,actor,x,y,z\n0,ann,0,0,0\n4,ann,0,0,1\n");
    for (const std::string director : {"follow", "live", "replay"}) {
      options.director = director;
      options.subject = director == "follow" ? "ann" : "";
      const Track track = filmed();
      ASSERT_EQ(track.size(), 81U);
      for (const Frame& frame : track) {
        const Vec3& eye = frame.pose.position;
        ASSERT_LT(std::max(std::abs(eye.x), std::abs(eye.z)), reach_at(frame.time) - 0.12)
            << director << ' ' << frame.time;
      }
    }
  }
}

TEST_F(AnimatedFilm, AReplayDoesNotDependOnItsThreads) {
  add_trap();
  animate("grow", node({{"mesh", box({1, 0, 1}, {2, 1, 2})}}), "scale", {0, 4}, {1, 1, 1, 1, 3, 1});
  options.threads = 1;
  const Track alone = filmed();
  options.threads = 4;
  EXPECT_EQ(filmed(), alone);
}

TEST_F(AnimatedFilm, ACameraOfTheSceneIsARig) {
  add_camera();
  options.rig = "Crane";
  const Frame frame = filmed().at(40);
  EXPECT_LT(distance(to_glm(frame.pose.position), dvec3(0, 1.5, 5.5)), 1e-4);
  EXPECT_NEAR(frame.fov_y, to_degrees(0.8), 1e-3);
  options.rig = "Dolly";
  EXPECT_THAT(refusal_of([&] { filmed(); }), HasSubstr("one of Crane"));
}

TEST_F(AnimatedFilm, AnExportPlaysTheChosenAnimationAndAddsNoStandIn) {
  animate("back", 2, "translation", {0, 1}, {0, 1, 0, 0, 1, -1});
  options.scene_options.animations = {"back"};
  options.director = "follow";
  options.outputs.push_back(folder / "film.glb");
  EXPECT_EQ(filmed().size(), 21U);
  const Json written = gltf::Document(folder / "film.glb").root();
  EXPECT_EQ(written["meshes"].size(), root["meshes"].size());
  ASSERT_EQ(written["animations"].size(), 2U);
  EXPECT_EQ(written["animations"][1]["name"], "walk");
}

TEST_F(AnimatedFilm, ThePreviewDrawsAnActorsMeshWhereItIsThen) {
  options.scene = save();
  const Location location = load_location(options);
  const Renderer renderer(location.scene, 1);
  const auto shows_ann = [&](double time) {
    // Along -X, with the middle of the picture on the end of her walk.
    Image image = renderer.draw({time, {{3, 1, 1}, {0, std::sqrt(0.5), 0, std::sqrt(0.5)}}}, location.take, {32, 32});
    const auto [red, green, blue] = image.at(16, 20);
    return std::array<int, 3>{red, green, blue};
  };
  EXPECT_NE(shows_ann(0), shows_ann(4));
  EXPECT_EQ(shows_ann(0), shows_ann(1));
}

TEST_F(AnimatedFilm, InspectListsActorsAnimationsAndCameras) {
  add_camera();
  const Json found = Json::parse(inspect({save(), Notation::json}));
  EXPECT_EQ(found["triangles"], 24);
  EXPECT_EQ(found["actors"][0], "ann");
  EXPECT_EQ(found["bodies"][0]["head"], "Head");
  EXPECT_EQ(found["animations"][1]["name"], "crane");
  EXPECT_EQ(found["cameras"][0]["name"], "Crane");
}

}  // namespace
}  // namespace auteur
