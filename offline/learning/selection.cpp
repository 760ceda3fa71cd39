#include "learning/selection.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "learning/rprop.hpp"

namespace auteur {
namespace {

constexpr std::array first_widths{4, 8, 16, 30};
constexpr std::array second_widths{0, 8, 30};
constexpr std::size_t most_inputs = 15;
constexpr int check_folds = 4;        // One player in so many says when to stop.
constexpr double least_gain = 0.005;  // In accuracy, to be worth a larger network.

struct Design {
  std::vector<NetworkInput> inputs;
  std::vector<int> hidden;
  double accuracy = 0;
};

std::vector<NetworkInput> inputs_for(std::size_t past, std::span<const Precedent> precedents) {
  std::vector steps{Tally::Step::last};
  if (past > 0) steps.push_back(past == 1 ? Tally::Step::before_last : Tally::Step::average);
  std::vector<NetworkInput> inputs;
  for (const Tally::Step step : steps) {
    for (int statistic = 0; statistic < std::ssize(precedents[0].past); ++statistic) {
      const auto value = [&](const Precedent& each) { return each.past[statistic].at(step); };
      const auto [low, high] = std::ranges::minmax_element(precedents, {}, value);
      if (value(*low) < value(*high)) inputs.push_back({statistic, step, value(*low), value(*high)});
    }
  }
  return inputs;
}

std::vector<TrainingExample> examples_of(std::span<const Precedent> precedents, std::span<const NetworkInput> inputs) {
  std::vector<TrainingExample> examples;
  for (const Precedent& each : precedents) {
    TrainingExample& example = examples.emplace_back(TrainingExample{.answer = each.habit});
    std::ranges::transform(inputs, example.inputs.begin(), [&](const auto& input) { return input.value(each.past); });
  }
  return examples;
}

class Trainer {
 public:
  Trainer(std::span<const Precedent> precedents, int habits, Random random) : habits_(habits), random_(random) {
    for (int fold = 0; fold < player_folds; ++fold) {
      PlayerSplit split(precedents, fold, player_folds);
      folds_.emplace_back(PlayerSplit(split.kept, 0, check_folds), std::move(split.held));
    }
  }

  Predictor fit(const Design& design, const PlayerSplit& split) {
    std::vector layers = design.hidden;
    layers.insert(layers.begin(), static_cast<int>(design.inputs.size()));
    layers.push_back(habits_);
    Predictor predictor{design.inputs, random_network(layers, random_)};
    train(predictor.network, examples_of(split.kept, design.inputs), examples_of(split.held, design.inputs));
    return predictor;
  }

  Design judged(Design design) {
    std::vector<double> shares;
    for (const auto& [split, held] : folds_) add_accuracies(fit(design, split), held, shares);
    design.accuracy = average_of(shares);
    return design;
  }

  /// Sequential forward selection (Kittler 1978).
  Design select_forward(std::vector<NetworkInput> unused) {
    Design chosen;
    while (!unused.empty() && chosen.inputs.size() < most_inputs) {
      std::vector<Design> trials;
      for (const NetworkInput& input : unused) {
        std::vector inputs = chosen.inputs;
        inputs.push_back(input);
        trials.push_back(judged({inputs, {2 * static_cast<int>(inputs.size())}}));
      }
      const auto best = std::ranges::max_element(trials, {}, &Design::accuracy);
      if (best->accuracy < chosen.accuracy + least_gain) break;
      chosen = *best;
      unused.erase(unused.begin() + (best - trials.begin()));
    }
    return chosen;
  }

  Design shape(Design best) {
    for (const int second : second_widths) {
      for (const int first : first_widths) {
        const Design trial = judged({best.inputs, second == 0 ? std::vector{first} : std::vector{first, second}});
        if (trial.accuracy >= best.accuracy + least_gain) best = trial;
      }
    }
    return best;
  }

 private:
  int habits_;
  Random random_;
  std::vector<std::pair<PlayerSplit, std::vector<Precedent>>> folds_;
};

}  // namespace

PlayerSplit::PlayerSplit(std::span<const Precedent> all, int fold, int folds) {
  std::map<int, int> ranks;
  for (const Precedent& each : all) ranks[each.player] = 0;
  for (int next = 0; auto& [player, rank] : ranks) rank = next++;
  for (const Precedent& each : all) (ranks[each.player] % folds == fold ? held : kept).push_back(each);
}

double average_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

void add_accuracies(const Predictor& predictor, std::span<const Precedent> precedents, std::vector<double>& shares) {
  std::map<int, std::vector<double>> hits;
  for (const auto& [player, past, habit] : precedents) hits[player].push_back(predictor.predict(past) == habit ? 1 : 0);
  for (const auto& [player, own] : hits) shares.push_back(average_of(own));
}

int commonest_habit(std::span<const Precedent> precedents, int habits) {
  std::vector<double> accuracies;
  for (int habit = 0; habit < habits; ++habit) {
    std::vector<double> shares;
    add_accuracies({.commonest = habit}, precedents, shares);
    accuracies.push_back(average_of(shares));
  }
  return static_cast<int>(std::ranges::max_element(accuracies) - accuracies.begin());
}

Selection select_predictor(std::span<const Precedent> precedents, int habits, Random random) {
  Trainer trainer(precedents, habits, random);
  Selection selection;
  Design best;
  for (std::size_t past = 0; past < past_names.size(); ++past) {
    const Design design = trainer.select_forward(inputs_for(past, precedents));
    selection.accuracies.at(past) = design.accuracy;
    if (design.accuracy <= best.accuracy) continue;
    best = design;
    selection.past = past;
  }
  if (!best.inputs.empty()) {
    // One start in a few goes badly, so the best of several is kept.
    constexpr int starts = 5;
    best = trainer.shape(best);
    const PlayerSplit split(precedents, 0, check_folds);
    const std::vector<TrainingExample> all = examples_of(precedents, best.inputs);
    std::vector<Predictor> fits(starts);
    for (Predictor& each : fits) each = trainer.fit(best, split);
    selection.predictor = std::ranges::min(fits, {}, [&](auto& each) { return network_error(each.network, all); });
  }
  selection.predictor.commonest = commonest_habit(precedents, habits);
  return selection;
}

}  // namespace auteur
