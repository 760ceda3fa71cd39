#include "camera/mounted/mounted_mover.hpp"

#include <utility>

#include "camera/guard.hpp"
#include "camera/limits.hpp"
#include "camera/survey.hpp"

namespace auteur {
namespace {

constexpr float forecast_interval = 0.1F;  // s
constexpr int witnesses = 6;  // Moments of a shot at which its lead is tried as a proof of the camera's place.

std::optional<Presence> subject_at(const Update& update, int subject, double time) {
  const ActorId id = update.shot.subjects[subject].actor;
  if (update.roster.script) return update.roster.script(id.index, time);
  const Actor& actor = *update.roster.find(id);
  return actor.present ? std::optional(Presence{actor.body}) : std::nullopt;
}

Brief brief_of(const Shot& shot, double scale) {
  Brief brief{shot.mount.value(), shot.subject_count, Size{}.share,
              shot.lens.aspect,   shot.lens.fov_y,    shot.motion.max_turn_rate};
  brief.mount.place = to_plain(to_glm(brief.mount.place) * scale);
  brief.mount.velocity = to_plain(to_glm(brief.mount.velocity) * scale);
  for (const Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
    if (const auto* size = std::get_if<Size>(&goal.want); size != nullptr && goal.subject <= 0)
      brief.size = size->share;
    if (const auto* place = std::get_if<ScreenPosition>(&goal.want); place != nullptr && goal.subject <= 0)
      brief.screen_x = place->x, brief.screen_y = place->y;
  }
  return brief;
}

// Levels are hollow, so a place is proved to be inside by a clear line to where a subject is, was or will be.
std::optional<dvec3> witness_of(const Update& update, const CameraState& state, const dvec3& eye) {
  Probe& probe = update.probe;
  probe.origin = eye;
  const auto joins = [&](const dvec3& from, const dvec3& to) {
    return !probe.blocked(vec3(from - eye), vec3(to - eye), blocks_camera);
  };
  const auto head_seen_from = [&](const dvec3& place, int subject, double time) -> std::optional<dvec3> {
    const std::optional<Presence> then = subject_at(update, subject, time);
    if (!then || !joins(head_of(then->body) / state.scale, place)) return std::nullopt;
    return head_of(then->body) / state.scale;
  };
  for (int subject = 0; subject < update.shot.subject_count; ++subject) {
    if (const auto head = head_seen_from(eye, subject, state.clock.game.time())) return head;
  }
  const Mount& mount = update.shot.mount.value();
  const dvec3 place = to_glm(mount.place);
  if (const auto head = head_seen_from(place, 0, mount.moment); head && joins(place, eye))
    return place == eye ? head : place;
  for (int i = 0; i <= witnesses; ++i) {
    if (const auto head = head_seen_from(eye, 0, std::lerp(mount.start, mount.end, 1.0 * i / witnesses))) return head;
  }
  const std::optional<Presence> lead = subject_at(update, 0, mount.moment);
  if (state.has_lead()) return state.lead_chest();
  return lead ? std::optional(head_of(lead->body) / state.scale) : std::nullopt;
}

}  // namespace

void MountedMover::follow_plan(const Update& update, const CameraState& state) {
  const double now = state.clock.game.time();
  Brief brief = brief_of(update.shot, state.scale);
  Mount& mount = brief.mount;
  const bool foresees = static_cast<bool>(update.roster.script);
  if (!foresees) {
    dvec3 eye = MountPath().eye(mount.kind == Mount::Kind::track ? Mount{.place = mount.place} : mount, now);
    if (const std::optional<Presence> lead = subject_at(update, 0, now); !lead) {
      if (last_wanted_) return;
    } else if (mount.kind == Mount::Kind::track) {
      eye += head_of(lead->body) - *(first_head_ = first_head_.value_or(head_of(lead->body)));
    }
    mount = {.place = to_plain(eye),
             .moment = now,
             .start = now,
             .end = now,
             .zooms = mount.zooms,
             .rotation = mount.rotation};
  }
  const bool is_aimed = mount.rotation && mount.kind != Mount::Kind::track;
  if (!is_aimed && (!last_wanted_ || !foresees || brief != operator_.brief()))
    operator_ = Operator(brief, [&update](int subject, double time) { return subject_at(update, subject, time); });
  place_ = (is_aimed ? MountPath().eye(mount, now) : operator_.eye(now)) / state.scale;
  const HeadMoves<double> before = head_;
  const dvec3 forward = forward_of(mount.rotation.value_or(Quat{}));
  head_ = mount.rotation ? HeadMoves<double>{yaw_of(forward), elevation_of(forward), lens_of(brief.fov_y)}
                         : operator_.head(now);
  if (foresees || mount.rotation || !last_wanted_) return;
  const double slack = sway_room * std::exp(head_.lens);
  head_.pan += std::clamp(wrap_angle(before.pan - head_.pan), -slack, slack);
  head_.tilt += std::clamp(before.tilt - head_.tilt, -slack, slack);
  head_gap_.pan.value += wrap_angle(before.pan - head_.pan);
  head_gap_.tilt.value += before.tilt - head_.tilt;
  head_gap_.lens.value += before.lens - head_.lens;
}

std::optional<dvec3> MountedMover::place_for_cut(const Update& update, CameraState& state, Cut /*why*/) {
  last_wanted_ = first_head_ = std::nullopt;
  place_gap_ = {}, head_gap_ = {};
  follow_plan(update, state);
  last_wanted_ = place_;
  fov_y_ = update.shot.mount->zooms && !update.shot.mount->rotation ? fov_of(head_.lens) : update.shot.lens.fov_y;
  const std::optional<dvec3> witness = witness_of(update, state, place_);
  if (!witness) return std::nullopt;
  state.haven = *witness;
  return place_;
}

void MountedMover::land(const Update& update, CameraState& state) {
  has_landed_ = true;
  state.velocity = {};
  state.view.pose.rotation = update.shot.mount->rotation.value_or(rotation_at(head_.pan, head_.tilt));
  survey(update, state);
}

void MountedMover::take_over(const Update& update, CameraState& state, bool blends) {
  if (!blends) return;
  last_wanted_ = first_head_ = std::nullopt;
  follow_plan(update, state);
  last_wanted_ = state.eye();
  const dvec3 forward = forward_of(state.view.pose.rotation);
  for (int axis = 0; axis < 3; ++axis) place_gap_.at(axis) = {state.eye()[axis] - place_[axis], state.velocity[axis]};
  head_gap_ = {{wrap_angle(yaw_of(forward) - head_.pan)},
               {elevation_of(forward) - head_.tilt},
               {std::log(state.half.y) - head_.lens}};
}

dvec3 MountedMover::move(const Update& update, CameraState& state) {
  const Shot& shot = update.shot;
  const double dt = update.step.real;
  follow_plan(update, state);
  for (Spring* gap : {&place_gap_[0], &place_gap_[1], &place_gap_[2], &head_gap_.pan, &head_gap_.tilt, &head_gap_.lens})
    state.blend.ease(*gap, 0, frequency_for(shot.motion.settle_time), dt);
  const bool has_shots_lens = (!shot.mount->zooms || shot.mount->rotation) && head_gap_.lens.value == 0;
  fov_y_ = has_shots_lens ? shot.lens.fov_y : fov_of(head_.lens + head_gap_.lens.value);
  if (dt == 0) return state.eye();

  // A camera that the limits or the level have held back closes the gap no faster than it could then stop.
  const dvec3 wanted = place_ + dvec3(place_gap_[0].value, place_gap_[1].value, place_gap_[2].value);
  const dvec3 behind = std::exchange(last_wanted_, wanted).value_or(wanted) - state.eye();
  const double most = shot.motion.max_acceleration;
  const dvec3 exact = (wanted - state.eye()) / dt;
  const dvec3 closing = exact - behind / dt + limit_length(behind / dt, std::sqrt(most * length(behind)));
  const dvec3 before = std::exchange(has_landed_, false) ? exact - behind / dt : dvec3(state.velocity);
  const dvec3 velocity = limit_length(before + limit_length(closing - before, most * dt), shot.motion.max_speed);
  return distance(velocity, exact) * dt < 1e-9 ? wanted : state.eye() + velocity * dt;
}

void MountedMover::aim(const Update& update, CameraState& state) {
  const std::optional<Quat>& given = update.shot.mount->rotation;
  const bool has_gap = head_gap_.pan.value != 0 || head_gap_.tilt.value != 0;
  const Quat wanted =
      given && !has_gap ? *given : rotation_at(head_.pan + head_gap_.pan.value, head_.tilt + head_gap_.tilt.value);
  Quat& rotation = state.view.pose.rotation;
  const double turn = 2 * std::acos(std::min(std::abs(dot(to_glm(rotation), to_glm(wanted))), 1.0));
  const double most = to_radians(update.shot.motion.max_turn_rate) * update.step.real;
  rotation = turn <= most + 1e-6 ? wanted : to_plain(normalize(slerp(to_glm(rotation), to_glm(wanted), most / turn)));
  if (state.clock.due() != state.clock.tick) survey(update, state);
}

void MountedMover::survey(const Update& update, CameraState& state) {
  state.clock.tick = state.clock.due();
  if (!state.has_lead()) return survey_nothing(state);
  survey_subjects(update, state, forecast_interval, 0, 0, state.eye());
  survey_view(update, state, state.eye());
}

}  // namespace auteur
