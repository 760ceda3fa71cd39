#include "directors/live/surroundings.hpp"

#include <bitset>

namespace auteur {

Surroundings::Surroundings(const Roster& roster, const Company& shown, const Company& wanted) {
  const auto knows = [&](ActorId id) { return index_in(actors, id.index) >= 0; };
  const auto add = [&](ActorId id) {
    if (on_stage(roster, id) == nullptr) return -1;
    if (!knows(id)) actors.push({id.index, roster.find(id)->body, roster.find(id)->scale});
    return index_in(actors, id.index);
  };
  for (const Company& company : {wanted, shown}) {
    for (const ActorId party : std::span(company).first(std::min(company.size(), 2))) {
      if (add(party) < 0) continue;
      for (const ActorId other : neighbours_of(roster, party)) add(other);
    }
  }
  const auto may_give_line = [&](const Timetable::Entry& entry) {
    return entry.targets > 0 && roster.time <= entry.end + Lines::memory &&
           entry.may_involve([&](std::uint32_t index) { return knows({index}); });
  };
  roster.story.each_until(roster.time + Lines::memory, may_give_line, [&](EventId, const Event& event) {
    if (on_stage(roster, event.subject) == nullptr) return;
    const Company company = company_of(event, roster);
    if (company.size() > 1 && (knows(company[0]) || knows(company[1]))) lines.remember(event, roster.time, add);
  });
}

void Surroundings::expect_fights(const Picture& before, const Picture& after, const World& world) {
  constexpr int crowd = 9;        // Among so many actors, every cut crosses somebody's line.
  constexpr double at_hand = 11;  // Body heights within which two may soon meet, even with a wall between them.
  if (actors.size() >= crowd) return;
  const auto is_open = [&](const dvec3& from, int to) {
    return !world.blocked(to_plain(from), to_plain(actors[to].head), blocks_view);
  };
  std::array<std::bitset<2>, crowd> seen;  // Whether each is seen before the cut, and after it.
  for (int one = 0; one < actors.size(); ++one) {
    seen[one][0] = before.holds(one) && is_open(before.projection.eye, one);
    seen[one][1] = after.holds(one) && is_open(after.projection.eye, one);
    for (int other = 0; other < one; ++other) {
      const bool near = distance(actors[one].head, actors[other].head) < at_hand * actors[one].body.height;
      if ((seen[one] | seen[other]).all() && (near || is_open(actors[one].head, other))) lines.add(other, one);
    }
  }
}

bool Surroundings::shows(const Picture& picture, ActorId id) const {
  const int index = index_in(actors, id.index);
  return index >= 0 && picture.shows(index);
}

bool Surroundings::shows_both(const Picture& picture, const Company& company) const {
  return company.size() > 1 && shows(picture, company[0]) && shows(picture, company[1]);
}

}  // namespace auteur
