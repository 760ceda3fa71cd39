#include <CLI/CLI.hpp>
#include <iostream>

#include "check/report.hpp"

int main(int argc, char** argv) {
  constexpr int misused = 2;
  CLI::App app("Plays every director through seeded, simulated games, and counts the camera's faults.");
  const std::vector<std::string> names(soak::director_names.begin(), soak::director_names.end());
  soak::Episode first;
  double hours = 1;
  int jobs = 1, listed = 10;
  std::string director;
  auto* length = app.add_option("--hours", hours, "Simulated hours to play")->capture_default_str();
  app.add_option("--seed", first.seed, "Chooses another series of episodes")->capture_default_str();
  app.add_option("--jobs", jobs, "Threads to play on")->check(CLI::Range(1, 1024))->capture_default_str();
  auto* alone = app.add_option("--episode", first.number, "Plays this episode alone, in place of --hours")
                    ->check(CLI::Range(0, 1'000'000'000));
  app.add_option("--director", director, "Switches only between directors of this name")->check(CLI::IsMember(names));
  app.add_option("--list", listed, "Faults of each kind to list")
      ->check(CLI::Range(0, 1'000'000))
      ->capture_default_str();
  app.add_flag("--trace", first.trace, "Prints the level and every frame")->needs(alone);
  try {
    app.parse(argc, argv);
    if (!(hours > 0 && hours <= 10'000))
      throw CLI::ValidationError(length->get_name(), "must be above 0, and at most 10000");
    if (!director.empty()) first.director = static_cast<int>(std::ranges::find(names, director) - names.begin());
    const int count = alone->empty() ? static_cast<int>(std::ceil(hours * 3600 / soak::episode_seconds)) : 1;
    return soak::play_and_report(first, count, jobs, listed) ? 0 : 1;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : misused;
  } catch (const std::exception& error) {
    std::cerr << "soak: " << error.what() << '\n';
    return misused;
  }
}
