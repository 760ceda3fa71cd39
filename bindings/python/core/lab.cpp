// The lab's problems. Their cameras come as rows of numbers, which the package has found to be finite.
#include <algorithm>

#include "expose.hpp"
#include "lab/occlusion_task.hpp"
#include "lab/tracking_problems.hpp"

namespace auteur::python {
namespace {

// Fewer take less time than it may take to get the GIL back.
constexpr std::size_t least_long_batch = 64;

struct Pursuit {
  Pursuit(const TrackingProblem& problem, std::uint64_t seed, int run)
      : arena(make_arena(problem.arena)),
        shot(problem.shot),
        subjects(wanderers(arena, shot.subject_count, seed, run)) {}

  Arena arena;
  Shot shot;
  std::vector<Wanderer> subjects;
};

template <class Row, class Score>
Bytes score_rows(std::shared_ptr<Handle> problem, const Bytes& bytes, const Score& score) {
  const std::vector<Row> rows = unpacked<Row>(bytes);
  const Claim claim(std::move(problem), Claim::To::read);
  std::optional<Unlocked> unlocked;
  if (rows.size() >= least_long_batch) unlocked.emplace();
  std::vector<double> fitness(rows.size());
  std::ranges::transform(rows, fitness.begin(), score);
  return packed(fitness);
}

Box box_of(const Bounds& bounds) { return {to_plain(dvec3(bounds.min)), to_plain(dvec3(bounds.max))}; }

std::vector<std::string> tracking_names() {
  std::vector<std::string> names;
  for (const TrackingProblem& problem : tracking_problems(std::array{std::string("all")}))
    names.push_back(problem.name);
  return names;
}

std::tuple<Shared<Pursuit>, Box> begin_tracking(const std::string& name, std::uint64_t seed, int run) {
  const Unlocked unlocked;
  const auto pursuit = box<Pursuit>(tracking_problems(std::array{name}).front(), seed, run);
  return {pursuit, box_of(pursuit->value.arena.bounds)};
}

void step_tracking(const Shared<Pursuit>& pursuit, std::uint32_t frames) {
  const Claim claim(pursuit, Claim::To::write);
  const Unlocked unlocked;
  for (; frames > 0; --frames) {
    for (Wanderer& subject : pursuit->value.subjects) subject.advance(pursuit->value.arena, 1 / tracking_fps);
  }
}

std::vector<Body> tracking_subjects(const Shared<Pursuit>& pursuit) {
  pursuit->require_readable();
  std::vector<Body> bodies(pursuit->value.subjects.size());
  std::ranges::transform(pursuit->value.subjects, bodies.begin(), &Wanderer::body);
  return bodies;
}

Bytes tracking_fitness(const Shared<Pursuit>& pursuit, const Bytes& cameras) {
  pursuit->require_readable();
  const Arena& arena = pursuit->value.arena;
  const Cast cast = cast_of(pursuit->value.subjects);
  using Row = std::array<double, 5>;
  return score_rows<Row>(pursuit, cameras, [&](const Row& row) {
    Probe probe(arena.world, std::numeric_limits<int>::max());
    Problem problem(pursuit->value.shot, cast, probe, arena.bounds, 1);
    const auto [x, y, z, yaw, pitch] = row;
    return problem.evaluate({{x, y, z}, {wrap_angle(to_radians(yaw)), to_radians(pitch)}}).fitness;
  });
}

std::vector<std::string> occlusion_names() {
  std::vector<std::string> names;
  for (const OcclusionScene& scene : occlusion_scenes()) names.push_back(scene.name);
  return names;
}

std::tuple<Shared<OcclusionTask>, Box> begin_occlusion(std::size_t index) {
  const Unlocked unlocked;
  const auto task = box<OcclusionTask>(occlusion_scenes().at(index));
  return {task, box_of(task->value.bounds())};
}

std::array<Body, 3> occlusion_subjects(std::size_t index) { return occlusion_scenes().at(index).subjects; }

Bytes occlusion_fitness(const Shared<OcclusionTask>& task, const Bytes& eyes) {
  return score_rows<Vec3>(task, eyes, [&](const Vec3& eye) { return task->value.fitness_at(vec3(to_glm(eye))); });
}

}  // namespace

void expose_lab(Exports& expose) {
  expose("tracking_names", tracking_names);
  expose("tracking", begin_tracking);
  expose("tracking_step", step_tracking);
  expose("tracking_subjects", tracking_subjects);
  expose("tracking_fitness", tracking_fitness);
  expose("occlusion_names", occlusion_names);
  expose("occlusion", begin_occlusion);
  expose("occlusion_subjects", occlusion_subjects);
  expose("occlusion_fitness", occlusion_fitness);
}

}  // namespace auteur::python
