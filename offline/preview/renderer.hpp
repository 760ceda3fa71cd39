// The preview: a scene in its base colours and soft light, with its actors as their own meshes or as stand-ins.
#pragma once
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "files/scene.hpp"
#include "files/take.hpp"
#include "files/track.hpp"
#include "preview/openness.hpp"
#include "preview/sampler.hpp"
#include "preview/stand_in.hpp"

namespace auteur {

class MovingMeshes;
class Surfaces;

/// Keep one for all the pictures of a scene: later ones reuse the soft light that earlier ones worked out.
/// Parts that do not block the view, such as glass, are not drawn.
class Renderer {
 public:
  /// Uses `threads` threads, or all cores if 0. The pictures are the same with any number.
  explicit Renderer(const Scene& scene, unsigned threads = 0);
  /// With the textures and the smooth shading of `file`, which the scene was read from. `notes` gets what is left out.
  Renderer(const Scene& scene, const std::filesystem::path& file, std::vector<std::string>& notes);
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  [[nodiscard]] Image draw(const Frame& frame, std::span<const DrawnActor> drawn_actors, ImageSize size,
                           Finish finish = Finish::still) const;
  /// With the take's actors as they are at the frame's time, and the blows of its events.
  [[nodiscard]] Image draw(const Frame& frame, const Take& take, ImageSize size, Finish finish = Finish::still) const;

 private:
  class Tracer;

  Renderer(const Scene& scene, std::shared_ptr<const Surfaces> surfaces, unsigned threads);

  MeshWorld world_;
  std::shared_ptr<const Surfaces> surfaces_;
  std::shared_ptr<const MovingMeshes> moving_;
  Openness openness_;
  unsigned threads_;
};

}  // namespace auteur
