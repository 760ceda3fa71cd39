// The nine shot sizes of Hornung 2003, figure A.3, and how each is framed. This is the only table of them.
#pragma once
#include <array>
#include <string_view>

#include "stage/body.hpp"

namespace auteur {

enum class ShotSize { ecu, bcu, cu, mcu, ms, mls, fs, ls, els };

struct SizeRule {
  /// A person's head, as a share of the whole body.
  static constexpr float usual_head = 1.F / 6;

  /// The frame's height at the subject, as a multiple of the whole body: equation A.1's sphere, and some air round it.
  [[nodiscard]] constexpr float frame_height(float head = usual_head) const {
    constexpr float air = 1.18F;
    return air * (body + (1 - body) * head) / fill;
  }
  /// The height of the eyes on screen that leaves the usual room over a head of this share of the body.
  [[nodiscard]] constexpr float eye_line_for(float head) const {
    return eye_line + 2 * float{above_the_eyes} * (usual_head / frame_height() - head / frame_height(head));
  }
  [[nodiscard]] constexpr bool shows_feet() const { return body >= 1; }

  std::string_view name, long_name;
  float body;                 ///< Hornung's interpolation from the head's sphere (0) to the body's (1).
  float fill;                 ///< The share of the frame that this sphere takes.
  float eye_line;             ///< The height of a person's eyes on screen, which leaves the headroom.
  float fov_y, widest_fov_y;  ///< Degrees: the lens that suits the size, and the widest that does not distort it.
};

inline constexpr std::array<SizeRule, 9> size_rules{{
    {"ECU", "extreme close-up", 0, 1.5F, 0.18F, 13, 18},
    {"BCU", "big close-up", 0, 1, 0.22F, 18, 26},
    {"CU", "close-up", 0.125F, 1, 0.33F, 24, 38},
    {"MCU", "medium close-up", 0.235F, 1, 0.42F, 27, 46},
    {"MS", "medium shot", 0.3125F, 1, 0.5F, 30, 55},
    {"MLS", "medium long shot", 0.625F, 1, 0.62F, 35, 62},
    {"FS", "full shot", 1, 1, 0.71F, 38, 70},
    {"LS", "long shot", 1, 0.5F, 0.25F, 44, 75},
    {"ELS", "extreme long shot", 1, 0.25F, 0, 50, 80},
}};

constexpr const SizeRule& rule_of(ShotSize size) { return size_rules[static_cast<int>(size)]; }

}  // namespace auteur
