#pragma once
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "auteur/director.hpp"

namespace auteur {

/// What has become of the last shot that a game asked a LiveDirector for.
enum class AskedShot {
  none,     ///< No shot has been asked for.
  waiting,  ///< The shot is being tried against the level, or the one on air is under a second old.
  on_air,   ///< The shot is on air. Its View::why has the prompt `pin`.
  over,     ///< The shot came on air, and the director has since cut away.
  failed,   ///< The level or the actors' absence ruled the shot out for two seconds, so it never came on air.
};

/// Cuts a film as the story happens, from the events on the Stage (Hornung 2003). View::why explains each shot.
class LiveDirector final : public Director {
 public:
  /// The same build, input and seed give the same shots.
  explicit LiveDirector(const Style& style = {}, std::uint64_t seed = 0);
  LiveDirector(LiveDirector&&) noexcept;
  LiveDirector& operator=(LiveDirector&&) noexcept;
  ~LiveDirector() override;

  /// Asks for a shot of the style's library by its name, in place of any that is still waiting. `actors` is its subject
  /// and then any targets. The shot stays on air for `seconds` of real time, or with 0 for its usual time, unless its
  /// subject is lost. If the call is refused, `error` gives the cause.
  [[nodiscard]] Status ask_for(std::string_view shot, const Stage& stage, std::span<const ActorId> actors,
                               double seconds, std::string& error);
  [[nodiscard]] AskedShot asked_shot() const;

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
