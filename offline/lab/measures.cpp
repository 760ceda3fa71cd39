#include "lab/measures.hpp"

#include "geometry/projection.hpp"
#include "picture/picture.hpp"

namespace auteur {
namespace {

constexpr double clipping_distance = 0.1;
constexpr double jolt_speed = 5, jolt_turn_rate = 90;        // m/s and degrees a second, in one frame.
constexpr double jolt_pause = 0.1, jolt_recount = 0.5;       // s: what ends a run of jolts, and how often it counts.
constexpr double wobble_speed = 0.05, wobble_turn_rate = 1;  // Slower motion than this has no direction.
constexpr double framed_share = 0.66, lost_share = 0.2, least_size = 0.15, crowding_distance = 0.5;
constexpr double ahead_angle = to_radians(60.0);
constexpr dvec2 central_area{0.7, 0.9};
constexpr double entrance_grace = 0.1;  // s after a teleport or a return in which a cut is explained.

double per(double amount, double whole) { return whole > 0 ? amount / whole : 0; }

// The axis of a turn in world space, times its angle in degrees.
dvec3 turn_between(const Quat& from, const Quat& to) {
  const glm::dquat turn = to_glm(to) * conjugate(to_glm(from));
  const dvec3 axis = dvec3(turn.x, turn.y, turn.z) * std::copysign(1.0, turn.w);
  const double sine = length(axis);
  return sine > 0 ? axis * (to_degrees(2 * std::atan2(sine, std::abs(turn.w))) / sine) : axis;
}

// The motion over one step that follows another with no cut in either.
struct Movement {
  double time = 0, seconds = 0;
  dvec3 velocity{}, spin{};
  dvec3 own_spin{};  // About the camera's own axes.
  double velocity_change = 0, spin_change = 0;
};

std::vector<Movement> movements_of(std::span<const Frame> frames) {
  std::vector<Movement> movements;
  Movement last;
  for (std::size_t index = 1; index < frames.size(); ++index) {
    const Frame& from = frames[index - 1];
    const Frame& to = frames[index];
    if (to.cut) continue;
    Movement now{.time = to.time, .seconds = to.time - from.time};
    now.velocity = (to_glm(to.pose.position) - to_glm(from.pose.position)) / now.seconds;
    now.spin = turn_between(from.pose.rotation, to.pose.rotation) / now.seconds;
    now.own_spin = conjugate(to_glm(to.pose.rotation)) * now.spin;
    if (index > 1 && !from.cut) {
      now.velocity_change = distance(now.velocity, last.velocity);
      now.spin_change = distance(now.spin, last.spin);
      movements.push_back(now);
    }
    last = now;
  }
  return movements;
}

int count_jolts(const std::vector<Movement>& movements, double scale) {
  int count = 0;
  double run_ends = -1;
  double next_count = 0;
  for (const Movement& movement : movements) {
    if (movement.velocity_change <= jolt_speed * scale && movement.spin_change <= jolt_turn_rate) continue;
    if (movement.time > std::min(run_ends, next_count)) {
      ++count;
      next_count = movement.time + jolt_recount;
    }
    run_ends = movement.time + jolt_pause;
  }
  return count;
}

int count_wobbles(const std::vector<Movement>& movements) {
  constexpr std::size_t channels = 6;
  std::array<int, channels> reversals{};
  std::array<double, channels> direction{};
  for (const Movement& movement : movements) {
    const dvec3 travel = movement.velocity / wobble_speed;
    const dvec3 turn = dvec3(movement.own_spin.x, movement.spin.y, movement.own_spin.z) / wobble_turn_rate;
    const std::array rates{travel.x, travel.y, travel.z, turn.x, turn.y, turn.z};
    for (std::size_t channel = 0; channel < channels; ++channel) {
      if (std::abs(rates[channel]) < 1) continue;
      if (rates[channel] * direction[channel] < 0) ++reversals[channel];
      direction[channel] = rates[channel];
    }
  }
  return std::ranges::max(reversals);
}

void measure_smoothness(std::span<const Frame> frames, double minutes, double scale, Measures& measures) {
  const std::vector<Movement> movements = movements_of(frames);
  double seconds = 0;
  double degrees = 0;
  double effort = 0;
  for (const Movement& movement : movements) {
    seconds += movement.seconds;
    degrees += length(movement.spin) * movement.seconds;
    effort += squared(movement.velocity_change) / movement.seconds;
  }
  measures.jolts_per_min = per(count_jolts(movements, scale), minutes);
  measures.accel_rms = std::sqrt(per(effort, seconds));
  measures.turn_deg_per_s = per(degrees, seconds);
  measures.wobbles_per_s = per(count_wobbles(movements), seconds);
}

void measure_safety(std::span<const Frame> frames, const World& world, double scale, Measures& measures) {
  const Vec3* last = nullptr;
  for (const Frame& frame : frames) {
    const Vec3& eye = frame.pose.position;
    if (world.overlaps(eye, clipping_distance * std::min(scale, 1.0), blocks_camera)) ++measures.clipped_frames;
    if (last != nullptr && !frame.cut && world.blocked(*last, eye, blocks_camera)) ++measures.through_walls;
    last = &eye;
  }
}

// Adds one to the figure of each thing that is true of the frame.
void tally_framing(const Frame& frame, const World& world, const Body& body, double scale, Measures& tally) {
  const Lens lens{.fov_y = frame.fov_y};
  const Projection projection(frame.pose, lens);
  const double seen = share_in_view(world, frame.pose, lens, body);
  const double size = size_in(projection, body);
  const double gap =
      is_boxy(body) ? distance_to_box(body, projection.eye)
                    : distance(projection.eye, nearest_on_segment(projection.eye, to_glm(body.feet), head_of(body)));
  const double astray = wrap_angle(yaw_of(projection.forward) - to_radians(body.yaw));
  const dvec3 head = projection.project(head_of(body));

  if (seen > framed_share && size >= least_size && size <= 1) ++tally.framed_pct;
  if (seen < lost_share || gap < crowding_distance * scale) ++tally.lost_pct;
  if (std::max(std::abs(astray), std::abs(elevation_of(projection.forward))) <= ahead_angle) ++tally.ahead_pct;
  if (head.z <= 0 || std::abs(head.x) > central_area.x || std::abs(head.y) > central_area.y) ++tally.off_centre_pct;
}

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

}  // namespace

Measures measure(const Track& track, const World& world, const Take& take, std::size_t actor) {
  const auto entrance =
      std::ranges::find_if(track, [&](const Frame& frame) { return take.at(actor, frame.time).has_value(); });
  const std::span<const Frame> frames(entrance, track.end());
  if (frames.empty()) return {};

  Measures measures;
  std::vector<double> ranges;
  std::optional<int> run;
  double explained_until = 0;
  int cuts = 0;
  for (const Frame& frame : frames) {
    if (const auto subject = take.at(actor, frame.time)) {
      if (run != subject->run) explained_until = frame.time + entrance_grace;
      run = subject->run;
      tally_framing(frame, world, subject->body, take.scale(actor), measures);
      ranges.push_back(distance(to_glm(frame.pose.position), point_on(subject->body, chest_level)));
    }
    if (frame.cut && frame.time > explained_until) ++cuts;
  }
  for (double* tally : {&measures.framed_pct, &measures.lost_pct, &measures.ahead_pct, &measures.off_centre_pct}) {
    *tally = per(100 * *tally, static_cast<double>(ranges.size()));
  }
  const double minutes = track.back().time / 60;
  measures.median_range_m = median_of(std::move(ranges));
  measures.cuts_per_min = per(cuts, minutes);
  measure_safety(frames, world, take.scale(actor), measures);
  measure_smoothness(frames, minutes, take.scale(actor), measures);
  return measures;
}

Measures mean_of(std::span<const Measures> runs) {
  using M = Measures;
  Measures mean;
  for (const auto figure :
       {&M::through_walls, &M::clipped_frames, &M::jolts_per_min, &M::accel_rms, &M::turn_deg_per_s, &M::wobbles_per_s,
        &M::framed_pct, &M::lost_pct, &M::ahead_pct, &M::off_centre_pct, &M::median_range_m, &M::cuts_per_min}) {
    for (const Measures& run : runs) mean.*figure += run.*figure;
    mean.*figure = per(mean.*figure, static_cast<double>(runs.size()));
  }
  return mean;
}

double share_in_view(const World& world, const Pose& pose, const Lens& lens, const Body& body) {
  const ActorState actor(0, body, 1);
  return Picture({pose, lens}, {&actor, 1}, &world).whole_share_of(0);
}

double degrees_between(const Quat& from, const Quat& to) { return length(turn_between(from, to)); }

}  // namespace auteur
