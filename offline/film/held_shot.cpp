#include "film/held_shot.hpp"

#include "files/error.hpp"

namespace auteur {

Cue read_cue(std::string_view text, const Stage& stage) {
  Cue cue;
  std::string error;
  if (!parse_sentence(text, cue.sentence, error) || !cast_by_name(cue.sentence, stage, cue.casting, error))
    throw InputError("--shot: " + error);
  return cue;
}

HeldShot::HeldShot(Cue cue, const Style& style) : cue_(std::move(cue)) {
  shot_.lens = style.lens;
  shot_.motion = style.motion;
}

const Shot& HeldShot::direct(const Stage& stage, Camera& camera, Step step) {
  const Status status = shot_.subject_count == 0 ? composer_.compose(cue_.sentence, cue_.casting, stage, shot_)
                                                 : composer_.hold(stage, camera.view(), step.real, shot_);
  if (!status) throw InputError(std::string("--shot: ") + status.reason);
  return shot_;
}

}  // namespace auteur
