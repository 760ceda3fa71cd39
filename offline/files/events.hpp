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

}  // namespace auteur
