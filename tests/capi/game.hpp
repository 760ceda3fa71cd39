// Two actors in an empty world, made through the C interface.
#pragma once
#include <gmock/gmock.h>

#include <cstring>

#include "auteur/auteur_embree.h"

namespace auteur {

MATCHER(IsOk, "") {
  *result_listener << arg.message;
  return arg.code == AUTEUR_OK;
}
MATCHER_P2(IsRefused, code, words, "") {
  *result_listener << arg.code << ": " << arg.message;
  return arg.code == code && std::strstr(arg.message, words) != nullptr;
}
#define EXPECT_OK(call) EXPECT_THAT(call, IsOk())

template <class T>
T usual(auteur_status (*fill)(T*, size_t)) {
  T value;
  EXPECT_OK(fill(&value, sizeof value));
  return value;
}

class CGame : public testing::Test {
 protected:
  CGame() {
    const auteur_world_def empty = usual(auteur_world_def_default);
    EXPECT_OK(auteur_world_create(&empty, &world));
    EXPECT_OK(auteur_stage_create(&stage));
    EXPECT_OK(auteur_camera_create(0, &camera));
    EXPECT_OK(auteur_stage_add(stage, "ann", &ann));
    EXPECT_OK(auteur_stage_add(stage, "bob", &bob));
    EXPECT_OK(auteur_stage_place(stage, ann, &body));
    body.feet.z = 3;
    EXPECT_OK(auteur_stage_place(stage, bob, &body));
    EXPECT_OK(auteur_follow_create(ann, nullptr, &follow));
  }
  ~CGame() override {
    for (auteur_director* each : {follow, director}) auteur_director_destroy(each);
    auteur_camera_destroy(camera);
    auteur_stage_destroy(stage);
    auteur_world_destroy(world);
  }

  auteur_view film(auteur_director* by, int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) {
      EXPECT_OK(auteur_stage_advance(stage, 0.05));
      EXPECT_OK(auteur_camera_update(camera, world, stage, by, 0.05, 0.05));
    }
    auteur_view view = usual(auteur_view_default);
    EXPECT_OK(auteur_camera_view(camera, &view));
    return view;
  }

  auteur_world* world = nullptr;
  auteur_stage* stage = nullptr;
  auteur_camera* camera = nullptr;
  auteur_director *follow = nullptr, *director = nullptr;
  auteur_actor_id ann = 0, bob = 0;
  auteur_body body = usual(auteur_body_default);
};

}  // namespace auteur
