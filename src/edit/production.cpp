#include "edit/production.hpp"

namespace auteur {

float Production::concern_for(const Event& event) const {
  constexpr float elsewhere_share = 0.25F;
  if (player && !involves(event, *player)) return elsewhere_share;
  // A highlight tells one thing, so whatever else goes on round it is a distraction.
  const auto is_near = [&](const Event* moment) {
    return event.start < moment->end + replay.pace && event.end > moment->end - 2 * replay.pace;
  };
  const auto is_part = [&](const Event* moment) { return is_near(moment) && is_among(event, *moment); };
  return std::ranges::any_of(featured, is_near) && std::ranges::none_of(featured, is_part) ? elsewhere_share : 1;
}

}  // namespace auteur
