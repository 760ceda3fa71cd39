#include "camera/admission.hpp"

#include "camera/limits.hpp"
#include "framing/confines.hpp"

namespace auteur {

const Shot& admit(const Shot& shot, const Comfort& comfort, const Bridge& bridge, Shot& copy) {
  const Motion& motion = shot.motion;
  const bool is_comfortable = motion.max_turn_rate <= comfort.max_turn_rate &&
                              motion.max_acceleration * braking_factor <= comfort.max_acceleration && comfort.cuts &&
                              comfort.corrections;
  if (is_comfortable && bridge.is_plain() && !shot.confines) return shot;
  copy = shot;
  convert(copy, bridge);
  copy.motion.max_turn_rate = std::min(motion.max_turn_rate, comfort.max_turn_rate);
  copy.motion.max_acceleration = std::min(motion.max_acceleration, comfort.max_acceleration / braking_factor);
  if (!comfort.cuts) copy.motion.cut_below = 0;
  for (Goal& goal : copy.goals) {
    if (!comfort.corrections && shot.steer) goal.weight = 0;
  }
  if (copy.confines) confine(copy);
  return copy;
}

}  // namespace auteur
