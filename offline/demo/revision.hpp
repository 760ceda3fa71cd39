#pragma once
#include <filesystem>

namespace auteur {

/// Cuts the quarrel as it builds from a quiet word, gives two notes on it, and writes the edit and a sheet of its
/// shots.
void film_revision_demo(const std::filesystem::path& edit, const std::filesystem::path& sheet);

}  // namespace auteur
