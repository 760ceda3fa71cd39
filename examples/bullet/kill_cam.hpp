// A kill cam: it records all the time, cuts the seconds round a kill while the game goes on, and then plays them.
#pragma once
#include <auteur/auteur.hpp>
#include <optional>
#include <string>

#include "require.hpp"

class KillCam {
 public:
  static constexpr int queries_a_frame = 1000;

  KillCam() { require(take_.begin_recording({.seconds = 10, .actors = 2})); }

  void note_kill(double time) { killed_at_ = time; }

  /// Call it in each frame of play, after placing the actors.
  void watch(const auteur::World& world, const auteur::Stage& stage) {
    require(take_.record(stage));
    std::string error;
    if (killed_at_ && stage.time() >= *killed_at_ + outcome) {
      const auteur::EditRequest request{
          .from = *killed_at_ - approach, .slow_motion = 0.3, .second_angle = true, .max_queries = 60'000};
      require(editor_.begin(take_, request, {}, error), error);
      killed_at_.reset();
      cutting_ = true;
    }
    if (!cutting_) return;
    require(editor_.advance(world, queries_a_frame));
    cutting_ = !editor_.finished();
    if (!cutting_) require(replay_.play(editor_.take(), editor_.edit(), error), error);
  }

  /// While this is true, pause the game and call `film` in place of its frame.
  [[nodiscard]] bool playing() const { return !replay_.finished(); }

  const auteur::View& film(const auteur::World& world, double dt) {
    const auteur::Step step = replay_.advance(dt);
    require(camera_.update(world, replay_.stage(), replay_, step));
    return camera_.view();
  }

  [[nodiscard]] const auteur::ReplayDirector& replay() const { return replay_; }
  [[nodiscard]] const auteur::Editor& editor() const { return editor_; }

 private:
  static constexpr double approach = 3, outcome = 1.5;  // The seconds that are shown before the kill, and after it.

  auteur::Take take_;
  auteur::Editor editor_;
  auteur::ReplayDirector replay_;
  auteur::Camera camera_;
  std::optional<double> killed_at_;
  bool cutting_ = false;
};
