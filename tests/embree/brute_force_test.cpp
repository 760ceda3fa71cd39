// MeshWorld against a plain loop over its triangles, by other arithmetic, in double precision.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <array>
#include <limits>
#include <vector>

#include "auteur/mesh_world.hpp"
#include "geometry/projection.hpp"
#include "geometry/random.hpp"

namespace auteur {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr double rounding = 1e-3;  ///< m. Single precision may decide either way within it.
constexpr int queries = 100;

struct Triangle {
  /// The u, v and t for which a + u (b - a) + v (c - a) = from + t direction.
  [[nodiscard]] dvec3 solve(const dvec3& from, const dvec3& direction) const {
    return inverse(glm::dmat3(b - a, c - a, -direction)) * (from - a);
  }
  [[nodiscard]] dvec3 normal() const { return normalize(cross(b - a, c - a)); }
  static bool inside(const dvec3& solved) { return solved.x >= 0 && solved.y >= 0 && solved.x + solved.y <= 1; }

  [[nodiscard]] double distance_to_edge(const dvec3& point) const {
    const auto to_edge = [&](const dvec3& p, const dvec3& q) {
      return distance(point, nearest_on_segment(point, p, q));
    };
    return std::min({to_edge(a, b), to_edge(b, c), to_edge(c, a)});
  }
  [[nodiscard]] double distance_to(const dvec3& point) const {
    const dvec3 foot = solve(point, normal());
    return inside(foot) ? std::abs(foot.z) : distance_to_edge(point);
  }

  dvec3 a, b, c;
  Mask mask = 0;
  ObjectId object = 0;
};

/// Small meshes of random triangles. Every third is an instance that has been moved.
struct Clutter {
  static constexpr std::array<std::uint32_t, 6> indices{0, 1, 2, 3, 2, 1};

  Clutter(std::uint64_t seed, bool far) : random(seed), centre(far ? dvec3(1e6, -2e3, -1e6) : dvec3(0)) {
    std::vector<std::array<Vec3, 4>> shapes(1 + random.below(40));
    std::vector<Mesh> level;
    for (std::size_t object = 0; object < shapes.size(); ++object) {
      const Pose pose{to_plain(place()), rotation_at(random.between(-3, 3), random.between(-1, 1))};
      std::array<dvec3, 4> placed{};
      const bool moves = object % 3 == 2;
      for (std::size_t corner = 0; corner < placed.size(); ++corner) {
        const dvec3 own(random.in_cube() * 3.0F);
        placed[corner] = to_glm(pose.position) + to_glm(pose.rotation) * own;
        shapes[object][corner] = to_plain(moves ? own : placed[corner]);
      }
      const Mesh mesh{shapes[object], indices, mask(), object};
      triangles.push_back({placed[0], placed[1], placed[2], mesh.mask, object});
      triangles.push_back({placed[3], placed[2], placed[1], mesh.mask, object});
      InstanceId id;
      if (moves) RC_ASSERT(world.add_instance(mesh, {}, &id) && world.move_instance(id, pose));
      if (!moves) level.push_back(mesh);
    }
    RC_ASSERT(static_cast<bool>(world.set_level(level)));
  }

  dvec3 place() { return centre + dvec3(random.in_cube() * 5.0F); }
  Mask mask() { return static_cast<Mask>(1 + random.below(3)); }

  Random random;
  dvec3 centre;
  MeshWorld world;
  std::vector<Triangle> triangles;
};

/// Clutter with many more instances, of many sizes, which drift, jump, come and go.
struct Traffic : Clutter {
  struct Mover {
    std::array<Vec3, 4> corners{};
    Mask mask = 0;
    ObjectId object = 0;
    Pose pose;
    dvec3 step{};
    InstanceId id;
  };

  Traffic(std::uint64_t seed, bool far) : Clutter(seed, far), movers(1 + random.below(60)), still(triangles) {
    for (Mover& mover : movers) add(mover);
  }

  void add(Mover& mover) {
    const float size = random.between(0.3F, 2);
    for (Vec3& corner : mover.corners) corner = to_plain(dvec3(random.in_cube() * size));
    mover.mask = mask();
    mover.object = next_object++;
    mover.pose = {to_plain(place())};
    mover.step = dvec3(random.in_cube() * 0.2F);
    RC_ASSERT(static_cast<bool>(
        world.add_instance({mover.corners, indices, mover.mask, mover.object}, mover.pose, &mover.id)));
  }

  void play(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      for (Mover& mover : movers) {
        const int fate = random.below(30);
        mover.pose = {to_plain(fate == 0 ? place() : to_glm(mover.pose.position) + mover.step),
                      fate == 1 ? rotation_at(random.between(-3, 3), random.between(-1, 1)) : mover.pose.rotation};
        RC_ASSERT(
            static_cast<bool>(fate == 2 ? world.remove_instance(mover.id) : world.move_instance(mover.id, mover.pose)));
        if (fate == 2) add(mover);
      }
    }
    if (!movers.empty()) {
      RC_ASSERT(static_cast<bool>(world.remove_instance(movers.back().id)));
      movers.pop_back();
    }
    triangles = still;
    for (const Mover& mover : movers) {
      const auto at = [&](int corner) {
        return to_glm(mover.pose.position) + to_glm(mover.pose.rotation) * to_glm(mover.corners[corner]);
      };
      triangles.push_back({at(0), at(1), at(2), mover.mask, mover.object});
      triangles.push_back({at(3), at(2), at(1), mover.mask, mover.object});
    }
  }

  std::vector<Mover> movers;
  std::vector<Triangle> still;
  ObjectId next_object = 100;
};

struct Expected {
  double distance = never;
  const Triangle* triangle = nullptr;
  bool too_close_to_call = false;
};

Expected trace(const Clutter& clutter, const dvec3& from, const dvec3& to, Mask mask) {
  constexpr double grazing = 0.02;
  const dvec3 direction = normalize(to - from);
  const double length = distance(from, to);
  Expected expected;
  for (const Triangle& triangle : clutter.triangles) {
    if ((triangle.mask & mask) == 0) continue;
    const dvec3 solved = triangle.solve(from, direction);
    const double t = solved.z;
    if (t < -rounding || t > length + rounding) continue;
    expected.too_close_to_call |= triangle.distance_to_edge(from + t * direction) < rounding;
    if (!Triangle::inside(solved)) continue;
    expected.too_close_to_call |= std::min({t, length - t, std::abs(t - expected.distance)}) < rounding ||
                                  std::abs(dot(direction, triangle.normal())) < grazing;
    if (t >= expected.distance) continue;
    expected.distance = t;
    expected.triangle = &triangle;
  }
  return expected;
}

/// Returns how many of the rays were clear enough to judge.
int check_rays(Clutter& clutter, int count) {
  int judged = 0;
  for (int query = 0; query < count; ++query) {
    const dvec3 from = clutter.place(), to = clutter.place();
    const Mask mask = clutter.mask();
    const Expected expected = trace(clutter, from, to, mask);
    if (expected.too_close_to_call) continue;
    ++judged;

    const auto hit = clutter.world.raycast(to_plain(from), to_plain(normalize(to - from)), distance(from, to), mask);
    RC_ASSERT(hit.has_value() == (expected.triangle != nullptr));
    RC_ASSERT(clutter.world.blocked(to_plain(from), to_plain(to), mask) == hit.has_value());
    if (!hit) continue;
    RC_ASSERT(std::abs(hit->distance - expected.distance) < rounding);
    RC_ASSERT(hit->object == expected.triangle->object);
    RC_ASSERT(std::abs(std::abs(dot(to_glm(hit->normal), expected.triangle->normal())) - 1) < 1e-4);
  }
  return judged;
}

void check_spheres(Clutter& clutter, int count) {
  for (int query = 0; query < count; ++query) {
    const dvec3 centre = clutter.place();
    const Mask mask = clutter.mask();
    double nearest = never;
    for (const Triangle& triangle : clutter.triangles) {
      if ((triangle.mask & mask) != 0) nearest = std::min(nearest, triangle.distance_to(centre));
    }
    RC_ASSERT(!clutter.world.overlaps(to_plain(centre), nearest - rounding, mask));
    RC_ASSERT(clutter.world.overlaps(to_plain(centre), nearest + rounding, mask) == (nearest != never));
  }
}

RC_GTEST_PROP(MeshWorld, RaysAgreeWithBruteForce, (std::uint64_t seed, bool far)) {
  Clutter clutter(seed, far);
  RC_ASSERT(check_rays(clutter, queries) > queries * 8 / 10);
}

RC_GTEST_PROP(MeshWorld, ASphereOverlapsOnceItReachesTheNearestTriangle, (std::uint64_t seed, bool far)) {
  Clutter clutter(seed, far);
  check_spheres(clutter, queries);
}

RC_GTEST_PROP(MeshWorld, InstancesThatMoveComeAndGoAgreeWithBruteForce, (std::uint64_t seed, bool far)) {
  constexpr int rounds = 4, rays = 10, spheres = 3;
  Traffic traffic(seed, far);
  int judged = 0;
  for (int round = 0; round < rounds; ++round) {
    traffic.play(6);
    judged += check_rays(traffic, rays);
    check_spheres(traffic, spheres);
  }
  RC_ASSERT(judged > rounds * rays / 2);
}

}  // namespace
}  // namespace auteur
