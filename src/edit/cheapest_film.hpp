// The best sequence of rushes, by dynamic programming over rush, time and the length of the shot. It knows only costs.
#pragma once
#include <functional>
#include <vector>

namespace auteur {

/// What it costs to show a rush for each step that it has.
struct Offer {
  [[nodiscard]] int end() const { return first + static_cast<int>(costs.size()); }

  int first = 0;
  std::vector<float> costs;
};

/// Steps `first` up to, and without, `end` of one rush.
struct Piece {
  int rush = 0, first = 0, end = 0;
  bool operator==(const Piece&) const = default;
};

struct FilmCosts {
  /// As `from`: whatever came before step 0.
  static constexpr int opening = -1;

  /// Of a shot of so many steps. Past the end of `lengths` it goes on rising as between the last two.
  [[nodiscard]] double of_length(int length) const;

  int steps = 0;
  std::vector<Offer> offers;
  std::vector<double> lengths;       ///< By the number of steps. At least three.
  std::vector<double> of_any_cut{};  ///< What is added to every cut at each step. It may be empty.
  std::function<double(int from, int to, int step)> of_cut;  ///< 0 or more, where `step` is the first of `to`.
};

/// The pieces that cover every step at the least cost. No rush follows itself. Empty if some step has no offer.
std::vector<Piece> cheapest_film(const FilmCosts& costs);

}  // namespace auteur
