#include "replay/inference.hpp"

#include <map>

#include "files/moving_set.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr double interval = 0.25, shortest_event = 0.7;  // s
// In body heights, and body heights a second.
constexpr double farthest_partner = 14, talking_distance = 2.2, strolling = 0.25, running = 1.5;
constexpr double squarely = 0.9, roughly = 0.6;  // Cosines.

struct InferredAction {
  std::string_view action;
  double importance = 0;
};
constexpr InferredAction chase{"chase", 0.7}, talk{"talk", 0.5}, approach{"approach", 0.45}, face{"face", 0.35},
    run{"run", 0.15}, walk{"walk", 0.1}, nothing{};

struct MovingActor {
  std::size_t actor;
  Body body;
  dvec3 pace, facing;  // Body heights a second, and a unit vector.
};

std::vector<MovingActor> moving_actors_at(const Take& take, double time) {
  std::vector<MovingActor> everyone;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const auto now = take.at(actor, time);
    if (!now) continue;
    const auto next = take.at(actor, time + interval);
    const dvec3 travel = next && next->run == now->run ? to_glm(next->body.feet) - to_glm(now->body.feet) : dvec3(0);
    everyone.push_back({actor, now->body, level_part(travel) / (interval * now->body.height),
                        direction_at(static_cast<float>(to_radians(now->body.head_yaw.value_or(now->body.yaw))))});
  }
  return everyone;
}

InferredAction action_toward(const MovingActor& from, const MovingActor& to, double apart) {
  const dvec3 toward = unit_or(level_part(to_glm(to.body.feet) - to_glm(from.body.feet)), dvec3(0));
  const double closing = dot(from.pace, toward);
  const bool heads_there = closing > std::max(strolling, roughly * length(from.pace));
  const bool both_stand = std::max(length(from.pace), length(to.pace)) < strolling;
  if (heads_there && closing > running && dot(to.pace, toward) > running / 2) return chase;
  if (both_stand && has_face(from.body) && has_face(to.body) && apart < talking_distance &&
      dot(from.facing, toward) > roughly && dot(to.facing, -toward) > roughly)
    return talk;
  if (dot(from.facing, toward) < squarely) return nothing;
  return heads_there ? approach : face;
}

// The weightiest thing that an actor is doing, and to whom.
std::pair<InferredAction, const MovingActor*> action_of(const MovingActor& moving,
                                                        const std::vector<MovingActor>& everyone, const World& world) {
  const double speed = length(moving.pace);
  std::pair<InferredAction, const MovingActor*> best{speed > running     ? run
                                                     : speed > strolling ? walk
                                                                         : nothing,
                                                     nullptr};
  double best_worth = 0;
  for (const MovingActor& other : everyone) {
    const double apart = distance(to_glm(moving.body.feet), to_glm(other.body.feet)) / moving.body.height;
    if (&other == &moving || apart > farthest_partner) continue;
    const InferredAction inferred = action_toward(moving, other, apart);
    const double worth = inferred.importance / (1 + apart / farthest_partner);
    if (worth <= best_worth ||
        world.blocked(to_plain(head_of(moving.body)), to_plain(head_of(other.body)), blocks_view))
      continue;
    best = {inferred, &other};
    best_worth = worth;
  }
  return best;
}

bool continues(const Event& before, const Event& event) {
  return before.end >= event.start && before.targets == event.targets &&
         (!event.targets.empty() || before.action == event.action);
}

}  // namespace

std::vector<Event> infer_events(const World& world, const TakePlayer& player, const MovingSet* set) {
  std::optional<MovingSet> own = set != nullptr ? std::optional(*set) : std::nullopt;
  std::vector<Event> events;
  std::map<std::size_t, std::size_t> latest;  // Each actor's event.
  const auto first = static_cast<std::ptrdiff_t>(std::ceil(player.take().start() / interval));
  for (auto step = first; static_cast<double>(step) * interval <= player.take().duration(); ++step) {
    const double time = static_cast<double>(step) * interval;
    if (own) own->move_to(time);
    const World& level = own ? own->world() : world;
    const std::vector<MovingActor> everyone = moving_actors_at(player.take(), time);
    for (const MovingActor& moving : everyone) {
      if (moving.body.kind == BodyKind::ball) continue;  // A ball is chased, but does nothing itself.
      const auto [inferred, target] = action_of(moving, everyone, level);
      if (inferred.action.empty()) continue;
      Event event{std::string(inferred.action), player.id(moving.actor), {}, time, time + interval,
                  inferred.importance};
      if (target != nullptr) event.targets.push_back(player.id(target->actor));
      const auto [last, is_first] = latest.try_emplace(moving.actor);
      if (is_first || !continues(events[last->second], event)) {
        last->second = events.size();
        events.push_back(std::move(event));
        continue;
      }
      // Facing someone, then approaching and chasing them, is one event, named for its height.
      Event& before = events[last->second];
      before.end = event.end;
      if (event.importance > before.importance) before.action = event.action, before.importance = event.importance;
    }
  }
  std::erase_if(events, [](const Event& event) { return event.end - event.start < shortest_event; });
  return events;
}

}  // namespace auteur
