// What the hints director knows. styles/hints.toml gives the standard rules.
#pragma once
#include <array>
#include <memory>

#include "auteur/style.hpp"
#include "settings/style_keys.hpp"
#include "style/fuzzy.hpp"

namespace auteur {

class Section;

/// What the rules decide on. The last two depend on the shot weight, so only frame coherence may use them.
struct HintSituation {
  double angle = 0, distance = 0, contribution = 0, view_angle = 0, view_distance = 0;
};

struct HintRules {
  enum class Output { shot_weight, distance_weight, height_weight, orientation_weight, frame_coherence };
  struct CrispRule {
    double angle = 0, distance = 0, shot_weight = 1;
  };

  /// Those of styles/hints.toml.
  static std::shared_ptr<const HintRules> standard();

  /// An output's value with no hint in the shot, or where no rule applies.
  static double resting(Output output);
  [[nodiscard]] double decide(Output output, const HintSituation& now, const HintsStyle& style) const;

  std::vector<CrispRule> crisp;
  std::array<FuzzyVariable, 5> inputs{{{"angle"}, {"distance"}, {"contribution"}, {"view_angle"}, {"view_distance"}}};
  std::array<FuzzyOutput, 5> outputs{
      {{{"shot_weight"}}, {{"distance_weight"}}, {{"height_weight"}}, {{"orientation_weight"}}, {{"frame_coherence"}}}};
  StyleKeys keys;  ///< What must be read over the standard rules to give these.
};

/// Reads a style's [hints] over the rules that it has.
void read_hint_rules(Section& top, Style& style);

}  // namespace auteur
