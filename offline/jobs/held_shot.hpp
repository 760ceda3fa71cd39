// A sentence from the command line, and the director that holds it for a whole film.
#pragma once
#include "auteur/director.hpp"
#include "auteur/style.hpp"
#include "grammar/sentence_composer.hpp"

namespace auteur {

/// A sentence, and who plays its names.
struct Cue {
  Sentence sentence;
  Casting casting;
};

/// Throws InputError for a bad sentence, or a name that is not on the stage.
Cue read_cue(std::string_view text, const Stage& stage);

class HeldShot final : public Director {
 public:
  HeldShot(Cue cue, const Style& style);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;

 private:
  void pace(const Stage& stage, double dt);

  Cue cue_;
  SentenceComposer composer_;
  Shot shot_;
  Motion quickest_;
  std::optional<dvec3> trail_;  // Lags the leading subject, by more the faster it travels.
};

}  // namespace auteur
