// A game that uses every director and most calls, round and round a small yard, for as long as it is asked to.
#pragma once
#include <cmath>
#include <vector>

#include "auteur/auteur.hpp"
#include "support/collection_model.hpp"

namespace auteur {

inline const std::vector<Box> tour_boxes{
    {{-50, -1, -50}, {50, 0, 50}}, {{-4, 0, -4}, {4, 3, 4}}, {{8.5, 0, -3}, {9, 4, 3}}};

class Tour {
 public:
  /// Each director has so many frames in turn.
  explicit Tour(std::uint64_t seed = 0, int turn = 60) : camera(seed), turn_(turn), live_({}, seed) {
    for (Director* director : directors_) EXPECT_TRUE(switcher_.add(*director, 0, director == &live_ ? 0 : 0.5));
    EXPECT_TRUE(adaptive_.set_strength(1));
  }

  /// Moves the actors, tells the story and works the controls.
  bool play(double dt) {
    const double angle = stage.time() * 0.6;
    const Body hero{.feet = {7 * std::sin(angle), 0, 7 * std::cos(angle)}, .yaw = angle * 57.3 + 90};
    const int beat = frame_ % turn_, round = frame_ / turn_;
    ++frame_;
    bool ok = stage.advance(dt) && stage.place(hero_, hero) &&
              stage.place(friend_, {.feet = {0, 0, 9}, .head = Vec3{0, 1.5, 9}});
    ok = ok && assist_.steer({.position = {hero.feet.x, 2, hero.feet.z + 4}}) &&
         camera.set_input({.turn = beat == 1 ? 2.0 : 0.0, .moving = true});
    if (beat == turn_ / 2) ok = ok && camera.shake({.source = hero.feet}) && stage.withdraw(extra_);
    if (beat != 0) return ok;

    ok = ok && stage.remove(extra_) && (round == 0 || hints_.remove(hint_));
    extra_ = stage.add("a passer-by whose name is too long for a small string");
    ok = ok && stage.teleport(extra_, {.feet = {-hero.feet.x, 0, hero.feet.z}}) &&
         adaptive_.set_kind(stage, extra_, "fuel");
    ok = ok && hints_.add(stage, {.position = {12, 1, 6}, .influence = 30}, &hint_) && adaptive_.count("jumps");
    adaptive_.enter(stage, "collection");
    const double now = stage.time();
    return ok && stage.announce({round % 2 == 0 ? "say" : "attack", hero_, {friend_, extra_}, now, now + 1.5, 0.8}) &&
           switcher_.set_priority(*directors_[round % directors_.size()], 0);
  }

  bool film(const World& world, double dt) { return static_cast<bool>(camera.update(world, stage, switcher_, dt)); }
  bool step(const World& world, double dt = 1.0 / 60) { return play(dt) && film(world, dt); }

  Stage stage;
  Camera camera;

 private:
  int turn_, frame_ = 0;
  ActorId hero_ = stage.add("hero"), friend_ = stage.add("friend"), extra_ = stage.add();
  HintId hint_;
  FollowDirector follow_{hero_}, other_follow_{hero_};
  HintsDirector hints_{follow_};
  AdaptiveDirector adaptive_{other_follow_, collection_model()};
  AssistDirector assist_{hero_};
  OrbitDirector orbit_{hero_};
  DollyDirector dolly_{hero_};
  LiveDirector live_;
  std::array<Director*, 6> directors_{&hints_, &live_, &orbit_, &assist_, &dolly_, &adaptive_};
  Switcher switcher_;
};

}  // namespace auteur
