// What the hints director knows. styles/hints.toml gives each setting its value and its meaning.
#pragma once
#include <array>
#include <memory>

#include "auteur/style.hpp"
#include "style/fuzzy.hpp"

namespace auteur {

class Section;

/// What the rules decide on. The last two depend on the shot weight, so only frame coherence may use them.
struct HintSituation {
  double angle = 0, distance = 0, contribution = 0, view_angle = 0, view_distance = 0;
};

struct HintRules {
  enum class Decision { fuzzy, crisp };
  enum class Output { shot_weight, distance_weight, height_weight, orientation_weight, frame_coherence };
  struct CrispRule {
    double angle = 0, distance = 0, shot_weight = 1;
  };

  /// Those of styles/hints.toml.
  static std::shared_ptr<const HintRules> standard();

  /// An output's value with no hint in the shot, or where no rule applies.
  static double resting(Output output);
  [[nodiscard]] double decide(Output output, const HintSituation& now) const;

  Decision decision = Decision::fuzzy;
  Defuzzifier defuzzifier = Defuzzifier::average_of_maxima;
  double ignore_angle = 0, ignore_shown_angle = 0, min_shot_length = 0, look_ahead = 0, line_of_action = 0;
  double max_draw_back = 1, lean_rate = 1, release_time = 1, patience = 0;
  std::vector<CrispRule> crisp;
  std::array<FuzzyVariable, 5> inputs{{{"angle"}, {"distance"}, {"contribution"}, {"view_angle"}, {"view_distance"}}};
  std::array<FuzzyOutput, 5> outputs{
      {{{"shot_weight"}}, {{"distance_weight"}}, {{"height_weight"}}, {{"orientation_weight"}}, {{"frame_coherence"}}}};
};

/// Reads a style's [hints] over the rules that it has.
void read_hint_rules(Section& top, HintsStyle& style);

}  // namespace auteur
