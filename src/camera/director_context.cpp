#include "auteur/director.hpp"
#include "camera/impl.hpp"
#include "picture/check.hpp"
#include "picture/confines.hpp"

namespace auteur {

int DirectorContext::queries_left() const {
  constexpr int directors_divisor = 3;
  const Camera::Impl& camera = *camera_.impl_;
  return camera.directed_in != nullptr ? std::max(camera.budget / directors_divisor - camera.director_queries, 0) : 0;
}

// Returns null if there is none to spend.
const World* DirectorContext::spend_a_query() const {
  if (queries_left() == 0) return nullptr;
  ++camera_.impl_->director_queries;
  return camera_.impl_->directed_in;
}

bool DirectorContext::blocked(const Vec3& from, const Vec3& to, Mask mask) const {
  const World* world = spend_a_query();
  return world == nullptr || world->blocked(from, to, mask);
}

std::optional<Hit> DirectorContext::raycast(const Vec3& from, const Vec3& direction, double length, Mask mask) const {
  const World* world = spend_a_query();
  return world != nullptr ? world->raycast(from, direction, length, mask) : Hit{0, to_plain(-to_glm(direction))};
}

bool DirectorContext::overlaps(const Vec3& centre, double radius, Mask mask) const {
  const World* world = spend_a_query();
  return world == nullptr || world->overlaps(centre, radius, mask);
}

std::optional<double> DirectorContext::visible_share(const Subject& subject, const Pose& pose, const Lens& lens) const {
  const Roster& roster = Roster::of(stage_);
  Shot shot{.lens = lens, .steer = pose};
  shot.add(subject);
  if (queries_left() < Outline::points || !check(shot)) return std::nullopt;
  if (!stage_.body(subject.actor)) return 0;

  convert(shot, roster.bridge);
  const BridgedWorld world(*this, roster.bridge);
  Probe probe(world, Outline::points);
  const Moment moment{roster.time, 1, static_cast<float>(tick_interval)};
  Cast cast;
  cast.observe(roster, shot, roster.time, 0);
  cast.forecast(probe, moment, 0);
  Pose local = *shot.steer;
  local.position = to_plain(to_glm(local.position) - probe.origin);
  cast.gather_crowd(roster, probe.origin, moment, static_cast<float>(length(to_glm(local.position))));
  Sighting sighting;
  look(probe, cast, Projection(local, lens), sighting);
  return sighting.seen[0];
}

std::optional<Pose> DirectorContext::steady_pose() const {
  const CameraState& state = camera_.impl_->state;
  if (state.view.pose == Pose{}) return std::nullopt;
  return as_it_is_now({to_plain(state.eye() * state.scale), state.view.pose.rotation});
}

std::optional<Audition> DirectorContext::audition_result() const {
  std::optional<Audition> result = camera_.impl_->audition_search.result();
  if (result) result->pose = as_it_is_now(result->pose);
  return result;
}

// Takes a pose of the last update, in our conventions, to the host's as they are now.
Pose DirectorContext::as_it_is_now(const Pose& pose) const {
  const Bridge& now = Roster::of(stage_).bridge;
  const Bridge& then = camera_.impl_->bridge;
  if (now.is_plain() && then.is_plain()) return pose;
  return now.host(Pose{now.carried_over(then, pose.position), pose.rotation});
}

Vec3 DirectorContext::carrier_velocity() const {
  const Bridge& bridge = Roster::of(stage_).bridge;
  const CameraState& state = camera_.impl_->state;
  return bridge.host_velocity(dvec3(state.carrier_velocity) * state.scale);
}

}  // namespace auteur
