#include "story/conversation.hpp"

#include "geometry/random.hpp"

namespace auteur {
namespace {

constexpr double widest_glance = to_radians(32.0);
constexpr double lead = 0.4, trail = 0.5;  // s
constexpr double worth_a_reaction = 2.4;   // s: the shortest line that may end on its listener.
constexpr double beat_after = 0.7;         // s for which a speaker is watched after the last word.
constexpr double aside = 1.7;              // s for which a long speech turns to its listener.

constexpr double interval = 0.2;  // s between two looks at a walk.

std::optional<ActorState> state_at(const Take& take, std::size_t actor, double time) {
  const std::optional<Presence> now = take.at(actor, time), next = take.at(actor, time + interval);
  if (!now || !next || now->run != next->run) return std::nullopt;
  return ActorState(actor, now->body, take.scale(actor), (to_glm(next->body.feet) - to_glm(now->body.feet)) / interval);
}

bool is_walking(const Take& take, std::size_t actor, double time) {
  const std::optional<ActorState> state = state_at(take, actor, time);
  return state && !is_settled(*state);
}

// The distance to the nearest of the others who stay put, in metres for a person.
double gap_at(const Take& take, const std::set<std::size_t>& talkers, std::size_t actor, double time) {
  double gap = HUGE_VAL;
  for (const std::size_t other : talkers) {
    if (const auto state = state_at(take, other, time); state && is_settled(*state))
      gap = std::min(gap, distance(state->head, head_of(take.at(actor, time).value().body)) / state->scale);
  }
  return gap;
}

}  // namespace

int looked_at(std::span<const ActorState> actors, int index) {
  int best = -1;
  double least = widest_glance;
  for (int other = 0; other < std::ssize(actors); ++other) {
    if (other == index || !are_together(actors[index], actors[other])) continue;
    const double off =
        std::abs(wrap_angle(yaw_of(actors[other].head - actors[index].head) - yaw_of(dvec3(actors[index].facing))));
    if (off < least) best = other, least = off;
  }
  return best;
}

Group group_round(std::span<const ActorState> actors, std::span<const Talker> talkers, int one, int other) {
  constexpr double at_hand = 2.2;  // m
  Group group;
  for (const Talker& talker : talkers) {
    const ActorState& state = actors[talker.index];
    const auto is_with = [&](int party) {
      return party >= 0 && is_settled(actors[party]) &&
             distance(actors[party].head, state.head) < (talker.has_a_part ? earshot : at_hand) * state.scale;
    };
    if (has_face(state.body) && is_settled(state) && (is_with(one) || is_with(other))) group.push(talker.index);
  }
  return group;
}

std::vector<Event> comings_and_goings(const Take& take, const std::set<std::size_t>& talkers, double from, double to) {
  constexpr double least_change = 1, shown = 2.6;  // m nearer or further, and s.
  constexpr double entrance = 0.65, exit = 0.45;   // Importances.
  std::vector<Event> events;
  for (const std::size_t actor : talkers) {
    const auto time_of = [from](int look) { return from + look * interval; };
    for (int look = 0; time_of(look) < to; ++look) {
      const double start = time_of(look);
      if (!is_walking(take, actor, start)) continue;
      while (is_walking(take, actor, time_of(look + 1))) ++look;
      const double end = time_of(look);
      const double before = gap_at(take, talkers, actor, start), after = gap_at(take, talkers, actor, end);
      const ActorId id{static_cast<std::uint32_t>(actor), 1};
      if (std::min(before, after) > earshot) continue;
      if (after < before - least_change)
        events.push_back({"enter", id, {}, std::max(start, end - shown), end, entrance});
      if (after > before + least_change) events.push_back({"leave", id, {}, start, std::min(end, start + shown), exit});
    }
  }
  std::ranges::stable_sort(events, {}, &Event::start);
  return events;
}

LineTiming::LineTiming(const Event& line, std::uint64_t seed)
    : start_(line.start), cue_(line.start), reaction_(line.end + beat_after) {
  Random random(seed, static_cast<std::uint64_t>(std::llround(std::clamp(line.start, -1e9, 1e9) * 100)));
  const double length = line.end - line.start, chance = random.uniform();
  period_ = random.between(6, 11);
  cue_ += chance < 0.3 ? -lead : chance > 0.65 && length > worth_a_reaction ? trail : 0;
  if (length > worth_a_reaction && random.uniform() < 0.6)
    reaction_ = line.end - std::min(length * random.between(0.2F, 0.35F), aside);
}

bool LineTiming::favours_listener(double time) const {
  const double into = std::fmod(time - start_, period_), back_at = time - into + period_;
  return time >= reaction_ || (into > period_ - aside && back_at + aside < reaction_);
}

}  // namespace auteur
