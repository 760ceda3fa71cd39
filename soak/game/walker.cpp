#include "game/walker.hpp"

#include <stdexcept>
#include <utility>

namespace soak {
namespace {

constexpr double step_height = 0.24, gravity = 18, acceleration = 25, turn_rate = 600 * degree;
constexpr double jumps_a_second = 0.08;

/// The level way from the nearest point of the block to the axis of a body.
Vec3 away_from(const Block& block, const Vec3& feet) {
  const Vec3 local = flat(block.placed.to_local(feet));
  return block.placed.turned(local - clamp_to(local, block.half));
}

/// Calls `visit` with each block that a body here would touch, if it were half a metre longer at each end.
template <class Visit>
void visit_column(const Scenery& scenery, const Vec3& feet, const Visit& visit) {
  scenery.any_near(feet - up(0.5), feet + up(body_height + 0.5), wall_gap, [&](int index) {
    const Block& block = scenery.blocks()[index];
    if (length(away_from(block, feet)) < wall_gap - 1e-6)
      visit(block, block.placed.origin.y - block.half.y, block.placed.origin.y + block.half.y);
    return false;
  });
}

/// Pushes a body out of whatever it touches. Returns nothing if it does not fit there.
std::optional<Vec3> pushed_clear(const Scenery& scenery, Vec3 feet) {
  for (int round = 0; round < 4; ++round) {
    const Block* touched = nullptr;
    double floor = feet.y, ceiling = feet.y + 2 * body_height;
    visit_column(scenery, feet, [&](const Block& block, double bottom, double top) {
      if (top <= feet.y + step_height) {
        floor = std::max(floor, top);
      } else if (bottom >= feet.y + body_height - 1e-6) {
        ceiling = std::min(ceiling, bottom);
      } else {
        touched = &block;
      }
    });
    if (touched == nullptr) return ceiling - floor > body_height - 1e-6 ? std::optional(feet) : std::nullopt;
    const Vec3 away = away_from(*touched, feet);
    if (length(away) == 0) break;
    feet = feet + away * (wall_gap / length(away) - 1);
  }
  return std::nullopt;
}

}  // namespace

Walker::Walker(Level& level, std::uint64_t seed, int zone) : level_(&level), dice_(seed), zone_(zone) {
  if (!teleport(zone)) throw std::logic_error("the level has no room for an actor");
}

const Placement& Walker::placement_of(int zone) const {
  return level_->scenery.movers()[level_->zones[zone].mover].now;
}

Vec3 Walker::any_spot(int zone) {
  const Zone& area = level_->zones[zone];
  // The spots that are clamped bring the body up against the walls.
  return area.centre + clamp_to({dice_.within(area.half.x * 1.2), 0, dice_.within(area.half.z * 1.2)}, area.half);
}

bool Walker::teleport(int zone) {
  for (int attempt = 0; attempt < 100; ++attempt) {
    const Vec3 spot = any_spot(zone), feet = placement_of(zone).to_world(spot);
    if (pushed_clear(level_->scenery, feet) != feet) continue;
    zone_ = zone;
    errand_ = Errand::wander;
    goal_ = spot;
    feet_ = feet;
    velocity_ = {};
    yaw_ = dice_.within(pi);
    rising_ = 0;
    carrier_ = level_->zones[zone].mover;
    carrier_was_ = placement_of(zone);
    return true;
  }
  return false;
}

void Walker::choose_errand(const Walker* leader) {
  const Zone& zone = level_->zones[zone_];
  pace_ = dice_.one_of({1.4, 1.4, 3.0, 5.0, 7.0});
  rest_ = dice_.chance(0.3) ? dice_.between(0.3, 3) : 0;
  errand_ = Errand::wander;
  goal_ = any_spot(zone_);
  const bool with_leader = leader != nullptr && leader->zone_ == zone_;
  if (with_leader) {
    const Vec3 beside = placement_of(zone_).to_local(leader->feet_) + heading(dice_.within(pi)) * dice_.between(1, 5);
    goal_ = zone.centre + clamp_to(beside - zone.centre, zone.half);
  } else if (!zone.passages.empty() && dice_.chance(0.6)) {
    passage_ = &zone.passages[dice_.below(zone.passages.size())];
    const bool turns_back = zone.mover != ground && passage_->stop != level_->lift->called_to;
    if (!passage_->stop || (leader == nullptr && !turns_back)) {
      errand_ = Errand::approach;
      goal_ = passage_->start;
    }
  }
  patience_ = rest_ + 1 + length(placement_of(zone_).to_world(goal_) - feet_) / pace_;
}

void Walker::arrive(const Walker* leader) {
  if (errand_ == Errand::approach) {
    if (passage_->stop) level_->lift->called_to = *passage_->stop;
    patience_ = 1;
    if (passage_->stop && !level_->lift_is_open_at(*passage_->stop)) return;
    errand_ = Errand::pass;
    goal_ = passage_->end;
    patience_ = 8;
    return;
  }
  if (errand_ == Errand::pass) {
    zone_ = passage_->zone;
    if (level_->zones[zone_].mover != ground) level_->lift->called_to = 1 - *passage_->stop;
  }
  choose_errand(leader);
}

void Walker::ride() {
  const Placement& now = level_->scenery.movers()[carrier_].now;
  feet_ = now.to_world(carrier_was_.to_local(feet_));
  yaw_ += now.yaw - carrier_was_.yaw;
}

void Walker::stride(double dt) {
  Vec3 next = feet_ + velocity_ * dt;
  if (errand_ != Errand::pass) {
    const Zone& zone = level_->zones[zone_];
    const Vec3 offset = flat(placement_of(zone_).to_local(next) - zone.centre);
    const Vec3 back = placement_of(zone_).turned(clamp_to(offset, zone.half) - offset);
    if (length(back) > 0) next = next + back * std::min(1.0, length(velocity_) * dt / length(back));
  }
  feet_ = pushed_clear(level_->scenery, next).value_or(feet_);
  if (!walking()) return;
  const double turn = std::remainder(std::atan2(velocity_.x, velocity_.z) - yaw_, 2 * pi);
  yaw_ = std::remainder(yaw_ + std::clamp(turn, -turn_rate * dt, turn_rate * dt), 2 * pi);
}

void Walker::fall(double dt) {
  double floor = feet_.y - 1, ceiling = feet_.y + 2 * body_height;
  int beneath = carrier_;
  visit_column(level_->scenery, feet_, [&](const Block& block, double bottom, double top) {
    if (top > feet_.y + step_height) {
      ceiling = std::min(ceiling, bottom);
    } else if (top > floor) {
      floor = top;
      beneath = block.mover;
    }
  });
  const bool jumps = grounded_ && errand_ == Errand::wander && dice_.chance(jumps_a_second * dt);
  rising_ = jumps ? dice_.between(4, 7) : rising_ - gravity * dt;
  const double height = feet_.y + rising_ * dt;
  grounded_ = height <= floor + (grounded_ && !jumps ? step_height : 0);
  feet_.y = grounded_ ? floor : std::min(height, std::max(feet_.y, ceiling - body_height));
  if (grounded_ || feet_.y < height) rising_ = 0;
  if (grounded_) carrier_ = beneath;
  carrier_was_ = level_->scenery.movers()[carrier_].now;
}

void Walker::advance(double dt, const Walker* leader) {
  ride();
  rest_ -= dt;
  patience_ -= dt;
  const Vec3 way = flat(placement_of(errand_ == Errand::pass ? passage_->zone : zone_).to_world(goal_) - feet_);
  const double distance = length(way);
  const bool there = distance < 0.15;
  // It slows for its goal just soon enough to stop there.
  const double speed = rest_ > 0 || there ? 0 : std::min(pace_, std::sqrt(acceleration * distance));
  const Vec3 change = way * (speed / std::max(distance, 1e-9)) - velocity_;
  velocity_ = velocity_ + change * std::min(1.0, acceleration * dt / std::max(length(change), 1e-9));
  stride(dt);
  fall(dt);

  if (there && rest_ <= 0) {
    arrive(leader);
  } else if (patience_ < 0 && errand_ != Errand::pass) {
    choose_errand(leader);
  } else if (patience_ < 0) {
    // A door has stuck against it, so it goes back the way that it came.
    const auto& ways_back = level_->zones[passage_->zone].passages;
    const int from = std::exchange(zone_, passage_->zone);
    passage_ = &*std::ranges::find(ways_back, from, &Passage::zone);
    goal_ = passage_->end;
    patience_ = 8;
  }
}

}  // namespace soak
