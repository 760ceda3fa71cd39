// The few actors of a stage who bear on a shot or a cut, in the form that a Picture takes.
#pragma once
#include "grammar/cuts.hpp"
#include "story/analyser.hpp"

namespace auteur {

/// Returns the place among `actors` of the one with this index on the stage, or -1 if it is not among them.
inline int index_in(std::span<const ActorState> actors, std::size_t actor) {
  const auto found = std::ranges::find(actors, actor, &ActorState::actor);
  return found == actors.end() ? -1 : static_cast<int>(found - actors.begin());
}

struct Surroundings {
  /// Takes the first two of each company, their neighbours, and those who share an event with any of them.
  Surroundings(const Roster& roster, const Company& shown, const Company& wanted);

  /// Adds the lines between any two who may be about to fight, if a viewer could see them turn round in this cut.
  void expect_fights(const Picture& before, const Picture& after, const World& world);

  /// Whether a Picture of `actors` shows this one, or both the subject and the first target of a company.
  [[nodiscard]] bool shows(const Picture& picture, ActorId id) const;
  [[nodiscard]] bool shows_both(const Picture& picture, const Company& company) const;

  Few<ActorState, 24> actors;
  Lines lines;  ///< The lines of action of the events about now.
};

}  // namespace auteur
