#include "camera/prepare_shot.hpp"

#include "camera/limits.hpp"
#include "picture/confines.hpp"

namespace auteur {

bool prepare_shot(const Shot& shot, const Comfort& comfort, const Bridge& bridge, double scale, double lead_speed,
                  Shot& changed) {
  const double pace = pace_factor(lead_speed);
  const Motion& motion = shot.motion;
  const bool is_comfortable = motion.max_turn_rate <= comfort.max_turn_rate &&
                              motion.max_acceleration * braking_factor <= comfort.max_acceleration && comfort.cuts &&
                              comfort.corrections;
  if (is_comfortable && pace == 1 && bridge.is_plain() && !is_confined(shot)) return false;
  changed = shot;
  convert(changed, bridge);
  changed.motion.max_turn_rate = std::min(motion.max_turn_rate, comfort.max_turn_rate);
  changed.motion.max_acceleration = std::min(motion.max_acceleration * pace, comfort.max_acceleration / braking_factor);
  changed.motion.max_speed *= pace;
  changed.lens.ortho_height /= scale;  // It is the one length that does not follow the subject's size.
  if (!comfort.cuts) changed.motion.cut_below = 0;
  for (Goal& goal : changed.goals) {
    if (!comfort.corrections && shot.steer) goal.weight = 0;
  }
  return true;
}

}  // namespace auteur
