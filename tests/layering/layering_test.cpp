// Reads every #include in the project, and holds it against the order of the folders.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

namespace auteur {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

/// Each may include only from itself and those before it.
constexpr auto layers = std::to_array<std::string_view>(
    {"include/auteur",  "src/geometry",     "src/settings", "src/world",    "src/stage",      "src/picture",
     "src/story",       "src/grammar",      "src/search",   "src/camera",   "src/style",      "src/directors",
     "src/edit",        "src/record",       "src/capi",     "src/embree",   "offline/system", "offline/files",
     "offline/preview", "offline/learning", "offline/lab",  "offline/jobs", "offline/demo",   "cli"});

/// Threads, clocks, files and logging, which are the host's business.
constexpr auto host_headers = std::to_array<std::string_view>(
    {"thread", "future", "mutex", "chrono", "ctime", "fstream", "iostream", "cstdio", "filesystem"});

constexpr std::size_t public_layer = 0, no_layer = layers.size();

std::size_t layer_of(std::string_view path) {
  const auto holds = [&](std::string_view layer) { return path.starts_with(std::string(layer) + "/"); };
  return std::ranges::find_if(layers, holds) - layers.begin();
}

/// The layer that a header belongs to, by the name under which it is included.
std::size_t layer_of_header(const std::string& header) {
  if (header == "auteur/mesh_world.hpp") return layer_of("src/embree/");
  return std::min({layer_of("include/" + header), layer_of("src/" + header), layer_of("offline/" + header)});
}

bool is_standard(std::string_view header) {
  return header.find_first_of("./") == std::string_view::npos || header == "stddef.h" || header == "stdint.h";
}

/// Empty if the file may include the header.
std::string objection(const fs::path& root, const fs::path& file, const std::string& header) {
  const std::size_t own = layer_of(file.generic_string()), used = layer_of_header(header);
  if (header.find("..") != std::string::npos) return "climbs out of its folder";
  if (own == public_layer && header.starts_with("auteur/")) return "";
  if (own == layer_of("src/directors/") && used == layer_of("src/camera/")) return "is closed to a game's own director";
  if (used != no_layer) return used > own ? "is in a later layer" : "";
  if (fs::exists(root / file.parent_path() / header)) return "";

  if (own == public_layer && !is_standard(header)) return "is a dependency, in a public header";
  if (own >= layer_of("src/embree/")) return "";
  if (std::ranges::count(host_headers, header) != 0) return "is not for the runtime";
  if (header == "charconv") return "would tie the runtime to macOS 13.3";
  const bool allowed =
      is_standard(header) || header.starts_with("glm/") || header.starts_with("toml++/") || header.ends_with(".inc");
  return allowed ? "" : "is not a dependency of the runtime";
}

Lines headers_in(const fs::path& path) {
  Lines headers;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
    constexpr std::string_view directive = "#include";
    if (!line.starts_with(directive) || line.size() == directive.size()) continue;
    const std::size_t start = directive.size() + 1;
    headers.push_back(line.substr(start, line.find_first_of("\">", start) - start));
  }
  return headers;
}

struct Survey {
  explicit Survey(const fs::path& root) {
    for (const char* top : {"include", "src", "offline", "cli"}) {
      if (!fs::exists(root / top)) continue;
      for (const fs::path& path : fs::recursive_directory_iterator(root / top)) {
        const fs::path kind = path.extension();
        if (kind == ".cpp" || kind == ".hpp" || kind == ".h") read(root, path.lexically_relative(root));
      }
    }
    std::ranges::sort(violations);
  }

  void read(const fs::path& root, const fs::path& file) {
    if (layer_of(file.generic_string()) == no_layer) violations.push_back(file.generic_string() + " is in no layer");
    for (const std::string& header : headers_in(root / file)) {
      ++includes;
      const std::string reason = objection(root, file, header);
      if (!reason.empty()) violations.push_back(file.generic_string().append(": " + header).append(" " + reason));
    }
  }

  int includes = 0;
  Lines violations;
};

TEST(Layering, EachFolderIncludesOnlyWhatItMay) {
  const Survey survey(AUTEUR_SOURCE_DIR);
  EXPECT_GT(survey.includes, 100);
  EXPECT_EQ(survey.violations, Lines{});
}

TEST(Layering, EachKindOfViolationIsCaught) {
  const std::map<std::string, std::string> files{
      {"cli/main.cpp", "#include <CLI/CLI.hpp>\n#include \"jobs/film/film.hpp\""},
      {"include/auteur/a.hpp", "#include <vector>\n#include <glm/vec3.hpp>\n#include \"geometry/vector.hpp\""},
      {"offline/files/b.cpp", "#include <fstream>\n#include \"camera/aim.hpp\"\n#include <lab/cases.hpp>"},
      {"src/camera/c.cpp", "#  include <chrono>\n#include <embree3/rtcore.h>\n#include \"auteur/mesh_world.hpp\""},
      {"src/extras/d.cpp", ""},
      {"src/stage/e.cpp",
       "#include \"geometry/ring.hpp\"\n#include \"camera/aim.hpp\"\n#include \"../camera/aim.hpp\""},
  };
  const fs::path root = fs::current_path() / "layering-fixture";
  for (const auto& [name, text] : files) {
    fs::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text;
  }
  const Lines expected{
      "include/auteur/a.hpp: geometry/vector.hpp is in a later layer",
      "include/auteur/a.hpp: glm/vec3.hpp is a dependency, in a public header",
      "offline/files/b.cpp: lab/cases.hpp is in a later layer",
      "src/camera/c.cpp: auteur/mesh_world.hpp is in a later layer",
      "src/camera/c.cpp: chrono is not for the runtime",
      "src/camera/c.cpp: embree3/rtcore.h is not a dependency of the runtime",
      "src/extras/d.cpp is in no layer",
      "src/stage/e.cpp: ../camera/aim.hpp climbs out of its folder",
      "src/stage/e.cpp: camera/aim.hpp is in a later layer",
  };
  EXPECT_EQ(Survey(root).violations, expected);
  fs::remove_all(root);
}

}  // namespace
}  // namespace auteur
