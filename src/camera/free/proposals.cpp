#include "camera/free/proposals.hpp"

namespace auteur {
namespace {

// Perturbations, as shares of the arm's length.
constexpr float smallest_change = 0.04F, largest_change = 0.6F;
constexpr float least_arc = 0.8F;     // The cosine of a turn that a straight line makes well enough.
constexpr float widest_chord = 0.3F;  // The cosine of the widest turn that is taken in a straight line.
constexpr float arc_stride = 0.15F;   // Radians a step.
constexpr float widest_arc = 4.2F;    // Radians.
constexpr float slowest_arc = 0.1F, fastest_arc = 0.45F;  // Radians a step.
constexpr float tightest_arc = 0.4F;                      // Of the wanted radius.
constexpr float vertical_share = 0.6F;
constexpr float widest_swing = 1.2F;  // The tangent of half the angle.
constexpr float boom_standoff = clearance + 0.1F;

constexpr float share_of(int step) { return static_cast<float>(step) / forecast_steps; }

}  // namespace

Course blend(const Course& from, const Course& to, float share) {
  Course course;
  for (int step = 0; step <= forecast_steps; ++step) course[step] = between(from[step], to[step], share);
  return course;
}

Course by_way_of_arc(const Rig& rig, Course course) {
  const vec3 from = unit_or(level_part(rig.eye - rig.pivot[0]), vec3(0));
  const float radius = length(level_part(course[0]));
  if (dot(from, course[0]) >= widest_chord * radius || from == vec3(0)) return course;
  const float way = cross(from, course[0]).y < 0 ? -1.F : 1.F;
  const vec3 turn = direction_at(way * std::min(arc_stride, rig.max_turn / 2));
  vec3 around = turned(from, {way * std::sqrt(1 - squared(widest_chord)), 0, widest_chord});
  for (vec3& arm : course) {
    if (way * cross(around, arm).y < 0 && dot(around, arm) > 0) break;
    arm = around * length(level_part(arm)) + up * arm.y;
    around = turned(around, turn);
  }
  return course;
}

void propose_easing(const Rig& rig, const Course& current, const Course& wanted, Proposals& proposals) {
  proposals.push(blend(current, wanted, 0.12F));
  proposals.push(blend(current, wanted, 0.4F));
  Course riding;
  riding.fill(rig.eye - rig.pivot[0]);
  proposals.push(riding);
}

void propose_arcs(const Rig& rig, const Course& wanted, Random& random, Proposals& proposals) {
  const vec3 arm = rig.eye - rig.pivot[0];
  const vec3 from = unit_or(level_part(arm), vec3(0, 0, 1));
  const vec3 to = unit_or(level_part(wanted.back()), from);
  if (dot(from, to) > least_arc) return;
  const float shortest = angle_of(cross(from, to).y, dot(from, to));
  for (const float whole : {shortest, shortest - std::copysign(2 * std::numbers::pi_v<float>, shortest)}) {
    if (std::abs(whole) > widest_arc) return;
    const float stride = std::min(random.between(slowest_arc, fastest_arc), std::abs(whole) / (forecast_steps - 1));
    const vec3 turn = direction_at(std::copysign(stride, whole));
    // In a narrow place there is only room to pass close by.
    const float radius = length(level_part(wanted.back())) * std::min(random.between(tightest_arc, 1.3F), 1.F);
    const float height = wanted.back().y * random.between(0.5F, 1.5F);
    Course course;
    vec3 around = from;
    for (int step = 0; step <= forecast_steps; ++step) {
      if (step < forecast_steps - 1) around = turned(around, turn);
      course[step] = around * radius + up * height;
    }
    proposals.push(course);
  }
}

void propose_trail(const Rig& rig, const Polyline& trail, float range, Proposals& proposals) {
  for (const float share : {0.55F, 0.75F, 1.F}) {
    if (const auto course = course_behind(rig, trail, share * range)) proposals.push(*course);
  }
}

Course shortened(Probe& probe, const Rig& rig, const Course& course) {
  constexpr int stride = 2;
  Course result;
  float before = 1;
  for (int step = stride; step <= forecast_steps; step += stride) {
    const vec3 end = probe.boom(rig.pivot[step], course[step], boom_standoff);
    const float share = distance(end, rig.pivot[step]) / std::max(length(course[step]), 1e-6F);
    if (step == stride) result[0] = course[0] * share;
    result[step - 1] = course[step - 1] * std::min(before, share);
    result[step] = course[step] * share;
    before = share;
  }
  return result;
}

Course perturbed(const Course& course, Random& random) {
  const float size =
      between(smallest_change, largest_change, squared(random.uniform())) * length(course[forecast_steps / 2]);
  const vec3 scale(size, size * vertical_share, size);
  const vec3 last = random.in_cube() * scale;
  const int kind = random.below(3);
  const vec3 first = kind == 0 ? last : kind == 1 ? vec3(0) : random.in_cube() * scale;
  Course result;
  for (int step = 0; step <= forecast_steps; ++step) result[step] = course[step] + between(first, last, share_of(step));
  return result;
}

Course swung(const Course& course, float range, Random& random) {
  const vec3 choice = random.in_cube();
  const float half = choice.x * widest_swing;
  const vec3 around =
      turned(unit_or(level_part(course[0]), vec3(0, 0, 1)), vec3(2 * half, 0, 1 - half * half) / (1 + half * half));
  const vec3 end = (around + up * (0.25F + 0.35F * choice.y)) * (range * (0.75F + 0.25F * choice.z));
  Course result;
  for (int step = 0; step <= forecast_steps; ++step)
    result[step] = between(course[0], end, 0.4F + 0.6F * share_of(step));
  return result;
}

}  // namespace auteur
