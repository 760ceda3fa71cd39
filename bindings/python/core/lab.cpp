// The lab's problems. Their cameras come as rows of numbers, which the package has found to be finite.
#include <algorithm>
#include <cstring>
#include <functional>
#include <mutex>
#include <shared_mutex>

#include "lab/occlusion_task.hpp"
#include "lab/tracking_problems.hpp"
#include "module.hpp"

namespace auteur::python {
namespace {

// Fewer take less time than it may take to get the GIL back.
constexpr std::size_t least_long_batch = 64;

template <class Row, class Score>
py::bytes score_rows(const std::string& bytes, const Score& score) {
  std::vector<Row> rows(bytes.size() / sizeof(Row));
  if (!rows.empty()) std::memcpy(static_cast<void*>(rows.data()), bytes.data(), rows.size() * sizeof(Row));
  std::vector<double> fitness(rows.size());
  std::optional<Unlocked> unlocked;
  if (rows.size() >= least_long_batch) unlocked.emplace();
  std::ranges::transform(rows, fitness.begin(), score);
  unlocked.reset();
  return packed(fitness);
}

/// A list of what `each` makes of the items.
template <class Items, class Each>
py::list list_of(const Items& items, Each each) {
  py::list list;
  for (const auto& item : items) list.append(std::invoke(each, item));
  return list;
}

py::list ranges_of(const Bounds& bounds) {
  return list_of(std::array{0, 1, 2}, [&](int axis) { return py::make_tuple(bounds.min[axis], bounds.max[axis]); });
}

py::tuple numbers_of(const Body& body) {
  const auto tuple_of = [](const Vec3& v) -> py::object { return py::make_tuple(v.x, v.y, v.z); };
  const py::object head = body.head ? tuple_of(*body.head) : py::none();
  return py::make_tuple(tuple_of(body.feet), body.yaw, body.height, body.radius, head);
}

struct Tracking {
  Tracking(const TrackingProblem& problem, std::uint64_t seed, int run)
      : arena(make_arena(problem.arena)),
        shot(problem.shot),
        wandering(wanderers(arena, shot.subject_count, seed, run)) {}

  /// Another thread is refused, and is not left to wait.
  template <template <class> class Lock>
  Lock<std::shared_mutex> claim() {
    Lock<std::shared_mutex> lock(users, std::try_to_lock);
    if (!lock) raise("BusyError", "another thread is using the problem; try again when its call returns");
    return lock;
  }

  void step(std::uint32_t frames) {
    const auto lock = claim<std::unique_lock>();
    const Unlocked unlocked;
    for (; frames > 0; --frames) {
      for (Wanderer& subject : wandering) subject.advance(arena, 1 / tracking_fps);
    }
  }

  py::list subjects() {
    const auto lock = claim<std::shared_lock>();
    return list_of(wandering, [](const Wanderer& subject) { return numbers_of(subject.body()); });
  }

  py::bytes fitness(const std::string& cameras) {
    const auto lock = claim<std::shared_lock>();
    const Cast cast = cast_of(wandering);
    using Row = std::array<double, 5>;
    return score_rows<Row>(cameras, [&](const Row& row) {
      Probe probe(arena.world, std::numeric_limits<int>::max());
      Problem problem(shot, cast, probe, arena.bounds, 1);
      const auto [x, y, z, yaw, pitch] = row;
      return problem.evaluate({{x, y, z}, {wrap_angle(to_radians(yaw)), to_radians(pitch)}}).fitness;
    });
  }

  Arena arena;
  Shot shot;
  std::vector<Wanderer> wandering;
  std::shared_mutex users;
};

struct Occlusion {
  explicit Occlusion(std::size_t index) : scene(occlusion_scenes().at(index)), task(scene) {}

  [[nodiscard]] py::bytes fitness(const std::string& eyes) const {
    return score_rows<Vec3>(eyes, [&](const Vec3& eye) { return task.fitness_at(vec3(to_glm(eye))); });
  }

  OcclusionScene scene;
  OcclusionTask task;
};

}  // namespace

void add_lab(py::module_& module) {
  module.attr("tracking_names") = list_of(tracking_problems(std::array{std::string("all")}), &TrackingProblem::name);
  py::class_<Tracking>(module, "Tracking")
      .def(py::init([](const std::string& name, std::uint64_t seed, int run) {
        const Unlocked unlocked;
        return std::make_unique<Tracking>(tracking_problems(std::array{name}).front(), seed, run);
      }))
      .def("bounds", [](const Tracking& own) { return ranges_of(own.arena.bounds); })
      .def("step", &Tracking::step)
      .def("subjects", &Tracking::subjects)
      .def("fitness", &Tracking::fitness);

  module.attr("occlusion_names") = list_of(occlusion_scenes(), &OcclusionScene::name);
  py::class_<Occlusion>(module, "Occlusion")
      .def(py::init([](std::size_t index) {
        const Unlocked unlocked;
        return std::make_unique<Occlusion>(index);
      }))
      .def("bounds", [](const Occlusion& own) { return ranges_of(own.task.bounds()); })
      .def("subjects", [](const Occlusion& own) { return list_of(own.scene.subjects, numbers_of); })
      .def("fitness", &Occlusion::fitness);
}

}  // namespace auteur::python
