#include "demo/live.hpp"

#include "auteur/live.hpp"
#include "demo/quarrel.hpp"
#include "jobs/screening.hpp"
#include "preview/contact_sheet.hpp"
#include "preview/video.hpp"

namespace auteur {

constexpr ImageSize film_size{480, 270};

void write_demo_film(const Scene& scene, const Take& take, const Run& run, std::vector<Event> events, double fps,
                     const std::filesystem::path& video, const std::filesystem::path& sheet) {
  write_video(video, Renderer(scene), take, run.track, fps, film_size);
  write_demo_sheet(scene, take, run, std::move(events), fps, sheet);
}

void write_demo_sheet(const Scene& scene, const Take& take, const Run& run, std::vector<Event> events, double fps,
                      const std::filesystem::path& sheet) {
  constexpr int columns = 3;
  const Renderer renderer(scene);
  const TakePlayer player(take);
  const MeshWorld world = make_world(scene);
  const Screening screening(run, player, std::move(events), world, fps, Lens{}.aspect);
  std::vector<Still> stills;
  for (const ScreenedShot& shot : screening.shots()) {
    const std::size_t middle = shot.clip.record + shot.clip.length / 2;
    stills.push_back(
        {renderer.draw(run.track[middle], take, film_size), run.track[middle].time, screening.still_caption(middle)});
  }
  write_png(sheet, lay_out(stills, columns));
}

void film_live_demo(const std::filesystem::path& video, const std::filesystem::path& sheet) {
  constexpr double fps = 30;
  const Scene scene = quarrel_scene();
  const Take take = quarrel_take();
  TakePlayer player(take);
  player.tell(quarrel_events(player.stage()), 0);
  LiveDirector director;
  const Run run = run_director(make_world(scene), player, director, {.fps = fps});
  write_demo_film(scene, take, run, quarrel_events(player.stage()), fps, video, sheet);
}

}  // namespace auteur
