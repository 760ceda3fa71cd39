// The time and memory of reading a .glb and making its World, from 500,000 to 5 million triangles.
// Each is read by a process of its own, which is this program with the file as its argument.
#include <fmt/format.h>

#include "files/gltf/package.hpp"
#include "files/output.hpp"
#include "usage.hpp"

namespace auteur {
namespace {

/// Hills in one mesh. Where no vertex is shared, as with flat shading, there are six times as many.
Part hills(int triangles, bool shares_vertices) {
  const auto side = static_cast<std::uint32_t>(std::lround(std::sqrt(triangles / 2.0)));
  const auto point = [&](std::uint32_t index) {
    const auto [z, x] = std::div(static_cast<int>(index), static_cast<int>(side + 1));
    return Vec3{x * 0.25, std::sin(x * 0.1) * std::cos(z * 0.13), z * 0.25};
  };
  Part part;
  for (std::uint32_t cell = 0; cell < side * side; ++cell) {
    const std::uint32_t first = cell + cell / side;
    for (const std::uint32_t corner : {0U, side + 1, 1U, 1U, side + 1, side + 2}) {
      part.indices.push_back(shares_vertices ? first + corner : static_cast<std::uint32_t>(part.vertices.size()));
      if (!shares_vertices) part.vertices.push_back(point(first + corner));
    }
  }
  for (std::uint32_t i = 0; shares_vertices && i < (side + 1) * (side + 1); ++i) part.vertices.push_back(point(i));
  return part;
}

/// In a child, since a process that starts another hands it its own peak of memory.
void write_level(const std::string& path, int triangles, bool shares_vertices) {
  if (const pid_t child = fork(); child != 0) {
    waitpid(child, nullptr, 0);
    return;
  }
  const Part part = hills(triangles, shares_vertices);
  gltf::Package package;
  package.place({{"mesh", package.add_mesh("hills", {&part, 1})}});
  write_file(path, [&](std::ostream& out) { std::move(package).write(true, out); });
  _exit(0);
}

void compare_sizes(const std::string& self) {
  const std::string path = std::filesystem::temp_directory_path() / fmt::format("auteur-level-{}.glb", getpid());
  fmt::print("| vertices | triangles | CPU s | MB | CPU µs a triangle | bytes a triangle |\n");
  fmt::print("| --- | --: | --: | --: | --: | --: |\n");
  for (const bool shared : {true, false}) {
    for (const int triangles : {500'000, 1'500'000, 5'000'000}) {
      write_level(path, triangles, shared);
      const auto [seconds, megabytes] = usage_of({self, path});
      fmt::print("| {} | {} | {:.2f} | {:.0f} | {:.2f} | {:.0f} |\n", shared ? "shared" : "unshared", triangles,
                 seconds, megabytes, 1e6 * seconds / triangles, megabytes * 1024 * 1024 / triangles);
    }
  }
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) {
  using namespace auteur;
  try {
    if (argc == 2) return make_world(read_scene(argv[1])).blocked({1, 9, 1.1}, {1, -9, 1.1}, solid) ? 0 : 1;
    compare_sizes(argv[0]);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
  return 0;
}
