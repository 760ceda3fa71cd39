// The few actors of a stage who bear on a shot or a cut, in the form that a Picture takes.
#pragma once
#include "grammar/cuts.hpp"
#include "story/analyser.hpp"

namespace auteur {

struct Surroundings {
  /// Takes the first two of each company, their neighbours, and those who share an event with any of them.
  Surroundings(const Roster& roster, const Company& shown, const Company& wanted);

  /// Adds the lines between any two who may be about to fight, if a viewer could see them turn round in this cut.
  void expect_fights(const Picture& before, const Picture& after, const World& world);

  /// Whether a Picture of `actors` shows this one, or both the subject and the first target of a company.
  [[nodiscard]] bool shows(const Picture& picture, ActorId id) const;
  [[nodiscard]] bool shows_both(const Picture& picture, const Company& company) const;

  Few<ActorState, 24> actors;
  Few<Parties, Edge::most_lines> lines;  ///< The lines of action of the events about now.
};

}  // namespace auteur
