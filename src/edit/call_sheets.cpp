#include "edit/call_sheets.hpp"

#include <numeric>

namespace auteur {
namespace {

constexpr double early = 0.8;        // s by which a camera takes up a configuration before it begins.
constexpr double shortest_call = 1;  // s. A configuration that is briefer is not worth a move.
constexpr double attention = 3;      // s before and after its event for which an actor is the player character.
// Each player character has cameras of its own, and each camera has to watch every actor. So without this limit on how
// many there are at once, the work would grow with the square of a crowd.
constexpr int most_players = 4;

// The ids that a TakePlayer gives.
ActorId id_of(std::size_t actor) { return {static_cast<std::uint32_t>(actor), 1}; }

std::vector<std::size_t> players_of(std::string_view role, const Billing& billing, std::size_t player) {
  if (role == "PC") return {player};
  const std::vector<std::size_t>& rank = role[0] == 'P' ? billing.primaries : billing.secondaries;
  return role[1] == '+' ? rank : std::vector{rank.at(role[1] - '0')};
}

Call call_at(const Reel& reel, const Behaviour& behaviour, std::size_t player, int step) {
  const Production& production = reel.production;
  Importances importances = production.plot->importances(behaviour.importance, reel.time_of(step) + early, player);
  std::erase_if(importances, [&](const auto& entry) { return reel.instants[step].find(entry.first) < 0; });
  const Billing billing(importances, player, production.replay);
  std::size_t index = 0;
  while (!behaviour.sentences.at(index) || !billing.is(static_cast<Configuration>(index))) ++index;
  Call call{step, &*behaviour.sentences.at(index)};
  for (int name = 0; name < std::ssize(call.sentence->names); ++name) {
    for (const std::size_t actor : players_of(call.sentence->names[name].text, billing, player)) {
      if (std::ranges::count(call.casting, id_of(actor), &Role::actor) == 0) call.casting.push({name, id_of(actor)});
      if (name == 0 && call.sentence->is_pov()) break;
    }
  }
  return call;
}

bool are_alike(const Call& a, const Call& b) {
  const auto same = [](const Role& x, const Role& y) { return x.name == y.name && x.actor == y.actor; };
  return a.sentence == b.sentence &&
         std::is_permutation(a.casting.begin(), a.casting.end(), b.casting.begin(), b.casting.end(), same);
}

CallSheet sheet_for(const Reel& reel, const Behaviour& behaviour, std::size_t player, int first, int end) {
  CallSheet sheet{{behaviour.name, {reel.production.take.actors()[player]}}, end, behaviour.settle_time};
  Call pending = call_at(reel, behaviour, player, first);
  sheet.calls.push_back(pending);
  for (int step = first + 1; step < end; ++step) {
    if (const Call call = call_at(reel, behaviour, player, step); !are_alike(call, pending)) pending = call;
    if (step - pending.step == reel.steps_in(shortest_call) && !are_alike(pending, sheet.calls.back()))
      sheet.calls.push_back(pending);
  }
  return sheet;
}

// The actor whom an instant is about, as an index into its actors.
struct Lead {
  int index = 0;
  float importance = 0;
};

Lead lead_of(const Instant& instant) {
  if (!instant.claims.empty()) return {instant.claims[0].subject, instant.claims[0].importance};
  return instant.talk ? Lead{instant.talk->on, instant.talk->importance} : Lead{};
}

// For each actor, whether it is the player character at each step. The weightiest moments are served first.
std::map<std::size_t, std::vector<bool>> turns_as_player(const Reel& reel) {
  std::vector<int> steps(reel.steps);
  std::iota(steps.begin(), steps.end(), 0);
  std::ranges::stable_sort(steps, std::greater{}, [&](int step) { return lead_of(reel.instants[step]).importance; });
  std::map<std::size_t, std::vector<bool>> turns;
  std::vector<int> players(reel.steps);  // How many there are at each step.
  const int reach = reel.steps_in(attention);
  for (const int step : steps) {
    const Instant& instant = reel.instants[step];
    if (instant.actors.empty()) continue;
    const std::size_t actor = reel.production.player.value_or(instant.actors[lead_of(instant).index].actor);
    std::vector<bool>& turn = turns.try_emplace(actor, reel.steps).first->second;
    const int first = std::max(step - reach, 0), end = std::min(step + reach, reel.steps);
    bool has_room = true;
    for (int i = first; i < end && has_room; ++i) has_room = turn[i] || players[i] < most_players;
    for (int i = first; i < end && has_room; ++i) players[i] += turn[i] ? 0 : 1, turn[i] = true;
  }
  return turns;
}

}  // namespace

Billing::Billing(const Importances& importances, std::size_t player, const ReplayStyle& style) {
  std::multimap<double, std::size_t, std::greater<>> ranked;
  for (const auto& [actor, importance] : importances) ranked.emplace(importance, actor);
  for (const auto& [importance, actor] : ranked) {
    if (importance <= style.secondary) break;
    player_matters |= actor == player;
    if (actor != player) (importance > style.primary ? primaries : secondaries).push_back(actor);
  }
}

bool Billing::is(Configuration configuration) const {
  const std::size_t count = primaries.size();
  switch (configuration) {
    case Configuration::pc_p0:
      return player_matters && count == 1;
    case Configuration::pc_primaries:
      return player_matters && count >= 1;
    case Configuration::p0_s0:
      return !player_matters && count == 1 && secondaries.size() == 1;
    case Configuration::p0_p1:
      return !player_matters && count == 2;
    case Configuration::p0:
      return !player_matters && count == 1;
    case Configuration::primaries:
      return count >= 1;
    case Configuration::secondaries:
      return !player_matters && count == 0 && !secondaries.empty();
    case Configuration::pc:
      return player_matters && count == 0;
    case Configuration::otherwise:
      break;
  }
  return true;
}

std::vector<CallSheet> call_sheets_for(const Reel& reel) {
  std::vector<CallSheet> sheets;
  for (const auto& [actor, turn] : turns_as_player(reel)) {
    const auto run_at = [&](int step) {
      const int index = step < reel.steps && turn[step] ? reel.instants[step].find(actor) : -1;
      return index < 0 ? -1 : reel.instants[step].actors[index].run;
    };
    for (int first = 0, end = 1; first < reel.steps; ++end) {
      if (end < reel.steps && run_at(end) == run_at(first)) continue;
      for (const Behaviour& behaviour : reel.production.replay.cameras) {
        if (run_at(first) >= 0) sheets.push_back(sheet_for(reel, behaviour, actor, first, end));
      }
      first = end;
    }
  }
  return sheets;
}

}  // namespace auteur
