// The cost of assisting a spring arm that ignores the level, beside the follow camera's: in the levels, and in the
// open.
#include "auteur/assist.hpp"

#include "duel.hpp"
#include "lab/spring_arm.hpp"
#include "plays.hpp"

namespace auteur {
namespace {

// Hands over one frame of a track at each update, as a game would its rig's pose.
class Game final : public Director {
 public:
  Game(const Track& rig, ActorId subject) : rig_(rig), assist_(subject) {}

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override {
    const Frame& frame = rig_[std::min(next_++, rig_.size() - 1)];
    if (frame.cut) assist_.cut();
    assist_.steer(frame.pose);
    return assist_.direct(stage, camera, step);
  }

 private:
  const Track& rig_;
  std::size_t next_ = 0;
  AssistDirector assist_;
};

void compare(const Play& play, Duel& duel) {
  const MeshWorld world = make_world(play.scene);
  for (std::size_t actor = 0; actor < play.take.actors().size(); ++actor) {
    const Track rig = run_spring_arm(MeshWorld(), play.take, actor);
    duel.hold(world, play.take, actor, [&](const TakePlayer& player) { return Game(rig, player.id(actor)); });
  }
}

void report(const std::vector<Play>& plays) {
  Duel in_levels("assist");
  for (const Play& play : plays) compare(play, in_levels);
  const std::vector<Vec3> field{{0, 0, 0},     {0, 0, 30},   {25, 0, 35}, {30, 0, 5},
                                {-20, 0, -10}, {-30, 0, 25}, {10, 0, 10}, {5, 0, -30}};
  constexpr double speed = 5, rounding = 0.6;
  Duel in_the_open("assist");
  compare({scene_of(std::vector{ground}), take_of(through(field, speed, rounding), path_length(field) / speed)},
          in_the_open);
  fmt::print("In the levels.\n\n{}\nRunning about an open field.\n\n{}", in_levels.table(), in_the_open.table());
}

}  // namespace
}  // namespace auteur

int main(int argc, char** argv) { return auteur::run_on_plays(argc, argv, auteur::report); }
