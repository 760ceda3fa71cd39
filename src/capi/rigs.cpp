// The directors that stay with one subject: follow, assist, orbit and dolly.
#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

auteur_status auteur_follow_create(auteur_actor_id subject, const auteur_style* style, auteur_director** follow) {
  return create_director<FollowDirector>(follow, actor_of(subject), style_or_default(style));
}

auteur_status auteur_follow_add_companion(auteur_director* follow, auteur_actor_id actor) {
  return as<FollowDirector>(follow, [&](auto& own) { return own.add_companion(actor_of(actor)); });
}

auteur_status auteur_follow_remove_companion(auteur_director* follow, auteur_actor_id actor) {
  return as<FollowDirector>(follow, [&](auto& own) { return own.remove_companion(actor_of(actor)); });
}

auteur_status auteur_follow_look_at(auteur_director* follow, const auteur_stage* stage, auteur_actor_id target) {
  const auto look = [&](auto& own, const Stage& on) { return own.look_at(on, id_if_any<ActorId>(target)); };
  return as<FollowDirector>(follow, look, stage);
}

auteur_status auteur_assist_create(auteur_actor_id subject, const auteur_style* style, auteur_director** assist) {
  return create_director<AssistDirector>(assist, actor_of(subject), style_or_default(style));
}

auteur_status auteur_assist_steer(auteur_director* assist, const auteur_pose* pose) {
  return as<AssistDirector>(assist, [](auto& own, const auteur_pose& in) { return own.steer(from_c(in)); }, pose);
}

auteur_status auteur_assist_cut(auteur_director* assist) {
  return as<AssistDirector>(assist, [](auto& own) { own.cut(); });
}

auteur_status auteur_orbit_create(auteur_actor_id subject, const auteur_style* style, auteur_director** orbit) {
  return create_director<OrbitDirector>(orbit, actor_of(subject), style_or_default(style));
}

auteur_status auteur_orbit_set_shoulder(auteur_director* orbit, int32_t side) {
  if (!is_choice(side, AUTEUR_SIDE_RIGHT)) return refuse("the side must be an AUTEUR_SIDE_ constant");
  return as<OrbitDirector>(orbit, [&](auto& own) { own.set_shoulder(static_cast<Side>(side)); });
}

auteur_status auteur_orbit_set_first_person(auteur_director* orbit, int32_t on) {
  return as<OrbitDirector>(orbit, [&](auto& own) { own.set_first_person(on != 0); });
}

auteur_status auteur_orbit_lock_on(auteur_director* orbit, const auteur_stage* stage, auteur_actor_id target) {
  return as<OrbitDirector>(orbit, [&](auto& own, const Stage& on) { return own.lock_on(on, actor_of(target)); }, stage);
}

auteur_status auteur_orbit_release(auteur_director* orbit) {
  return as<OrbitDirector>(orbit, [](auto& own) { own.release(); });
}

auteur_status auteur_orbit_yaw(const auteur_director* orbit, const auteur_stage* stage, double* degrees) {
  const auto read = [](const auto& own, const Stage& on, double& out) { out = own.yaw(on); };
  return as<OrbitDirector>(orbit, read, stage, degrees);
}

auteur_status auteur_orbit_pitch(const auteur_director* orbit, double* degrees) {
  return as<OrbitDirector>(orbit, [](const auto& own, double& out) { out = own.pitch(); }, degrees);
}

auteur_status auteur_orbit_distance(const auteur_director* orbit, const auteur_stage* stage, double* distance) {
  const auto read = [](const auto& own, const Stage& on, double& out) { out = own.distance(on); };
  return as<OrbitDirector>(orbit, read, stage, distance);
}

auteur_status auteur_orbit_set_yaw(auteur_director* orbit, const auteur_stage* stage, double degrees) {
  return as<OrbitDirector>(orbit, [&](auto& own, const Stage& on) { return own.set_yaw(on, degrees); }, stage);
}

auteur_status auteur_orbit_set_pitch(auteur_director* orbit, double degrees) {
  return as<OrbitDirector>(orbit, [&](auto& own) { return own.set_pitch(degrees); });
}

auteur_status auteur_orbit_set_distance(auteur_director* orbit, const auteur_stage* stage, double distance) {
  return as<OrbitDirector>(orbit, [&](auto& own, const Stage& on) { return own.set_distance(on, distance); }, stage);
}

auteur_status auteur_dolly_create(auteur_actor_id subject, const auteur_style* style, auteur_director** dolly) {
  return create_director<DollyDirector>(dolly, actor_of(subject), style_or_default(style));
}

auteur_status auteur_dolly_lock_off(auteur_director* dolly, const auteur_stage* stage, const auteur_pose* pose) {
  const auto lock = [](auto& own, const Stage& on, const auteur_pose& in) { return own.lock_off(on, from_c(in)); };
  return as<DollyDirector>(dolly, lock, stage, pose);
}

auteur_status auteur_dolly_stand(auteur_director* dolly, const auteur_stage* stage, const auteur_vec3* position) {
  const auto stand = [](auto& own, const Stage& on, const auteur_vec3& in) { return own.stand(on, from_c(in)); };
  return as<DollyDirector>(dolly, stand, stage, position);
}

auteur_status auteur_dolly_lay_rail(auteur_director* dolly, const auteur_stage* stage, const auteur_vec3* points,
                                    size_t count, int32_t closed) {
  if (count > most_points) return refuse("a rail has at most 1,048,576 points");
  const auto lay = [&](auto& own, const Stage& on, const auteur_vec3&) {
    std::vector<Vec3> places(count);
    for (std::size_t i = 0; i < count; ++i) places[i] = from_c(points[i]);
    return own.lay_rail(on, places, closed != 0);
  };
  return as<DollyDirector>(dolly, lay, stage, points);
}

auteur_status auteur_dolly_hold_to_plane(auteur_director* dolly, const auteur_stage* stage, const auteur_vec3* point,
                                         const auteur_vec3* normal) {
  const auto hold = [](auto& own, const Stage& on, const auteur_vec3& through, const auteur_vec3& across) {
    return own.hold_to_plane(on, from_c(through), from_c(across));
  };
  return as<DollyDirector>(dolly, hold, stage, point, normal);
}

auteur_status auteur_dolly_set_mark(auteur_director* dolly, const double* share) {
  return as<DollyDirector>(
      dolly, [&](auto& own) { return own.set_mark(share != nullptr ? std::optional(*share) : std::nullopt); });
}

auteur_status auteur_dolly_set_member(auteur_director* dolly, const auteur_stage* stage, auteur_actor_id actor,
                                      double weight) {
  return as<DollyDirector>(
      dolly, [&](auto& own, const Stage& on) { return own.set_member(on, actor_of(actor), weight); }, stage);
}

auteur_status auteur_dolly_remove_member(auteur_director* dolly, auteur_actor_id actor) {
  return as<DollyDirector>(dolly, [&](auto& own) { return own.remove_member(actor_of(actor)); });
}

auteur_status auteur_dolly_set_confines(auteur_director* dolly, const auteur_stage* stage, const auteur_box* box) {
  const std::optional<Box> confines = box != nullptr ? std::optional(from_c(*box)) : std::nullopt;
  return as<DollyDirector>(dolly, [&](auto& own, const Stage& on) { return own.set_confines(on, confines); }, stage);
}

auteur_status auteur_dolly_set_convex_confines(auteur_director* dolly, const auteur_stage* stage,
                                               const auteur_convex* shape) {
  const auto confine = [&](auto& own, const Stage& on) {
    Convex confines;
    const auteur_status status = read_convex(shape, confines);
    return status.code == AUTEUR_OK ? to_c(own.set_convex_confines(on, confines)) : status;
  };
  return as<DollyDirector>(dolly, confine, stage);
}

auteur_status auteur_dolly_look_at(auteur_director* dolly, const auteur_stage* stage, auteur_actor_id target) {
  const auto look = [&](auto& own, const Stage& on) { return own.look_at(on, id_if_any<ActorId>(target)); };
  return as<DollyDirector>(dolly, look, stage);
}

auteur_status auteur_dolly_set_roll(auteur_director* dolly, double degrees) {
  return as<DollyDirector>(dolly, [&](auto& own) { return own.set_roll(degrees); });
}
