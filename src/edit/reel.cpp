#include "edit/reel.hpp"

#include "edit/talk.hpp"
#include "story/climax.hpp"
#include "story/conversation.hpp"
#include "story/inference.hpp"

namespace auteur {
namespace {

constexpr double lead_in = 0.7, lead_out = 0.3;  // s for which the camera should be there before an event, and stay.
constexpr float fringe_share = 0.12F;            // Of its importance, then.
// A decisive event is worth seeing come, and so is its outcome.
constexpr double build_up = 1.2;  // s before its decisive moment.
constexpr float build_up_share = 0.12F, outcome_share = 0.2F, build_up_hold = 0.15F;
constexpr float featured_weight = 3;  // A highlight has failed if its moment cannot be followed.
constexpr std::size_t most_claims = 8;
constexpr float player_claim = 0.35F;  // The claim that a player character always has.

std::optional<dvec3> last_place_of_target(const Event& event, const Take& take) {
  constexpr double just_before = 0.1, knee_level = 0.25;
  const std::optional<Presence> target = take.at(event.targets[0].index, event.end - just_before);
  return target ? std::optional(point_on(target->body, knee_level)) : std::nullopt;
}

void add_event(Instant& instant, const Event& event, double time, const Production& production) {
  const Beat beat = production.beat_of(event);
  const bool is_line = beat.scenery == Scenery::dialogue;
  const float concern = production.concern_for(event);
  float share = time >= event.start && time <= event.end                        ? 1
                : time >= event.start - lead_in && time <= event.end + lead_out ? fringe_share
                                                                                : 0;
  float decisive = 0;
  if (const auto climax = climax_of(event);
      climax && !is_line && time > climax->time - build_up && time < climax->time + Climax::outcome) {
    decisive = climax->weight * (std::ranges::count(production.featured, &event) > 0 ? featured_weight : concern);
    share = std::max(share, climax->weight * (time < climax->time ? build_up_share : outcome_share));
    // A viewer needs a moment to find everyone in a new shot, so a cut that comes just before is not much better.
    instant.hold = std::max(instant.hold, concern * (climax->is_under_way(time) ? 1 : build_up_hold));
  }
  const int subject = instant.find(event.subject.index);
  if (subject < 0) return;
  const int target =
      event.targets.empty() || event.targets[0] == event.subject ? -1 : instant.find(event.targets[0].index);
  instant.lines.remember(event, time, [&](ActorId id) { return instant.find(id.index); });
  const bool has_fallen = decisive > 0 && target < 0 && !event.targets.empty();
  if (share > 0 && !is_line)
    instant.claims.push_back({subject, target, concern * share * static_cast<float>(event.importance), decisive, &event,
                              inflection_of(beat),
                              has_fallen ? last_place_of_target(event, production.take) : std::nullopt});
}

Instant instant_at(const Production& production, double time) {
  Instant instant{actors_at(production.take, time)};
  const int player = production.player ? instant.find(*production.player) : -1;
  for (const Event* event : production.plot->during(time - Lines::memory, time + Lines::memory))
    add_event(instant, *event, time, production);
  if (player >= 0) instant.claims.push_back({player, -1, player_claim});
  std::ranges::stable_sort(instant.claims, std::greater{}, &Claim::importance);
  instant.claims.resize(std::min(instant.claims.size(), most_claims));
  if (production.replay.group_weight <= 0) return instant;
  for (const std::size_t actor : production.plot->company(time)) {
    if (const int found = instant.find(actor); found >= 0) instant.company.push_back(found);
  }
  return instant;
}

}  // namespace

int Instant::find(std::size_t actor) const {
  const auto found = std::ranges::lower_bound(actors, actor, {}, &ActorState::actor);
  return found != actors.end() && found->actor == actor ? static_cast<int>(found - actors.begin()) : -1;
}

Reel::Reel(const Production& of, FrameSpan span)
    : production(of),
      frames(span),
      steps(static_cast<int>(std::max<std::ptrdiff_t>((span.end - span.first) / of.stride(), 1))),
      interval(of.time_of(of.stride())) {
  for (int step = 0; step <= steps; ++step)
    instants.push_back(instant_at(of, std::min(time_of(step), of.take.duration())));
  follow_conversations(*this);
}

// A conversation takes its rhythm from its lines and their manner, so the pace binds it less.
std::vector<double> Reel::length_costs() const {
  constexpr double tabled_paces = 4, talk_share = 0.35;
  dvec2 sum(0);
  for (const Instant& instant : instants)
    sum += instant.talk ? dvec2(instant.talk->inflection.pace, talk_share) : dvec2(1);
  sum /= static_cast<double>(instants.size());
  const double pace = production.replay.pace * sum.x, weight = production.request.pace ? 1 : sum.y;
  std::vector<double> costs(steps_in(tabled_paces * pace) + 2);
  for (int length = 0; length < std::ssize(costs); ++length)
    costs[length] = weight * length_cost(length * interval, pace);
  return costs;
}

}  // namespace auteur
