// The time and memory of reading a take, from 100,000 to a million rows, beside Python's csv module.
// Each is read by a process of its own, which is this program with the file as its argument.
#include <fmt/format.h>
#include <fmt/os.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "files/take.hpp"
#include "usage.hpp"

namespace auteur {
namespace {

constexpr int actors = 10;
// It only splits the rows: none is kept, and no number is converted.
constexpr const char* python_reader = "import csv, sys; sum(1 for _ in csv.reader(open(sys.argv[1], newline='')))";

void write_take(const std::string& path, int rows) {
  auto out = fmt::output_file(path);
  out.print("time,actor,x,y,z,yaw,height\n");
  for (int row = 0; row < rows; ++row) {
    const int step = row / actors;
    const double angle = step * 0.01 + row % actors;
    out.print("{:.3f},actor{},{:.3f},0.004,{:.3f},{:.3f},1.750\n", step * 0.05, row % actors, 20 * std::sin(angle),
              20 * std::cos(angle), std::fmod(angle * 57.3, 360));
  }
}

void report(const std::string& self) {
  const std::string path = std::filesystem::temp_directory_path() / fmt::format("auteur-take-{}.csv", getpid());
  fmt::print("| rows | CPU s | MB | Python's csv, CPU s | over Python |\n| --: | --: | --: | --: | --: |\n");
  for (const int rows : {100'000, 300'000, 1'000'000}) {
    write_take(path, rows);
    const Usage ours = usage_of({self, path});
    const Usage python = usage_of({"python3", "-c", python_reader, path});
    fmt::print("| {} | {:.2f} | {:.0f} | {:.2f} | {:.2f} |\n", rows, ours.seconds, ours.megabytes, python.seconds,
               ours.seconds / python.seconds);
  }
  std::filesystem::remove(path);
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) {
  try {
    if (argc == 2) return auteur::read_take(argv[1]).actors().empty() ? 1 : 0;
    auteur::report(argv[0]);
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
