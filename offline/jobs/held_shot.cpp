#include "jobs/held_shot.hpp"

#include "files/error.hpp"

namespace auteur {

Cue read_cue(std::string_view text, const Stage& stage) {
  Cue cue;
  std::string error;
  if (!parse_sentence(text, cue.sentence, error) || !cast_by_name(cue.sentence, stage, cue.casting, error))
    throw InputError("--shot: " + error);
  return cue;
}

HeldShot::HeldShot(std::string text, const Stage& stage, const Style& style, double delay, double length)
    : text_(std::move(text)), director_(style), length_(length) {
  const Sentence sentence = read_cue(text_, stage).sentence;
  if (delay > 0 && (!sentence.moves.empty() || sentence.transition != Transition::cut)) until_start_ = delay;
  play(stage);
}

void HeldShot::play(const Stage& stage) {
  if (std::string error; !director_.play(text_, stage, length_, error)) throw InputError("--shot: " + error);
}

const Shot& HeldShot::direct(const Stage& stage, Camera& camera, Step step) {
  constexpr double rounding = 1e-6;  // s
  if (until_start_) *until_start_ -= step.real;
  if (until_start_ && *until_start_ < rounding) {
    until_start_.reset();
    play(stage);
  }
  return director_.direct(stage, camera, step);
}

}  // namespace auteur
