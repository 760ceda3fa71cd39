#include "lab/tracking_problems.hpp"

#include <fmt/core.h>

#include "files/error.hpp"

namespace auteur {
namespace {

constexpr auto kinds = std::to_array<std::string_view>({"angle", "size", "visibility", "all"});
constexpr auto table_6_2 = std::to_array<std::string_view>(
    {"forest-visibility-3", "house-visibility-3", "forest-size-2", "house-all-3", "square-all-3", "house-all-1",
     "forest-all-1", "square-angle-2", "house-angle-2", "forest-angle-2", "forest-angle-1"});
constexpr int most_subjects = 3;

// Chapter 6 does not give its goals' values. These are the ones of section 7.2.
constexpr Vantage vantage{.bearing = 170, .elevation = 25};
constexpr Size size{.share = 0.3};

constexpr double subject_height = 1.8;
constexpr double turn_rate = 360;                      // Degrees a second.
constexpr float shortest_leg = 0.5F, longest_leg = 3;  // s between turns.
constexpr double elbow_room = 0.35;                    // m

Shot shot_of(std::string_view kind, int subjects) {
  Shot shot;
  shot.subject_count = subjects;
  for (int i = 0; i < subjects; ++i) {
    if (kind == "visibility" || kind == "all") shot.goals[shot.goal_count++] = {Visibility{}, i};
    if (kind == "size" || kind == "all") shot.goals[shot.goal_count++] = {size, i};
    if (kind == "angle" || kind == "all") shot.goals[shot.goal_count++] = {vantage, i};
  }
  return shot;
}

std::vector<TrackingProblem> every_problem() {
  std::vector<TrackingProblem> problems;
  for (const std::string_view arena : arena_names) {
    for (const std::string_view kind : kinds) {
      for (int subjects = 1; subjects <= most_subjects; ++subjects)
        problems.push_back(
            {fmt::format("{}-{}-{}", arena, kind, subjects), std::string(arena), shot_of(kind, subjects)});
    }
  }
  return problems;
}

bool has_room(const Arena& arena, const dvec3& feet) {
  const vec3 waist(feet + dvec3(0, 2 * elbow_room, 0));
  return distance(level_part(arena.bounds.nearest(waist)), level_part(waist)) == 0 &&
         !arena.world.overlaps(to_plain(waist), elbow_room, blocks_camera);
}

// Finds the lid of a hollow obstacle, which a sphere inside it might not touch.
bool is_under_cover(const Arena& arena, const dvec3& feet) {
  return arena.world.blocked(to_plain(feet + dvec3(0, elbow_room, 0)), to_plain(feet + dvec3(0, subject_height, 0)),
                             blocks_camera);
}

}  // namespace

Wanderer::Wanderer(const Body& start, const Random& random, double top_speed)
    : body_(start), random_(random), top_speed_(top_speed), heading_(start.yaw) {}

Wanderer::Wanderer(const Arena& arena, const Random& random) : random_(random) {
  dvec3 feet = level_part(arena.bounds.any(random_));
  while (!has_room(arena, feet) || is_under_cover(arena, feet)) feet = level_part(arena.bounds.any(random_));
  heading_ = random_.between(-180, 180);
  body_ = {.feet = to_plain(feet), .yaw = heading_, .height = subject_height};
}

void Wanderer::advance(const Arena& arena, double dt) {
  until_change_ -= dt;
  if (until_change_ <= 0) {
    until_change_ = random_.between(shortest_leg, longest_leg);
    heading_ = random_.between(-180, 180);
    speed_ = top_speed_ * random_.uniform();
  }
  const double turn = std::remainder(heading_ - body_.yaw, 360);
  body_.yaw = std::remainder(body_.yaw + std::clamp(turn, -turn_rate * dt, turn_rate * dt), 360);
  const double stride = std::min(speed_ * dt, elbow_room);  // A longer one could cross a wall.
  const dvec3 next = to_glm(body_.feet) + dvec3(direction_at(static_cast<float>(to_radians(body_.yaw)))) * stride;
  if (has_room(arena, next)) {
    body_.feet = to_plain(next);
  } else if (std::abs(turn) <= turn_rate * dt) {
    until_change_ = 0;
  }
}

std::vector<Wanderer> wanderers(const Arena& arena, int count, std::uint64_t seed, int run) {
  std::vector<Wanderer> subjects;
  subjects.reserve(count);
  for (int i = 0; i < count; ++i) subjects.emplace_back(arena, Random(Random(seed, run).bits(), i));
  return subjects;
}

Cast cast_of(std::span<const Wanderer> subjects) {
  Cast cast;
  for (const Wanderer& subject : subjects) {
    CrowdMember member(subject.body(), dvec3(0));
    member.subject = cast.count;
    cast.crowd.admit(member);
    cast.forecasts.at(cast.count++) = standing_forecast(subject.body());
  }
  return cast;
}

std::vector<TrackingProblem> tracking_problems(std::span<const std::string> names) {
  const std::vector<TrackingProblem> all = every_problem();
  std::vector<TrackingProblem> chosen;
  const auto choose = [&](std::string_view name) {
    const auto found = std::ranges::find(all, name, &TrackingProblem::name);
    if (found == all.end()) {
      throw InputError(fmt::format(
          "there is no problem \"{}\"; give \"all\", or join forest, house or square, then angle, size, visibility or "
          "all, then 1, 2 or 3, as in house-size-2",
          name));
    }
    if (std::ranges::count(chosen, name, &TrackingProblem::name) == 0) chosen.push_back(*found);
  };
  if (names.empty()) std::ranges::for_each(table_6_2, choose);
  for (const std::string& name : names) {
    if (name != "all") {
      choose(name);
      continue;
    }
    for (const TrackingProblem& problem : all) choose(problem.name);
  }
  return chosen;
}

}  // namespace auteur
