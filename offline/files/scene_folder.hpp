// The files that a scene refers to, which must lie in its own folder unless the user allows more.
#pragma once
#include <cstdint>
#include <filesystem>

namespace auteur {

/// Bytes in a scene's file, and in all its buffers together once they are expanded.
inline constexpr std::uintmax_t largest_scene = 2'000'000'000;

struct ReferredFile {
  std::filesystem::path path;  ///< Where it really is, with every link followed. Empty if there is no such file.
  bool outside = false;        ///< Whether that is beyond the scene's folder and the folders in it.
};

/// `name` is absolute, or counts from the scene's folder. It may have Windows' backslashes. Opens nothing.
ReferredFile find_referred(const std::filesystem::path& scene, const std::filesystem::path& name);

}  // namespace auteur
