#include "camera/roadmap.hpp"

namespace auteur {
namespace {

constexpr int start = 0, end = 1;
constexpr int most_draws = 4;
constexpr float least_spread = 2;  // m
constexpr float widening = 1.5F;   // Of the spread, at each new draw.
// Levels are mostly flat, so places are spread less in height, and more evenly between the heights of the ends.
constexpr float height_share = 0.12F;
constexpr float room = 0.3F;  // m around a place.
// The straight line to the end counts for more than the way so far, which finds a path in far fewer queries.
constexpr float haste = 1.5F;

// Close to a normal distribution, with a deviation of 1 on each axis.
vec3 bell(Random& random) { return random.in_cube() + random.in_cube() + random.in_cube(); }

}  // namespace

void Roadmap::begin(const dvec3& from, const dvec3& to, std::span<const dvec3> known, const Random& random) {
  origin_ = from;
  random_ = random;
  draws_ = 0;
  places_.clear();
  places_.push({vec3(0)});
  places_.push({vec3(to - from)});
  for (const dvec3& place : known.first(std::min<std::size_t>(known.size(), most_places / 4)))
    places_.push({vec3(place - from)});
  fixed_ = places_.size();
  while (!places_.full()) places_.push({});
  scatter();
}

void Roadmap::scatter() {
  const vec3 goal = places_[end].at;
  const float spread = std::max(length(goal) / 2, least_spread) * std::pow(widening, static_cast<float>(draws_++));
  for (int i = 0; i < most_places; ++i) {
    vec3 at = places_[i].at;
    if (i >= fixed_) {
      const vec3 offset = bell(random_) * spread;
      at = level_part(goal / 2.F + offset) + up * (goal.y * random_.uniform() + offset.y * height_share);
    }
    places_[i] = {.at = at, .to_go = haste * distance(at, goal)};
    offer(places_[i], start);
  }
  places_[start].state = Place::State::reached;
  places_[end].state = Place::State::free;
}

void Roadmap::offer(Place& place, int parent) const {
  const float so_far = places_[parent].so_far + distance(places_[parent].at, place.at);
  if (place.refused[parent] || (place.parent >= 0 && place.so_far <= so_far)) return;
  place.parent = parent;
  place.so_far = so_far;
}

int Roadmap::most_promising() const {
  int best = -1;
  for (int i = 0; i < most_places; ++i) {
    const Place& place = places_[i];
    if (place.state >= Place::State::reached || place.parent < 0) continue;
    if (best < 0 || place.so_far + place.to_go < places_[best].so_far + places_[best].to_go) best = i;
  }
  return best;
}

void Roadmap::try_to_reach(Probe& probe, int index) {
  Place& place = places_[index];
  const vec3 shift(origin_ - probe.origin);
  if (probe.blocked(places_[place.parent].at + shift, place.at + shift, blocks_camera)) {
    place.refused.set(place.parent);
    place.parent = -1;
    for (int i = 0; i < most_places; ++i) {
      if (places_[i].state == Place::State::reached) offer(place, i);
    }
  } else if (place.state == Place::State::unchecked && probe.overlaps(place.at + shift, room)) {
    place.state = Place::State::blocked;
  } else {
    place.state = Place::State::reached;
    for (Place& other : places_) {
      if (other.state < Place::State::reached) offer(other, index);
    }
  }
}

Roadmap::Outcome Roadmap::resume(Probe& probe) {
  while (places_[end].state != Place::State::reached) {
    if (probe.left() < 2) return Outcome::searching;
    if (const int next = most_promising(); next >= 0) {
      try_to_reach(probe, next);
    } else if (draws_ < most_draws) {
      scatter();
    } else {
      return Outcome::no_path;
    }
  }
  path_.clear();
  for (int i = end; i != start; i = places_[i].parent) path_.push(origin_ + dvec3(places_[i].at));
  std::ranges::reverse(path_);
  return Outcome::found;
}

}  // namespace auteur
