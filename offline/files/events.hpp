// What happened in a take.
#pragma once
#include <filesystem>
#include <vector>

#include "files/take.hpp"

namespace auteur {

/// Reads a table of events, or subtitles, in order of start, for the actors of a player's stage. Throws InputError.
/// `beats`, if given, gets the name of each one's beat, which may be empty; `notes` gets what was left out.
std::vector<Event> read_events(const std::filesystem::path& path, const TakePlayer& player,
                               std::vector<std::string>* beats = nullptr, std::vector<std::string>* notes = nullptr);
/// Leaves them on the table's own clock, which `fit_to_take` checks.
std::vector<Event> read_events(Table& table, const TakePlayer& player, std::vector<std::string>* beats = nullptr);

/// Refuses a file whose times, from `first` to `last`, all miss the take.
void require_overlap(const std::filesystem::path& path, double first, double last, const Take& take);

/// Moves events by the take's `events_offset`. Refuses them if they are on another clock, and notes any that miss it.
void fit_to_take(const std::filesystem::path& path, std::vector<Event>& events, const Take& take,
                 std::vector<std::string>* notes);

}  // namespace auteur
