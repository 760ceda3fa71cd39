#include "replay/reel.hpp"

#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr double lead_in = 0.7, lead_out = 0.3;  // s for which the camera should be there before an event, and stay.
constexpr float fringe_share = 0.12F;            // Of its importance, then.
constexpr double line_memory = 1.05;             // s before and after an event for which its line holds.
constexpr std::size_t most_lines = 32;
// With a player character: the claim that it always has, and the share that events without it keep.
constexpr float player_claim = 0.35F, elsewhere_share = 0.25F;
constexpr double speed_window = 0.1;  // s

// Obstacles that change shape are built again for each step, up to this many triangles in a reel.
constexpr std::size_t most_rebuilt = 4'000'000;

std::vector<SampledActor> sampled_actors_at(const Take& take, double time) {
  std::vector<SampledActor> actors;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const auto now = take.at(actor, time);
    if (!now) continue;
    const auto next = take.at(actor, time + speed_window);
    const dvec3 travel = next && next->run == now->run ? to_glm(next->body.feet) - to_glm(now->body.feet) : dvec3(0);
    actors.push_back({actor, now->run, now->body, head_of(now->body),
                      direction_at(static_cast<float>(to_radians(now->body.head_yaw.value_or(now->body.yaw)))),
                      vec3(travel / speed_window), take.scale(actor)});
  }
  return actors;
}

void add_line(Instant& instant, int subject, int target) {
  const std::pair<int, int> line = std::minmax(subject, target);
  if (instant.lines.size() < most_lines && std::ranges::count(instant.lines, line) == 0) instant.lines.push_back(line);
}

// `player` is the index of the player character, or -1.
void add_event(Instant& instant, const Event& event, double time, int player) {
  const int subject = instant.find(event.subject.index);
  if (subject < 0) return;
  const int target =
      event.targets.empty() || event.targets[0] == event.subject ? -1 : instant.find(event.targets[0].index);
  if (target >= 0) add_line(instant, subject, target);
  if (time < event.start - lead_in || time > event.end + lead_out) return;
  const bool elsewhere = player >= 0 && subject != player &&
                         std::ranges::count(event.targets, instant.actors[player].actor, &ActorId::index) == 0;
  const float share = (time < event.start || time > event.end ? fringe_share : 1) * (elsewhere ? elsewhere_share : 1);
  instant.claims.push_back({subject, target, share * static_cast<float>(event.importance)});
}

}  // namespace

int Instant::find(std::size_t actor) const {
  const auto found = std::ranges::lower_bound(actors, actor, {}, &SampledActor::actor);
  return found != actors.end() && found->actor == actor ? static_cast<int>(found - actors.begin()) : -1;
}

Instant instant_at(const Production& production, double time) {
  Instant instant{sampled_actors_at(production.take, time)};
  const int player = production.player ? instant.find(*production.player) : -1;
  for (const Event* event : production.plot.during(time - line_memory, time + line_memory)) {
    add_event(instant, *event, time, player);
  }
  if (player >= 0) instant.claims.push_back({player, -1, player_claim});
  for (const auto& [actor, importance] : production.plot.importances(ImportanceOf::action, time)) {
    if (const int found = instant.find(actor); found >= 0)
      instant.actors[found].importance = static_cast<float>(importance);
  }
  if (production.replay.group_weight <= 0) return instant;
  for (const std::size_t actor : production.plot.company(time)) {
    if (const int found = instant.find(actor); found >= 0) instant.company.push_back(found);
  }
  return instant;
}

Reel::Reel(const Production& of, FrameSpan span)
    : production(of),
      frames(span),
      stride(stride_at(of.fps)),
      steps(static_cast<int>(std::max<std::ptrdiff_t>((span.end - span.first) / stride, 1))),
      interval(static_cast<double>(stride) / of.fps) {
  for (int step = 0; step < steps; ++step) {
    instants.push_back(instant_at(of, time_of(step)));
    eves.push_back({sampled_actors_at(of.take, time_of(step) - 1 / of.fps)});
  }
  if (of.set == nullptr || !of.set->moves()) return;
  MovingSet set = *of.set;
  sets.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    set.move_to(time_of(step), set.triangles_built() - of.set->triangles_built() <= most_rebuilt * step / steps);
    sets.push_back(set);
  }
}

std::pair<int, int> Reel::steps_of(const Pin& pin) const {
  const int first = step_at(pin.start);
  const bool begins_here = pin.start >= time_of(0) && first < steps;
  return {first, std::max(step_at(pin.end), begins_here ? first + 1 : first)};
}

int Reel::step_at(double time) const {
  return static_cast<int>(std::clamp<double>(std::round((time - time_of(0)) / interval), 0, steps));
}

}  // namespace auteur
