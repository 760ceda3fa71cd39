// The time and memory of learning from 750 and 7,500 records, and the cost of a prediction beside a camera update.
#include "learning/learn.hpp"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <ctime>

#include "auteur/follow.hpp"
#include "lab/planted_records.hpp"
#include "learning/rprop.hpp"
#include "plays.hpp"

namespace auteur {
namespace {

constexpr int areas = 3, statistics = 6;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

Learnt time_learning(int players) {
  const RecordTable records = planted_records(players, areas, statistics);
  const double start = cpu_seconds();
  Learnt learnt = learn(records);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{} records: {:.1f} s of processor time, {} MB at most\n", records.records.size(), cpu_seconds() - start,
             usage.ru_maxrss / 1024);
  std::fflush(stdout);
  return learnt;
}

double seconds_an_update() {
  constexpr double fps = 60;
  double seconds = 0;
  int updates = 0;
  for (const Play& play : built_in_plays()) {
    const MeshWorld world = make_world(play.scene);
    TakePlayer player(play.take);
    FollowDirector director(player.id(0));
    Camera camera;
    const double start = cpu_seconds();
    for (int frame = 0; frame / fps <= play.take.duration(); ++frame, ++updates)
      camera.update(world, player.stage(), director, play_to(player, frame / fps));
    seconds += cpu_seconds() - start;
  }
  return seconds / updates;
}

void time_prediction(std::string_view name, const Predictor& predictor, double update) {
  constexpr int repeats = 100'000;
  std::vector<Tally> past(statistics);
  const double start = cpu_seconds();
  for (int i = 0; i < repeats; ++i) {
    past[i % statistics].push(i % 11);
    benchmark::DoNotOptimize(predictor.predict(past));
  }
  const double each = (cpu_seconds() - start) / repeats;
  fmt::print("A prediction by {} network, {}: {:.2f} µs, or {:.3f} of a follow camera's update\n", name,
             fmt::join(predictor.network.layers, "-"), each * 1e6, each / update);
}

}  // namespace
}  // namespace auteur

int main() {
  using namespace auteur;
  const Learnt learnt = time_learning(50);
  const double update = seconds_an_update();
  time_prediction("a learnt", learnt.model.areas[0].predictor, update);
  Random random;
  time_prediction("the largest", {std::vector<NetworkInput>(15), random_network({15, 30, 30, 10}, random)}, update);
  time_learning(500);
}
