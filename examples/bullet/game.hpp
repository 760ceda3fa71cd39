// What stands in for your game: Bullet, a level, doors and a character. All that it does for the camera is in `add`.
#pragma once
#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletDynamicsCommon.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "bullet_world.hpp"
#include "level.hpp"

class Game {
 public:
  static constexpr btScalar hero_height = 1.75F, hero_radius = 0.3F;

  Game() {
    broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
    for (const Block& block : blocks) add(block);

    // The hero has neither of the camera's groups: the Stage tells the camera where actors are.
    ghost_.setCollisionShape(&capsule_);
    ghost_.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    ghost_.setWorldTransform(btTransform(btMatrix3x3::getIdentity(), to_bullet(waypoints[0]) + up() * hero_height / 2));
    physics_.addCollisionObject(&ghost_, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
    hero_.setGravity(up() * -gravity);
    physics_.addAction(&hero_);
  }

  /// Walks the hero toward the next waypoint, slides the doors, and steps the physics.
  void step(btScalar dt) {
    btVector3 way = to_bullet(waypoints.at(next_)) - to_bullet(feet());
    way.setY(0);
    if (way.length() < 2 * walking_speed * dt) ++next_;
    hero_.setWalkDirection(way.normalized() * walking_speed * dt);
    const double turn = std::remainder(btDegrees(btAtan2(way.x(), way.z())) - yaw_, 360.0);
    yaw_ += std::clamp<double>(turn, -turning_speed * dt, turning_speed * dt);

    for (Piece& piece : pieces_) {
      if (!piece.body.isKinematicObject()) continue;
      const bool near = piece.home.distance(ghost_.getWorldTransform().getOrigin()) < door_range;
      piece.open = btClamped<btScalar>(piece.open + (near ? dt : -dt) / door_time, 0, 1);
      piece.body.getWorldTransform().setOrigin(piece.home + piece.slide * piece.open);
    }
    physics_.stepSimulation(dt, 0);

    if (since_blow_) *since_blow_ += dt;
    if (!since_blow_ && to_bullet(feet()).distance(to_bullet(guard_post)) < sword_reach) since_blow_ = 0;
  }

  [[nodiscard]] btCollisionWorld& physics() { return physics_; }
  [[nodiscard]] bool over() const { return next_ == waypoints.size(); }
  [[nodiscard]] auteur::Vec3 feet() const {
    return from_bullet(ghost_.getWorldTransform().getOrigin() - up() * hero_height / 2);
  }
  [[nodiscard]] double yaw() const { return yaw_; }
  /// Whether the hero struck the guard in the last step.
  [[nodiscard]] bool guard_falls() const { return since_blow_ == 0; }
  [[nodiscard]] bool guard_is_gone() const { return since_blow_ > fall_time; }
  /// How far a block has slid from where the level has it.
  [[nodiscard]] btVector3 shift_of(std::size_t block) const { return pieces_[block].slide * pieces_[block].open; }

 private:
  static constexpr btScalar walking_speed = 3.5F, turning_speed = 540;  // m/s, and degrees a second.
  static constexpr btScalar gravity = 9.8F, step_height = 0.3F;
  static constexpr btScalar sword_reach = 1.6F, fall_time = 1;    // m, and s.
  static constexpr btScalar door_range = 2.5F, door_time = 0.6F;  // They shut while the camera is still coming through.
  static constexpr std::array<std::array<int, 4>, 6> box_faces{
      {{0, 1, 3, 2}, {4, 6, 7, 5}, {0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 5, 7, 3}}};
  static btVector3 up() { return {0, 1, 0}; }

  struct Piece {
    explicit Piece(const Block& block)
        : home((to_bullet(block.box.min) + to_bullet(block.box.max)) / 2),
          slide(to_bullet(block.slide)),
          box(to_bullet(block.box.max) - home),
          body(0, nullptr, &box) {}

    btVector3 home, slide;
    btScalar open = 0;
    btBoxShape box;
    btTriangleMesh triangles;
    std::optional<btBvhTriangleMeshShape> mesh;
    btRigidBody body;
  };

  void add(const Block& block) {
    Piece& piece = pieces_.emplace_back(block);
    piece.box.setMargin(0);  // A margin rounds the edges that spheres meet, and not those that rays do.
    piece.body.getWorldTransform().setOrigin(piece.home);
    if (piece.slide.isZero()) {
      // What stands still is triangles, as it would be from a level editor.
      for (const auto& [a, b, c, d] : box_faces) {
        std::array<btVector3, 4> corner;
        for (int i = 0; const int vertex : {a, b, c, d}) piece.box.getVertex(vertex, corner.at(i++));
        piece.triangles.addTriangle(corner[0], corner[1], corner[2]);
        piece.triangles.addTriangle(corner[0], corner[2], corner[3]);
      }
      piece.body.setCollisionShape(&piece.mesh.emplace(&piece.triangles, true));
    } else {
      piece.body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
      piece.body.setActivationState(DISABLE_DEACTIVATION);
    }
    // For the camera: an id, and what the piece stops.
    piece.body.setUserIndex(static_cast<int>(pieces_.size()) - 1);
    physics_.addRigidBody(&piece.body, btBroadphaseProxy::StaticFilter | BulletWorld::group_of(block.mask),
                          btBroadphaseProxy::CharacterFilter);
  }

  // The world is last, since it lets go of the rest as it is destroyed.
  std::deque<Piece> pieces_;
  btCapsuleShape capsule_{hero_radius, hero_height - 2 * hero_radius};
  btPairCachingGhostObject ghost_;
  btKinematicCharacterController hero_{&ghost_, &capsule_, step_height, up()};
  btGhostPairCallback ghost_pairs_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld physics_{&dispatcher_, &broadphase_, &solver_, &configuration_};
  std::size_t next_ = 1;
  double yaw_ = 0;
  std::optional<btScalar> since_blow_;
};
