#include "edit/pitch.hpp"

#include <numeric>

#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr std::size_t most_moments = 400, most_sight_lines = 120;
constexpr double balls_in_a_player = 8;  // A player's height over a football's.
constexpr double stray_share = 0.005;    // Of the places at each edge, which may be a tracker's slips.
// Players spread along a pitch, and in a short clip their drift as a crowd is as good a sign of its axis.
constexpr double drift_weight = 2;

// A stadium's main camera is about this share of the pitch's width behind the touchline, and looks down this steeply at
// the centre spot.
constexpr double usual_setback = 0.4, usual_elevation = to_radians(21.0);
// The width is taken to be at least this share of the length, and at least so many players' heights.
constexpr double narrowest_pitch = 0.55, least_width = 6;
// Shares of the usual distance from the centre and of the usual height, the best first.
constexpr std::array distance_shares{1.0, 0.85, 0.7, 0.58, 0.45, 0.3, 0.15};
constexpr std::array height_shares{1.0, 1.35, 0.75, 0.5, 0.3, 0.18};
// Costs, beside that of never seeing the ball.
constexpr double nearer_cost = 0.08, lower_cost = 0.03, busy_side_cost = 0.005;
constexpr double gantry_room = 0.25;  // Players' heights round the camera.

/// Adds up how level places are spread about their mean.
struct Spread {
  void add(const dvec3& place) {
    count += 1;
    const dvec3 before = place - mean;
    mean += before / count;
    const dvec3 after = place - mean;
    squares += dvec3(before.x * after.x, before.z * after.z, before.x * after.z);
  }
  /// The variances along x and along z, and the covariance.
  [[nodiscard]] dvec3 moments() const { return squares / std::max(count, 1.0); }

  double count = 0;
  dvec3 mean{0}, squares{0};
};

double quantile_of(std::vector<double> values, double share) {
  const auto nth = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, nth);
  return *nth;
}

/// The indices of up to `most` keys, evenly spaced.
std::vector<std::size_t> some_keys(const Take& take, std::size_t actor, std::size_t most) {
  std::vector<std::size_t> indices;
  const std::size_t count = take.keys(actor).size();
  for (std::size_t index = 0; index < count; index += 1 + count / most) indices.push_back(index);
  return indices;
}

}  // namespace

Pitch pitch_of(const Take& take, std::size_t ball) {
  std::vector<dvec3> places;
  std::vector<double> heights;
  Spread everyone, drift;
  for (const std::size_t index : some_keys(take, ball, most_moments)) {
    const Take::Key& key = take.keys(ball)[index];
    everyone.add(places.emplace_back(to_glm(key.feet)));
    Spread crowd;
    for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
      const std::optional<Presence> now = take.at(actor, key.time);
      if (!now || !is_player(now->body)) continue;
      everyone.add(places.emplace_back(to_glm(now->body.feet)));
      crowd.add(places.back());
      heights.push_back(now->body.height);
    }
    if (crowd.count > 0) drift.add(crowd.mean);
  }
  const dvec3 moments = everyone.moments() + drift_weight * drift.moments();
  const double angle = std::atan2(2 * moments.z, moments.x - moments.y) / 2;
  const dvec3 along(std::cos(angle), 0, std::sin(angle)), across = cross(along, dvec3(up));
  const auto range_on = [&](const dvec3& axis) {
    std::vector<double> values;
    values.reserve(places.size());
    for (const dvec3& place : places) values.push_back(dot(place, axis));
    return dvec2(quantile_of(values, stray_share), quantile_of(values, 1 - stray_share));
  };
  const dvec2 ends = range_on(along), sides = range_on(across);
  return {along * (ends.x + ends.y) / 2.0 + across * (sides.x + sides.y) / 2.0 + dvec3(0, range_on(up).x, 0), along,
          ends.y - ends.x, sides.y - sides.x,
          heights.empty() ? balls_in_a_player * take.keys(ball)[0].height : quantile_of(heights, 0.5)};
}

dvec3 gantry_for(const Pitch& pitch, const Take& take, std::size_t ball, const World& world) {
  std::vector<dvec3> balls;
  for (const std::size_t index : some_keys(take, ball, most_sight_lines))
    balls.push_back(point_on(take.body(ball, index), 0.5));
  const dvec3 mean_ball = std::reduce(balls.begin(), balls.end(), dvec3(0)) / static_cast<double>(balls.size());
  // The ball has been in the level, so a clear line from it leads to a place that is in the level too.
  const dvec3 central = std::ranges::min(balls, {}, [&](const dvec3& at) { return distance(at, pitch.centre); });
  const auto ceiling = world.raycast(to_plain(central), {0, 1, 0}, 2 * pitch.player_height, blocks_camera);
  const dvec3 lookout = central + dvec3(0, ceiling ? ceiling->distance / 2 : pitch.player_height, 0);

  const double breadth = std::max({pitch.width, narrowest_pitch * pitch.length, least_width * pitch.player_height});
  const double usual_distance = breadth * (0.5 + usual_setback);
  dvec3 best = lookout;
  double least_cost = HUGE_VAL;
  for (const double side : {1.0, -1.0}) {
    const dvec3 outward = side * cross(pitch.along, dvec3(up));
    // The pans are slower from the side that the ball keeps away from.
    const double side_cost = dot(mean_ball - pitch.centre, outward) > 0 ? busy_side_cost : 0;
    for (const double out : distance_shares) {
      for (const double high : height_shares) {
        const dvec3 eye =
            pitch.centre + usual_distance * (outward * out + dvec3(0, high * std::tan(usual_elevation), 0));
        double cost = side_cost + nearer_cost * (1 - out) + lower_cost * std::abs(std::log(high / out));
        if (cost >= least_cost || world.blocked(to_plain(lookout), to_plain(eye), blocks_camera) ||
            world.overlaps(to_plain(eye), gantry_room * pitch.player_height, blocks_camera))
          continue;
        const auto is_hidden = [&](const dvec3& at) { return world.blocked(to_plain(eye), to_plain(at), blocks_view); };
        cost += static_cast<double>(std::ranges::count_if(balls, is_hidden)) / static_cast<double>(balls.size());
        if (cost < least_cost) best = eye, least_cost = cost;
      }
    }
  }
  return best;
}

}  // namespace auteur
