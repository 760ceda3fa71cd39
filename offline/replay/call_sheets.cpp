#include <fmt/format.h>

#include "files/error.hpp"
#include "replay/sentence_rushes.hpp"

namespace auteur {
namespace {

constexpr double early = 0.8;          // s by which a camera takes up a configuration before it begins.
constexpr double shortest_call = 1;    // s. A configuration that is briefer is not worth a move.
constexpr double attention = 3;        // s before and after its event for which an actor is the player character.
constexpr double pin_handles = 1.5;    // s filmed before and after a pin, in case that is too short for a shot.
constexpr float leading_share = 0.5F;  // Of the weightiest claim.

// The ids that a TakePlayer gives.
ActorId id_of(std::size_t actor) { return {static_cast<std::uint32_t>(actor), 1}; }

std::vector<std::size_t> players_of(std::string_view role, const Billing& billing, std::size_t player) {
  if (role == "PC") return {player};
  const std::vector<std::size_t>& rank = role[0] == 'P' ? billing.primaries : billing.secondaries;
  return role[1] == '+' ? rank : std::vector{rank.at(role[1] - '0')};
}

Call call_at(const Reel& reel, const Behaviour& behaviour, std::size_t player, int step) {
  const Production& production = reel.production;
  Importances importances = production.plot.importances(behaviour.importance, reel.time_of(step) + early, player);
  std::erase_if(importances, [&](const auto& entry) { return reel.instants[step].find(entry.first) < 0; });
  const Billing billing = billing_of(importances, player, production.replay);
  std::size_t index = 0;
  while (!behaviour.sentences.at(index) || !billing.is(static_cast<Configuration>(index))) ++index;
  Call call{step, &*behaviour.sentences.at(index)};
  for (int name = 0; name < std::ssize(call.sentence->names); ++name) {
    for (const std::size_t actor : players_of(call.sentence->names[name].text, billing, player)) {
      if (std::ranges::count(call.casting, id_of(actor), &Role::actor) == 0) call.casting.push({name, id_of(actor)});
      if (call.sentence->names[name].mention == Name::viewer) break;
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
  CallSheet sheet{{Rush::Kind::behaviour, behaviour.name, player, first, end}, behaviour.settle_time};
  Call pending = call_at(reel, behaviour, player, first);
  sheet.calls.push_back(pending);
  for (int step = first + 1; step < end; ++step) {
    if (const Call call = call_at(reel, behaviour, player, step); !are_alike(call, pending)) pending = call;
    if (step - pending.step == reel.steps_in(shortest_call) && !are_alike(pending, sheet.calls.back()))
      sheet.calls.push_back(pending);
  }
  return sheet;
}

// For each actor, whether it is the player character at each step.
std::map<std::size_t, std::vector<bool>> turns_as_player(const Reel& reel) {
  std::map<std::size_t, std::vector<bool>> turns;
  const int reach = reel.steps_in(attention);
  const auto give_turn = [&](std::size_t actor, int step) {
    std::vector<bool>& steps = turns.try_emplace(actor, reel.steps).first->second;
    std::fill(steps.begin() + std::max(step - reach, 0), steps.begin() + std::min(step + reach, reel.steps), true);
  };
  for (int step = 0; step < reel.steps; ++step) {
    const Instant& instant = reel.instants[step];
    if (reel.production.player || instant.claims.empty()) {
      if (!instant.actors.empty()) give_turn(reel.production.player.value_or(instant.actors[0].actor), step);
      continue;
    }
    const float most = std::ranges::max(instant.claims, {}, &Claim::importance).importance;
    for (const Claim& claim : instant.claims) {
      if (claim.importance >= leading_share * most) give_turn(instant.actors[claim.subject].actor, step);
    }
  }
  return turns;
}

std::optional<CallSheet> sheet_for(const Reel& reel, const Pin& pin) {
  const TakePlayer player(reel.production.take);
  Call call{.sentence = &pin.sentence};
  std::string error;
  const auto refusal = [&](const std::string& cause) {
    return InputError(fmt::format("{}: the pin at {} s: {}", reel.production.replay.file, pin.start, cause));
  };
  if (!cast_by_name(pin.sentence, player.stage(), call.casting, error)) throw refusal(error);
  if (pin.start >= reel.production.take.duration())
    throw refusal(fmt::format("the take ends at {:.3f} s; move or remove it", reel.production.take.duration()));
  if (pin.end <= reel.production.take.start())
    throw refusal(fmt::format("the take starts at {:.3f} s; move or remove it", reel.production.take.start()));
  const auto [first, end] = reel.steps_of(pin);
  if (first == end) return std::nullopt;
  const std::size_t lead = call.casting[0].actor.index;
  const auto is_there = [&](int step) { return reel.instants[step].find(lead) >= 0; };
  if (!is_there(first))
    throw refusal(
        fmt::format("{} is absent at {:.2f} s; start it later", pin.sentence.names[0].text, reel.time_of(first)));
  for (call.step = first; call.step > reel.step_at(pin.start - pin_handles) && is_there(call.step - 1);) --call.step;
  return CallSheet{{Rush::Kind::pin, pin.text, lead, call.step, std::max(end, reel.step_at(pin.end + pin_handles))},
                   reel.production.style.motion.settle_time,
                   {call}};
}

}  // namespace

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
  for (const Pin& pin : reel.production.replay.pins) {
    if (auto sheet = sheet_for(reel, pin)) sheets.push_back(std::move(*sheet));
  }
  return sheets;
}

}  // namespace auteur
