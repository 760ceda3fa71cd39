#include "demo/revision.hpp"

#include "demo/live.hpp"
#include "demo/quarrel.hpp"
#include "files/output.hpp"
#include "geometry/vector.hpp"
#include "jobs/film/replay_run.hpp"
#include "lab/routes.hpp"

namespace auteur {
namespace {

constexpr double comes_in = 19, arrives = 23.5, leaves = 36, over = 40;  // s

// From 0 to 1, over half a second.
double turned_at(double time, double start) { return glm::smoothstep(start, start + 0.5, time); }

Body abe(double time) {
  return {.feet = {-0.7, 0, 0},
          .yaw = 90,
          .height = 1.8,
          .head_yaw = 90 - 55 * (turned_at(time, 24) - turned_at(time, 30))};
}

Body ben(double time) {
  return {.feet = {0.8 - 0.4 * std::max(time - leaves, 0.0), 0, -0.8 * std::max(time - leaves, 0.0)},
          .yaw = -90 - 70 * turned_at(time, leaves - 0.3)};
}

Body cleo(double time) {
  const double walked = std::clamp((time - comes_in) / (arrives - comes_in), 0.0, 1.0);
  return {.feet = {6.6 - 6.2 * walked, 0, 1.5}, .yaw = -90 - 55 * turned_at(time, arrives - 0.5), .height = 1.66};
}

}  // namespace

void film_revision_demo(const std::filesystem::path& edit, const std::filesystem::path& sheet) {
  const Scene scene = quarrel_scene();
  Take take;
  take.add("abe", sampled(abe, over));
  take.add("ben", sampled(ben, over));
  take.add("cleo", sampled(cleo, over));
  const TakePlayer player(take);
  const ActorId a = player.id(0), b = player.id(1), c = player.id(2);
  const std::vector<Event> lines{{"say", a, {b}, 1, 7},       {"reply", b, {a}, 7.5, 9.5},  {"ask", a, {b}, 10, 13.5},
                                 {"argue", b, {a}, 14.5, 20}, {"ask", c, {a}, 24, 26.5},    {"whisper", a, {c}, 27, 30},
                                 {"shout", b, {a}, 30.5, 33}, {"argue", a, {b}, 33.2, 35.8}};
  FilmOptions options;
  options.settings.fps = 24;
  options.notes = {"3: closer", "4: MS on abe 3/4 left then dolly in to CU on abe 3/4 left"};
  const Replayed replayed = run_replay(make_world(scene), player, lines, {}, {}, options);
  write_file(edit, [&](std::ostream& out) { out << write_edit(replayed.edit); });
  write_demo_sheet(scene, take, replayed.run, lines, options.settings.fps, sheet);
}

}  // namespace auteur
