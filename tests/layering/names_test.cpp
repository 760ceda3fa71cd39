// Clashes of names that neither the compiler nor the linker reports.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace auteur {
namespace {

namespace fs = std::filesystem;

// Two types of one name in one namespace link without complaint, and then share their inline functions.
TEST(Names, NoTwoHeadersDefineTheSameType) {
  std::map<std::string, fs::path> homes;
  for (const char* top : {"include", "src", "offline"}) {
    for (const fs::path& path : fs::recursive_directory_iterator(fs::path(AUTEUR_SOURCE_DIR) / top)) {
      std::ifstream file(path);
      for (std::string line; path.extension() == ".hpp" && std::getline(file, line);) {
        if (line.starts_with("enum ")) line.erase(0, line.find(' ') + 1);
        if (!(line.starts_with("class ") || line.starts_with("struct ")) || line.find('{') == std::string::npos)
          continue;
        std::string name;
        std::istringstream(line) >> name >> name;
        const auto [home, is_new] = homes.emplace(name, path);
        EXPECT_TRUE(is_new) << name << " is in " << home->second << " and " << path;
      }
    }
  }
  EXPECT_GT(homes.size(), 50);
}

}  // namespace
}  // namespace auteur
