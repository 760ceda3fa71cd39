#include "files/take.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "files/error.hpp"
#include "stage/roster.hpp"

namespace auteur {
namespace {

// A gap is longer than both this many seconds and this many usual steps.
constexpr double shortest_gap = 0.25, steps_in_gap = 3;
// The usual step is the median of this many before it.
constexpr std::size_t steps_remembered = 15;
// A teleport is longer than both this many metres and this many times the step before.
constexpr double shortest_teleport = 5, teleport_ratio = 3;
// An actor that faces its travel turns once it has gone this share of its height, so that jitter does not spin it.
constexpr double turning_distance = 0.02;
// A tracker jitters by more, so a turn of over `sharp_turn` degrees waits for this larger share.
constexpr double sharp_turning_distance = 0.2, sharp_turn = 45;
// It makes that turn within this many seconds, however far apart its samples are.
constexpr double longest_turn = 0.25;
// Keeps a step that is exactly at a limit from crossing it by rounding.
constexpr double rounding = 1e-9;

/// Only earlier steps count, so that cutting a take short changes nothing before the cut.
/// The first step has none, and is compared with the second.
double usual_step_before(std::span<const Sample> samples, std::size_t index) {
  const auto step_to = [&](std::size_t i) { return samples[i].time - samples[i - 1].time; };
  if (index == 1) return step_to(std::min<std::size_t>(2, samples.size() - 1));
  std::array<double, steps_remembered> steps{};
  const std::size_t count = std::min(index - 1, steps.size());
  for (std::size_t age = 0; age < count; ++age) steps[age] = step_to(index - 1 - age);
  const std::size_t middle = (count - 1) / 2;
  std::nth_element(steps.begin(), steps.begin() + middle, steps.begin() + count);
  return steps[middle];
}

bool follows_gap(std::span<const Sample> samples, std::size_t index) {
  const double step = samples[index].time - samples[index - 1].time - rounding;
  return step > shortest_gap && step > steps_in_gap * usual_step_before(samples, index);
}

bool is_teleport(std::span<const Sample> samples, std::size_t index) {
  if (samples[index].teleport) return *samples[index].teleport;
  const auto step_to = [&](std::size_t i) {
    return i == 0 ? 0 : distance(to_glm(samples[i].body.feet), to_glm(samples[i - 1].body.feet));
  };
  const double step = step_to(index);
  return step > shortest_teleport && step > teleport_ratio * step_to(index - 1);
}

/// Each key faces the way that it came, and the first of a run the way that it is about to go.
void face_travel(std::vector<Take::Key>& keys) {
  std::optional<double> yaw;
  dvec3 last_turn{};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Presence& now = keys[i].presence;
    dvec3 reached = to_glm(now.body.feet);
    const bool opens = i == 0 || keys[i - 1].presence.run != now.run;
    if (opens) {
      last_turn = reached;
      if (i + 1 < keys.size() && keys[i + 1].presence.run == now.run) reached = to_glm(keys[i + 1].presence.body.feet);
    }
    const dvec3 travel = level_part(reached - last_turn);
    const double course = keys[i].faces_travel ? to_degrees(yaw_of(travel)) : now.body.yaw;
    const bool is_sharp =
        keys[i].faces_travel && !opens && yaw && std::abs(std::remainder(course - *yaw, 360)) > sharp_turn;
    const bool moved = length(travel) > (is_sharp ? sharp_turning_distance : turning_distance) * now.body.height;
    if (moved) last_turn = reached;
    if (moved || !keys[i].faces_travel) yaw = course;
    now.body.yaw = yaw.value_or(0);
  }
}

Body body_between(const Take::Key& from, const Take::Key& to, double time) {
  const Body &a = from.presence.body, &b = to.presence.body;
  const double elapsed = std::max(0.0, time - from.time), share = elapsed / (to.time - from.time);
  const double turned_share = to.faces_travel ? std::clamp(elapsed / longest_turn, share, 1.0) : share;
  const auto mix = [share](const auto& start, const auto& end) { return start + (end - start) * share; };
  Body body{to_plain(mix(to_glm(a.feet), to_glm(b.feet))), a.yaw + std::remainder(b.yaw - a.yaw, 360) * turned_share,
            mix(a.height, b.height), mix(a.radius, b.radius)};
  if (a.head || b.head) body.head = to_plain(mix(head_of(a), head_of(b)));
  return body;
}

}  // namespace

std::size_t Take::add(std::string name, const std::vector<Sample>& samples) {
  if (find(name)) throw InputError("the take has two actors named " + name + "; rename one");
  if (!std::ranges::is_sorted(samples, {}, &Sample::time)) {
    throw InputError("the samples of " + name + " are out of order; sort them by time");
  }
  std::vector<Key> keys;
  keys.reserve(samples.size());
  int run = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const bool after_gap = i > 0 && follows_gap(samples, i);
    if (after_gap || (i > 0 && is_teleport(samples, i))) ++run;
    keys.push_back({samples[i].time, {samples[i].body, run}, after_gap, samples[i].faces_travel});
  }
  face_travel(keys);

  if (!keys.empty()) {
    duration_ = start_ ? std::max(duration_, keys.back().time) : keys.back().time;
    start_ = std::min(keys.front().time, start_.value_or(HUGE_VAL));
  }
  names_.push_back(std::move(name));
  paths_.push_back(std::move(keys));
  return names_.size() - 1;
}

std::optional<std::size_t> Take::find(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  if (found == names_.end()) return std::nullopt;
  return found - names_.begin();
}

std::optional<Presence> Take::at(std::size_t actor, double time) const {
  const std::vector<Key>& path = keys(actor);
  const auto next = std::ranges::upper_bound(path, time + time_tolerance, {}, &Key::time);
  if (next == path.begin()) return std::nullopt;
  const Key& last = *(next - 1);
  if (time - last.time < time_tolerance) return last.presence;
  if (next == path.end() || next->after_gap) return std::nullopt;
  if (next->presence.run != last.presence.run) return last.presence;
  return Presence{body_between(last, *next, time), last.presence.run};
}

TakePlayer::TakePlayer(const Take& take) : take_(&take), lead_(std::max(std::ceil(-take.start()), 0.0)) {
  for (const std::string& name : take.actors()) cast_.push_back({stage_.add(name)});
}

void TakePlayer::tell(std::vector<Event> events, double delay) {
  events_ = std::move(events);
  for (Event& event : events_) event.start += lead_, event.end += lead_;
  told_ = 0;
  delay_ = delay;
}

void TakePlayer::foresee() {
  Roster::to_edit(stage_).script = [this](std::uint32_t actor, double time) {
    const std::optional<Presence> then = take_->at(actor, time - lead_);
    return then && then->run == cast_[actor].run ? std::optional(to_glm(then->body.feet)) : std::nullopt;
  };
}

double TakePlayer::play_to(double time) {
  const double step = time + lead_ - time_;
  if (const Status status = stage_.advance(step); !status) throw InputError(status.message);
  time_ = time + lead_;
  for (; told_ < events_.size() && events_[told_].start <= time_ + delay_ + Take::time_tolerance; ++told_) {
    if (const Status status = stage_.announce(events_[told_]); !status) throw InputError(status.message);
  }
  for (std::size_t actor = 0; actor < cast_.size(); ++actor) {
    Role& role = cast_[actor];
    const std::optional<Presence> now = take_->at(actor, time);
    Status status;
    if (!now) {
      status = stage_.withdraw(role.id);
    } else if (role.run && role.run != now->run) {
      status = stage_.teleport(role.id, now->body);
    } else {
      status = stage_.place(role.id, now->body);
    }
    if (!status) throw InputError(fmt::format("{} at {:.3f} s: {}", take_->actors()[actor], time, status.message));
    role.run = now ? std::optional(now->run) : std::nullopt;
  }
  return step;
}

}  // namespace auteur
