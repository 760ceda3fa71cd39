// Who and what matters now: which event to film (Hornung 2003, section 4.5.1), and whom to film while there is none.
#pragma once
#include "auteur/world.hpp"
#include "story/beat.hpp"
#include "story/neuron.hpp"

namespace auteur {

/// The few other actors who are nearest to one, the nearest first.
Few<ActorId, 4> neighbours_of(const Roster& roster, ActorId id);

/// What a style says about events.
struct Analyser {
  /// Returns nothing for an event that is over or far off, or whose subject is absent.
  [[nodiscard]] std::optional<Beat> beat_of(const Roster& roster, EventId id) const;
  /// The running or imminent event that the first neuron prefers to each of the others. `passed_over` is one that
  /// could not be filmed just now.
  [[nodiscard]] std::optional<Beat> candidate(const Roster& roster, const Beat& current, EventId passed_over) const;
  /// Whether the second neuron would stay with a beat that still runs.
  [[nodiscard]] bool keeps(const Beat& current, const Beat& rival) const;

  /// An actor as a beat of its own, with whoever it seems to be concerned with. Its priority is low, and rises if it
  /// has an event coming or just had one, and if it is near someone or faces them, above all with no wall between.
  [[nodiscard]] Beat prospect_of(const Roster& roster, const World& world, ActorId id) const;
  /// The best prospect among the few actors after `cursor`, which moves on. It is nothing if nobody is on stage.
  [[nodiscard]] std::optional<Beat> best_prospect(const Roster& roster, const World& world,
                                                  std::uint32_t& cursor) const;

  Manners actions;
  Neuron prefers_rival, keeps_current;
};

}  // namespace auteur
