// The actors as obstacles. Hosts leave them out of the World, so they cost no queries.
#pragma once
#include "geometry/few.hpp"
#include "stage/roster.hpp"

namespace auteur {

/// An actor as two upright cylinders, a trunk and a head, that move on in a straight line.
struct CrowdMember {
  CrowdMember() = default;
  CrowdMember(const Body& body, const dvec3& origin);

  /// Whether it stands between two points after so many steps.
  [[nodiscard]] bool hides(const vec3& from, const vec3& to, int step) const {
    // Seen from above, most lines pass well to one side.
    const vec3 offset = feet + stride * static_cast<float>(step) - from;
    const vec3 along = to - from;
    const float level = squared(along.x) + squared(along.z);
    return squared(offset.x * along.z - offset.z * along.x) <= squared(girth) * level && meets(from, to, step);
  }
  [[nodiscard]] bool meets(const vec3& from, const vec3& to, int step) const;
  /// The shortest move that takes a point `margin` clear of it. Zero if it is clear already.
  [[nodiscard]] vec3 way_out(const vec3& point, int step, float margin) const;

  ActorId actor;
  int subject = -1;     ///< Its index in the shot, if it is there.
  vec3 feet{}, head{};  ///< From the origin.
  vec3 stride{};        ///< Its travel in a step.
  float radius = 0, height = 0;
  float nearest_squared = 0;  ///< The nearest that any of it comes to the origin, seen from above.
  float girth = 0;            ///< The radius round its feet that holds the trunk and the head.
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
  [[nodiscard]] bool hides(const vec3& from, const vec3& to, int step, int subject) const {
    const float extent = std::max(squared(from.x) + squared(from.z), squared(to.x) + squared(to.z));
    for (const CrowdMember& member : members_) {
      if (member.nearest_squared > extent) break;
      if (member.subject != subject && member.hides(from, to, step)) return true;
    }
    return false;
  }

  [[nodiscard]] const auto& members() const { return members_; }

 private:
  Few<CrowdMember, 12> members_;
};

}  // namespace auteur
