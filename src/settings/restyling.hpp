// How a director that is running takes a new style.
#pragma once
#include <array>

#include "settings/table.hpp"

namespace auteur {

/// Gives `lens` each setting in which `wanted` differs from `styled`, the last style's lens, and then updates `styled`.
/// The rest of `lens` may have come from the game, and is kept.
void restyle(Lens& lens, Lens& styled, const Lens& wanted);

/// Moves the numbers of one table of settings toward another's, each on a spring. Flags and choices change at once.
class SettingSprings {
 public:
  explicit SettingSprings(std::string_view table) : rows_(rows_of(table)) {}

  /// `now` and `wanted` are the struct that the table fills. Returns whether every setting has arrived.
  bool approach(void* now, const void* wanted, double settle_time, double dt);
  void stop() { rates_ = {}; }

 private:
  static constexpr std::size_t most_rows = 64;

  std::span<const SettingRow> rows_;
  std::array<double, most_rows> rates_{};
};

/// A table of settings that eases to new values, for a director whose pose would jump with them.
template <class Part>
class Eased {
 public:
  Eased(std::string_view table, const Part& part) : now_(part), wanted_(part), springs_(table) {}

  void aim_at(const Part& wanted) {
    wanted_ = wanted;
    moving_ = true;
  }
  void advance(double settle_time, double dt) {
    moving_ = moving_ && !springs_.approach(&now_, &wanted_, settle_time, dt);
  }
  /// Takes the wanted values at once, for a cut.
  void snap() {
    now_ = wanted_;
    springs_.stop();
    moving_ = false;
  }

  [[nodiscard]] bool moving() const { return moving_; }
  [[nodiscard]] const Part& wanted() const { return wanted_; }
  const Part& operator*() const { return now_; }
  const Part* operator->() const { return &now_; }

 private:
  Part now_, wanted_;
  SettingSprings springs_;
  bool moving_ = false;
};

}  // namespace auteur
