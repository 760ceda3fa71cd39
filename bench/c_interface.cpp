// The cost of a frame through the shared C library, beside the same frame in C++: the clock, every actor, the update
// and reading the view. The C side's World is three callbacks over the same MeshWorld, and both must give the same
// track.
#include <memory>

#include "auteur/auteur.h"
#include "auteur/follow.hpp"
#include "plays.hpp"
#include "timing.hpp"

namespace auteur {
namespace {

constexpr double dt = 1.0 / 60;
constexpr int repeats = 9;

struct Move {
  enum class Kind { place, teleport, withdraw } kind;
  Body body;
};
using Script = std::vector<std::vector<Move>>;  // By frame, then by actor. Interpolating is no part of the cost.

Script script_of(const Take& take) {
  Script script;
  for (int frame = 0; frame * dt <= take.duration(); ++frame) {
    std::vector<Move>& moves = script.emplace_back();
    for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
      const auto now = take.at(actor, frame * dt), before = take.at(actor, std::max(frame - 1, 0) * dt);
      const bool jumped = now && before && now->run != before->run;
      moves.push_back(now ? Move{jumped ? Move::Kind::teleport : Move::Kind::place, now->body}
                          : Move{Move::Kind::withdraw});
    }
  }
  return script;
}

void require(const Status& status) {
  if (!status) throw std::runtime_error(status.message);
}
void require(const auteur_status& status) {
  if (status.code != AUTEUR_OK) throw std::runtime_error(status.message);
}
auteur_vec3 c_vector(const Vec3& v) { return {v.x, v.y, v.z}; }
// Neither side's World copies its arguments.
const Vec3& vector_of(const auteur_vec3* v) { return *reinterpret_cast<const Vec3*>(v); }

std::vector<Vec3> film_in_cpp(const MeshWorld& world, const Script& script, std::size_t lead, Times& best) {
  Stage stage;
  std::vector<ActorId> ids(script[0].size());
  for (ActorId& id : ids) id = stage.add();
  FollowDirector director(ids[lead]);
  Camera camera;
  std::vector<Vec3> track(script.size());
  keep_best_times(script.size(), best, [&](std::size_t frame) {
    return [&, frame] {
      require(stage.advance(dt));
      for (std::size_t actor = 0; actor < ids.size(); ++actor) {
        const auto& [kind, body] = script[frame][actor];
        if (kind == Move::Kind::withdraw) {
          require(stage.withdraw(ids[actor]));
        } else {
          require(kind == Move::Kind::place ? stage.place(ids[actor], body) : stage.teleport(ids[actor], body));
        }
      }
      require(camera.update(world, stage, director, dt));
      track[frame] = camera.view().pose.position;
    };
  });
  return track;
}

auteur_world_def callbacks_on(MeshWorld& world) {
  return {sizeof(auteur_world_def), &world,
          [](void* user, const auteur_vec3* from, const auteur_vec3* to, std::uint32_t mask) -> std::int32_t {
            return static_cast<MeshWorld*>(user)->blocked(vector_of(from), vector_of(to), mask);
          },
          [](void* user, const auteur_vec3* from, const auteur_vec3* direction, double length, std::uint32_t mask,
             auteur_hit* out) -> std::int32_t {
            const auto hit =
                static_cast<MeshWorld*>(user)->raycast(vector_of(from), vector_of(direction), length, mask);
            if (hit) *out = {hit->distance, c_vector(hit->normal), hit->object};
            return hit.has_value();
          },
          [](void* user, const auteur_vec3* centre, double radius, std::uint32_t mask) -> std::int32_t {
            return static_cast<MeshWorld*>(user)->overlaps(vector_of(centre), radius, mask);
          }};
}

template <class Handle, class Create, class... Arguments>
auto make(void (*destroy)(Handle*), Create create, Arguments... arguments) {
  Handle* handle = nullptr;
  require(create(arguments..., &handle));
  return std::unique_ptr<Handle, void (*)(Handle*)>(handle, destroy);
}

std::vector<Vec3> film_in_c(MeshWorld& level, const Script& script, std::size_t lead, Times& best) {
  const auteur_world_def callbacks = callbacks_on(level);
  const auto world = make(auteur_world_destroy, auteur_world_create, &callbacks);
  const auto stage = make(auteur_stage_destroy, auteur_stage_create);
  std::vector<auteur_actor_id> ids(script[0].size());
  for (auteur_actor_id& id : ids) require(auteur_stage_add(stage.get(), nullptr, &id));
  const auto director = make(auteur_director_destroy, auteur_follow_create, ids[lead], nullptr);
  const auto camera = make(auteur_camera_destroy, auteur_camera_create, 0);
  auteur_view view{.size = sizeof view};
  std::vector<Vec3> track(script.size());
  keep_best_times(script.size(), best, [&](std::size_t frame) {
    return [&, frame] {
      require(auteur_stage_advance(stage.get(), dt));
      for (std::size_t actor = 0; actor < ids.size(); ++actor) {
        const auto& [kind, from] = script[frame][actor];
        const auteur_body body{sizeof body,
                               from.head.has_value(),
                               c_vector(from.feet),
                               from.yaw,
                               from.height,
                               from.radius,
                               c_vector(from.head.value_or(Vec3{}))};
        if (kind == Move::Kind::withdraw) {
          require(auteur_stage_withdraw(stage.get(), ids[actor]));
        } else {
          require(
              (kind == Move::Kind::place ? auteur_stage_place : auteur_stage_teleport)(stage.get(), ids[actor], &body));
        }
      }
      require(auteur_camera_update(camera.get(), world.get(), stage.get(), director.get(), dt, dt));
      require(auteur_camera_view(camera.get(), &view));
      const auto [x, y, z] = view.pose.position;
      track[frame] = {x, y, z};
    };
  });
  return track;
}

void report(const std::vector<Play>& plays) {
  double cpp = 0, c = 0, frames = 0;
  for (const Play& play : plays) {
    MeshWorld world = make_world(play.scene);
    const Script script = script_of(play.take);
    for (std::size_t lead = 0; lead < play.take.actors().size(); ++lead) {
      Times cpp_times, c_times;
      for (int round = 0; round < repeats; ++round) {
        if (film_in_cpp(world, script, lead, cpp_times) != film_in_c(world, script, lead, c_times))
          throw std::runtime_error("the two interfaces gave different tracks");
      }
      cpp += sum_of(cpp_times);
      c += sum_of(c_times);
      frames += static_cast<double>(script.size());
    }
  }
  fmt::print(
      "| interface | µs a frame | over C++ |\n| --- | --: | --: |\n| C++ | {:.2f} | 1.000 |\n| C | {:.2f} | {:.3f} |\n",
      cpp / frames, c / frames, c / cpp);
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
