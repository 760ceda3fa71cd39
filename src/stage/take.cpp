#include "auteur/take.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "geometry/refusal.hpp"
#include "stage/roster.hpp"
#include "stage/sampled_body.hpp"
#include "stage/take_contents.hpp"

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

constexpr Status is_recording{Status::Code::failed,
                              "a take that is recording cannot be added to; use an excerpt of it"};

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

/// Returns the actor with only the keys that are needed to place it from `from` to `to`.
TakenActor clipped(const TakenActor& actor, double from, double to) {
  const std::vector<Take::Key>& keys = actor.keys;
  auto first = std::ranges::lower_bound(keys, from, {}, &Take::Key::time) - keys.begin();
  auto end = std::ranges::upper_bound(keys, to, {}, &Take::Key::time) - keys.begin();
  // A sample beyond a gap places the actor at no time of the span, unless it is within the tolerance.
  const auto joins = [&](std::ptrdiff_t key) { return key < std::ssize(keys) && !keys[key].after_gap; };
  if (first > 0 && (joins(first) || from - keys[first - 1].time < Take::time_tolerance)) --first;
  if (end < std::ssize(keys) && ((end > 0 && joins(end)) || keys[end].time - to <= Take::time_tolerance)) ++end;
  TakenActor part{actor.id, actor.kind, actor.scale, actor.team, {keys.begin() + first, keys.begin() + end}};
  if (!actor.bodies.empty()) part.bodies.assign(actor.bodies.begin() + first, actor.bodies.begin() + end);
  part.anchors = actor.anchors;
  return part;
}

void cover(TakeContents& contents, double from, double to) {
  contents.end = contents.start ? std::max(contents.end, to) : to;
  contents.start = std::min(from, contents.start.value_or(from));
}

}  // namespace

Take::Take() : contents_(std::make_unique<TakeContents>()) {}
Take::Take(const Take& other)
    : user_data(other.user_data), contents_(std::make_unique<TakeContents>(*other.contents_)) {}
Take::Take(Take&&) noexcept = default;
Take& Take::operator=(const Take& other) { return *this = Take(other); }
Take& Take::operator=(Take&&) noexcept = default;
Take::~Take() = default;

Status Take::begin_recording(const TakeLimits& limits) {
  if (const Status status = TakeRecorder::check(limits); !status) return status;
  contents_ = std::make_unique<TakeContents>();
  contents_->recorder.emplace(limits, *contents_);
  return {};
}

Status Take::record(const Stage& stage) {
  if (!contents_->recorder) return {Status::Code::failed, "the take is not recording; begin recording first"};
  return contents_->recorder->record(Roster::of(stage), *contents_);
}

Status Take::add(std::string name, const std::vector<Sample>& samples, std::string team) {
  if (contents_->recorder) return is_recording;
  if (find(name)) return bad_value("the take already has an actor of this name");
  const auto is_disordered = [](const Sample& a, const Sample& b) { return !(a.time <= b.time); };
  if (std::ranges::adjacent_find(samples, is_disordered) != samples.end() ||
      (!samples.empty() && !std::isfinite(samples.back().time - samples.front().time))) {
    return bad_value("an actor's samples must have finite times, in order");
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

  if (!keys.empty()) cover(*contents_, keys.front().time, keys.back().time);
  contents_->actors.push_back({{static_cast<std::uint32_t>(actors().size()), 1},
                               samples.empty() ? BodyKind::person : samples[0].body.kind,
                               tallest != nullptr ? scale_of(*tallest, tallest->height) : 1,
                               std::move(team),
                               std::move(keys),
                               std::move(bodies)});
  contents_->names.push_back(std::move(name));
  return {};
}

Status Take::set_events(std::vector<Event> events, std::vector<std::string> beats) {
  if (contents_->recorder) return is_recording;
  if (!beats.empty() && beats.size() != events.size()) return bad_value("give a beat for each event, or none at all");
  const auto is_stranger = [&](ActorId actor) { return actor.generation != 1 || actor.index >= actors().size(); };
  for (const Event& event : events) {
    if (is_stranger(event.subject) || std::ranges::any_of(event.targets, is_stranger))
      return stale_id("an event names an actor that the take does not have");
    if (const Status status = check(event); !status) return status;
  }
  if (!std::ranges::is_sorted(events, {}, &Event::start)) return bad_value("the events must be in order of start");
  contents_->events = std::move(events);
  contents_->beats = std::move(beats);
  return {};
}

Take Take::excerpt(double from, double to) const {
  Take part;
  part.user_data = user_data;
  TakeContents& kept = *part.contents_;
  kept.names = contents_->names;
  kept.axes = contents_->axes;
  kept.bridge = contents_->bridge;
  from = std::fmin(std::fmax(from, start()), duration());
  to = std::fmax(std::fmin(to, duration()), from);
  cover(kept, from, to);
  for (std::size_t actor = 0; actor < actors().size(); ++actor) {
    TakenActor& copy = kept.actors.emplace_back(clipped(contents_->actors[actor], from, to));
    if (contents_->recorder) contents_->recorder->unpack(actor, from, to, copy);
    if (!copy.keys.empty()) cover(kept, copy.keys.front().time, copy.keys.back().time);
  }
  for (std::size_t i = 0; i < events().size() && events()[i].start <= to + time_tolerance; ++i) {
    if (events()[i].end < from - time_tolerance) continue;
    kept.events.push_back(events()[i]);
    if (!beats().empty()) kept.beats.push_back(beats()[i]);
  }
  return part;
}

const std::vector<std::string>& Take::actors() const { return contents_->names; }

std::optional<std::size_t> Take::find(std::string_view name) const {
  const auto found = std::ranges::find(actors(), name);
  if (found == actors().end()) return std::nullopt;
  return found - actors().begin();
}

std::optional<std::size_t> Take::find(ActorId actor) const {
  const auto found = std::ranges::find(contents_->actors, actor, &TakenActor::id);
  if (found == contents_->actors.end()) return std::nullopt;
  return found - contents_->actors.begin();
}

double Take::start() const { return contents_->start.value_or(0); }

double Take::duration() const { return contents_->end; }

std::optional<Presence> Take::at(std::size_t actor, double time) const {
  if (contents_->recorder) return contents_->recorder->at(actor, time);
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

BodyKind Take::kind(std::size_t actor) const { return contents_->actors[actor].kind; }

const std::string& Take::team(std::size_t actor) const { return contents_->actors[actor].team; }

double Take::scale(std::size_t actor) const { return contents_->actors[actor].scale; }

const std::vector<Event>& Take::events() const { return contents_->events; }

const std::vector<std::string>& Take::beats() const { return contents_->beats; }

std::size_t Take::bytes() const {
  const TakeContents& all = *contents_;
  return sizeof all + bytes_in(all.names) + bytes_in(all.actors) + bytes_in(all.events) + bytes_in(all.beats) +
         (all.recorder ? all.recorder->bytes() : 0);
}

void Take::set_anchors(std::size_t actor, Anchors anchors) { contents_->actors[actor].anchors = std::move(anchors); }

std::optional<Vec3> Take::anchor(std::size_t actor, std::string_view name, double time) const {
  const Anchors& anchors = contents_->actors[actor].anchors;
  return anchors ? anchors(name, time) : std::nullopt;
}

const std::vector<Take::Key>& Take::keys(std::size_t actor) const { return contents_->actors[actor].keys; }

Body Take::body(std::size_t actor, std::size_t key) const {
  const TakenActor& taken = contents_->actors[actor];
  const Key& at = taken.keys[key];
  return taken.bodies.empty() ? Body{at.feet, at.yaw, at.height, at.radius} : taken.bodies[key];
}

}  // namespace auteur
