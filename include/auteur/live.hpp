#pragma once
#include <cstdint>
#include <memory>

#include "auteur/director.hpp"

namespace auteur {

/// Cuts a film as the story happens, from the events on the Stage (Hornung 2003). View::why explains each shot.
class LiveDirector final : public Director {
 public:
  /// The same build, input and seed give the same shots.
  explicit LiveDirector(const Style& style = {}, std::uint64_t seed = 0);
  LiveDirector(LiveDirector&&) noexcept;
  LiveDirector& operator=(LiveDirector&&) noexcept;
  ~LiveDirector() override;

  /// The stage needs at least one actor, present or not.
  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  /// The shot on air plays on under the new limits of motion. A new library of shots is used from the next cut.
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
