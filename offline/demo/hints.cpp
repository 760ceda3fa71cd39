#include "demo/hints.hpp"

#include <fmt/core.h>

#include "lab/hint_study.hpp"

namespace auteur {

Comparison film_hints_demo(std::ostream& figures) {
  constexpr ImageSize panel{384, 216};
  constexpr int updates_a_picture = 3, sheet_pairs = 6;
  const Scene scene = puzzle_scene();
  const Playthrough play = puzzle_solution();
  const MeshWorld world = make_world(scene);
  const Track plain = film_playthrough(world, play, Hinting::none);
  const Track hinted = film_playthrough(world, play, Hinting::fuzzy);
  figures << fmt::format(
      "\nIn a puzzle room, a red lever matters and then a blue door.\n"
      "On average each is in view for {:.1f} s with hints, and {:.1f} s without.\n",
      judge_hints(world, play, hinted, plain).seen_for_s, judge_hints(world, play, plain, plain).seen_for_s);
  return {scene, play.take, {{{"No hints", plain}, {"Hints", hinted}}}, 0, panel, updates_a_picture, sheet_pairs};
}

}  // namespace auteur
