// A model and a player's history as TOML. `read_model` is public.
#pragma once
#include "directors/adaptive/habits.hpp"

namespace auteur {

/// What is known of one player in one kind of area.
struct Acquaintance {
  double stays = 0, trust = 1;
  std::vector<Tally> past;  ///< One for each of the book's statistics.
};

/// Of a new player: one for each of the book's areas.
std::vector<Acquaintance> blank_history(const HabitBook& book);

std::string model_text(const HabitBook& book);
std::string history_text(const HabitBook& book, std::span<const Acquaintance> history);
/// Areas and statistics go by name, and those that the book lacks are dropped.
std::optional<std::vector<Acquaintance>> read_history(std::string_view text, const HabitBook& book, std::string& error);

}  // namespace auteur
