// What a frame of a 720p video costs to draw, against one bare ray through each of its pixels.
// Usage: bench-preview SCENE [TAKE]
#include <fmt/format.h>

#include <ctime>

#include "embree/triangle_scene.hpp"
#include "geometry/projection.hpp"
#include "jobs/film/film.hpp"
#include "jobs/location.hpp"
#include "preview/renderer.hpp"

namespace auteur {
namespace {

constexpr ImageSize size{1280, 720};
constexpr double film_length = 20, fps = 24;
// A run is of frames in a row, so that each can reuse the soft light of the one before, as in a video.
constexpr std::size_t runs = 8, frames_a_run = 12;

template <class Work>
double processor_milliseconds_of(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The rays meet only what never moves, and nothing is shaded.
void cast_bare_rays(const TriangleScene& level, const Frame& frame) {
  const Projection view(frame.pose, {frame.fov_y, static_cast<double>(size.width) / size.height});
  const vec3 eye = level.local(view.eye);
  RTCRayHit found;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const dvec2 screen((2.0 * x + 1) / size.width - 1, 1 - (2.0 * y + 1) / size.height);
      level.raycast(eye, view.ray(screen), TriangleScene::farthest, blocks_view, found);
    }
  }
}

void compare(FilmOptions options) {
  const auto [scene, take] = load_location(options);
  options.settings.fps = fps;
  options.to = std::min(take.start() + film_length, take.duration());
  Filmed filmed;
  film(options, &filmed);
  const Track& track = filmed.track;
  std::vector<std::string> notes;
  const Renderer renderer(scene, options.scene, notes);
  const MeshWorld world = make_world(scene);

  double drawing = 0, bare = 0, frames = 0;
  for (std::size_t run = 0; run < runs; ++run) {
    const std::size_t first = run * track.size() / runs;
    for (std::size_t frame = first; frame < std::min(first + frames_a_run, track.size()); ++frame, ++frames)
      drawing +=
          processor_milliseconds_of([&] { std::ignore = renderer.draw(track[frame], take, size, Finish::video); });
    bare += processor_milliseconds_of([&] { cast_bare_rays(*TriangleScene::level_of(world), track[first]); });
  }
  fmt::print("| a frame, ms | a bare ray for each pixel, ms | ratio |\n| --: | --: | --: |\n");
  fmt::print("| {:.1f} | {:.1f} | {:.2f} |\n", drawing / frames, bare / runs, drawing / frames / (bare / runs));
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) {
  try {
    if (argc != 2 && argc != 3) throw std::invalid_argument("Usage: bench-preview SCENE [TAKE]");
    auteur::FilmOptions options;
    options.scene = argv[1];
    if (argc == 3) options.take = argv[2];
    auteur::compare(options);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
  return 0;
}
