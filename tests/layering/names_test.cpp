// Clashes of names that neither the compiler nor the linker reports.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>

namespace auteur {
namespace {

namespace fs = std::filesystem;

/// The functions that a source file defines in unnamed namespaces, and every free function that it names.
struct Functions {
  std::set<std::string> own, named;
};

Functions functions_in(std::istream& source) {
  Functions found;
  bool unnamed = false;
  for (std::string line; std::getline(source, line);) {
    if (line == "namespace {" || line == "}  // namespace") unnamed = line.front() != '}';
    line = line.substr(0, line.find("//"));
    const std::size_t first = line.find_first_of("(=");
    for (std::size_t end = line.find('('); end != std::string::npos && end > 0; end = line.find('(', end + 1)) {
      const std::size_t start = line.find_last_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", end - 1) + 1;
      if (start == 0 || start == end || std::string_view(" (!{[*&-").find(line[start - 1]) == std::string::npos)
        continue;
      const std::string name = line.substr(start, end - start);
      found.named.insert(name);
      if (unnamed && end == first && line.front() != ' ' && line.front() != '#') found.own.insert(name);
    }
  }
  return found;
}

TEST(Names, FunctionsAreFoundInASource) {
  std::istringstream source(
      "namespace {\nint half(int x) { return x.size() / two(); }  // no()\nint y = ten();\n"
      "}  // namespace\nint whole() { return std::abs(half(y)); }\n");
  const Functions found = functions_in(source);
  EXPECT_EQ(found.own, (std::set<std::string>{"half"}));
  EXPECT_EQ(found.named, (std::set<std::string>{"half", "ten", "two", "whole"}));
}

// A folder is compiled as one file, where another file's overload may be the better match for a call.
TEST(Names, NoFileCallsTheNameOfANeighboursOwnFunction) {
  std::map<fs::path, std::map<fs::path, Functions>> folders;
  for (const char* top : {"src", "offline", "cli", "tests", "bindings/python/core"}) {
    for (const fs::path& path : fs::recursive_directory_iterator(fs::path(AUTEUR_SOURCE_DIR) / top)) {
      std::ifstream file(path);
      if (path.extension() == ".cpp") folders[path.parent_path()][path] = functions_in(file);
    }
  }
  EXPECT_GT(folders.size(), 30);
  for (const auto& [folder, files] : folders) {
    for (const auto& [home, functions] : files) {
      for (const std::string& name : functions.own) {
        for (const auto& [other, its] : files)
          EXPECT_FALSE(other != home && its.named.contains(name)) << name << " of " << home << " is also in " << other;
      }
    }
  }
}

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
