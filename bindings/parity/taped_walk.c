/* For the web benchmark: prints the least seconds that a walk takes when its queries are answered from a tape. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include <auteur/auteur.h>

enum { walk_frames = 600, walks = 100, most_queries = 256 * walk_frames };

static struct answer {
  int32_t met;
  auteur_hit hit;
} tape[most_queries], *next;
static auteur_world_def real;
static int taped;

static int32_t taped_blocked(void* user, const auteur_vec3* from, const auteur_vec3* to, uint32_t mask) {
  if (!taped) next->met = real.blocked(user, from, to, mask);
  return next++->met;
}

static int32_t taped_raycast(void* user, const auteur_vec3* from, const auteur_vec3* direction, double length,
                             uint32_t mask, auteur_hit* hit) {
  if (!taped) next->met = real.raycast(user, from, direction, length, mask, &next->hit);
  *hit = next->hit;
  return next++->met;
}

static int32_t taped_overlaps(void* user, const auteur_vec3* centre, double radius, uint32_t mask) {
  if (!taped) next->met = real.overlaps(user, centre, radius, mask);
  return next++->met;
}

static auteur_status create_taped(const auteur_world_def* def, auteur_world** world) {
  const auteur_world_def callbacks = {sizeof callbacks, NULL, taped_blocked, taped_raycast, taped_overlaps};
  real = *def;
  next = tape;
  return auteur_world_create(&callbacks, world);
}

#define auteur_world_create create_taped
#include "timed_walk.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

int main(void) {
  double best = timed_walk(walk_frames);
  taped = 1;
  for (int run = 0; run < walks; ++run) best = lesser(best, timed_walk(walk_frames));
  return fprintf(stdout, "%.9f\n", best) < 0;
}
