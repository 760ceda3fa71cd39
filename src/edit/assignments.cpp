#include "edit/assignments.hpp"

namespace auteur {
namespace {

constexpr std::array spans_in_paces{0.55, 1.1, 2.4};
constexpr double overlap = 2.2;  // Spans of one length that cover each moment.
constexpr std::size_t actors_a_span = 4;
constexpr double presence_worth = 0.01;  // Beside that of an event of importance 1.

void assign(const Reel& reel, int first, int end, std::vector<Assignment>& assignments) {
  std::map<std::pair<std::size_t, int>, double> worths;
  for (const Instant& instant : std::span(reel.instants).subspan(first, end - first)) {
    const auto credit = [&](int index, double worth) {
      worths[{instant.actors[index].actor, instant.actors[index].run}] += worth;
    };
    // Merely to be present is worth a camera, but not during a conversation that one has no part in.
    for (int index = 0; !instant.talk && index < std::min<int>(std::ssize(instant.actors), actors_a_span); ++index)
      credit(index, presence_worth);
    if (instant.talk) credit(instant.talk->on, instant.talk->importance);
    if (instant.talk && instant.talk->toward >= 0) credit(instant.talk->toward, presence_worth);
    for (const Claim& claim : instant.claims) {
      credit(claim.subject, claim.importance * (1 + claim.climax));
      if (claim.target >= 0) credit(claim.target, claim.importance * claim.climax);
    }
  }
  std::vector<Assignment> rivals;
  rivals.reserve(worths.size());
  for (const auto& [run, worth] : worths) rivals.push_back({run.first, run.second, first, end, worth / (end - first)});
  std::ranges::stable_sort(rivals, std::greater{}, &Assignment::urgency);
  // Every span needs a camera before any needs a second one.
  if (!rivals.empty()) rivals[0].urgency += 1;
  assignments.insert(assignments.end(), rivals.begin(),
                     rivals.begin() + std::min<int>(std::ssize(rivals), actors_a_span));
}

}  // namespace

std::vector<Assignment> assignments_for(const Reel& reel) {
  std::vector<Assignment> assignments;
  for (const double paces : spans_in_paces) {
    const int length = std::max(reel.steps_in(paces * reel.production.replay.pace), 2);
    const int stride = std::max(static_cast<int>(length / overlap), 1);
    for (int start = -stride; start + stride < reel.steps; start += stride) {
      const int first = std::max(start, 0), end = std::min(start + length, reel.steps);
      // A conversation has coverage of its own, so it needs these cameras only in case there is no room for that.
      if (paces == spans_in_paces.back() ||
          !std::all_of(&reel.instants[first], &reel.instants[end], std::mem_fn(&Instant::is_covered)))
        assign(reel, first, end, assignments);
    }
  }
  std::ranges::stable_sort(assignments, std::greater{}, &Assignment::urgency);
  return assignments;
}

}  // namespace auteur
