// A shot of the library, applied to the actors of one beat.
#pragma once
#include "grammar/library.hpp"
#include "grammar/line.hpp"
#include "grammar/sentence_composer.hpp"

namespace auteur {

/// A beat's line of action: from its subject to the first target, or else the event's direction, or else the way that
/// the subject goes or faces (Hornung 2003, section 2.2.3, rule 3).
Line line_of(const Company& actors, EventId event, const Roster& roster);

class Staging {
 public:
  /// Composes `shot`, which has the style's lens and motion, on one `side` of the line. False if that cannot be done.
  bool begin(const Recipe& recipe, const Beat& beat, Side side, const Stage& stage, Shot& shot);

  /// Restates the shot `age` real seconds after its cut, as a shot of `event`.
  void hold(const Stage& stage, const View& view, EventId event, double age, double dt, Shot& shot);

  /// Keeps the shot, but with these actors. False if it cannot: a sentence has its cast, and a pair needs two.
  bool recast(const Company& actors);

  /// Gives up the recipe, and keeps one actor at the size that it has now, from wherever the camera is.
  void stay_on(ActorId actor, double size);
  [[nodiscard]] bool stays() const { return kept_size_ > 0; }

  /// Whether the manner of a beat would give much the same picture as the one that the shot began with.
  [[nodiscard]] bool has_manner_of(const Beat& beat) const;
  /// The degrees of hand-held sway that the recipe or the manner asks for.
  [[nodiscard]] double handheld() const { return std::max(recipe_->handheld, inflection_.handheld); }

  [[nodiscard]] const Recipe* recipe() const { return recipe_; }
  /// The one whom the recipe frames comes first, unless the recipe is a sentence.
  [[nodiscard]] const Company& actors() const { return actors_; }

 private:
  [[nodiscard]] Side natural_side() const;
  void point_at_the_action(const Roster& roster, Shot& shot) const;
  void state(const Roster& roster, double age, Shot& shot);
  void fit_both(const Actor& focus, const Actor& other, double frame_height, const dvec2& half, Vantage& vantage);
  void state_group(const Roster& roster, double place, Shot& shot) const;

  const Recipe* recipe_ = nullptr;
  Company actors_;
  EventId event_;
  Inflection inflection_;
  double mirror_ = 1;         // -1 where left and right are swapped, to keep to a side.
  double zoom_ = 1;           // The magnification beyond that of the recipe's lens.
  std::optional<dvec3> eye_;  // Where the camera is, once the shot is on air.
  double kept_size_ = 0;
  SentenceComposer composer_;
};

}  // namespace auteur
