#include "story/inference.hpp"

namespace auteur {
namespace {

constexpr double shortest_event = 0.7, speed_window = 0.15;  // s
constexpr int most_neighbours = 8;
// In body heights, and body heights a second.
constexpr double farthest_partner = 14, talking_distance = 2.2, strolling = 0.25, running = 1.5;
constexpr double squarely = 0.9, roughly = 0.6;  // Cosines.

struct InferredAction {
  std::string_view action;
  double importance = 0;
};
constexpr InferredAction chase{"chase", 0.7}, talk{"talk", 0.5}, approach{"approach", 0.45}, face{"face", 0.35},
    run{"run", 0.15}, walk{"walk", 0.1}, nothing{};

// In body heights a second.
dvec3 pace_of(const ActorState& state) { return level_part(dvec3(state.velocity)) / state.body.height; }

InferredAction action_toward(const ActorState& from, const ActorState& to, double apart) {
  const dvec3 toward = unit_or(level_part(to_glm(to.body.feet) - to_glm(from.body.feet)), dvec3(0));
  const double closing = dot(pace_of(from), toward);
  const bool heads_there = closing > std::max(strolling, roughly * length(pace_of(from)));
  const bool both_stand = std::max(length(pace_of(from)), length(pace_of(to))) < strolling;
  if (heads_there && closing > running && dot(pace_of(to), toward) > running / 2) return chase;
  if (both_stand && has_face(from.body) && has_face(to.body) && apart < talking_distance &&
      dot(dvec3(from.facing), toward) > roughly && dot(dvec3(to.facing), -toward) > roughly)
    return talk;
  if (dot(dvec3(from.facing), toward) < squarely) return nothing;
  return heads_there ? approach : face;
}

// The nearest few to one of the actors, who are in order along x. The search stops once x alone is too far.
Few<std::pair<double, const ActorState*>, most_neighbours> neighbours_of(std::span<const ActorState> everyone,
                                                                         int index) {
  Few<std::pair<double, const ActorState*>, most_neighbours> nearest;
  const Body& own = everyone[index].body;
  double reach = farthest_partner * own.height;
  const auto farthest = [&] { return std::ranges::max_element(nearest); };
  for (const int way : {-1, 1}) {
    for (int i = index + way;
         i >= 0 && i < std::ssize(everyone) && std::abs(everyone[i].body.feet.x - own.feet.x) < reach; i += way) {
      const std::pair other(distance(to_glm(own.feet), to_glm(everyone[i].body.feet)), &everyone[i]);
      if (other.first >= reach) continue;
      nearest.full() ? void(*farthest() = other) : nearest.push(other);
      if (nearest.full()) reach = farthest()->first;
    }
  }
  return nearest;
}

// The weightiest thing that an actor is doing, and to whom.
Event action_of(std::span<const ActorState> everyone, int index, double time, const World& world) {
  const ActorState& own = everyone[index];
  const auto id_of = [](const ActorState& state) { return ActorId{static_cast<std::uint32_t>(state.actor), 1}; };
  const double speed = length(pace_of(own));
  InferredAction best = speed > running ? run : speed > strolling ? walk : nothing;
  std::vector<ActorId> targets;
  double best_worth = 0;
  for (const auto& [range, other] : neighbours_of(everyone, index)) {
    const InferredAction inferred = action_toward(own, *other, range / own.body.height);
    const double worth = inferred.importance / (1 + range / (own.body.height * farthest_partner));
    if (worth <= best_worth || world.blocked(to_plain(own.head), to_plain(other->head), blocks_view)) continue;
    best = inferred, best_worth = worth, targets = {id_of(*other)};
  }
  return {std::string(best.action), id_of(own), targets, time, time + inference_interval, best.importance};
}

bool continues(const Event& before, const Event& event) {
  return before.end >= event.start && before.targets == event.targets &&
         (!event.targets.empty() || before.action == event.action);
}

}  // namespace

std::vector<ActorState> actors_at(const Take& take, double time) {
  std::vector<ActorState> actors;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::optional<Presence> now = take.at(actor, time);
    if (!now) continue;
    const std::optional<Presence> next = take.at(actor, time + speed_window);
    const dvec3 travel = next && next->run == now->run ? to_glm(next->body.feet) - to_glm(now->body.feet) : dvec3(0);
    actors.emplace_back(actor, now->body, take.scale(actor), travel / speed_window, now->run);
  }
  return actors;
}

std::vector<Event> actions_at(const Take& take, double time, const World& world) {
  std::vector<ActorState> everyone = actors_at(take, time);
  std::ranges::sort(everyone, {}, [](const ActorState& state) { return std::pair(state.body.feet.x, state.actor); });
  std::vector<Event> actions;
  for (int index = 0; index < std::ssize(everyone); ++index) {
    if (everyone[index].body.kind == BodyKind::ball) continue;  // A ball is chased, but does nothing itself.
    if (Event action = action_of(everyone, index, time, world); !action.action.empty())
      actions.push_back(std::move(action));
  }
  std::ranges::sort(actions, {}, [](const Event& action) { return action.subject.index; });
  return actions;
}

void Inference::add(std::vector<Event> actions) {
  for (Event& action : actions) {
    const auto [last, is_first] = latest_.try_emplace(action.subject.index);
    if (is_first || !continues(events_[last->second], action)) {
      last->second = events_.size();
      events_.push_back(std::move(action));
      continue;
    }
    // Facing someone, then approaching and chasing them, is one event, named for its height.
    Event& before = events_[last->second];
    before.end = action.end;
    if (action.importance > before.importance) before.action = action.action, before.importance = action.importance;
  }
}

std::vector<Event> Inference::events() const {
  std::vector<Event> events = events_;
  std::erase_if(events, [](const Event& event) { return event.end - event.start < shortest_event; });
  return events;
}

}  // namespace auteur
