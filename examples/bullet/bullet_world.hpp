// An auteur::World on Bullet. It needs nothing else in this folder, so copy it into your game.
#pragma once
#include <btBulletCollisionCommon.h>

#include <auteur/world.hpp>

inline btVector3 to_bullet(const auteur::Vec3& v) {
  return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}
inline auteur::Vec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

/// The camera meets only the objects whose collision group includes `group_of` a mask. So characters, triggers and
/// debris are left out unless you ask. An object's user index is its id in View::occluders.
/// Contact tests share Bullet's dispatcher, so update one camera at a time, between steps. Queries allocate only when
/// the dispatcher's list of contacts outgrows its room.
class BulletWorld final : public auteur::World {
 public:
  explicit BulletWorld(btCollisionWorld& physics) : physics_(&physics) {}

  /// The two bits above Bullet's own six. Move them if your game has taken those.
  static constexpr int group_of(auteur::Mask mask) { return static_cast<int>((mask & auteur::solid) << 6U); }

  [[nodiscard]] bool blocked(const auteur::Vec3& from, const auteur::Vec3& to, auteur::Mask mask) const override {
    return cast(to_bullet(from), to_bullet(to), mask, true).hasHit();
  }

  [[nodiscard]] std::optional<auteur::Hit> raycast(const auteur::Vec3& from, const auteur::Vec3& direction,
                                                   double length, auteur::Mask mask) const override {
    const btVector3 start = to_bullet(from), end = start + to_bullet(direction) * static_cast<btScalar>(length);
    const Nearest hit = cast(start, end, mask, false);
    if (!hit.hasHit()) return std::nullopt;
    return auteur::Hit{hit.m_closestHitFraction * length, from_bullet(hit.m_hitNormalWorld.normalized()),
                       static_cast<auteur::ObjectId>(hit.m_collisionObject->getUserIndex())};
  }

  [[nodiscard]] bool overlaps(const auteur::Vec3& centre, double radius, auteur::Mask mask) const override {
    btSphereShape sphere(static_cast<btScalar>(radius));
    btCollisionObject probe;
    probe.setCollisionShape(&sphere);
    probe.getWorldTransform().setOrigin(to_bullet(centre));
    Touch touch(group_of(mask));
    physics_->contactTest(&probe, touch);
    return touch.found;
  }

 private:
  using Nearest = btCollisionWorld::ClosestRayResultCallback;

  /// Is offered each object near a ray. btCollisionWorld::rayTest would miss a convex shape from inside.
  struct Ray final : btBroadphaseAabbCallback {
    Ray(const btVector3& from, const btVector3& to, int wanted, bool any)
        : start(btMatrix3x3::getIdentity(), from),
          end(btMatrix3x3::getIdentity(), to),
          nearest(from, to),
          group(wanted),
          any_will_do(any) {}

    bool process(const btBroadphaseProxy* proxy) override {
      if ((proxy->m_collisionFilterGroup & group) == 0 || (any_will_do && nearest.hasHit())) return true;
      auto* object = static_cast<btCollisionObject*>(proxy->m_clientObject);
      trace(start, end, object, nearest);
      // Triangles have two sides. The inside of a convex shape is found by coming the other way.
      const btVector3& from = start.getOrigin();
      if (nearest.m_collisionObject == object || !object->getCollisionShape()->isConvex() ||
          !TestPointAgainstAabb2(proxy->m_aabbMin, proxy->m_aabbMax, from)) {
        return true;
      }
      Nearest back(end.getOrigin(), from);
      trace(end, start, object, back);
      if (back.hasHit() && 1 - back.m_closestHitFraction < nearest.m_closestHitFraction) {
        btCollisionWorld::LocalRayResult way_out(object, nullptr, back.m_hitNormalWorld, 1 - back.m_closestHitFraction);
        nearest.addSingleResult(way_out, true);
      }
      return true;
    }

    static void trace(const btTransform& from, const btTransform& to, btCollisionObject* object, Nearest& hit) {
      const btCollisionShape* shape = object->getCollisionShape();
      const btTransform& place = object->getWorldTransform();
      if (shape->getShapeType() != BOX_SHAPE_PROXYTYPE) {
        btCollisionWorld::rayTestSingle(from, to, object, shape, place, hit);
        return;
      }
      // Bullet's cast on convex shapes is iterative, and now and then wrong near an edge. For boxes it has an exact
      // one.
      const btVector3 half = static_cast<const btBoxShape*>(shape)->getHalfExtentsWithMargin();
      btCollisionWorld::LocalRayResult found(object, nullptr, {0, 0, 0}, hit.m_closestHitFraction);
      if (btRayAabb(place.invXform(from.getOrigin()), place.invXform(to.getOrigin()), -half, half, found.m_hitFraction,
                    found.m_hitNormalLocal) &&
          !found.m_hitNormalLocal.isZero()) {
        hit.addSingleResult(found, false);
      }
    }

    btTransform start, end;
    Nearest nearest;
    int group;
    bool any_will_do;
  };

  struct Touch final : btCollisionWorld::ContactResultCallback {
    explicit Touch(int wanted) : group(wanted) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override {
      return !found && (proxy->m_collisionFilterGroup & group) != 0;
    }
    // Bullet also reports points that are near but apart.
    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper*, int, int,
                             const btCollisionObjectWrapper*, int, int) override {
      found = found || point.getDistance() <= 0;
      return 0;
    }

    int group;
    bool found = false;
  };

  [[nodiscard]] Nearest cast(const btVector3& from, const btVector3& to, auteur::Mask mask, bool any_will_do) const {
    Ray ray(from, to, group_of(mask), any_will_do);
    btVector3 low = from, high = from;
    low.setMin(to);
    high.setMax(to);
    if (from != to) physics_->getBroadphase()->aabbTest(low, high, ray);
    return ray.nearest;
  }

  btCollisionWorld* physics_;
};
