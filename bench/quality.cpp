// How good the follow camera is at each budget, beside a spring arm, over every actor of every play.
#include "auteur/follow.hpp"
#include "jobs/run.hpp"
#include "lab/measures.hpp"
#include "lab/spring_arm.hpp"
#include "plays.hpp"

namespace auteur {
namespace {

constexpr std::array budgets{32, 64, 128, 256, 1024};

// `film` gives the Run of one actor of a take in a world.
template <class Film>
void print_row(const std::string& name, const std::vector<Play>& plays, const Film& film) {
  std::vector<Measures> runs;
  double queries = 0;
  double updates = 0;
  for (const Play& play : plays) {
    const MeshWorld world = make_world(play.scene);
    for (std::size_t actor = 0; actor < play.take.actors().size(); ++actor) {
      const Run run = film(world, play.take, actor);
      runs.push_back(measure(run.track, world, play.take, actor));
      for (const UpdateFigures& update : run.updates) queries += update.queries;
      updates += static_cast<double>(run.updates.size());
    }
  }
  const Measures mean = mean_of(runs);
  const auto count = static_cast<double>(runs.size());
  fmt::print(
      "| {} | {} | {:.0f} | {:.0f} | {:.2f} | {:.2f} | {:.1f} | {:.1f} | {:.2f} | {:.2f} | {:.1f} | {:.0f} | {:.2f} | "
      "{:.2f} |\n",
      name, updates > 0 ? fmt::format("{:.0f}", queries / updates) : "", mean.through_walls * count,
      mean.clipped_frames * count, mean.framed_pct, mean.lost_pct, mean.ahead_pct, mean.off_centre_pct,
      mean.jolts_per_min, mean.cuts_per_min, mean.accel_rms, mean.turn_deg_per_s, mean.wobbles_per_s,
      mean.median_range_m);
  std::fflush(stdout);
}

void report(const std::vector<Play>& plays) {
  fmt::print(
      "Steps through walls and clipped frames are totals. The rest are means over the actors.\n\n"
      "| camera | queries used | through walls | clipped | framed % | lost % | ahead % | off centre % | jolts/min "
      "| cuts/min | accel rms m/s² | turn °/s | wobbles/s | range m |\n"
      "| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: | --: |\n");
  print_row("spring arm", plays, [](const World& world, const Take& take, std::size_t actor) {
    return Run{.track = run_spring_arm(world, take, actor)};
  });
  for (const int budget : budgets) {
    print_row(fmt::format("budget {}", budget), plays,
              [budget](const World& world, const Take& take, std::size_t actor) {
                TakePlayer player(take);
                FollowDirector director(player.id(actor));
                return run_director(world, player, director, {.budget = budget});
              });
  }
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
