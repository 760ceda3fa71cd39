// The cost of Camera::update, beside a spring arm and beside its own queries run bare on Embree.
// The contenders take turns, and all are timed by the same loop.
#include <benchmark/benchmark.h>

#include "auteur/follow.hpp"
#include "jobs/run.hpp"
#include "lab/heap_count.hpp"
#include "lab/spring_arm.hpp"
#include "plays.hpp"
#include "queries.hpp"
#include "timing.hpp"

namespace auteur {
namespace {

constexpr double fps = 60;
constexpr int repeats = 5;
constexpr double small_level = 20e3, large_level = 1e6;  // Triangles.

// Plays the whole take. For each frame, `prepare` returns the work to be timed.
template <class Prepare>
void time_take(TakePlayer& player, Times& best, const Prepare& prepare) {
  keep_best_times(frames_between(0, player.take().duration(), fps).end, best,
                  [&](std::size_t frame) { return prepare(frame, play_to(player, static_cast<double>(frame) / fps)); });
}

// The figures of one row of the table.
struct Costs {
  Times camera, bare, arm;
  std::array<double, Query::kinds> queries{};
  double triangles = 0;  // Summed over the updates.
};

// One actor in one level.
class Contest {
 public:
  Contest(const Scene& scene, const Take& take, std::size_t actor)
      : world_(make_world(scene)), triangles_(triangle_count(scene)), take_(&take), actor_(actor) {
    Times unused;
    time_camera(RecordingWorld(world_, log_), unused, [this] { frame_starts_.push_back(log_.size()); });
    frame_starts_.push_back(log_.size());
  }

  void run_round() {
    time_camera(world_, camera_, [] {});
    time_bare_queries();
    time_arm();
  }

  void add_to(Costs& costs) const {
    costs.camera.insert(costs.camera.end(), camera_.begin(), camera_.end());
    costs.bare.insert(costs.bare.end(), bare_.begin(), bare_.end());
    costs.arm.insert(costs.arm.end(), arm_.begin(), arm_.end());
    for (const Query& query : log_) ++costs.queries.at(query.kind);
    costs.triangles += static_cast<double>(triangles_ * camera_.size());
  }

 private:
  template <class Notice>
  void time_camera(const World& world, Times& best, const Notice& before_each_frame) const {
    TakePlayer player(*take_);
    FollowDirector director(player.id(actor_));
    Camera camera;
    time_take(player, best, [&](std::size_t, double dt) {
      before_each_frame();
      return [&, dt] {
        const Status status = camera.update(world, player.stage(), director, dt);
        if (!status) throw std::runtime_error(status.message);
      };
    });
  }

  void time_bare_queries() {
    const TriangleScene& level = *TriangleScene::level_of(world_);
    TakePlayer player(*take_);
    std::vector<Query> cached;  // Fetching the log from memory is no part of the queries' cost.
    std::size_t differences = 0;
    time_take(player, bare_, [&](std::size_t frame, double) {
      cached.assign(log_.data() + frame_starts_[frame], log_.data() + frame_starts_[frame + 1]);
      return [&] { differences += replay(level, cached); };
    });
    if (differences > 0) throw std::runtime_error(fmt::format("{} replayed queries gave other answers", differences));
  }

  void time_arm() {
    TakePlayer player(*take_);
    SpringArm arm;
    time_take(player, arm_, [&](std::size_t frame, double) {
      const double time = static_cast<double>(frame) / fps;
      return [&, time, subject = take_->at(actor_, time)] {
        if (subject) benchmark::DoNotOptimize(arm.update(world_, *subject, time));
      };
    });
  }

  MeshWorld world_;
  std::size_t triangles_;
  const Take* take_;
  std::size_t actor_;
  std::vector<Query> log_;
  std::vector<std::size_t> frame_starts_;
  Times camera_, bare_, arm_;
};

Scene with_about(double triangles, const Scene& scene) {
  const double cuts = std::sqrt(triangles / static_cast<double>(triangle_count(scene)));
  return subdivided(scene, std::max(1, static_cast<int>(std::lround(cuts))));
}

Costs costs_as_recorded(const std::vector<Play>& plays) {
  Costs costs;
  for (const Play& play : plays) {
    for (std::size_t actor = 0; actor < play.take.actors().size(); ++actor) {
      Contest contest(play.scene, play.take, actor);
      for (int round = 0; round < repeats; ++round) contest.run_round();
      contest.add_to(costs);
    }
  }
  return costs;
}

// Follows the first actor of each play.
std::pair<Costs, Costs> costs_small_and_large(const std::vector<Play>& plays) {
  std::pair<Costs, Costs> costs;
  for (const Play& play : plays) {
    Contest small(with_about(small_level, play.scene), play.take, 0);
    Contest large(with_about(large_level, play.scene), play.take, 0);
    for (int round = 0; round < repeats; ++round) {
      small.run_round();
      large.run_round();
    }
    small.add_to(costs.first);
    large.add_to(costs.second);
  }
  return costs;
}

double mean(const Times& times) { return sum_of(times) / static_cast<double>(times.size()); }

std::string mean_and_p99(Times times) {
  std::ranges::sort(times);
  return fmt::format("{:.1f} / {:.1f}", mean(times), times[times.size() * 99 / 100]);
}

void print_row(std::string_view levels, const Costs& costs) {
  const auto updates = static_cast<double>(costs.camera.size());
  fmt::print("| {} | {:.0f} | {} | {} | {} | {:.2f} | {:.1f} | {:.1f} | {:.1f} |\n", levels, costs.triangles / updates,
             mean_and_p99(costs.camera), mean_and_p99(costs.bare), mean_and_p99(costs.arm),
             mean(costs.camera) / mean(costs.bare), costs.queries[Query::blocked] / updates,
             costs.queries[Query::raycast] / updates, costs.queries[Query::overlaps] / updates);
  std::fflush(stdout);
}

// Over the second half of a film of someone who stands still.
double queries_at_rest(const Case& scene) {
  const Take take = take_of(scene);
  TakePlayer player(take);
  FollowDirector director(player.id(0));
  const Run run = run_director(make_world(scene_of(scene.boxes)), player, director);
  const auto settled = std::span(run.updates).subspan(run.updates.size() / 2);
  double sum = 0;
  for (const UpdateFigures& update : settled) sum += update.queries;
  return sum / static_cast<double>(settled.size());
}

std::size_t bytes_of_a_camera() {
  const std::size_t before = heap_bytes_taken;
  const Camera camera;
  return sizeof(camera) + heap_bytes_taken - before;
}

void report(const std::vector<Play>& plays) {
  fmt::print("Microseconds an update (mean / p99), and queries an update, at a budget of {}.\n\n",
             Camera::default_budget);
  fmt::print(
      "| levels | triangles | update | its queries, bare | spring arm | update over bare | blocked | raycast | "
      "overlaps |\n| --- | --: | --: | --: | --: | --: | --: | --: | --: |\n");
  print_row("as they are", costs_as_recorded(plays));
  const auto [small, large] = costs_small_and_large(plays);
  print_row("small", small);
  print_row("large", large);
  fmt::print("\nAn update in the large levels costs {:.2f} times one in the small.\n",
             mean(large.camera) / mean(small.camera));

  const Case by_a_wall = case_named("standing");
  const Case in_the_open{"open", {ground}, by_a_wall.route, by_a_wall.seconds};
  fmt::print("At rest: {:.1f} queries an update in the open, and {:.1f} beside a wall.\n", queries_at_rest(in_the_open),
             queries_at_rest(by_a_wall));
  fmt::print("A camera takes {} bytes.\n", bytes_of_a_camera());
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
