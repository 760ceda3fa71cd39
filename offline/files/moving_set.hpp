// A scene's level and its moving obstacles, as a World at any one time.
#pragma once
#include <glm/mat3x3.hpp>

#include "files/scene.hpp"

namespace auteur {

/// A copy is cheap and has a time of its own, so give each thread one. The scene must outlive them all.
class MovingSet {
 public:
  /// At time 0. Throws InputError.
  explicit MovingSet(const Scene& scene);

  /// An obstacle that has changed its size or shape is built again, unless it need not be `exact`.
  /// Throws InputError for one that is animated to an impossible place.
  void move_to(double time, bool exact = true);

  /// The same object at any time. Each part's object id is its index in the scene.
  [[nodiscard]] const MeshWorld& world() const { return world_; }
  [[nodiscard]] const Scene& scene() const { return *scene_; }
  [[nodiscard]] bool moves() const { return !obstacles_.empty(); }
  /// How many triangles have been built since the start.
  [[nodiscard]] std::size_t triangles_built() const { return built_; }

  /// Whether something that went from `from` to `to` during the last move crossed a surface, or a surface crossed it.
  [[nodiscard]] bool strikes(const Vec3& from, const Vec3& to) const;

 private:
  struct Obstacle {
    std::size_t mesh = 0;
    std::optional<InstanceId> instance{};  // Nothing while it is scaled to nothing.
    Pose pose{}, former{};
    // What it was built with: the part of its transform that is no rotation, and its morph weights.
    glm::dmat3 stretch{0};
    std::vector<double> weights{};
    double reach = 0;  // From its origin.
  };

  void build(Obstacle& obstacle, std::vector<Vec3> vertices);

  const Scene* scene_;
  MeshWorld world_;
  std::vector<Obstacle> obstacles_;
  std::size_t built_ = 0;
};

}  // namespace auteur
