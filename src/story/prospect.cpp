// Who is about to matter, for when nothing is happening.
#include "geometry/ranking.hpp"
#include "story/analyser.hpp"

namespace auteur {
namespace {

constexpr std::uint32_t actors_a_survey =
    4;  // Each is weighed against all the others, so a crowd is surveyed in turns.
constexpr std::string_view lull_word = "wait";

// The most that each sign adds to a priority. Attention alone must never outrank an event of the default importance.
constexpr float attention_worth = 0.5F, past_worth = 0.06F, future_worth = 0.8F;
constexpr float past_lag = 2, future_lag = 2.5F;  // s
constexpr double farthest_future = 8;             // s
constexpr float target_share = 0.8F;
constexpr float near_by = 12;                             // Body heights, at which attention counts half.
constexpr float close_by = 4.5F, closeness_share = 0.5F;  // The same for being near, faced or not.
constexpr float keenness = 1.5F;                          // How soon those signs add up to full attention.
constexpr float hidden_share = 0.3F;                      // Of the attention to one who is behind a wall.
constexpr float least_concern = 0.02F;

// From 0 to 1: how squarely one faces the other, and how near they are.
float attention(const Actor& from, const Actor& to) {
  const vec3 sight(to_glm(to.body.feet) - to_glm(from.body.feet));
  const float ahead = std::max(dot(sight, direction_at(static_cast<float>(from.recent[0].yaw))), 0.F);
  const float range_squared = dot(sight, sight) + 3 * squared(sight.y);  // Another floor is far away.
  const float squarely = squared(squared(squared(squared(ahead) / (squared(sight.x) + squared(sight.z) + 1e-6F))));
  const auto nearness = [&](float heights) {
    return 1 / (1 + range_squared / squared(heights * static_cast<float>(from.full_height)));
  };
  return std::tanh(keenness * between(squarely * nearness(near_by), nearness(close_by), closeness_share));
}

// What is over says little of what comes next, and nothing unless both parties are still there.
float bearing_on_now(const Event& event, double now, bool goes_on) {
  if (event.start > now) return future_worth * std::exp(static_cast<float>(now - event.start) / future_lag);
  return goes_on ? past_worth * std::exp(static_cast<float>(std::min(event.end - now, 0.0)) / past_lag) : 0;
}

}  // namespace

Few<ActorId, 4> neighbours_of(const Roster& roster, ActorId id) {
  const dvec3 feet = to_glm(roster.actors[id.index].body.feet);
  const auto range_squared = [&](ActorId other) {
    const dvec3 way = roster.spots[other.index].feet - feet;
    return dot(way, way);
  };
  Few<ActorId, 4> nearest;
  double to_beat = std::numeric_limits<double>::infinity();
  for (std::uint32_t index = 0; index < roster.spots.size(); ++index) {
    if (range_squared({index}) >= to_beat || index == id.index) continue;
    insert_ranked(nearest, ActorId{index, roster.actors[index].generation}, range_squared);
    if (nearest.full()) to_beat = range_squared(nearest[nearest.size() - 1]);
  }
  return nearest;
}

Beat Analyser::prospect_of(const Roster& roster, const World& world, ActorId id) const {
  const Actor& actor = *roster.find(id);
  Beat beat;
  beat.actors.push(id);
  ActorId partner;
  float concern = least_concern;
  float story = 0;
  const auto may_involve_it = [&](const Timetable::Entry& entry) {
    return entry.may_involve([&](std::uint32_t index) { return index == id.index; });
  };
  roster.story.each_until(roster.time + farthest_future, may_involve_it, [&](EventId, const Event& event) {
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
  for (const ActorId neighbour : neighbours_of(roster, id)) {
    const Actor& other = *roster.find(neighbour);
    float worth = attention_worth * attention(actor, other);
    if (worth <= std::max(most_attention, least_concern)) continue;
    if (world.blocked(to_plain(head_of(actor.body)), to_plain(head_of(other.body)), blocks_view)) worth *= hidden_share;
    most_attention = std::max(most_attention, worth);
    if (worth > concern) concern = worth, partner = neighbour;
  }
  if (partner != ActorId{}) beat.actors.push(partner);
  beat.priority = story + most_attention;
  characterise(beat, lull_word, {}, actions);
  return beat;
}

std::optional<Beat> Analyser::best_prospect(const Roster& roster, const World& world, std::uint32_t& cursor) const {
  std::optional<Beat> best;
  const auto count = static_cast<std::uint32_t>(roster.actors.size());
  for (std::uint32_t looked = 0, weighed = 0; looked < count && weighed < actors_a_survey; ++looked) {
    cursor = (cursor + 1) % count;
    const ActorId id{cursor, roster.actors[cursor].generation};
    if (on_stage(roster, id) == nullptr) continue;
    const Beat rival = prospect_of(roster, world, id);
    if (!best || rival.priority > best->priority) best = rival;
    ++weighed;
  }
  return best;
}

}  // namespace auteur
