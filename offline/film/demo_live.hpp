#pragma once
#include <filesystem>

namespace auteur {

/// Has the live director film a quarrel, and writes over the two files.
void film_live_demo(const std::filesystem::path& video, const std::filesystem::path& sheet);

}  // namespace auteur
