// A model and a player's history as TOML. `read_model` is public.
#pragma once
#include "directors/adaptive/habit_model.hpp"

namespace auteur {

/// What is known of one player in one kind of area.
struct AreaHistory {
  double stays = 0, trust = 1;
  std::vector<Tally> past;  ///< One for each of the model's statistics.
};

/// Of a new player: one for each of the model's areas.
std::vector<AreaHistory> blank_history(const HabitModel& learned);

std::string model_text(const HabitModel& learned);
std::string history_text(const HabitModel& learned, std::span<const AreaHistory> history);
/// Areas and statistics go by name, and those that the model lacks are dropped.
std::optional<std::vector<AreaHistory>> read_history(std::string_view text, const HabitModel& learned,
                                                     std::string& error);

}  // namespace auteur
