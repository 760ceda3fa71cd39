// What the preview draws for an actor that has no mesh. A person is a jointed figure of capsules, with a face, hair
// and shoes. A ball is a sphere, and anything else is the Figure of its kind.
#pragma once
#include <optional>
#include <vector>

#include "files/figure.hpp"

namespace auteur {

struct DrawnActor {
  Body body;
  vec3 colour{0.5F};  ///< Of its shirt, coat or paint, in linear light.
  vec3 velocity{0};   ///< m/s. Its limbs swing along this.
  double time = 0;    ///< s. Says where in its stride it is.
  /// If given, it is no body but a streak, which runs this far from the body's feet and has the body's radius.
  std::optional<vec3> streak{};
};

/// A stand-in in its pose, ready for rays. Directions are unit vectors.
class StandIn {
 public:
  struct Touch {
    float distance;
    vec3 normal, colour;
  };

  /// Rays are given relative to `origin`, which keeps their precision far from the world's own.
  StandIn(const DrawnActor& drawn, const dvec3& origin);

  [[nodiscard]] std::optional<Touch> raycast(const vec3& from, const vec3& direction, float length) const {
    return outline_.meets(from, direction) ? raycast_limbs(from, direction, length) : std::nullopt;
  }
  /// How much of the light from all round the stand-in keeps from the floor at `point`, from 0 to 1.
  [[nodiscard]] float contact_shadow(const vec3& point) const;
  /// Whether a limb may lie within `spread` radians of a ray from the origin.
  [[nodiscard]] bool is_near(const vec3& direction, float spread) const;

 private:
  struct Sphere {
    vec3 centre{0};
    float radius = 0;
    void scale(float factor) { centre *= factor, radius *= factor; }
    [[nodiscard, gnu::always_inline]] bool meets(const vec3& from, const vec3& direction) const {
      const vec3 sight = centre - from;
      const vec3 miss = sight - direction * std::max(dot(sight, direction), 0.0F);
      return dot(miss, miss) < radius * radius;
    }
  };
  /// A capsule, stretched about its start.
  struct Piece {
    vec3 start, end;
    float radius;
    vec3 colour;
    vec3 stretch{1};
    Sphere bounds{};
    void scale(float factor) { start *= factor, end *= factor, radius *= factor, bounds.scale(factor); }
  };
  /// A convex solid: the points that are behind all its faces. Each face is its normal and its distance from the
  /// origin.
  struct Solid {
    [[nodiscard]] std::optional<Touch> raycast(const vec3& from, const vec3& direction, float length) const;

    std::vector<std::pair<vec3, float>> faces;
    vec3 colour;
  };
  /// Pieces that lie close together, which most rays can pass over at once.
  struct Limb {
    std::vector<Piece> pieces;
    Sphere bounds;
    std::optional<Solid> solid{};  ///< A limb of a Figure has this in place of pieces.
  };

  [[nodiscard]] std::optional<Touch> raycast_limbs(const vec3& from, const vec3& direction, float length) const;
  void add_limb(std::vector<Piece> pieces);
  void add_person(const DrawnActor& drawn);
  void add_figure(const DrawnActor& drawn);
  void add_solid(const Part& part, const dvec3& place, double turn);
  void add_head(const vec3& eyes, float size, float turn);
  void add_trunk(const vec3& hips, const vec3& collar, const vec3& shirt);
  void add_leg(const vec3& hip, const vec3& ankle);
  void add_arm(const vec3& shoulder, float side, float swing, float bend, const vec3& shirt);

  // The limbs are in the stand-in's own space: 1.75 tall, facing +Z, with its feet at the origin.
  vec3 feet_;
  glm::mat3 axes_;
  vec3 footprint_;  ///< How far its contact shadow reaches along each of its own axes.
  float scale_;
  std::vector<Limb> limbs_;
  Sphere bounds_;
  Sphere outline_;  ///< The bounds, in the space of the rays.
};

}  // namespace auteur
