// Follows a hero across a floor, and prints where the camera is once a second.
#include <auteur/auteur.hpp>
#include <cmath>
#include <cstdio>

using auteur::Hit, auteur::Mask, auteur::Vec3;

// The level is the plane y = 0. A game asks its physics engine these three questions.
struct Floor : auteur::World {
  bool blocked(const Vec3& from, const Vec3& to, Mask) const override { return from.y * to.y < 0; }
  bool overlaps(const Vec3& centre, double radius, Mask) const override { return std::abs(centre.y) <= radius; }
  std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length, Mask) const override {
    if (from.y * (from.y + direction.y * length) >= 0) return {};
    return Hit{.distance = -from.y / direction.y, .normal = {0, 1, 0}};
  }
};

int main() {
  const Floor world;
  auteur::Stage stage;
  const auteur::ActorId hero = stage.add("hero");
  auteur::OrbitDirector director(hero);
  auteur::Camera camera;
  for (int frame = 1; frame <= 180; ++frame) {
    stage.advance(1.0 / 60);
    stage.place(hero, {.feet = {0, 0, frame / 20.0}});
    if (!camera.update(world, stage, director, 1.0 / 60)) return 1;
    const Vec3 at = camera.view().pose.position;
    if (frame % 60 == 0) std::printf("camera %.1f m up, %.1f m behind\n", at.y, frame / 20.0 - at.z);
  }
}
