#include "edit/fair_copy.hpp"

#include <set>

#include "edit/set_ups.hpp"
#include "geometry/projection.hpp"
#include "geometry/spelling.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

constexpr double time_steps = 1e4;  // In a second.
// How far a path may stray when keys are dropped: in metres for a person, and as a share of the frame's height.
constexpr double place_slack = 0.005, picture_slack = 0.004;
constexpr double motion_interval = 0.5;  // s

// Adding 0 turns -0 into 0.
double rounded(double value, double steps) { return std::round(value * steps) / steps + 0.0; }

// Returns the gap between two keys as a multiple of what may be ignored.
double stray(const CameraKey& a, const CameraKey& b, double scale) {
  const glm::dquat p = to_glm(a.pose.rotation), q = to_glm(b.pose.rotation);
  const double turn = 2 * to_degrees(length(dot(p, q) < 0 ? p + q : p - q));
  return std::max(distance(to_glm(a.pose.position), to_glm(b.pose.position)) / (place_slack * scale),
                  std::max(turn, std::abs(a.fov_y - b.fov_y)) / (picture_slack * a.fov_y));
}

// The key that the path misses most is put back, until it misses none (Douglas and Peucker 1973).
std::vector<CameraKey> thinned(const std::vector<CameraKey>& keys, double scale) {
  if (keys.size() < 3) return keys;
  std::vector<CameraKey> kept{keys.front(), keys.back()};
  while (kept.size() < keys.size()) {
    const CameraKey* worst = nullptr;
    double most = 1;
    for (const CameraKey& key : keys) {
      if (const double gap = stray(key, key_at(kept, key.time), scale); gap > most) most = gap, worst = &key;
    }
    if (worst == nullptr) break;
    const auto place = std::ranges::lower_bound(kept, worst->time, {}, &CameraKey::time);
    if (place->time == worst->time) break;
    kept.insert(place, *worst);
  }
  return kept;
}

std::string letters(int number) {
  constexpr int alphabet = 26;
  std::string name;
  for (; number > 0; number = (number - 1) / alphabet)
    name.insert(name.begin(), static_cast<char>('A' + (number - 1) % alphabet));
  return name;
}

}  // namespace

Vec3 rounded_place(const Vec3& place, double scale) {
  const double steps = scale > 0.5 ? 1e3 : 1e6;
  return {rounded(place.x, steps), rounded(place.y, steps), rounded(place.z, steps)};
}

double written_time(double time) { return rounded(time, time_steps); }

double meant_time(double time, double frame_rate) {
  const double on_a_frame = std::round(time * frame_rate) / frame_rate + 0.0;
  return written_time(on_a_frame) == time ? on_a_frame : time;
}

bool is_filmed_again(const SetUp& set_up) {
  return set_up.is_scene_camera || set_up.gantry || (!set_up.mount && !set_up.sentence.empty());
}

bool is_stop_gap(const SetUp& set_up) {
  return !set_up.mount && !set_up.sentence.empty() && set_up.name != set_up.sentence;
}

bool are_sound(const std::vector<CameraKey>& keys) {
  return std::ranges::all_of(keys, [&](const CameraKey& key) {
    return check(key.pose) && check(Lens{key.fov_y}) && is_coordinate(key.time) &&
           (&key == keys.data() || key.time > (&key)[-1].time);
  });
}

void make_fair(SetUp& set_up, const Production& production) {
  if (is_filmed_again(set_up)) return;
  const double scale = production.take.scale(production.take.find(set_up.subjects[0]).value());
  const auto round_time = [&](double& time) { time = meant_time(written_time(time), production.request.frame_rate); };
  set_up.size = allowed_size(rounded(set_up.size, 1e3));
  set_up.roll = rounded(set_up.roll, 1e2), set_up.handheld = rounded(set_up.handheld, 1e2);
  for (std::optional<double>* value : {&set_up.fov_y, &set_up.screen_x, &set_up.screen_y}) {
    if (*value) *value = rounded(**value, 1e3);
  }
  if (set_up.mount) {
    Mount& mount = *set_up.mount;
    mount.place = rounded_place(mount.place, scale), mount.velocity = rounded_place(mount.velocity, scale);
    for (double* time : {&mount.moment, &mount.start, &mount.end}) round_time(*time);
  }
  set_up.keys = thinned(set_up.keys, std::min(scale, 1.0));
  for (CameraKey& key : set_up.keys) {
    round_time(key.time);
    key.pose.position = rounded_place(key.pose.position, scale), key.fov_y = rounded(key.fov_y, 1e2);
    Quat& rotation = key.pose.rotation;
    for (double* part : {&rotation.x, &rotation.y, &rotation.z, &rotation.w}) *part = rounded(*part, 1e5);
  }
}

void make_fair(EditedShot& shot, const Production& production) {
  make_fair(shot.set_up, production);
  for (SetUp& each : shot.runners_up) make_fair(each, production);
  shot.slow_at = meant_time(written_time(shot.slow_at), production.request.frame_rate);
  shot.motion = motion_in(shot, production.take);
}

// Each actor has an FNV-1a hash of its own. They are added up, so that the order of the actors does not matter.
std::string motion_in(const EditedShot& shot, const Take& take) {
  constexpr std::uint32_t basis = 2166136261U, prime = 16777619U;
  const int samples = static_cast<int>(std::min((shot.to - shot.from) / motion_interval, 1e3)) + 1;
  std::uint32_t sum = 0;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    std::uint32_t hash = basis;
    for (int sample = 0; sample <= samples; ++sample) {
      const std::optional<Presence> now = take.at(actor, between(shot.from, shot.to, (sample + 0.5) / (samples + 1)));
      if (!now) continue;
      const dvec3 centimetres = head_of(now->body) * (100 / take.scale(actor));
      for (const double value :
           {centimetres.x, centimetres.y, centimetres.z, now->body.head_yaw.value_or(now->body.yaw)})
        hash = (hash ^ static_cast<std::uint32_t>(std::llround(value))) * prime;
    }
    sum += hash - basis;
  }
  std::string text;
  for (int shift = 28; shift >= 0; shift -= 4) text += std::string_view("0123456789abcdef")[(sum >> shift) & 15U];
  return text;
}

void name_shots(Edit& edit) {
  std::set<std::string> taken;
  for (const EditedShot& shot : edit.shots) taken.insert(lower_case(shot.name));
  for (EditedShot& shot : edit.shots) {
    while (shot.name.empty()) {
      if (std::string name = letters(++edit.names_used); !taken.contains(lower_case(name))) shot.name = std::move(name);
    }
  }
}

}  // namespace auteur
