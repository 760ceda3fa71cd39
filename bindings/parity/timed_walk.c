/* walk.c as a library, for the benchmarks: it prints nothing, and is timed from its first view to its last. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include <auteur/auteur.h>
#include <stdio.h>
#include <time.h>

static int views_left, views;
static double began, ended;

double thread_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static auteur_status timed_view(const auteur_camera* camera, auteur_view* view) {
  const auteur_status status = auteur_camera_view(camera, view);
  if (views_left == views) began = thread_seconds();
  if (--views_left == 0) ended = thread_seconds();
  return status;
}

#define auteur_camera_view timed_view
#undef printf
#define printf(...) (void)0
#define main walk
#include "walk.c" /* NOLINT(bugprone-suspicious-include) */

double timed_walk(int frames) {
  views = views_left = frames;
  walk();
  return ended - began;
}
