/* The walk of walk.cpp, through the C interface. */
#include <auteur/auteur.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { block_count = 3 };

static const struct {
  double min[3], max[3];
} blocks[block_count] = {{{-50, -1, -50}, {50, 0, 50}}, {{1, 0, -6}, {1.5, 4, 7}}, {{4, 0, 9}, {5, 4, 10}}};

static double lesser(double a, double b) { return b < a ? b : a; }
static double greater(double a, double b) { return a < b ? b : a; }

static int32_t raycast(void* user, const auteur_vec3* from, const auteur_vec3* direction, double length, uint32_t mask,
                       auteur_hit* hit) {
  const double start[3] = {from->x, from->y, from->z}, along[3] = {direction->x, direction->y, direction->z};
  int32_t met = 0;
  (void)user, (void)mask;
  for (int index = 0; index < block_count; ++index) {
    double enter = 0, leave = length;
    int face = 1;
    for (int axis = 0; axis < 3; ++axis) {
      const double low = blocks[index].min[axis] - start[axis], high = blocks[index].max[axis] - start[axis];
      if (along[axis] == 0) {
        if (low > 0 || high < 0) leave = -1;
        continue;
      }
      const double near = (along[axis] > 0 ? low : high) / along[axis];
      if (near > enter) enter = near, face = axis;
      leave = lesser(leave, (along[axis] > 0 ? high : low) / along[axis]);
    }
    if (enter > leave) continue;
    *hit = (auteur_hit){enter, {face == 0, face == 1, face == 2}, (uint64_t)index};
    length = enter;
    met = 1;
  }
  return met;
}

static int32_t blocked(void* user, const auteur_vec3* from, const auteur_vec3* to, uint32_t mask) {
  auteur_hit hit;
  return raycast(user, from, &(auteur_vec3){to->x - from->x, to->y - from->y, to->z - from->z}, 1, mask, &hit);
}

static int32_t overlaps(void* user, const auteur_vec3* centre, double radius, uint32_t mask) {
  const double middle[3] = {centre->x, centre->y, centre->z};
  (void)user, (void)mask;
  for (int index = 0; index < block_count; ++index) {
    double sum = 0;
    for (int axis = 0; axis < 3; ++axis) {
      const double gap =
          greater(greater(blocks[index].min[axis] - middle[axis], middle[axis] - blocks[index].max[axis]), 0);
      sum += gap * gap;
    }
    if (sum <= radius * radius) return 1;
  }
  return 0;
}

static void require(auteur_status status) {
  if (status.code == AUTEUR_OK) return;
  fprintf(stderr, "%s\n", status.message);
  exit(1);
}

static void place(auteur_stage* stage, auteur_actor_id actor, double x, double z, double yaw) {
  auteur_body body;
  require(auteur_body_default(&body, sizeof body));
  body.feet = (auteur_vec3){x, 0, z};
  body.yaw = yaw;
  require(auteur_stage_place(stage, actor, &body));
}

static void print_view(const auteur_camera* camera) {
  auteur_view view = {.size = sizeof view};
  require(auteur_camera_view(camera, &view));
  const auteur_vec3 at = view.pose.position;
  const auteur_quat turn = view.pose.rotation;
  const double numbers[8] = {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, view.fov_y};
  printf("%d %d", view.cut, view.queries);
  for (int i = 0; i < 8; ++i) {
    uint64_t bits;
    memcpy(&bits, &numbers[i], sizeof bits);
    printf(" %016" PRIx64, bits);
  }
  printf("\n");
}

int main(void) {
  const double dt = 1.0 / 60;
  const char* toml = "follow.distance = 5";
  const auteur_world_def callbacks = {sizeof callbacks, NULL, blocked, raycast, overlaps};
  auteur_world* yard;
  auteur_stage* stage;
  auteur_style* style;
  auteur_director *follow, *hints, *live, *switcher;
  auteur_camera* camera;
  auteur_actor_id ann, bob;
  auteur_hint hint;
  auteur_event event;
  auteur_impulse impulse;

  require(auteur_world_create(&callbacks, &yard));
  require(auteur_stage_create(&stage));
  require(auteur_stage_add(stage, "ann", &ann));
  require(auteur_stage_add(stage, "bob", &bob));
  require(auteur_style_create(&style));
  require(auteur_style_read(style, toml, strlen(toml), "walk", NULL, 0));
  require(auteur_follow_create(ann, style, &follow));
  require(auteur_hints_create(follow, style, &hints));
  require(auteur_live_create(style, 3, &live));
  require(auteur_switcher_create(&switcher));
  require(auteur_camera_create(7, &camera));
  require(auteur_hint_default(&hint, sizeof hint));
  hint.position = (auteur_vec3){-6, 1, 6};
  require(auteur_hints_add(hints, stage, &hint, NULL));
  require(auteur_switcher_add(switcher, hints, 1, 1));
  require(auteur_switcher_add(switcher, live, 0, 0));
  require(auteur_event_default(&event, sizeof event));
  event.action = "say";
  event.subject = ann;
  event.targets[event.target_count++] = bob;
  event.start = 6, event.end = 8, event.importance = 0.8;
  require(auteur_stage_announce(stage, &event, NULL));
  require(auteur_impulse_default(&impulse, sizeof impulse));

  for (int frame = 0; frame < 600; ++frame) {
    require(auteur_stage_advance(stage, dt));
    place(stage, ann, lesser(greater(frame - 160, 0), 160) / 20, lesser(frame, 160) / 20, frame < 160 ? 0 : 90);
    place(stage, bob, 10, 8, -90);
    if (frame == 100) require(auteur_camera_shake(camera, &impulse));
    if (frame == 330) require(auteur_switcher_set_priority(switcher, live, 2));
    require(auteur_camera_update(camera, yard, stage, switcher, dt, dt));
    print_view(camera);
  }

  auteur_director_destroy(follow);
  auteur_director_destroy(hints);
  auteur_director_destroy(live);
  auteur_director_destroy(switcher);
  auteur_camera_destroy(camera);
  auteur_style_destroy(style);
  auteur_stage_destroy(stage);
  auteur_world_destroy(yard);
  return 0;
}
