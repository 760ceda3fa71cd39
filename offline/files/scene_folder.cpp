#include "files/scene_folder.hpp"

#include <algorithm>
#include <string>

namespace auteur {

ReferredFile find_referred(const std::filesystem::path& scene, const std::filesystem::path& name) {
  std::error_code error;
  const std::filesystem::path folder = canonical(absolute(scene, error).parent_path(), error);
  if (error) return {};
  std::string slashed = name.string();
  std::ranges::replace(slashed, '\\', '/');
  for (const std::filesystem::path& spelling : {name, std::filesystem::path(slashed)}) {
    const std::filesystem::path real = canonical(folder / spelling, error);
    if (error || !is_regular_file(real, error)) continue;
    return {real, std::ranges::mismatch(folder, real).in1 != folder.end()};
  }
  return {};
}

}  // namespace auteur
