#include "files/take.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "files/bodies.hpp"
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
  // A vehicle may be at full speed from its first row, so its first step is compared with its second.
  const bool opens_at_speed = index == 1 && samples.size() > 2 && samples[0].body.kind == BodyKind::vehicle;
  return step > shortest_teleport && step > teleport_ratio * step_to(opens_at_speed ? 2 : index - 1);
}

/// Each key faces the way that it came, and the first of a run the way that it is about to go.
void face_travel(std::vector<Take::Key>& keys, std::span<const Sample> samples) {
  std::optional<double> yaw;
  dvec3 last_turn{};
  for (std::size_t i = 0; i < keys.size(); ++i) {
    Take::Key& now = keys[i];
    dvec3 reached = to_glm(now.feet);
    const bool opens = i == 0 || keys[i - 1].run != now.run;
    if (opens) {
      last_turn = reached;
      if (i + 1 < keys.size() && keys[i + 1].run == now.run) reached = to_glm(keys[i + 1].feet);
    }
    const dvec3 travel = level_part(reached - last_turn);
    // Over the top of a loop, it is the pitch that has turned the nose back.
    const double pitch = samples[i].body.pitch;
    const bool is_inverted = pitch != 0 && std::cos(to_radians(pitch)) < 0;
    const double course = now.faces_travel ? to_degrees(yaw_of(is_inverted ? -travel : travel)) : now.yaw;
    const bool is_sharp =
        keys[i].faces_travel && !opens && yaw && std::abs(std::remainder(course - *yaw, 360)) > sharp_turn;
    const bool moved = length(travel) > (is_sharp ? sharp_turning_distance : turning_distance) * now.height;
    if (moved) last_turn = reached;
    if (moved || !keys[i].faces_travel) yaw = course;
    now.yaw = yaw.value_or(0);
  }
}

/// The shares of the way from `a` to `b` are for everything but the facing, and for that.
Body body_between(const Body& a, const Body& b, double share, double turned_share) {
  const auto mix = [share](const auto& start, const auto& end) { return start + (end - start) * share; };
  const auto turn = [](double from, double to, double part) { return from + std::remainder(to - from, 360) * part; };
  Body body{to_plain(mix(to_glm(a.feet), to_glm(b.feet))), turn(a.yaw, b.yaw, turned_share), mix(a.height, b.height),
            mix(a.radius, b.radius)};
  body.kind = a.kind;
  if (!is_upright(a) || !is_upright(b)) {
    body.pitch = turn(a.pitch, b.pitch, share);
    body.roll = turn(a.roll, b.roll, share);
    orient(body, slerp(rotation_of(a), rotation_of(b), turned_share));
  }
  if (a.head || b.head) body.head = to_plain(mix(head_of(a), head_of(b)));
  if (a.length || b.length) body.length = mix(size_of(a).z, size_of(b).z);
  if (a.head_size || b.head_size) body.head_size = mix(head_size_of(a), head_size_of(b));
  if (a.head_yaw || b.head_yaw) body.head_yaw = turn(a.head_yaw.value_or(a.yaw), b.head_yaw.value_or(b.yaw), share);
  return body;
}

}  // namespace

std::size_t Take::add(std::string name, const std::vector<Sample>& samples, std::string team) {
  if (find(name)) throw InputError("the take has two actors named " + name + "; rename one");
  if (!std::ranges::is_sorted(samples, {}, &Sample::time)) {
    throw InputError("the samples of " + name + " are out of order; sort them by time");
  }
  std::vector<Key> keys;
  keys.reserve(samples.size());
  int run = 0;
  bool all_plain = true;
  const Body* tallest = nullptr;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const bool after_gap = i > 0 && follows_gap(samples, i);
    if (after_gap || (i > 0 && is_teleport(samples, i))) ++run;
    const Body& body = samples[i].body;
    keys.push_back(
        {samples[i].time, body.feet, body.yaw, body.height, body.radius, run, after_gap, samples[i].faces_travel});
    all_plain = all_plain && is_plain(body);
    if (tallest == nullptr || body.height > tallest->height) tallest = &body;
  }
  face_travel(keys, samples);
  std::vector<Body> bodies;
  bodies.reserve(all_plain ? 0 : keys.size());
  for (std::size_t i = 0; !all_plain && i < keys.size(); ++i) bodies.emplace_back(samples[i].body).yaw = keys[i].yaw;

  if (!keys.empty()) {
    duration_ = start_ ? std::max(duration_, keys.back().time) : keys.back().time;
    start_ = std::min(keys.front().time, start_.value_or(HUGE_VAL));
  }
  names_.push_back(std::move(name));
  paths_.push_back({std::move(keys), std::move(bodies), std::move(team),
                    tallest != nullptr ? scale_of(*tallest, tallest->height) : 1});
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
  const auto index = static_cast<std::size_t>(next - path.begin()) - 1;
  if (time - last.time < time_tolerance) return Presence{body(actor, index), last.run};
  if (next == path.end() || next->after_gap) return std::nullopt;
  if (next->run != last.run) return Presence{body(actor, index), last.run};
  const double elapsed = time - last.time, share = elapsed / (next->time - last.time);
  const double turned_share = next->faces_travel ? std::clamp(elapsed / longest_turn, share, 1.0) : share;
  return Presence{body_between(body(actor, index), body(actor, index + 1), share, turned_share), last.run};
}

Body Take::body(std::size_t actor, std::size_t key) const {
  const Path& path = paths_.at(actor);
  const Key& at = path.keys.at(key);
  return path.bodies.empty() ? Body{at.feet, at.yaw, at.height, at.radius} : path.bodies[key];
}

TakePlayer::TakePlayer(const Take& take) : take_(&take), lead_(std::max(std::ceil(-take.start()), 0.0)) {
  for (const std::string& name : take.actors()) cast_.push_back({stage_.add(name)});
}

void TakePlayer::tell(std::vector<Event> events, double delay) {
  events_ = std::move(events);
  for (Event& event : events_) event.start += lead_, event.end += lead_;
  told_ = 0;
  anchored_.clear();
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
    if (!events_[told_].anchor.empty()) anchored_.push_back(told_);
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
  set_anchors(time);
  return step;
}

// A skeleton has dozens of joints, so only those that are asked for are worked out.
void TakePlayer::set_anchors(double time) {
  std::erase_if(anchored_, [&](std::size_t index) { return events_[index].end < time_; });
  for (const std::size_t index : anchored_) {
    const Event& event = events_[index];
    const auto set = [&](ActorId actor) {
      const std::optional<Vec3> place = take_->anchor(actor.index, event.anchor, time);
      if (place && stage_.body(actor)) stage_.set_anchor(actor, event.anchor, *place);
    };
    set(event.subject);
    std::ranges::for_each(event.targets, set);
  }
}

}  // namespace auteur
