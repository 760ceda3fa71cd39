// Files that users stored with a release. They are never made again. The recording is tested with the others of its
// kind.
#include <gmock/gmock.h>

#include "auteur/auteur.hpp"
#include "directors/adaptive/habit_model.hpp"
#include "files/input.hpp"
#include "grammar/library.hpp"
#include "style/hint_rules.hpp"

namespace auteur {
namespace {

std::string stored(const std::string& name) { return read_file(AUTEUR_SOURCE_DIR "/tests/stored/" + name); }

PlayerModel model_1() {
  PlayerModel model;
  std::string error;
  EXPECT_TRUE(read_model(stored("version-1/model.toml"), "model", model, error)) << error;
  return model;
}

// A key that a reader does not know is an error, so a file that opens has lost none.
TEST(Stored, AStyleOfVersion1OpensWhole) {
  Style style;
  std::string error;
  ASSERT_TRUE(read_style(stored("version-1/style.toml"), "style", style, error)) << error;
  EXPECT_EQ(style.lens.fov_y, 50);
  EXPECT_EQ(style.motion.handheld, 0.5);
  EXPECT_EQ(style.follow.companion_weight, 3);
  EXPECT_EQ(style.orbit.slack.look_ahead, 0.25);
  EXPECT_EQ(style.dolly.fit, DollyStyle::Fit::zoom);
  EXPECT_EQ(style.hints.patience, 3);

  const ShotLibrary& library = *style.live.library;
  EXPECT_EQ(library.actions.at("shrug").agitation, -0.4);
  EXPECT_TRUE(library.neurons.contains("stored"));
  const auto shot = std::ranges::find(library.recipes, "stored-pulling-away", &Recipe::name);
  ASSERT_NE(shot, library.recipes.end());
  EXPECT_THAT(shot->elevation.values, testing::ElementsAre(5, 40));
}

TEST(Stored, AModelOfVersion1OpensWhole) {
  const PlayerModel model = model_1();
  ASSERT_TRUE(model.learned);
  ASSERT_EQ(model.learned->areas.size(), 3U);
  EXPECT_EQ(model.learned->max_far, 0.1715);
  const AreaHabits& collection = model.learned->areas[0];
  EXPECT_EQ(collection.predictor.inputs.size(), 3U);
  EXPECT_EQ(collection.habits.at(1).name, "slow avatar");
  EXPECT_EQ(collection.habits.at(1).looks.of("respawn"), 0.0815);
}

TEST(Stored, AHistoryOfVersion1OpensWhole) {
  FollowDirector follow(ActorId{});
  AdaptiveDirector adaptive(follow, model_1());
  std::string error;
  ASSERT_TRUE(adaptive.restore(stored("version-1/history.toml"), error)) << error;
  EXPECT_THAT(adaptive.save(), testing::HasSubstr("name = \"jump\"\nstays = 3\ntrust = 0.75\n"));
  EXPECT_THAT(adaptive.save(), testing::HasSubstr("stays = 3\nlast = 9\nbefore_last = 4\naverage = 6.5\n"));
}

TEST(Stored, AnEditOfVersion1OpensWhole) {
  Edit edit;
  std::string error;
  ASSERT_TRUE(read_edit(stored("version-1/film.edit"), "edit", edit, error)) << error;
  EXPECT_EQ(edit.aspect, 4.0 / 3);
  EXPECT_EQ(edit.seed, 7U);
  ASSERT_EQ(edit.shots.size(), 5U);
  const EditedShot& first = edit.shots[0];
  EXPECT_EQ(first.to, 37.0 / 30);
  EXPECT_TRUE(first.locked);
  EXPECT_EQ(first.remark, "Keep this.");
  EXPECT_EQ(first.set_up.mount.value().place, (Vec3{2.6, 1.6, 1.2}));
  EXPECT_EQ(first.set_up.screen_x, -0.33);
  EXPECT_EQ(first.runners_up.at(0).mount.value().kind, Mount::Kind::glide);
  EXPECT_EQ(edit.shots[1].set_up.keys.at(1).fov_y, 32.5);
  EXPECT_EQ(edit.shots[1].slow_motion, 0.5);
  EXPECT_EQ(edit.shots[2].set_up.sentence, "CU on bob");
  EXPECT_TRUE(edit.shots[3].set_up.is_scene_camera);
  EXPECT_EQ(edit.shots[4].set_up.gantry, (Vec3{0, 12, 30}));
}

}  // namespace
}  // namespace auteur
