#pragma once
#include "camera/state.hpp"

namespace auteur {

/// The stage that notices when the camera cannot simply carry on: the shot is new, or its lead has jumped or is lost.
class CutCue {
 public:
  /// Sets the cut that is owed, if one is due. It must run before the cast observes this update.
  void call_cut(const Update& update, CameraState& state) const;
  /// Whether the lead is another actor than in the last update, or has just come back.
  [[nodiscard]] bool has_new_lead(const Update& update) const;
  /// Whether the lead has teleported or come back since the last update.
  [[nodiscard]] bool lead_has_jumped(const Update& update) const {
    return update.lead.present && (update.lead.teleports != teleports_ || update.lead.entrances != entrances_);
  }
  /// Remembers the lead, and for how long it has been out of sight, once the update is filmed.
  void remember(const Update& update, CameraState& state);

 private:
  ActorId lead_;
  std::uint32_t entrances_ = 0, teleports_ = 0;
};

/// Whether a shot asks for its lead to be seen.
bool wants_sight(const Shot& shot);

}  // namespace auteur
