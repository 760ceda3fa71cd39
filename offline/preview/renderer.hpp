// The preview: a scene in flat colours and soft light, with its actors as their own meshes or as stand-ins.
#pragma once
#include <span>
#include <vector>

#include "files/scene.hpp"
#include "files/take.hpp"
#include "files/track.hpp"
#include "preview/openness.hpp"
#include "preview/sampler.hpp"
#include "preview/stand_in.hpp"

namespace auteur {

/// Keep one for all the pictures of a scene: later ones reuse the soft light that earlier ones worked out.
/// Parts that do not block the view, such as glass, are not drawn.
class Renderer {
 public:
  /// Uses `threads` threads, or all cores if 0. The pictures are the same with any number.
  explicit Renderer(const Scene& scene, unsigned threads = 0);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  [[nodiscard]] Image draw(const Frame& frame, std::span<const DrawnActor> drawn_actors, ImageSize size,
                           Finish finish = Finish::still) const;
  /// With the take's actors as they are at the frame's time, and the blows of its events.
  [[nodiscard]] Image draw(const Frame& frame, const Take& take, ImageSize size, Finish finish = Finish::still) const;

 private:
  class Tracer;

  MeshWorld world_;
  Scene moving_;
  std::vector<vec3> colours_;
  Openness openness_;
  unsigned threads_;
};

}  // namespace auteur
