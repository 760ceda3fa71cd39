// The cost of an update through the Bullet example's World, beside MeshWorld on the same triangles.
#include <deque>
#include <map>
#include <memory>

#include "../examples/bullet/bullet_world.hpp"
#include "auteur/follow.hpp"
#include "plays.hpp"
#include "timing.hpp"

namespace auteur {
namespace {

constexpr double fps = 60;
constexpr int repeats = 3;

// One static triangle mesh for each mask, as MeshWorld has.
class BulletLevel {
 public:
  explicit BulletLevel(const Scene& scene) {
    for (const Part& part : scene.parts) {
      const auto corner = [&](std::size_t index) { return to_bullet(part.vertices[part.indices[index]]); };
      for (std::size_t first = 0; first < part.indices.size(); first += 3)
        meshes_[part.mask].addTriangle(corner(first), corner(first + 1), corner(first + 2));
    }
    for (auto& [mask, mesh] : meshes_) {
      btCollisionObject& object = objects_.emplace_back();
      object.setCollisionShape(&shapes_.emplace_back(&mesh, true));
      physics_.addCollisionObject(&object, BulletWorld::group_of(mask), 0);
    }
  }

  [[nodiscard]] BulletWorld world() { return BulletWorld(physics_); }

 private:
  std::map<Mask, btTriangleMesh> meshes_;
  std::deque<btBvhTriangleMeshShape> shapes_;
  std::deque<btCollisionObject> objects_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  btDbvtBroadphase broadphase_;
  btCollisionWorld physics_{&dispatcher_, &broadphase_, &configuration_};
};

struct Contender {
  void film(const World& world, const Take& take, std::size_t actor) {
    TakePlayer player(take);
    FollowDirector director(player.id(actor));
    Camera camera;
    keep_best_times(static_cast<std::size_t>(take.duration() * fps) + 1, best, [&](std::size_t frame) {
      return [&, dt = play_to(player, static_cast<double>(frame) / fps)] {
        if (const Status status = camera.update(world, player.stage(), director, dt); !status)
          throw std::runtime_error(status.message);
        queries += camera.view().queries;
        visible += camera.view().visible;
      };
    });
  }

  void wrap() {
    all.insert(all.end(), best.begin(), best.end());
    best.clear();
  }

  void print(std::string_view name, const Contender& baseline) {
    const auto updates = static_cast<double>(all.size());
    std::ranges::sort(all);
    fmt::print("| {} | {:.1f} / {:.1f} | {:.0f} | {:.1f} | {:.1f} |\n", name, sum_of(all) / updates,
               all[all.size() * 99 / 100], queries / updates / repeats, 100 * visible / updates / repeats,
               sum_of(all) / sum_of(baseline.all));
  }

  Times best, all;
  double queries = 0, visible = 0;
};

void report(const std::vector<Play>& plays) {
  Contender embree, bullet;
  for (const Play& play : plays) {
    const MeshWorld world = make_world(play.scene);
    BulletLevel level(play.scene);
    for (std::size_t actor = 0; actor < play.take.actors().size(); ++actor) {
      for (int round = 0; round < repeats; ++round) {
        embree.film(world, play.take, actor);
        bullet.film(level.world(), play.take, actor);
      }
      embree.wrap();
      bullet.wrap();
    }
  }
  fmt::print(
      "| world | µs an update, mean / p99 | queries | visible % | over MeshWorld |\n| --- | --: | --: | --: | --: |\n");
  embree.print("MeshWorld", embree);
  bullet.print("Bullet", embree);
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
