// The time to plan and cut a replay, against the time that it plays for, and how that grows with the take.
#include "demo/replay.hpp"

#include <sys/resource.h>

#include <chrono>
#include <ctime>

#include "demo/villa.hpp"
#include "files/events.hpp"
#include "jobs/film/replay_run.hpp"
#include "plays.hpp"

namespace auteur {
namespace {

constexpr double match_length = 90, times_as_long = 10, rate = 30;

// Seconds.
struct Cost {
  double wall = 0, processor = 0;
};

// The play over and over, for so many seconds.
Cost cost_of(const World& world, const Play& play, double seconds) {
  const double period = play.take.duration();
  Take take;
  for (std::size_t actor = 0; actor < play.take.actors().size(); ++actor) {
    const auto route = [&](double time) -> std::optional<Body> {
      const auto now = play.take.at(actor, std::fmod(time, period));
      return now ? std::optional(now->body) : std::nullopt;
    };
    take.add(play.take.actors()[actor], sampled(route, seconds, rate));
  }
  const TakePlayer player(take);
  const std::filesystem::path file = play.folder / "events.csv";
  const std::vector once = !play.folder.empty() && exists(file) ? read_events(file, player) : std::vector<Event>();
  std::vector<Event> events;
  for (int round = 0; round * period < seconds; ++round) {
    for (Event event : once) {
      event.start += round * period;
      event.end += round * period;
      events.push_back(std::move(event));
    }
  }
  std::ranges::stable_sort(events, {}, &Event::start);

  const auto start = std::chrono::steady_clock::now();
  const std::clock_t ticks = std::clock();
  run_replay(world, player, std::move(events), {}, {}, {});
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

void report(const std::vector<Play>& given) {
  const std::vector plays = given[0].folder.empty() ? std::vector{Play{demo_scene(), demo_chase()}} : given;
  fmt::print("| {} s of | processor s | wall s | times faster than it plays (mark: 10) |\n| --- | --: | --: | --: |\n",
             match_length);
  Cost first;
  for (const Play& play : plays) {
    const Cost cost = cost_of(make_world(play.scene), play, match_length);
    if (&play == plays.data()) first = cost;
    fmt::print("| {} | {:.2f} | {:.2f} | {:.0f} |\n",
               play.folder.empty() ? "the demo's chase" : play.folder.filename().string(), cost.processor, cost.wall,
               match_length / cost.wall);
  }
  const Cost longer = cost_of(make_world(plays[0].scene), plays[0], times_as_long * match_length);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print(
      "\nThe first, {} times as long: {:.1f} times the processor time and {:.1f} times the wall time (mark: 12), "
      "in {} MB (mark: 1000).\n",
      times_as_long, longer.processor / first.processor, longer.wall / first.wall, usage.ru_maxrss / 1024);
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
