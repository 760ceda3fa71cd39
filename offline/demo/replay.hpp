#pragma once
#include <filesystem>

#include "files/take.hpp"

namespace auteur {

/// The demo's runner, with two simulated guards at its heels.
Take demo_chase();

/// Has the replay director film the start of that from its motion alone, and writes over the three files.
void film_replay_demo(const std::filesystem::path& video, const std::filesystem::path& sheet,
                      const std::filesystem::path& timeline);

}  // namespace auteur
