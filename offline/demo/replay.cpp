#include "demo/replay.hpp"

#include "demo/live.hpp"
#include "demo/villa.hpp"
#include "jobs/film/replay_run.hpp"
#include "lab/routes.hpp"
#include "preview/contact_sheet.hpp"

namespace auteur {

Take demo_chase() {
  const Take run = demo_take();
  const auto ahead_by = [&](double seconds) {
    const auto route = [&](double time) -> std::optional<Body> {
      const auto now = run.at(0, time + seconds);
      return now ? std::optional(now->body) : std::nullopt;
    };
    return sampled(route, run.duration() - seconds);
  };
  Take chase;
  chase.add("thief", ahead_by(1.7));
  chase.add("guard", ahead_by(0.8));
  chase.add("porter", ahead_by(0));
  return chase;
}

void film_replay_demo(const std::filesystem::path& video, const std::filesystem::path& sheet,
                      const std::filesystem::path& timeline) {
  FilmOptions options;
  options.settings.fps = 24;
  options.to = 18;
  options.pace = 2.2;
  options.timeline = timeline;
  const Scene scene = demo_scene();
  const Take take = demo_chase();
  const Replayed replayed = run_replay(make_world(scene), TakePlayer(take), {}, {}, {}, options);
  write_demo_film(scene, take, replayed.run, replayed.events, options.settings.fps, video, sheet);
  write_png(timeline, replayed.timeline);
}

}  // namespace auteur
