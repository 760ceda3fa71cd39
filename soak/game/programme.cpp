#include "game/programme.hpp"

#include <utility>

namespace soak {

Programme::Slot Programme::next_slot() {
  for (int attempt = 0; attempt < 8; ++attempt) {
    const int name = only_.value_or(dice_.below(director_names.size()));
    if (auto feed = make_feed(director_names[name], *level_, *cast_, dice_)) return {std::move(feed), name};
  }
  return {make_feed(director_names[0], *level_, *cast_, dice_), 0};
}

bool Programme::drive(double dt, auteur::Input& input) {
  on_air_for_ += dt;
  const bool switches = on_air_for_ >= turn_;
  if (switches) {
    if (!previous_.feed || previous_.feed->mount || dice_.chance(0.75)) {
      if (previous_.feed) require(switcher_.remove(previous_.feed->director()));
      previous_ = next_slot();
      require(switcher_.add(previous_.feed->director()));
    }
    std::swap(current_, previous_);
    blend_ = dice_.chance(0.35) ? 0 : dice_.between(0.3, 2);
    require(switcher_.set_blend(current_.feed->director(), blend_));
    require(switcher_.set_priority(current_.feed->director(), 0));
    // A short turn interrupts its own blend.
    turn_ = dice_.chance(0.1) ? dice_.between(0.2, 2) : dice_.between(4, 20);
    on_air_for_ = 0;
    subject_before_ = subject_;
  }
  current_.feed->drive(dt, input);
  return switches;
}

const auteur::Shot& Programme::direct(const auteur::Stage& stage, auteur::Camera& camera, auteur::Step step) {
  const auteur::Shot& shot = switcher_.direct(stage, camera, step);
  subject_ = shot.subjects[0].actor;
  steered_ = shot.steer.has_value();
  return shot;
}

}  // namespace soak
