#include "camera/proposals.hpp"

namespace auteur {
namespace {

// Perturbations, as shares of the arm's length.
constexpr float smallest_change = 0.04F, largest_change = 0.6F;
constexpr float vertical_share = 0.6F;
constexpr float widest_swing = 1.2F;  // The tangent of half the angle.
constexpr float trail_lift = 0.2F;    // Of the subject's height, above its chest.
constexpr float boom_standoff = clearance + 0.1F;

constexpr float share_of(int step) { return static_cast<float>(step) / forecast_steps; }

// A line through the subject's forecast and back along its trail.
class Track {
 public:
  Track(const Rig& rig, const Actor& lead, const dvec3& origin) {
    for (int step = forecast_steps; step >= 0; --step) add(rig.pivot[step]);
    for (int age = 1; age < lead.trail.size(); ++age) add(vec3(lead.trail[age] - origin));
  }

  // The course that keeps `behind` metres along the line from the subject, if the line is long enough.
  [[nodiscard]] std::optional<Course> course(const Rig& rig, float behind, float lift) const {
    if (lengths_[forecast_steps] + behind > lengths_[lengths_.size() - 1]) return std::nullopt;
    Course arms;
    int segment = 1;
    for (int step = forecast_steps; step >= 0; --step) {
      const float along = lengths_[forecast_steps - step] + behind;
      while (segment + 1 < lengths_.size() && lengths_[segment] < along) ++segment;
      const float share = (along - lengths_[segment - 1]) / std::max(lengths_[segment] - lengths_[segment - 1], 1e-6F);
      arms[step] = between(points_[segment - 1], points_[segment], share) + up * lift - rig.pivot[step];
    }
    return arms;
  }

 private:
  void add(const vec3& point) {
    const int last = points_.size() - 1;
    lengths_.push(last < 0 ? 0 : lengths_[last] + distance(points_[last], point));
    points_.push(point);
  }

  static constexpr int most_points = 32;
  Few<vec3, most_points> points_;
  Few<float, most_points> lengths_;
};

}  // namespace

Course blend(const Course& from, const Course& to, float share) {
  Course course;
  for (int step = 0; step <= forecast_steps; ++step) course[step] = between(from[step], to[step], share);
  return course;
}

void propose_easing(const Rig& rig, const Course& current, const Course& wanted, Proposals& proposals) {
  proposals.push(blend(current, wanted, 0.12F));
  proposals.push(blend(current, wanted, 0.4F));
  Course riding;
  riding.fill(rig.eye() - rig.pivot[0]);
  proposals.push(riding);
}

void propose_trail(const Rig& rig, const Actor& lead, const dvec3& origin, float range, Proposals& proposals) {
  const Track track(rig, lead, origin);
  for (const float share : {0.55F, 0.75F, 1.F}) {
    const auto lift = static_cast<float>(trail_lift * lead.body.height);
    if (const auto course = track.course(rig, share * range, lift)) proposals.push(*course);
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
