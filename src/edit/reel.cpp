#include "edit/reel.hpp"

#include "story/climax.hpp"
#include "story/inference.hpp"

namespace auteur {
namespace {

constexpr double lead_in = 0.7, lead_out = 0.3;  // s for which the camera should be there before an event, and stay.
constexpr float fringe_share = 0.12F;            // Of its importance, then.
// A decisive event is worth seeing come, and so is its outcome.
constexpr double build_up = 1.2;  // s before its decisive moment.
constexpr float build_up_share = 0.15F, outcome_share = 0.2F;
constexpr double line_memory = 1.2;  // s before and after an event for which its line holds.
constexpr std::size_t most_claims = 8;
// With a player character: the claim that it always has, and the share that events without it keep.
constexpr float player_claim = 0.35F, elsewhere_share = 0.25F;

void add_event(Instant& instant, const Event& event, double time, std::optional<std::size_t> player) {
  const float concern = player && !involves(event, *player) ? elsewhere_share : 1;
  float share = time >= event.start && time <= event.end                        ? 1
                : time >= event.start - lead_in && time <= event.end + lead_out ? fringe_share
                                                                                : 0;
  float decisive = 0;
  if (const auto climax = climax_of(event);
      climax && time > climax->time - build_up && time < climax->time + Climax::outcome) {
    decisive = concern * climax->weight;
    share = std::max(share, climax->weight * (time < climax->time ? build_up_share : outcome_share));
    if (climax->is_under_way(time)) instant.hold = std::max(instant.hold, decisive);
  }
  const int subject = instant.find(event.subject.index);
  if (subject < 0) return;
  const int target =
      event.targets.empty() || event.targets[0] == event.subject ? -1 : instant.find(event.targets[0].index);
  const Parties line = std::minmax(subject, target);
  if (target >= 0 && instant.lines.size() < Edge::most_lines && std::ranges::count(instant.lines, line) == 0)
    instant.lines.push_back(line);
  if (share > 0)
    instant.claims.push_back(
        {subject, target, concern * share * static_cast<float>(event.importance), decisive, &event});
}

Instant instant_at(const Production& production, double time) {
  Instant instant{actors_at(production.take, time)};
  const int player = production.player ? instant.find(*production.player) : -1;
  for (const Event* event : production.plot->during(time - line_memory, time + line_memory))
    add_event(instant, *event, time, production.player);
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
}

}  // namespace auteur
