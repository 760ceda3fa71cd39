// What a model holds, and the camera profiles that follow from it (Burelli 2012, sections 8.1.3 and 8.2.1).
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "directors/adaptive/perceptron.hpp"

namespace auteur {

/// No statistic is further from 0.
inline constexpr double greatest_statistic = 1e15;

/// One statistic, over a player's stays in one kind of area.
struct Tally {
  enum class Step { last, before_last, average };
  static constexpr std::array<std::string_view, 3> step_names{"last", "before last", "average"};

  void push(double value);
  /// The average is of those before the last. After a single stay, that one stands for them all.
  [[nodiscard]] double at(Step step) const;

  double stays = 0, last = 0, before_last = 0, average = 0;
};

struct NetworkInput {
  /// From 0 at `low` to 1 at `high`, and no further.
  [[nodiscard]] double value(std::span<const Tally> past) const;

  int statistic = 0;
  Tally::Step step = Tally::Step::last;
  double low = 0, high = 1;
};

struct Predictor {
  /// The index of a habit.
  [[nodiscard]] int predict(std::span<const Tally> past) const;

  std::vector<NetworkInput> inputs;  ///< With none, it always answers `commonest`.
  Perceptron network;
  int commonest = 0;
};

/// A number for each kind of object.
struct KindShares {
  [[nodiscard]] double of(std::string_view kind) const;

  std::vector<std::string> kinds;
  std::vector<double> shares;
};

struct CameraProfile {
  /// Of seeing each of `present` objects of a kind, or of the avatar's own goals.
  [[nodiscard]] double weight(std::string_view kind, int present = 1) const { return weights.of(kind) / present; }

  double elevation = 0;  ///< Degrees.
  double distance = 1;   ///< Over the base shot's.
  double pace = 1;       ///< The base shot's settle time is divided by it.
  KindShares weights;
};

/// The middle of one cluster of camera behaviour.
struct Habit {
  std::string name;
  double speed = 0;      ///< m/s, relative to the avatar.
  double far_share = 0;  ///< Of the time, spent looking at far objects.
  KindShares looks;
  CameraProfile profile{};
};

struct AreaHabits {
  std::string name;
  std::vector<Habit> habits;
  Predictor predictor;
};

struct HabitModel {
  static constexpr int version = 1;
  static constexpr std::string_view avatar = "avatar";  ///< The kind of the player's own actor.
  static constexpr double usual_reach = 12;

  /// The paper's profile for a habit, which depends on the model's others.
  [[nodiscard]] CameraProfile profile_of(const Habit& habit) const;

  std::vector<std::string> statistics;
  double shortest_stay = 3;    ///< s. A shorter one is no part of the past.
  double reach = usual_reach;  ///< m from the avatar, within which an object is near.
  double mean_speed = 0;       ///< m/s, over all records.
  double max_far = 0;          ///< The greatest `far_share` of any habit.
  std::vector<AreaHabits> areas;
};

}  // namespace auteur
