// What a game asks of a world, and what a custom director asks of the camera that calls it.
#include <cmath>

#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

// A game's callbacks are promised finite numbers, and many engines turn them into floats.
constexpr double longest_query = 1e30;

bool is_sound(const auteur_vec3& v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.z) <= longest_query; }

template <class Query, class... T>
auteur_status ask(const auteur_world* world, Query query, T*... pointers) {
  if (world == nullptr) return null_pointer;
  const Users::Reader reader(world->users);
  return reader ? with(query, &world->level(), pointers...) : busy;
}

template <class Query, class... T>
auteur_status ask(const auteur_camera* camera, Query query, T*... pointers) {
  if (camera == nullptr) return null_pointer;
  if (!camera->lent) return {AUTEUR_FAILED, "only a custom director may ask this, of the camera that is calling it"};
  const DirectorContext context = camera->context();
  return with(query, &context, pointers...);
}

/// The world's callbacks may not change the camera, although the director that made the query may.
template <class Query, class... T>
auteur_status ask(auteur_camera* camera, Query query, T*... pointers) {
  const auto closed = [&](const DirectorContext& context, T&... values) {
    const ScopedValue lent(camera->lent, false);
    query(context, values...);
  };
  return ask(static_cast<const auteur_camera*>(camera), closed, pointers...);
}

auto blocked_query(auteur_mask mask) {
  return [=](const World& level, const auteur_vec3& from, const auteur_vec3& to, auteur_bool& out) {
    out = is_sound(from) && is_sound(to) && level.blocked(from_c(from), from_c(to), mask);
  };
}

auto raycast_query(double length, auteur_mask mask) {
  return
      [=](const World& level, const auteur_vec3& from, const auteur_vec3& along, auteur_bool& found, auteur_hit& out) {
        std::optional<Hit> first;
        if (is_sound(from) && is_sound(along) && length >= 0)
          first = level.raycast(from_c(from), from_c(along), std::min(length, longest_query), mask);
        give(first, found, out, [](const Hit& hit) { return auteur_hit{hit.distance, to_c(hit.normal), hit.object}; });
      };
}

auto overlaps_query(double radius, auteur_mask mask) {
  return [=](const World& level, const auteur_vec3& centre, auteur_bool& out) {
    out = is_sound(centre) && radius >= 0 && level.overlaps(from_c(centre), std::min(radius, longest_query), mask);
  };
}

}  // namespace

auteur_status auteur_world_blocked(const auteur_world* world, const auteur_vec3* from, const auteur_vec3* to,
                                   auteur_mask mask, auteur_bool* blocked) {
  return ask(world, blocked_query(mask), from, to, blocked);
}

auteur_status auteur_world_raycast(const auteur_world* world, const auteur_vec3* from, const auteur_vec3* direction,
                                   double length, auteur_mask mask, auteur_bool* found, auteur_hit* hit) {
  return ask(world, raycast_query(length, mask), from, direction, found, hit);
}

auteur_status auteur_world_overlaps(const auteur_world* world, const auteur_vec3* centre, double radius,
                                    auteur_mask mask, auteur_bool* overlaps) {
  return ask(world, overlaps_query(radius, mask), centre, overlaps);
}

auteur_status auteur_camera_blocked(auteur_camera* camera, const auteur_vec3* from, const auteur_vec3* to,
                                    auteur_mask mask, auteur_bool* blocked) {
  return ask(camera, blocked_query(mask), from, to, blocked);
}

auteur_status auteur_camera_raycast(auteur_camera* camera, const auteur_vec3* from, const auteur_vec3* direction,
                                    double length, auteur_mask mask, auteur_bool* found, auteur_hit* hit) {
  return ask(camera, raycast_query(length, mask), from, direction, found, hit);
}

auteur_status auteur_camera_overlaps(auteur_camera* camera, const auteur_vec3* centre, double radius, auteur_mask mask,
                                     auteur_bool* overlaps) {
  return ask(camera, overlaps_query(radius, mask), centre, overlaps);
}

auteur_status auteur_camera_queries_left(const auteur_camera* camera, int32_t* queries) {
  return ask(camera, [](const DirectorContext& context, int32_t& out) { out = context.queries_left(); }, queries);
}

auteur_status auteur_camera_visible_share(auteur_camera* camera, const auteur_subject* subject, const auteur_pose* pose,
                                          const auteur_lens* lens, auteur_bool* known, double* share) {
  const auto query = [](const DirectorContext& context, const auteur_subject& who, const auteur_pose& from,
                        const auteur_lens& through, auteur_bool& found, double& out) {
    give(context.visible_share(from_c(who), from_c(from), from_c(through)), found, out, std::identity());
  };
  return ask(camera, query, subject, pose, lens, known, share);
}

auteur_status auteur_camera_steady_pose(const auteur_camera* camera, auteur_bool* known, auteur_pose* pose) {
  const auto query = [](const DirectorContext& context, auteur_bool& found, auteur_pose& out) {
    give(context.steady_pose(), found, out, [](const Pose& steady) { return to_c(steady); });
  };
  return ask(camera, query, known, pose);
}

auteur_status auteur_camera_carrier_velocity(const auteur_camera* camera, auteur_vec3* velocity) {
  const auto query = [](const DirectorContext& context, auteur_vec3& out) { out = to_c(context.carrier_velocity()); };
  return ask(camera, query, velocity);
}
