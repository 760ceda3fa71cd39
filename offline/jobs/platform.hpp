// The whole job of `auteur lab platform`.
#pragma once
#include <cstdint>
#include <filesystem>
#include <string>

namespace auteur {

struct PlatformOptions {
  std::filesystem::path folder;
  int players = 30;
  std::uint64_t seed = 0;
};

/// Writes the level and each simulated player's logs, and returns a summary. Throws InputError.
std::string write_platform_logs(const PlatformOptions& options);

}  // namespace auteur
