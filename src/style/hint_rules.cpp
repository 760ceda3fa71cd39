#include "style/hint_rules.hpp"

#include <functional>

#include "geometry/spelling.hpp"
#include "settings/toml_settings.hpp"

namespace auteur {
namespace {

constexpr std::string_view standard_rules_text =
#include "hints.toml.inc"
    ;

constexpr Range share{0, 1}, half_turn{0, 180, "degrees"}, any_size{0, 1e6};
constexpr std::size_t inputs_of_the_scene = 3;

void read_sets(Section& table, FuzzyVariable& variable, const Range& range) {
  table.texts("sets", variable.sets);
  table.numbers("peaks", variable.peaks, range);
  for (std::string& set : variable.sets) set = lower_case(set);
  for (const std::string& set : variable.sets) {
    if (set.empty() || set.find_first_of(" \t\r\n") != std::string::npos || std::ranges::count(variable.sets, set) > 1)
      table.refuse("sets", "must be single words, each given once");
  }
  if (variable.sets.size() < 2 || variable.sets.size() > FuzzyVariable::most_sets) {
    table.refuse("sets", "must name from 2 to 9 sets");
  } else if (variable.peaks.size() != variable.sets.size()) {
    table.refuse(table.has("peaks") ? "peaks" : "sets", "must match: give one peak for each set");
  }
  if (std::ranges::adjacent_find(variable.peaks, std::greater_equal()) != variable.peaks.end())
    table.refuse("peaks", "must rise from each to the next");
}

void read_output(Section& hints, FuzzyOutput& output, std::span<const FuzzyVariable> inputs) {
  bool replaced = false;
  hints.table(output.name, [&](Section& table) {
    read_sets(table, output, share);
    replaced = table.has("rules");
    if (replaced) output.rules.clear();
    table.phrases("rules", [&](const std::string& text) {
      return parse_rule(output.rules.emplace_back(FuzzyRule{text}), inputs, output);
    });
  });
  if (replaced) return;
  // The sets may have changed under the rules that are kept.
  for (FuzzyRule& rule : output.rules) {
    if (!parse_rule(rule, inputs, output).empty()) {
      hints.refuse("", "no longer has the sets for \"" + rule.text + "\"; give new rules in [hints." +
                           std::string(output.name) + "]");
    }
  }
}

void read_rules(Section& hints, HintRules& rules) {
  if (hints.has("crisp")) rules.crisp.clear();
  hints.rows("crisp", [&](Section& row) {
    HintRules::CrispRule& rule = rules.crisp.emplace_back();
    row.number("angle", rule.angle, half_turn);
    row.number("distance", rule.distance, any_size);
    row.number("shot_weight", rule.shot_weight, share);
  });
  for (FuzzyVariable& input : rules.inputs)
    hints.table(input.name, [&](Section& table) { read_sets(table, input, any_size); });
  for (FuzzyOutput& output : rules.outputs) {
    const bool is_coherence = &output == &rules.outputs.back();
    read_output(hints, output, std::span(rules.inputs).first(is_coherence ? rules.inputs.size() : inputs_of_the_scene));
  }
}

}  // namespace

std::shared_ptr<const HintRules> HintRules::standard() {
  auto rules = std::make_shared<HintRules>();
  const auto read_top = [&](Section& top) { top.table("hints", [&](Section& hints) { read_rules(hints, *rules); }); };
  std::string error;
  // A test holds this text free of errors.
  static_cast<void>(Section::read(standard_rules_text, "hints.toml", 1, read_top, error));
  return rules;
}

double HintRules::resting(Output output) {
  constexpr std::array values{1.0, 0.5, 0.5, 0.8, 0.2};  // The three constraint weights are those of section 5.7.1.
  return values[static_cast<std::size_t>(output)];
}

double HintRules::decide(Output output, const HintSituation& now, const HintsStyle& style) const {
  if (style.decision == HintsStyle::Decision::fuzzy) {
    const std::array values{now.angle, now.distance, now.contribution, now.view_angle, now.view_distance};
    return outputs[static_cast<std::size_t>(output)].infer(inputs, values, style.defuzzify).value_or(resting(output));
  }
  const auto rule = std::ranges::find_if(
      crisp, [&](const CrispRule& each) { return now.angle >= each.angle && now.distance >= each.distance; });
  return output == Output::shot_weight && rule != crisp.end() ? rule->shot_weight : resting(output);
}

void read_hint_rules(Section& top, Style& style) {
  top.table("hints", [&](Section& hints) {
    auto rules = std::make_shared<HintRules>(*(style.hints.rules ? style.hints.rules : HintRules::standard()));
    read_settings(hints, "hints", style);
    read_rules(hints, *rules);
    hints.copy_to(rules->keys);
    style.hints.rules = std::move(rules);
  });
}

}  // namespace auteur
