#include <functional>

#include "capi/game.hpp"

namespace auteur {
namespace {

class CCustom : public CGame {
 protected:
  CCustom() {
    auteur_custom_def def = usual(auteur_custom_def_default);
    EXPECT_THAT(auteur_custom_create(&def, nullptr, &director), IsRefused(AUTEUR_BAD_VALUE, "direct"));
    def.user = this;
    def.direct = [](void* user, auteur_director*, const auteur_stage*, auteur_camera*, double, double) -> auteur_bool {
      return static_cast<CCustom*>(user)->script();
    };
    def.set_aspect = [](void*, auteur_director*, double aspect) -> auteur_bool { return aspect < 3; };
    EXPECT_OK(auteur_custom_create(&def, nullptr, &director));
  }

  bool copy_follow() {
    return auteur_director_direct(follow, stage, camera, 0.05, 0.05).code == AUTEUR_OK &&
           auteur_shot_copy_from(director, follow).code == AUTEUR_OK;
  }

  std::function<bool()> script;
};

TEST_F(CCustom, ItBuildsOnAnotherDirectorAndQueriesTheWorldWithinTheBudget) {
  const auteur_vec3 from{0, 1, 0}, to{0, 1, 5};
  auteur_bool blocked = 1;
  int32_t left = 0;
  script = [&] {
    EXPECT_OK(auteur_camera_blocked(camera, &from, &to, AUTEUR_SOLID, &blocked));
    EXPECT_OK(auteur_camera_queries_left(camera, &left));
    const auteur_reason reason{.size = sizeof reason, .prompt = AUTEUR_PROMPT_VARIETY, .shot = "mine"};
    return copy_follow() && auteur_shot_set_reason(director, &reason).code == AUTEUR_OK;
  };
  EXPECT_EQ(film(director, 5).visible, 1);
  EXPECT_TRUE(blocked == 0 && left == AUTEUR_DEFAULT_BUDGET / 3 - 1);
  auteur_reason reason = usual(auteur_reason_default);
  EXPECT_OK(auteur_camera_reason(camera, &reason));
  EXPECT_STREQ(reason.shot, "mine");
  EXPECT_THAT(auteur_camera_queries_left(camera, &left), IsRefused(AUTEUR_FAILED, "custom director"));

  EXPECT_OK(auteur_camera_ask(camera, world, stage, director, 0.05, 0.05));
  EXPECT_EQ(blocked, 0);
}

TEST_F(CCustom, ACallbackThatFailsChangesNothing) {
  const auteur_view before = film(follow, 5);
  script = [] { return false; };
  EXPECT_THAT(auteur_camera_update(camera, world, stage, director, 1, 1), IsRefused(AUTEUR_FAILED, "callback"));
  EXPECT_EQ(film(follow, 0).pose.position.z, before.pose.position.z);
  EXPECT_OK(auteur_director_set_aspect(director, 2));
  EXPECT_THAT(auteur_director_set_aspect(director, 4), IsRefused(AUTEUR_FAILED, "callback"));
  auteur_lens lens = usual(auteur_lens_default);
  EXPECT_OK(auteur_shot_get_lens(director, &lens));
  EXPECT_EQ(lens.aspect, 2);
}

TEST_F(CCustom, ItCannotChangeWhatTheUpdateIsUsing) {
  auteur_director* switcher = nullptr;
  EXPECT_OK(auteur_switcher_create(&switcher));
  EXPECT_OK(auteur_switcher_add(switcher, director, 0, 0));
  script = [&] {
    for (const auteur_status& status : {auteur_stage_remove(stage, ann), auteur_switcher_remove(switcher, director),
                                        auteur_camera_update(camera, world, stage, follow, 0, 0),
                                        auteur_director_direct(director, stage, camera, 0, 0)})
      EXPECT_THAT(status, IsRefused(AUTEUR_BUSY, "in use"));
    EXPECT_OK(auteur_camera_set_budget(camera, 64));
    return copy_follow();
  };
  EXPECT_EQ(film(switcher, 5).visible, 1);
  EXPECT_OK(auteur_switcher_remove(switcher, director));
  auteur_director_destroy(switcher);
}

TEST_F(CGame, ALongChainOfDirectorsIsRefused) {
  for (int link = 0; link < 300; ++link) {
    auteur_director* outer = nullptr;
    EXPECT_OK(auteur_switcher_create(&outer));
    EXPECT_OK(auteur_switcher_add(outer, follow, 0, 0));
    auteur_director_destroy(std::exchange(follow, outer));
  }
  EXPECT_THAT(auteur_camera_update(camera, world, stage, follow, 0, 0), IsRefused(AUTEUR_FAILED, "nested"));
  EXPECT_THAT(auteur_director_set_aspect(follow, 1), IsRefused(AUTEUR_FAILED, "nested"));
}

}  // namespace
}  // namespace auteur
