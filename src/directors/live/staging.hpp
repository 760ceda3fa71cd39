// A shot of the library, applied to the actors of one beat.
#pragma once
#include "grammar/continuity.hpp"
#include "grammar/library.hpp"
#include "grammar/sentence_composer.hpp"

namespace auteur {

/// A beat's line of action: from its subject to the first target, or else the event's direction, or else the way that
/// the subject goes or faces (Hornung 2003, section 2.2.3, rule 3).
Line line_of(const Company& actors, EventId event, const Roster& roster);

class Staging {
 public:
  /// Composes `shot`, which has the style's lens and motion, on one `side` of the line. False if that cannot be done.
  bool begin(const Recipe& recipe, const Beat& beat, Side side, const Stage& stage, Shot& shot);

  /// Restates the shot `age` real seconds after its cut.
  void hold(const Stage& stage, const View& view, double age, double dt, Shot& shot);

  /// Keeps the shot, but with these actors. False if it cannot: a sentence has its cast, and a pair needs two.
  bool recast(const Company& actors);

  /// Says which event the shot is now of.
  void show(EventId event) { event_ = event; }

  /// Gives up the recipe, and keeps one actor at the size that it has now, from wherever the camera is.
  void stay_on(ActorId actor, double size);
  [[nodiscard]] bool stays() const { return kept_size_ > 0; }

  [[nodiscard]] const Recipe* recipe() const { return recipe_; }
  [[nodiscard]] const Company& actors() const { return actors_; }

 private:
  [[nodiscard]] Side natural_side() const;
  void point_at_the_action(const Roster& roster, Shot& shot) const;
  void state(const Roster& roster, double age, Shot& shot) const;
  void state_group(const Roster& roster, double place, Shot& shot) const;

  const Recipe* recipe_ = nullptr;
  Company actors_;
  EventId event_;
  double mirror_ = 1;  // -1 where left and right are swapped, to keep to a side.
  double kept_size_ = 0;
  SentenceComposer composer_;
};

}  // namespace auteur
