#pragma once
#include "auteur/assist.hpp"
#include "files/track.hpp"

namespace auteur {

/// Assists a game's own camera from a recording of it.
class RecordedRig final : public Director {
 public:
  RecordedRig(Track track, ActorId subject, const Style& style)
      : track_(std::move(track)), lens_(style.lens), assist_(subject, style) {}

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;

 private:
  Track track_;
  std::size_t passed_ = 0;  // Frames.
  Lens lens_;
  AssistDirector assist_;
};

}  // namespace auteur
