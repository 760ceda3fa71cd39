/* Follows a hero across a floor, and prints where the camera is once a second. */
#include <auteur/auteur.h>
#include <stdio.h>
#include <stdlib.h>

/* The level is the plane y = 0. A game asks its physics engine these two questions. */
static int32_t raycast(void* user, const auteur_vec3* from, const auteur_vec3* direction, double length, uint32_t mask,
                       auteur_hit* hit) {
  (void)user, (void)mask;
  if (from->y * (from->y + direction->y * length) >= 0) return 0;
  *hit = (auteur_hit){.distance = -from->y / direction->y, .normal = {0, 1, 0}};
  return 1;
}

static int32_t overlaps(void* user, const auteur_vec3* centre, double radius, uint32_t mask) {
  (void)user, (void)mask;
  return -radius <= centre->y && centre->y <= radius;
}

static void require(auteur_status status) {
  if (status.code == AUTEUR_OK) return;
  fprintf(stderr, "%s\n", status.message);
  exit(1);
}

int main(void) {
  const auteur_world_def level = {.size = sizeof level, .raycast = raycast, .overlaps = overlaps};
  auteur_world* world;
  auteur_stage* stage;
  auteur_actor_id hero;
  auteur_director* director;
  auteur_camera* camera;
  auteur_body body;
  auteur_view view = {.size = sizeof view};
  require(auteur_world_create(&level, &world));
  require(auteur_stage_create(&stage));
  require(auteur_stage_add(stage, "hero", &hero));
  require(auteur_orbit_create(hero, NULL, &director));
  require(auteur_camera_create(0, &camera));
  require(auteur_body_default(&body, sizeof body));

  for (int frame = 1; frame <= 180; ++frame) {
    body.feet.z = frame / 20.0;
    require(auteur_stage_advance(stage, 1.0 / 60));
    require(auteur_stage_place(stage, hero, &body));
    require(auteur_camera_update(camera, world, stage, director, 1.0 / 60, 1.0 / 60));
    require(auteur_camera_view(camera, &view));
    const auteur_vec3 at = view.pose.position;
    if (frame % 60 == 0) printf("camera %.1f m up, %.1f m behind\n", at.y, body.feet.z - at.z);
  }

  auteur_camera_destroy(camera);
  auteur_director_destroy(director);
  auteur_stage_destroy(stage);
  auteur_world_destroy(world);
  return 0;
}
