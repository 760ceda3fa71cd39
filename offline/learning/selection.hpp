// Choosing a network's inputs and shape (Burelli 2012, section 8.1.3), and judging it on players that it has not met.
#pragma once
#include "directors/adaptive/habit_model.hpp"
#include "geometry/random.hpp"

namespace auteur {

/// A stay, as it is known on entering, and the habit that followed.
struct Precedent {
  int player = 0;
  std::vector<Tally> past;
  int habit = 0;
};

inline constexpr std::array<std::string_view, 3> past_names{"one step", "two steps", "one step and average"};
inline constexpr int player_folds = 3;

/// The precedents of every `folds`th player from `fold` on are `held`.
struct PlayerSplit {
  PlayerSplit(std::span<const Precedent> all, int fold, int folds);

  std::vector<Precedent> kept, held;
};

struct Selection {
  Predictor predictor;
  std::size_t past = 0;  ///< An index into `past_names`.
  /// Of each way of showing the past. These guided the choice, so they flatter it.
  std::array<double, past_names.size()> accuracies{};
};

/// The habit that is the best constant guess.
int commonest_habit(std::span<const Precedent> precedents, int habits);

/// Adds the share of each player's habits that the predictor gets right, in the order of the players.
void add_accuracies(const Predictor& predictor, std::span<const Precedent> precedents, std::vector<double>& shares);

double average_of(std::span<const double> values);

/// There must be four players or more.
Selection select_predictor(std::span<const Precedent> precedents, int habits, Random random);

}  // namespace auteur
