// Burelli 2012, equations 3.1 to 3.6, as printed but for their misprints. The camera's own goals are in framing/.
#include "search/problem.hpp"

#include <limits>

#include "picture/goals.hpp"
#include "picture/visibility.hpp"

namespace auteur {
namespace {

constexpr int box_points = 9;             // The corners, then the centre.
constexpr float above_the_floor = 0.01F;  // m, or the floor would hide the lower corners.

vec3 point_of(const Bounds& box, int index) {
  if (index == box_points - 1) return box.centre();
  return {index & 1 ? box.max.x : box.min.x, index & 2 ? box.max.y : box.min.y, index & 4 ? box.max.z : box.min.z};
}

// Equation 3.1.
float vantage_score(const Vantage& want, const vec3& direction, const vec3& sight) {
  const vec3 error = glm::abs(unit_or(sight, vec3(0)) - direction);
  return (want.bearing ? 1 - (error.x + error.z) / 4 : 1) * (want.elevation ? 1 - error.y / 2 : 1);
}

// Equation 3.4.
float screen_score(const ScreenPosition& want, const vec2& at) {
  return 1 - screen_miss(at - vec2(want.x.value_or(at.x), want.y.value_or(at.y)));
}

Appearance appearance_of(const Problem::Mark& mark, const Projection& projection) {
  dvec2 low(std::numeric_limits<double>::infinity());
  dvec2 high = -low;
  int inside = 0;
  for (int i = 0; i < box_points; ++i) {
    const dvec3 at = projection.project(point_of(mark.box, i));
    inside += at.z > 0 && std::abs(at.x) <= 1 && std::abs(at.y) <= 1 ? 1 : 0;
    low = glm::min(low, dvec2(at));
    high = glm::max(high, dvec2(at));
  }
  if (inside == 0) return {};
  const float share = static_cast<float>(inside) / box_points;
  const vec2 sides = (high - low) / 2.0;
  return {.size = std::max(sides.x, sides.y / mark.shown), .in_frame = share, .seen = share};
}

}  // namespace

Problem::Problem(const Shot& shot, const Cast& cast, Probe& probe, const Bounds& bounds, int evaluations,
                 Fitness fitness)
    : shot_(&shot), cast_(&cast), probe_(&probe), bounds_(bounds), fitness_(fitness), half_(half_frame(shot.lens)) {
  set_marks();
  for (int g = 0; g < shot.goal_count; ++g) add_terms(shot.goals[g]);
  float total = 0;
  for (const Term& term : terms_) total += term.weight;
  for (Term& term : terms_) term.weight /= total;
  for (const Mark& mark : marks_) {
    if (mark.sighted) rays_ += fitness == Fitness::occlusion ? box_points : Outline::points;
  }
  price_ = std::max(rays_, 1);
  allow(evaluations);
}

void Problem::set_marks() {
  Mark& all = marks_[group];
  float present = 0;
  for (int i = 0; i < cast_->count; ++i) {
    const ActorForecast& forecast = cast_->forecasts[i];
    if (!forecast.present) continue;
    const vec3 width(forecast.radius, 0, forecast.radius);
    Mark& mark = marks_[i];
    mark = {{forecast.point(0, forecast.bottom) - width + up * above_the_floor, forecast.point(0, 1) + width},
            forecast.feet[0] + forecast.head,
            forecast.facing[0],
            std::max(1 - forecast.bottom, 1e-3F)};
    if (present == 0) all = mark;
    all.box = {glm::min(all.box.min, mark.box.min), glm::max(all.box.max, mark.box.max)};
    all.head = between(all.head, mark.head, 1 / ++present);
  }
}

void Problem::add_terms(const Goal& goal) {
  const bool visibility = std::holds_alternative<Visibility>(goal.want);
  const bool all = goal.subject == Goal::all_subjects;
  const auto weight = static_cast<float>(goal.weight);
  if (!(weight > 0) || (fitness_ == Fitness::occlusion && !visibility)) return;
  if (visibility) {
    for (int i = 0; i < cast_->count; ++i) {
      if (!cast_->forecasts[i].present || (!all && i != goal.subject)) continue;
      terms_.push({&goal, i, all ? weight / static_cast<float>(cast_->count) : weight});
      marks_[i].framed = marks_[i].sighted = true;
    }
    return;
  }
  if (!all && !cast_->forecasts[goal.subject].present) return;
  Term term{&goal, all ? group : goal.subject, weight};
  Mark& mark = marks_[term.mark];
  if (const auto* vantage = std::get_if<Vantage>(&goal.want)) {
    const auto bearing = static_cast<float>(wrap_angle(to_radians(vantage->bearing.value_or(0))));
    term.direction = turned(mark.facing, direction_at(bearing));
    term.direction.y = std::sin(static_cast<float>(to_radians(vantage->elevation.value_or(0))));
  } else if (!std::holds_alternative<Region>(goal.want)) {
    mark.framed = true;
  }
  terms_.push(term);
}

Bounds Problem::region(const Term& term) const {
  const Box& box = std::get_if<Region>(&term.goal->want)->box;
  return {to_glm(box.min) - origin(), to_glm(box.max) - origin()};
}

float Problem::score(const Term& term, const vec3& eye, const Appearance& appearance) const {
  const auto* want = &term.goal->want;
  if (const auto* visibility = std::get_if<Visibility>(want))
    return 1 - visibility_miss(static_cast<float>(visibility->share), appearance.seen);
  if (const auto* size = std::get_if<Size>(want))
    return 1 - size_miss(static_cast<float>(size->share), appearance.size);
  if (const auto* vantage = std::get_if<Vantage>(want))
    return vantage_score(*vantage, term.direction, eye - marks_[term.mark].box.centre());
  if (const auto* place = std::get_if<ScreenPosition>(want))
    return appearance.in_frame > 0 ? screen_score(*place, appearance.screen) : 0;
  // Equation 3.5.
  return std::max(1 - distance(eye, region(term).nearest(eye)) / std::max(length(bounds_.size()), 1e-6F), 0.F);
}

// Sets how each mark would appear if nothing were in the way.
void Problem::picture(const Viewpoint& viewpoint, Evaluation& evaluation) const {
  if (fitness_ == Fitness::occlusion) {
    evaluation.marks.fill({.in_frame = 1, .seen = 1});
    return;
  }
  if (std::ranges::none_of(marks_, &Mark::framed)) return;
  const Projection projection(viewpoint.eye, rotation_at(viewpoint.aim.x, viewpoint.aim.y), half_);
  for (int i = 0; i <= group; ++i) {
    if (marks_[i].framed) evaluation.marks[i] = appearance_of(marks_[i], projection);
  }
  for (const Term& term : terms_) {
    if (std::holds_alternative<ScreenPosition>(term.goal->want))
      evaluation.marks[term.mark].screen = projection.project(marks_[term.mark].head);
  }
}

// Equation 3.3, in which the crowd occludes too, or the 2010 paper's nine rays.
void Problem::sight(int subject, const vec3& eye, Appearance& appearance) {
  int clear = 0;
  if (fitness_ == Fitness::occlusion) {
    for (int i = 0; i < box_points; ++i) clear += in_sight(*probe_, eye, point_of(marks_[subject].box, i)) ? 1 : 0;
    appearance.seen = static_cast<float>(clear) / box_points;
    return;
  }
  const Outline outline(cast_->forecasts[subject], 0, eye);
  for (int p = 0; p < Outline::points; ++p) {
    const bool seen = in_sight(*probe_, *cast_, subject, 0, eye, outline.point(p));
    clear += seen ? 1 : 0;
    appearance.hidden |= seen ? 0 : 1U << p;
  }
  appearance.seen *= static_cast<float>(clear) / Outline::points;
}

Problem::Evaluation Problem::evaluate(const Viewpoint& viewpoint, float to_beat) {
  spent_ += price_;
  Evaluation evaluation;
  picture(viewpoint, evaluation);
  // A Visibility term is taken at the most that it could score, until its rays are sent.
  float most = 0;
  for (int t = 0; t < terms_.size(); ++t) {
    const Term& term = terms_[t];
    const Appearance& appearance = evaluation.marks[term.mark];
    const auto* visibility = std::get_if<Visibility>(&term.goal->want);
    const bool could_be_met = visibility != nullptr && appearance.seen >= visibility->share;
    evaluation.scores[t] = could_be_met ? 1 : score(term, viewpoint.eye, appearance);
    most += term.weight * evaluation.scores[t];
  }
  for (int i = 0; i < cast_->count && most > to_beat; ++i) {
    if (!marks_[i].sighted) continue;
    if (evaluation.marks[i].in_frame > 0) sight(i, viewpoint.eye, evaluation.marks[i]);
    most = 0;
    for (int t = 0; t < terms_.size(); ++t) {
      const Term& term = terms_[t];
      if (term.mark == i && std::holds_alternative<Visibility>(term.goal->want))
        evaluation.scores[t] = score(term, viewpoint.eye, evaluation.marks[i]);
      most += term.weight * evaluation.scores[t];
    }
  }
  evaluation.fitness = terms_.empty() ? 1 : std::min(most, 1.F);
  return evaluation;
}

float Problem::reach(const vec3& from, const vec3& direction, float length) {
  ++spent_;
  const auto contact = probe_->raycast(from, direction, length, blocks_view);
  return contact ? contact->distance : length;
}

ActorForecast standing_forecast(const Body& body) {
  ActorForecast forecast{.present = true};
  forecast.feet.fill(to_glm(body.feet));
  forecast.facing.fill(direction_at(static_cast<float>(wrap_angle(to_radians(body.yaw)))));
  forecast.head = head_of(body) - to_glm(body.feet);
  forecast.height = forecast.full_height = static_cast<float>(body.height);
  forecast.radius = static_cast<float>(body.radius);
  return forecast;
}

}  // namespace auteur
