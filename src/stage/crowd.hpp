// The actors as obstacles. Hosts leave them out of the World, so they cost no queries.
#pragma once
#include "geometry/few.hpp"
#include "stage/roster.hpp"

namespace auteur {

/// Whether someone who will have crossed a line of sight in a moment counts as hiding it.
enum class PassersBy { hide, ignored };

/// An actor that moves on in a straight line: a box, or for an upright person two cylinders, a trunk and a head.
struct CrowdMember {
  CrowdMember() = default;
  CrowdMember(const Body& body, const dvec3& origin);

  /// Whether it stands between two points after so many steps.
  [[nodiscard]] bool hides(const vec3& from, const vec3& to, int step, PassersBy passers = PassersBy::hide) const {
    // Seen from above, most lines pass well to one side.
    const vec3 offset = feet + stride * static_cast<float>(step) - from;
    const vec3 along = to - from;
    const float level = squared(along.x) + squared(along.z);
    const auto squared_across = [&](const vec3& line) { return squared(line.x * along.z - line.z * along.x); };
    if (squared_across(offset) > squared(girth) * level) return false;
    return (passers == PassersBy::hide || squared_across(passing) <= squared(2 * girth) * level) &&
           meets(from, to, step);
  }
  [[nodiscard]] bool meets(const vec3& from, const vec3& to, int step) const;
  /// The shortest move that takes a point `margin` clear of it. Zero if it is clear already.
  [[nodiscard]] vec3 way_out(const vec3& point, int step, float margin) const;

  ActorId actor;
  int subject = -1;     ///< Its index in the shot, if it is there.
  vec3 feet{}, head{};  ///< From the origin.
  vec3 stride{};        ///< Its travel in a step.
  vec3 passing{};       ///< Its travel in the time that a passer-by may hide a subject. A subject has none.
  float radius = 0, height = 0, head_radius = 0, head_size = 0, half_length = 0;
  std::optional<glm::mat3> axes;  ///< The axes of its box, if it is one.
  float nearest_squared = 0;      ///< The nearest that any of it comes to the origin, seen from above.
  float girth = 0;                ///< The radius round its feet that holds all of it.
};

/// The actors that are near enough to one shot to get in its way: the nearest dozen.
class Crowd {
 public:
  void clear() { members_.clear(); }
  /// Takes one in if there is room, or if it is nearer to the origin than another who is not a subject.
  void admit(const CrowdMember& member);
  /// Once all are in: puts them in order of how near they come in so many steps, so that a short ray meets few.
  void close(int steps);

  /// Whether anyone but the subject of this index stands between two points.
  [[nodiscard]] bool hides(const vec3& from, const vec3& to, int step, int subject,
                           PassersBy passers = PassersBy::hide) const {
    const float extent = std::max(squared(from.x) + squared(from.z), squared(to.x) + squared(to.z));
    for (const CrowdMember& member : members_) {
      if (member.nearest_squared > extent) break;
      if (member.subject != subject && member.hides(from, to, step, passers)) return true;
    }
    return false;
  }

  [[nodiscard]] const auto& members() const { return members_; }

 private:
  Few<CrowdMember, 12> members_;
};

}  // namespace auteur
