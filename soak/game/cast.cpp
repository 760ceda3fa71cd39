#include "game/cast.hpp"

#include <stdexcept>

namespace soak {
namespace {

constexpr double longest_stride = 1.0 / 45;  // In this many seconds a runner moves less than its radius.
constexpr double teleports_a_second = 1.0 / 60, absences_a_second = 1.0 / 60, longest_apart = 10;

}  // namespace

void require(const auteur::Status& status) {
  if (!status) throw std::runtime_error(status.message);
}

Cast::Cast(Level& level, std::uint64_t seed) : level_(&level), dice_(seed) {
  for (int actor = 0; actor < size; ++actor) {
    walkers_.emplace_back(level, dice_.seed(), 0);
    ids_[actor] = stage_.add(names[actor]);
    require(stage_.place(ids_[actor], walkers_[actor].body()));
  }
}

bool Cast::teleported(auteur::ActorId actor) const {
  const auto found = std::ranges::find(ids_, actor);
  return found != ids_.end() && teleported_[found - ids_.begin()];
}

void Cast::walk(double dt) {
  const int strides = static_cast<int>(std::ceil(dt / longest_stride));
  for (int each = 0; each < strides; ++each) {
    std::array<Vec3, size> feet;
    std::ranges::transform(walkers_, feet.begin(), &Walker::feet);
    level_->advance(dt / strides, feet);
    for (int actor = 0; actor < size; ++actor)
      walkers_[actor].advance(dt / strides, actor == 0 ? nullptr : walkers_.data());
  }
}

void Cast::interrupt(double dt) {
  const auto may_land_in = [&](int zone) { return !level_->lift || level_->zones[zone].mover == ground; };
  if (dice_.chance(absences_a_second * dt)) absent_until_ = stage_.time() + dice_.between(0.05, 1.5);
  if (dice_.chance(teleports_a_second * dt) && stage_.time() >= absent_until_) {
    const int zone = dice_.below(level_->zones.size());
    teleported_[0] = may_land_in(zone) && walkers_[0].teleport(zone);
  }
  const int home = walkers_[0].zone();
  for (int actor = 1; actor < size; ++actor) {
    apart_[actor] = walkers_[actor].zone() == home ? 0 : apart_[actor] + dt;
    teleported_[actor] = apart_[actor] > longest_apart && may_land_in(home) && walkers_[actor].teleport(home);
  }
}

void Cast::announce() {
  const int doer = dice_.below(size), other = (doer + 1 + dice_.below(size - 1)) % size;
  const double start = stage_.time() + dice_.between(0, 1);
  require(stage_.announce({.action = dice_.one_of({"say", "say", "attack", "look"}),
                           .subject = ids_[doer],
                           .targets = {ids_[other]},
                           .start = start,
                           .end = start + dice_.between(1, 4),
                           .importance = dice_.between(0.2, 1)}));
  next_event_ = start + dice_.between(1, 5);
}

void Cast::advance(double dt) {
  level_->scenery.begin_frame();
  teleported_ = {};
  walk(dt);
  require(stage_.advance(dt));
  if (dt > 0) interrupt(dt);
  for (int actor = 0; actor < size; ++actor) {
    const auteur::Body body = walkers_[actor].body();
    if (actor == 0 && stage_.time() < absent_until_) {
      require(stage_.withdraw(ids_[actor]));
    } else {
      require(teleported_[actor] ? stage_.teleport(ids_[actor], body) : stage_.place(ids_[actor], body));
    }
  }
  if (stage_.time() >= next_event_) announce();
}

}  // namespace soak
