#include "demo/live.hpp"

#include "auteur/live.hpp"
#include "demo/quarrel.hpp"
#include "jobs/run.hpp"
#include "preview/contact_sheet.hpp"
#include "preview/video.hpp"

namespace auteur {

void write_demo_film(const Scene& scene, const Take& take, const Run& run, double fps,
                     const std::filesystem::path& video, const std::filesystem::path& sheet) {
  constexpr ImageSize size{480, 270};
  constexpr int columns = 3;
  const Renderer renderer(scene);
  write_video(video, renderer, take, run.track, fps, size);
  std::vector<Still> stills;
  for (std::size_t i = 0; i < run.explanations.size(); ++i) {
    const std::size_t end = i + 1 < run.explanations.size() ? run.explanations[i + 1].frame : run.track.size();
    const Frame& middle = run.track[(run.explanations[i].frame + end) / 2];
    stills.push_back({renderer.draw(middle, take, size), middle.time, caption_of(run.explanations[i])});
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
  write_demo_film(scene, take, run, fps, video, sheet);
}

}  // namespace auteur
