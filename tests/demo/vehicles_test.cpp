#include "demo/vehicles.hpp"

#include <gtest/gtest.h>

#include "files/bodies.hpp"

namespace auteur {
namespace {

TEST(DemoVehicles, EachGoesNoseFirstAndTouchesNothing) {
  for (const Outing& outing : {demo_drive(), demo_flight()}) {
    const MeshWorld world = make_world(outing.scene);
    for (std::size_t key = 1; key < outing.take.keys(0).size(); ++key) {
      const Body before = outing.take.body(0, key - 1), body = outing.take.body(0, key);
      ASSERT_GT(dot(normalize(to_glm(body.feet) - to_glm(before.feet)), axes_of(body)[2]), 0.99) << key;
      for (const dvec3& corner : box_corners(body))
        ASSERT_FALSE(
            world.blocked(to_plain(point_on(body, 0.5)), to_plain(between(corner, point_on(body, 0.5), 0.01)), solid))
            << key;
    }
  }
}

}  // namespace
}  // namespace auteur
