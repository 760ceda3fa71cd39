#include "auteur/shot.hpp"

#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

constexpr double huge = 1e12;
constexpr const char* needs_subjects = "a shot needs 1 to 8 subjects";

template <class Enum>
bool is_up_to(Enum value, Enum last) {
  return static_cast<unsigned>(value) <= static_cast<unsigned>(last);
}

bool free_or_within(const std::optional<double>& value, double limit) {
  return !value || within(*value, -limit, limit);
}

const char* fault_of(const Visibility& want) {
  return within(want.share, 0, 1) ? nullptr : "a Visibility goal's share must be from 0 to 1";
}
const char* fault_of(const Size& want) {
  return allowed_size(want.share) == want.share ? nullptr : "a Size goal's share must be from 0.001 to 1,000";
}
const char* fault_of(const Vantage& want) {
  if (!is_up_to(want.from, Vantage::From::line)) return "a Vantage goal must be from the facing or the line";
  if (!free_or_within(want.bearing, 1e6)) return "a Vantage goal's bearing must be finite";
  return free_or_within(want.elevation, 89) ? nullptr : "a Vantage goal's elevation must be from -89 to 89";
}
const char* fault_of(const ScreenPosition& want) {
  if (!within(want.look_room, 0, 1)) return "the room to look into must be from 0 to 1";
  return free_or_within(want.x, 1) && free_or_within(want.y, 1) ? nullptr : "a screen position must be from -1 to 1";
}
const char* fault_of(const Box& box) {
  const auto& [min, max] = box;
  const bool sound = is_place(min) && is_place(max) && min.x <= max.x && min.y <= max.y && min.z <= max.z;
  return sound ? nullptr : "a box must be finite, with min no greater than max";
}
const char* fault_of(const Region& want) { return fault_of(want.box); }

const char* fault_of(const Pose& pose) {
  if (!is_place(pose.position)) return "the steered position must be finite";
  return is_rotation(pose.rotation) ? nullptr : "the steered rotation must be a unit quaternion";
}

const char* fault_of(const Mount& mount) {
  if (!is_up_to(mount.kind, Mount::Kind::track)) return "a mount must be a tripod, a glide or a track";
  if (!is_place(mount.place) || !is_place(mount.velocity)) return "a mount's place and velocity must be finite";
  if (!within(mount.moment, -huge, huge) || !within(mount.start, -huge, huge) || !within(mount.end, mount.start, huge))
    return "a mount's times must be finite, and its end no sooner than its start";
  return !mount.rotation || is_rotation(*mount.rotation) ? nullptr : "a mount's rotation must be a unit quaternion";
}

const char* fault_of(const Subject& subject) {
  if (subject.point && !is_place(*subject.point)) return "a subject's point must be finite";
  if (subject.front && !is_place(*subject.front)) return "a subject's front must be finite";
  return within(subject.bottom, 0, 0.95) ? nullptr : "a subject's bottom must be from 0 to 0.95";
}

const char* fault_of(const Goal& goal, int subject_count) {
  if (goal.subject < Goal::all_subjects || goal.subject >= subject_count)
    return "a goal names a subject that the shot lacks";
  if (!within(goal.weight, 0, huge)) return "a goal's weight must be finite, and 0 or more";
  return std::visit([](const auto& want) { return fault_of(want); }, goal.want);
}

const char* fault_of_manner(const Shot& shot) {
  if (!is_up_to(shot.opening, Opening::continuation)) return "a shot must open with a cut, a blend or a continuation";
  if (!is_up_to(shot.side, Side::right)) return "a shot's side must be either, left or right";
  if (!within(shot.time_scale, 0, 1e3)) return "the time scale must be from 0 to 1,000";
  if (!within(shot.roll, -180, 180)) return "the roll must be from -180 to 180 degrees";
  if (!is_up_to(shot.transition, Transition::fade_in)) return "a transition must be a cut, a dissolve or a fade in";
  if (!within(shot.transition_time, 1e-3, 60)) return "a transition must take from 0.001 to 60 seconds";
  if (shot.focus && !is_place(*shot.focus)) return "the place in focus must be finite";
  if (shot.look_at != 0 && !within(shot.look_at, 0, shot.subject_count - 1))
    return "look_at names a subject that the shot lacks";
  if (shot.convex_confines.empty()) return shot.confines ? fault_of(*shot.confines) : nullptr;
  if (shot.confines) return "a shot takes one kind of confines: a box, or a convex shape";
  return is_place(shot.convex_confines.offset()) ? nullptr : "a convex shape's offset must be finite";
}

Status status_of(const char* fault) { return fault == nullptr ? Status{} : bad_value(fault); }

}  // namespace

double allowed_size(double share) { return std::clamp(share, 1e-3, 1e3); }

double Lens::fov_of(double focal_length, double sensor_height) {
  return to_degrees(2 * std::atan2(sensor_height, 2 * focal_length));
}

Status check(const Pose& pose) { return status_of(fault_of(pose)); }

Status check(BlendCurve curve) {
  return status_of(is_up_to(curve, BlendCurve::ease_in_out) ? nullptr : "the curve is not one that exists");
}

Status reshape(Lens& lens, double aspect) {
  const Status status = check(Lens{.aspect = aspect});
  if (status) lens.aspect = aspect;
  return status;
}

Status Shot::add(const Subject& subject) {
  if (subject_count < 0 || subject_count >= max_subjects) return bad_value("a shot holds at most 8 subjects");
  subjects[subject_count++] = subject;
  return {};
}

Status Shot::add(const Goal& goal) {
  if (goal_count < 0 || goal_count >= max_goals) return bad_value("a shot holds at most 32 goals");
  goals[goal_count++] = goal;
  return {};
}

Status check(const Shot& shot) { return shot.subject_count == 0 ? bad_value(needs_subjects) : check_draft(shot); }

Status check_draft(const Shot& shot) {
  if (shot.subject_count < 0 || shot.subject_count > Shot::max_subjects) return bad_value(needs_subjects);
  if (shot.goal_count < 0 || shot.goal_count > Shot::max_goals) return bad_value("a shot holds 0 to 32 goals");
  Status status = check(shot.lens);
  if (status) status = check(shot.motion);
  if (status) status = check(shot.curve);
  if (!status) return status;
  const char* fault = fault_of_manner(shot);
  if (fault == nullptr && shot.steer) fault = fault_of(*shot.steer);
  if (fault == nullptr && shot.mount) fault = shot.steer ? "a steered shot takes no mount" : fault_of(*shot.mount);
  for (int i = 0; fault == nullptr && i < shot.subject_count; ++i) {
    fault = fault_of(shot.subjects[i]);
  }
  for (int i = 0; fault == nullptr && i < shot.goal_count; ++i) fault = fault_of(shot.goals[i], shot.subject_count);
  return status_of(fault);
}

Status check_subjects(const Shot& shot, const Roster& roster) {
  for (int i = 0; i < shot.subject_count; ++i) {
    if (roster.find(shot.subjects[i].actor) == nullptr)
      return stale_id("a subject was removed, or is not of this stage");
  }
  return {};
}

}  // namespace auteur
