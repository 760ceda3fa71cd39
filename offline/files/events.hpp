// What happened in a take.
#pragma once
#include <filesystem>
#include <vector>

#include "files/take.hpp"

namespace auteur {

/// Reads a CSV table of events, in order of start, for the actors of a player's stage. Throws InputError.
std::vector<Event> read_events(const std::filesystem::path& path, const TakePlayer& player);

}  // namespace auteur
