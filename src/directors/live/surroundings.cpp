#include "directors/live/surroundings.hpp"

namespace auteur {

Surroundings::Surroundings(const Roster& roster, const Company& shown, const Company& wanted) {
  constexpr double line_memory = 1.2;  // s before and after an event for which its line holds.
  const auto knows = [&](ActorId id) { return std::ranges::count(actors, id.index, &ActorState::actor) > 0; };
  const auto add = [&](ActorId id) {
    if (!knows(id)) actors.push({id.index, roster.find(id)->body, roster.find(id)->scale});
    return static_cast<int>(std::ranges::find(actors, id.index, &ActorState::actor) - actors.begin());
  };
  const auto join = [&](auto& list, ActorId first, ActorId second) {
    const Parties line = std::minmax({add(first), add(second)});
    if (line.second < actors.size() && std::ranges::count(list, line) == 0) list.push(line);
  };
  for (const Company& company : {wanted, shown}) {
    for (const ActorId party : std::span(company).first(std::min(company.size(), 2))) {
      if (on_stage(roster, party) == nullptr) continue;
      add(party);
      for (const ActorId other : neighbours_of(roster, party)) join(neighbours, party, other);
    }
  }
  roster.story.each_until(roster.time + line_memory, [&](EventId, const Event& event) {
    if (event.end + line_memory < roster.time || on_stage(roster, event.subject) == nullptr) return;
    const Company company = company_of(event, roster);
    if (company.size() > 1 && (knows(company[0]) || knows(company[1]))) join(lines, company[0], company[1]);
  });
}

void Surroundings::expect_fights(const Picture& before, const Picture& after, const World& world) {
  constexpr int crowd = 9;        // Among so many actors, every cut crosses somebody's line.
  constexpr double at_hand = 11;  // Body heights within which two may soon meet, even with a wall between them.
  if (actors.size() >= crowd) return;
  const auto is_open = [&](const dvec3& from, int to) {
    return !world.blocked(to_plain(from), to_plain(actors[to].head), blocks_view);
  };
  for (const Parties& pair : neighbours) {
    const auto has_one = [&](const Picture& picture) {
      return std::ranges::any_of(std::array{pair.first, pair.second}, [&](int index) {
        return picture.holds(index) && is_open(picture.projection.eye, index);
      });
    };
    const ActorState& first = actors[pair.first];
    const bool near = distance(first.head, actors[pair.second].head) < at_hand * first.body.height;
    if (has_one(before) && has_one(after) && (near || is_open(first.head, pair.second))) lines.push(pair);
  }
}

bool Surroundings::shows(const Picture& picture, ActorId id) const {
  const ActorState* found = std::ranges::find(actors, id.index, &ActorState::actor);
  return found != actors.end() && picture.shows(static_cast<int>(found - actors.begin()));
}

bool Surroundings::shows_both(const Picture& picture, const Company& company) const {
  return company.size() > 1 && shows(picture, company[0]) && shows(picture, company[1]);
}

}  // namespace auteur
