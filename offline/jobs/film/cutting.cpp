#include "jobs/film/cutting.hpp"

#include <fmt/format.h>

#include "files/parallel.hpp"
#include "files/performance.hpp"

namespace auteur {
namespace {

constexpr double snapshot_interval = 0.1;  // s
// Obstacles that change shape are built again for each snapshot, up to this many triangles in a round.
constexpr std::size_t most_rebuilt = 4'000'000;

// A scene over a span of time, as it is at the nearest snapshot. That serves to judge a view, and the camera that plays
// the edit answers for safety.
class SceneLevel final : public Level {
 public:
  SceneLevel(const World& world, const MovingSet* set, double from, double to)
      : world_(world), first_(std::floor(from / snapshot_interval)) {
    if (set == nullptr || !set->moves()) return;
    MovingSet moved = *set;
    const auto last = static_cast<std::size_t>(std::ceil(to / snapshot_interval) - first_);
    for (std::size_t step = 0; step <= last; ++step) {
      const bool is_exact = moved.triangles_built() - set->triangles_built() <= most_rebuilt * step / (last + 1);
      moved.move_to((first_ + static_cast<double>(step)) * snapshot_interval, is_exact);
      snapshots_.push_back(moved);
    }
  }

  [[nodiscard]] bool moves() const override { return !snapshots_.empty(); }
  [[nodiscard]] const World& at(double time) const override {
    if (!moves()) return world_;
    return snapshots_[std::clamp<std::ptrdiff_t>(std::llround(std::round(time / snapshot_interval) - first_), 0,
                                                 std::ssize(snapshots_) - 1)]
        .world();
  }

 private:
  const World& world_;
  double first_;  // Snapshots are numbered from time 0, so that a moment looks the same in every span.
  std::vector<MovingSet> snapshots_;
};

}  // namespace

std::vector<SetUp> scene_cameras(const Scene& scene, double fps, FrameSpan frames) {
  std::vector<SetUp> set_ups;
  if (!scene.motion) return set_ups;
  for (const SceneCamera& camera : scene.motion->cameras) {
    const std::size_t before = set_ups.size();
    for (const Frame& frame : track_of(*scene.motion, camera, fps, frames)) {
      if (frame.cut || set_ups.size() == before) set_ups.push_back({camera.name, {}});
      set_ups.back().keys.push_back({frame.time, frame.pose, frame.fov_y});
    }
  }
  return set_ups;
}

Crew crew_for(const World& world, const MovingSet* set, unsigned threads) {
  return {[&world, set](double from, double to) { return std::make_unique<SceneLevel>(world, set, from, to); },
          [threads](std::vector<Task>& tasks, const Level& level) {
            Progress progress("Filming again", tasks.size());
            in_parallel(tasks.size(), threads, progress, [&](std::size_t task) { finish(tasks[task], level); });
          }};
}

std::vector<Strip> run_to_the_end(CuttingRoom& room, const World& world, const MovingSet* set, unsigned threads) {
  std::vector<Strip> strips;
  const Take& take = room.production().take;
  for (; !room.finished(); room.end_round()) {
    CuttingRoom::Round& round = room.round();
    const SceneLevel level(world, set, round.from, round.to);
    Progress progress(fmt::format("Filming {:.0f} to {:.0f} s of {:.0f}", round.from, round.to, take.duration()),
                      round.tasks.size());
    in_parallel(round.tasks.size(), threads, progress, [&](std::size_t task) { finish(round.tasks[task], level); });
    const Dailies* dailies = room.dailies();
    for (const Rush* rush : dailies != nullptr ? dailies->rushes() : std::vector<const Rush*>()) {
      if (rush->kind == Rush::Kind::behaviour)
        strips.push_back(
            {rush->set_up.name, 0, dailies->reel.time_of(rush->offer.first), dailies->reel.time_of(rush->offer.end())});
    }
  }
  return strips;
}

}  // namespace auteur
