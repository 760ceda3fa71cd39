// A shot of the library that the game has asked for by name.
#pragma once
#include "auteur/live.hpp"
#include "directors/live/shot_chooser.hpp"

namespace auteur {

class ShotRequest {
 public:
  /// As LiveDirector::ask_for.
  Status ask(const ShotLibrary& library, bool may_change_time, std::string_view name, const Roster& roster,
             std::span<const ActorId> actors, double seconds, std::string& error);

  /// Returns what to audition, or nothing if no shot is waiting or it cannot be staged now. `beat` is the director's,
  /// whose event and manner the shot takes if it has the same subject.
  [[nodiscard]] std::optional<ShotChooser::Request> audition(const ShotLibrary& library, const Roster& roster,
                                                             const Beat& beat) const;

  /// Counts `dt` real seconds in which the shot on air could have been cut away from.
  void wait(double dt);
  /// Notes a cut by the director, which is either to the shot that was asked for or not.
  void note_cut(bool is_to_it);

  [[nodiscard]] AskedShot state() const { return state_; }
  /// Whether the shot on air was asked for, and is to stay there at this age.
  [[nodiscard]] bool holds(double age) const { return age < held_for_; }

 private:
  AskedShot state_ = AskedShot::none;
  Label name_;
  Company actors_;
  double seconds_ = 0, waited_ = 0, held_for_ = 0;
};

}  // namespace auteur
