// The player's camera beside a spring arm. A simulated player turns the orbit just as the arm turns by itself, so the
// two have the same direction of view to show the subject from.
#include "auteur/orbit.hpp"
#include "geometry/projection.hpp"
#include "jobs/run.hpp"
#include "lab/measures.hpp"
#include "lab/spring_arm.hpp"
#include "plays.hpp"

namespace auteur {
namespace {

class SimulatedPlayer final : public Director {
 public:
  SimulatedPlayer(const Track& arm, ActorId subject) : arm_(arm), orbit_(subject, {.orbit = {.recentre = false}}) {}

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override {
    const Frame& frame = arm_[std::min(next_++, arm_.size() - 1)];
    const double yaw = to_degrees(yaw_of(forward_of(frame.pose.rotation)));
    if (frame.cut) orbit_.set_yaw(stage, yaw);
    camera.set_input({.turn = std::remainder(orbit_.yaw(stage) - yaw, 360), .moving = true});
    return orbit_.direct(stage, camera, step);
  }

 private:
  const Track& arm_;
  std::size_t next_ = 0;
  OrbitDirector orbit_;
};

/// The runs of one camera.
class Row {
 public:
  void add(const Run& run, const Track& arm, const World& world, const Take& take, std::size_t actor) {
    measures_.push_back(measure(run.track, world, take, actor));
    for (const UpdateFigures& update : run.updates) queries_ += update.queries;
    updates_ += static_cast<double>(run.updates.size());
    for (std::size_t i = 0; i < std::min(arm.size(), run.track.size()); ++i) {
      if (take.at(actor, arm[i].time))
        most_off_ = std::max(most_off_, degrees_between(run.track[i].pose.rotation, arm[i].pose.rotation));
    }
  }

  void print(const std::string& name) const {
    const Measures mean = mean_of(measures_);
    const double unsafe = (mean.through_walls + mean.clipped_frames) * static_cast<double>(measures_.size());
    fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.1f} | {:.2f} | {:.0f} |\n", name,
               updates_ > 0 ? fmt::format("{:.0f}", queries_ / updates_) : "", mean.framed_pct, mean.lost_pct,
               mean.jolts_per_min, mean.cuts_per_min, mean.accel_rms, most_off_, unsafe);
  }

 private:
  std::vector<Measures> measures_;
  double queries_ = 0, updates_ = 0, most_off_ = 0;
};

void report(const std::vector<Play>& plays) {
  constexpr std::array budgets{32, 64, 256};
  Row spring_arm;
  std::array<Row, budgets.size()> orbits;
  for (const Play& play : plays) {
    const MeshWorld world = make_world(play.scene);
    for (std::size_t actor = 0; actor < play.take.actors().size(); ++actor) {
      const Track arm = run_spring_arm(world, play.take, actor);
      spring_arm.add({.track = arm}, arm, world, play.take, actor);
      for (std::size_t i = 0; i < budgets.size(); ++i) {
        TakePlayer take(play.take);
        SimulatedPlayer player(arm, take.id(actor));
        orbits[i].add(run_director(world, take, player, {.budget = budgets[i]}), arm, world, play.take, actor);
      }
    }
  }
  fmt::print(
      "| camera | mean queries | framed % | lost % | jolts/min | cuts/min | accel rms m/s² | most degrees off "
      "| frames in or through a wall |\n| --- | --: | --: | --: | --: | --: | --: | --: | --: |\n");
  spring_arm.print("spring arm");
  for (std::size_t i = 0; i < budgets.size(); ++i) orbits[i].print(fmt::format("orbit, budget {}", budgets[i]));
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
