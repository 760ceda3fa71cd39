#include "directors/live/lull.hpp"

namespace auteur {
namespace {

constexpr std::uint32_t actors_a_survey = 3;

// The most that each sign adds to a priority.
constexpr float attention_worth = 0.5F, past_worth = 0.06F, future_worth = 0.8F;
constexpr float past_lag = 2, future_lag = 2.5F;  // s
constexpr double farthest_future = 8;             // s
constexpr float target_share = 0.8F;
constexpr float near_by = 9;                               // Body heights, at which attention counts half.
constexpr float close_by = 4.5F, closeness_share = 0.55F;  // The same for being near, faced or not.
constexpr float least_concern = 0.02F;

// From 0 to 1: how squarely one faces the other, and how near they are.
float attention(const Actor& from, const Actor& to, const vec3& facing) {
  const vec3 sight(to_glm(to.body.feet) - to_glm(from.body.feet));
  const float ahead = std::max(dot(sight, facing), 0.F);
  const float range_squared = dot(sight, sight) + 3 * squared(sight.y);  // Another floor is far away.
  const float squarely = squared(squared(squared(squared(ahead) / (squared(sight.x) + squared(sight.z) + 1e-6F))));
  const auto nearness = [&](float heights) {
    return 1 / (1 + range_squared / squared(heights * static_cast<float>(from.full_height)));
  };
  return between(squarely * nearness(near_by), nearness(close_by), closeness_share);
}

// What is over says little of what comes next, and nothing unless both parties are still there.
float bearing_on_now(const Event& event, double now, bool goes_on) {
  if (event.start > now) return future_worth * std::exp(static_cast<float>(now - event.start) / future_lag);
  return goes_on ? past_worth * std::exp(static_cast<float>(std::min(event.end - now, 0.0)) / past_lag) : 0;
}

vec3 facing_of(const Actor& actor) { return direction_at(static_cast<float>(actor.recent[0].yaw)); }

}  // namespace

Beat prospect_of(const Roster& roster, ActorId id) {
  const Actor& actor = *roster.find(id);
  Beat beat;
  beat.actors.push(id);
  ActorId partner;
  float concern = least_concern;
  float story = 0;
  roster.story.each_until(roster.time + farthest_future, [&](EventId, const Event& event) {
    const bool acts = event.subject == id;
    if (!acts && std::ranges::count(event.targets, id) == 0) return;

    const ActorId other = !acts ? event.subject : event.targets.empty() ? ActorId{} : event.targets[0];
    const bool goes_on = other != id && on_stage(roster, other) != nullptr;

    const float worth =
        static_cast<float>(event.importance) * bearing_on_now(event, roster.time, goes_on) * (acts ? 1 : target_share);
    story = std::max(story, worth);
    if (goes_on && worth > concern) concern = worth, partner = other;
  });

  float most_attention = 0;
  const vec3 facing = facing_of(actor);
  for (std::uint32_t index = 0; index < roster.actors.size(); ++index) {
    const Actor& other = roster.actors[index];
    if (!other.present || &other == &actor) continue;
    const float worth = attention_worth * attention(actor, other, facing);
    most_attention = std::max(most_attention, worth);
    if (worth > concern) concern = worth, partner = {index, other.generation};
  }
  if (partner != ActorId{}) beat.actors.push(partner);
  beat.priority = story + most_attention;
  return beat;
}

std::optional<Beat> Lull::survey(const Roster& roster, bool thorough) {
  std::optional<Beat> best;
  if (on_stage(roster, best_) != nullptr) best = prospect_of(roster, best_);
  const auto count = static_cast<std::uint32_t>(roster.actors.size());
  for (std::uint32_t looked = 0; looked < count && (thorough || !best || looked < actors_a_survey); ++looked) {
    next_ = (next_ + 1) % count;
    const ActorId id{next_, roster.actors[next_].generation};
    if (id == best_ || on_stage(roster, id) == nullptr) continue;
    const Beat rival = prospect_of(roster, id);
    if (!best || rival.priority > best->priority) best = rival;
  }
  best_ = best ? best->actors[0] : ActorId{};
  return best;
}

}  // namespace auteur
