#include "demo/follow.hpp"

#include <fmt/core.h>

#include <chrono>

#include "auteur/follow.hpp"
#include "demo/villa.hpp"
#include "jobs/run.hpp"
#include "lab/measures.hpp"
#include "lab/spring_arm.hpp"

namespace auteur {
namespace {

constexpr std::size_t runner = 0;
constexpr std::string_view arm_name = "Spring arm", our_name = "Auteur";

struct Result {
  Track track;
  Measures measures;
  double update_microseconds = 0;
};

template <class Film>
Result judge(const World& world, const Take& take, Film film) {
  const auto start = std::chrono::steady_clock::now();
  const Track track = film();
  const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - start;
  return {track, measure(track, world, take, runner), spent.count() / static_cast<double>(track.size())};
}

/// The label gives the whole run's jolts, since a still cannot show them.
Entrant entrant(std::string_view name, const Result& result) {
  return {fmt::format("{}: {:.0f} jolts a minute", name, result.measures.jolts_per_min), result.track};
}

void print_rows(const Result& left, const Result& right, std::ostream& out) {
  const auto row = [&](const char* name, int decimals, double a, double b) {
    out << fmt::format("{0:<30}{2:>12.{1}f}{3:>12.{1}f}\n", name, decimals, a, b);
  };
  const Measures& a = left.measures;
  const Measures& b = right.measures;
  row("Runner framed, % of the time", 1, a.framed_pct, b.framed_pct);
  row("Jolts a minute", 1, a.jolts_per_min, b.jolts_per_min);
  row("Acceleration, m/s^2 (rms)", 1, a.accel_rms, b.accel_rms);
  row("Cuts a minute", 1, a.cuts_per_min, b.cuts_per_min);
  row("Frames in or through a wall", 0, a.clipped_frames + a.through_walls, b.clipped_frames + b.through_walls);
  row("Microseconds an update", 1, left.update_microseconds, right.update_microseconds);
}

}  // namespace

Comparison film_follow_demo(std::ostream& figures) {
  constexpr double rate = Comparison::update_rate;
  const Scene scene = demo_scene();
  const Take take = demo_take();
  const MeshWorld world = make_world(scene);
  const Result arm = judge(world, take, [&] { return run_spring_arm(world, take, runner, rate); });
  const Result ours = judge(world, take, [&] {
    TakePlayer player(take);
    FollowDirector director(player.id(runner));
    return run_director(world, player, director, {.fps = rate}).track;
  });

  figures << fmt::format("A simulated player runs through a villa for {:.0f} s, filmed at {} updates a second.\n\n",
                         take.duration(), rate)
          << fmt::format("{:>42}{:>12}\n", arm_name, our_name);
  print_rows(arm, ours, figures);
  return {scene, take, {entrant(arm_name, arm), entrant(our_name, ours)}, runner};
}

}  // namespace auteur
