#pragma once
#include "picture/objective.hpp"
#include "picture/sizes.hpp"

namespace auteur {

/// What a shot size means for one actor's shape.
struct Proportions {
  Proportions() = default;
  Proportions(const ActorForecast& actor, float aspect)
      : whole(extent_of(actor, aspect)),
        head(std::min(actor.head_size / (actor.boxy ? whole : actor.height), 1.F)),
        boxy(actor.boxy),
        has_face(actor.has_face) {}

  /// Whether the shot is composed on the middle of the body. A thing with no face always is, and so is a long one that
  /// must fit the frame whole.
  [[nodiscard]] bool is_centred(const SizeRule& rule) const { return !has_face || (boxy && rule.shows_feet()); }
  /// The height on screen of the eyes, or of the middle if the shot is centred.
  [[nodiscard]] float eye_line(const SizeRule& rule) const { return is_centred(rule) ? 0 : rule.eye_line_for(head); }
  /// The frame's height at the actor, as a multiple of `whole`. A box's near end looms, so it is given more air.
  [[nodiscard]] float frame_height(const SizeRule& rule) const {
    constexpr float looming = 0.2F;
    return rule.frame_height(head) * (boxy ? 1 + looming * rule.body : 1);
  }
  /// The size whose frame is nearest to one that is so many metres high at the actor.
  [[nodiscard]] ShotSize size_for(double frame) const {
    const auto miss = [&](const SizeRule& rule) {
      const double ratio = std::max(frame, 1e-9) / (whole * frame_height(rule));
      return std::max(ratio, 1 / ratio);
    };
    return static_cast<ShotSize>(std::ranges::min_element(size_rules, {}, miss) - size_rules.begin());
  }

  float whole = 0;                    ///< The height of a frame that the actor would just fill.
  float head = SizeRule::usual_head;  ///< The head's size, as a share of that.
  bool boxy = false, has_face = true;
};

}  // namespace auteur
