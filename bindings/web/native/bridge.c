/* Gives the C interface function pointers that lead to JavaScript. */
#include <auteur/auteur.h>

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FROM_HOST(name)
#endif

FROM_HOST("blocked") int32_t host_blocked(void* user, const auteur_vec3* from, const auteur_vec3* to, uint32_t mask);
FROM_HOST("raycast")
int32_t host_raycast(const auteur_vec3* from, const auteur_vec3* direction, const double* length, uint32_t mask,
                     auteur_hit* hit);
FROM_HOST("overlaps") int32_t host_overlaps(const auteur_vec3* centre, const double* radius, uint32_t mask);
FROM_HOST("line") void host_line(void* user, const auteur_vec3* from, const auteur_vec3* to, int32_t ink);
FROM_HOST("direct")
int32_t host_direct(void* user, auteur_director* shot, const auteur_stage* stage, auteur_camera* camera, double game_dt,
                    double real_dt);
FROM_HOST("set_aspect") int32_t host_set_aspect(void* user, auteur_director* shot, double aspect);
FROM_HOST("set_style") int32_t host_set_style(void* user, auteur_director* shot, const auteur_style* style);

/* A double crosses by its address, since JavaScript would put it on the heap. */
static int32_t raycast(void* user, const auteur_vec3* from, const auteur_vec3* direction, double length, uint32_t mask,
                       auteur_hit* hit) {
  (void)user;
  return host_raycast(from, direction, &length, mask, hit);
}

static int32_t overlaps(void* user, const auteur_vec3* centre, double radius, uint32_t mask) {
  (void)user;
  return host_overlaps(centre, &radius, mask);
}

auteur_world* bridge_world(int32_t has_blocked) {
  const auteur_world_def def = {sizeof def, NULL, has_blocked ? host_blocked : NULL, raycast, overlaps};
  auteur_world* world = NULL;
  auteur_world_create(&def, &world);
  return world;
}

auteur_line_callback bridge_line(void) { return host_line; }

auteur_director* bridge_custom(const auteur_style* style) {
  const auteur_custom_def def = {sizeof def, NULL, host_direct, host_set_aspect, host_set_style};
  auteur_director* custom = NULL;
  auteur_custom_create(&def, style, &custom);
  return custom;
}
