#include "grammar/carriage.hpp"

#include "story/beat.hpp"

namespace auteur {
namespace {

constexpr double steadying = 8;       // rad/s
constexpr double pace_window = 0.25;  // s over which an actor's pace is measured.
constexpr float screen_lag = 0.5F;    // s
// A move goes the long way round, if that is the way that it names, unless the other way is shorter than this.
constexpr float least_reversed = to_radians(100.F);

// Settles which way round an angle goes the first time, and keeps to that way as the angle changes.
float way_round(float angle, float sense, std::optional<float>& before) {
  angle = wrap_angle(angle);
  if (before) return *before += wrap_angle(angle - *before);
  const bool reverses = angle * sense < -least_reversed;
  return *(before = reverses ? angle + sense * 2 * static_cast<float>(pi) : angle);
}

}  // namespace

void SteadyPoint::follow(const dvec3& point, const Actor& actor, const Roster& roster, double dt) {
  const dvec3 gone = to_glm(actor.body.feet) - actor.footing_at(roster.time - pace_window, roster.time).feet;
  const double time_scale = dt > 0 ? std::min(roster.last_step / dt, 1.0) : 0;
  const dvec3 ahead = point + level_part(gone) * (time_scale * 2 / (steadying * pace_window));
  for (int axis = 0; axis < 3; ++axis) axes_.at(axis).approach(ahead[axis], steadying, dt);
}

Carriage::Carriage(const CameraMove& move, const Roster& roster, const View& view, ActorId watched, bool rides,
                   const Outlook& to)
    : travels_(move.travels()),
      turns_(move.verb != CameraMove::Verb::hold),
      rides_(rides),
      rightward_(move.follows ? 0 : static_cast<float>(move.rightward)),
      start_(to_glm(view.pose.position)),
      first_head_(to.head),
      place_(start_),
      from_(start_ + forward_of(view.pose.rotation) * (distance(start_, to.head) + 1e-3)),
      head_(to.head),
      eye_(to.eye),
      screen_(to.screen),
      from_fov_(view.lens.fov_y),
      fov_(from_fov_) {
  const Actor* actor = turns_ ? on_stage(roster, watched) : nullptr;
  const Projection projection(view.pose, in_perspective(view.lens));
  if (actor == nullptr || !projection.contains(head_of(actor->body))) return;
  watched_ = watched;
  from_ = SteadyPoint(head_of(actor->body));
  from_screen_ = vec2(projection.project(from_.value()));
}

// The path bends round the subject, so that it never passes through them. The range changes by equal ratios, so that
// the subject grows evenly on screen.
dvec3 Carriage::place_at(double done) {
  const dvec3 pivot = head_.value();
  const dvec3 from = start_ - (rides_ ? first_head_ : pivot), to = eye_.value() - pivot;
  const double near = length(level_part(from)) + 1e-6, far = length(level_part(to)) + 1e-6;
  const double range = near * std::pow(far / near, done);
  const double yaw = yaw_of(from) + done * way_round(static_cast<float>(yaw_of(to) - yaw_of(from)), rightward_, swing_);
  const double height = range * std::lerp(from.y / near, to.y / far, done);
  const auto [lowest, highest] = std::minmax(from.y, to.y);
  return pivot + dvec3(range * std::sin(yaw), std::clamp(height, lowest, highest), range * std::cos(yaw));
}

void Carriage::advance(const Roster& roster, const View& view, const Outlook& to, ActorId lead, double done, double dt,
                       Shot& shot) {
  if (const Actor* actor = on_stage(roster, watched_)) from_.follow(head_of(actor->body), *actor, roster, dt);
  if (const Actor* actor = on_stage(roster, lead)) {
    head_.follow(to.head, *actor, roster, dt);
    eye_.follow(to.eye, *actor, roster, dt);
    screen_ += (to.screen - screen_) * share_closed(static_cast<float>(dt), screen_lag);
  }
  // The aim is taken from where the camera really is, since the level may hold it back.
  const dvec3 held_back = to_glm(view.pose.position) - place_;
  if (travels_) place_ = place_at(done);
  const dvec3 eye = travels_ ? place_ + held_back : place_;

  const double from_half = std::tan(to_radians(from_fov_) / 2);
  const double zoom = to.half / from_half;
  if (done != last_done_ && std::abs(zoom - 1) > 1e-5)
    fov_ = to_degrees(2 * std::atan(from_half * std::pow(zoom, done)));
  last_done_ = done;
  const vec2 half(half_frame({fov_, shot.lens.aspect}));
  Bearing aim = bearing_for(vec3(from_.value() - eye), from_screen_ * half);
  if (turns_) {
    const Bearing last = bearing_for(vec3(head_.value() - eye), screen_ * half);
    aim += Bearing(way_round(last.x - aim.x, travels_ ? 0 : -rightward_, turn_), last.y - aim.y) *
           static_cast<float>(done);
  }
  shot.lens.fov_y = fov_;
  shot.mount = Mount{.place = roster.bridge.host(to_plain(place_)),
                     .moment = roster.time,
                     .start = roster.time,
                     .end = roster.time,
                     .zooms = false,
                     .rotation = roster.bridge.host(rotation_at(aim.x, aim.y))};
}

}  // namespace auteur
