// A sentence from the command line, and the director that holds it for a whole film.
#pragma once
#include "auteur/sentence.hpp"
#include "grammar/sentence_composer.hpp"

namespace auteur {

/// A sentence, and who plays its names.
struct Cue {
  Sentence sentence;
  Casting casting;
};

/// Throws InputError for a bad sentence, or a name that is not on the stage.
Cue read_cue(std::string_view text, const Stage& stage);

/// Plays a sentence over the part of a take that is kept: `length` seconds, which begin after `delay`.
class HeldShot final : public Director {
 public:
  /// Throws as `read_cue` does.
  HeldShot(std::string text, const Stage& stage, const Style& style, double delay = 0, double length = 0);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;

 private:
  void play(const Stage& stage);

  std::string text_;
  SentenceDirector director_;
  double length_;
  std::optional<double> until_start_;  // s until a sentence that changes over time is played again from its start.
};

}  // namespace auteur
