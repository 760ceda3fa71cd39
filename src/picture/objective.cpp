#include "picture/objective.hpp"

#include "geometry/projection.hpp"
#include "picture/confines.hpp"
#include "picture/goals.hpp"

namespace auteur {
namespace {

// Costs that every shot has, beside its goals.
constexpr float crowded_share = 0.7F;  // Of the frame's height: a subject larger than this soon spills out of it.
constexpr float crowding_cost = 3;
constexpr float nearest_share = 0.85F;  // Of the distance that a Size goal asks for.
constexpr float intrusion_cost = 4;
constexpr float steep_rise =
    0.68F;  // The sine of an elevation past which the horizon is lost and a pan spins the picture.
constexpr float steepness_cost = 3;
constexpr float side_margin = 0.3F;         // m from the line of action.
constexpr float close_side_margin = 0.08F;  // Of the range, so that there is room to look over a shoulder.
constexpr float touching = 4;               // Radii apart.
constexpr float wrong_side_cost = 1;
constexpr float unconfined_cost = 1.5F;  // More than all the goals together.
constexpr float straying_cost = 0.5F;    // Half of it is reached as far from the way as that is from the subject.
// Two subjects are in the right order across the screen once they are this share of their marks' distance apart.
constexpr double clear_order = 0.25;
constexpr double least_marks_apart = 0.1;  // Marks that are closer across the screen than this ask for no order.

PerSubject<vec3> feet_at(const Cast& cast, int step) {
  PerSubject<vec3> feet;
  for (int i = 0; i < cast.count; ++i) feet[i] = cast.forecasts[i].feet[step];
  return feet;
}

bool applies(const Goal& goal, const Shot& shot, const Cast& cast) {
  if (shot.steer && !std::holds_alternative<Visibility>(goal.want)) return false;
  return goal.subject == Goal::all_subjects || cast.forecasts[goal.subject].present;
}

inline float miss_of(const Objective::VantageTerm& term, const Target& target, const vec3& eye, int step) {
  const vec3 sight = eye - target.centre[step];
  const float bearing = term.turn ? bearing_score(sight, turned((*term.front)[step], *term.turn)) : 1;
  return 1 - bearing * (term.rise ? elevation_score(sight, *term.rise) : 1);
}

double vantage_score(const Objective::VantageTerm& term, const Target& target, const vec3& eye) {
  const vec3 sight = eye - target.centre[0];
  const float aside = term.turn ? wrap_angle(yaw_of(sight) - yaw_of(turned((*term.front)[0], *term.turn))) : 0;
  const float above = term.rise ? elevation_of(sight) - std::asin(*term.rise) : 0;
  return grade(aside, plainly_off_bearing) * grade(above, plainly_off_elevation);
}

double place_score(const ScreenPosition& place, int subject, const Cast& cast, const Projection& projection,
                   const vec3& head) {
  const dvec3 at = projection.project(head);
  const ActorForecast& forecast = cast.forecasts[std::max(subject, 0)];
  const vec3 sight = forecast.feet[0] + forecast.head - vec3(projection.eye);
  const double room = subject < 0 ? 0 : place.look_room * look_shift(forecast.facing[0], sight);
  const vec2 error(place.x ? at.x - *place.x - room : 0, at.y - place.y.value_or(at.y));
  return at.z > 0 ? grade(length(error), plainly_off_mark) : 0;
}

// From 1 to 0, as a subject comes level with another across the screen and passes to the wrong side of it.
double order_score(int subject, const Cast& cast, const ScreenGoals& screen_goals, const Projection& projection) {
  const auto head_at = [&](int i) { return projection.project(cast.forecasts[i].feet[0] + cast.forecasts[i].head); };
  double score = 1;
  for (int other = 0; other < cast.count; ++other) {
    const double wanted = screen_goals.mark(other).screen.x - screen_goals.mark(subject).screen.x;
    if (screen_goals.mark(other).weight.x == 0 || std::abs(wanted) < least_marks_apart) continue;
    const dvec3 at = head_at(other);
    if (at.z > 0) score = std::min(score, (at.x - head_at(subject).x) / (clear_order * wanted));
  }
  return std::max(score, 0.0);
}

}  // namespace

void Objective::set(const Shot& shot, const Cast& cast, const dvec3& origin) {
  cast_ = &cast;
  confined_ = auteur::is_confined(shot) && !shot.steer ? &shot : nullptr;
  origin_ = origin;
  way_.reset();
  side_ = cast.count > 1 && cast.forecasts[1].present && !shot.steer ? shot.side : Side::either;
  half = half_frame(shot.lens);
  set_targets(static_cast<float>(shot.lens.aspect));

  double total = 0;
  for (int g = 0; g < shot.goal_count; ++g) total += applies(shot.goals[g], shot, cast) ? shot.goals[g].weight : 0;
  const double scale = total > 1e-20 ? 1 / total : 0;
  sizes.clear();
  vantages.clear();
  regions.clear();
  sights.fill({});
  for (int g = 0; g < shot.goal_count; ++g) {
    const Goal& goal = shot.goals[g];
    if (applies(goal, shot, cast)) add(goal, g, static_cast<float>(goal.weight * scale), origin);
  }
  screen_goals.set(shot, cast, half, static_cast<float>(scale));
  set_comfort();
}

std::optional<int> Objective::first_shown() const {
  for (int i = 0; i < cast_->count; ++i) {
    if (sights[i].weight > 0 && sights[i].share > 0) return i;
  }
  return std::nullopt;
}

void Objective::go_by(const Ahead<vec3>& places) {
  way_ = places;
  side_ = Side::either;
  std::fill(sights.begin() + first_shown().value_or(0) + 1, sights.end(), Sight{});
}

void Objective::set_targets(float aspect) {
  Ahead<vec3> low;
  Ahead<vec3> high;
  for (int i = 0; i < cast_->count; ++i) {
    const ActorForecast& forecast = cast_->forecasts[i];
    if (!forecast.present) continue;
    targets[i].facing = &forecast.facing;
    targets[i].extent = extent_of(forecast, aspect);
    for (int step = 0; step <= forecast_steps; ++step) {
      targets[i].centre[step] = forecast.centre(step);
      if (cast_->count == 1) continue;
      const vec3 width = forecast.boxy ? vec3(forecast.reach_along({1, 0, 0}), forecast.reach_along(up),
                                              forecast.reach_along({0, 0, 1}))
                                       : vec3(forecast.radius, 0, forecast.radius);
      const vec3 min = glm::min(forecast.point(step, forecast.bottom), forecast.point(step, 1)) - width;
      const vec3 max = glm::max(forecast.point(step, forecast.bottom), forecast.point(step, 1)) + width;
      low[step] = i == 0 ? min : glm::min(low[step], min);
      high[step] = i == 0 ? max : glm::max(high[step], max);
    }
  }
  targets[whole_group] = targets[0];
  if (cast_->count == 1) return;
  for (int step = 0; step <= forecast_steps; ++step)
    targets[whole_group].centre[step] = between(low[step], high[step], 0.5F);
  const vec3 span = high[0] - low[0];
  targets[whole_group].extent = std::max(span.y, length(level_part(span)) / aspect);
}

const Ahead<vec3>& Objective::line_from(int target) {
  const int from = target == whole_group ? 0 : target;
  const ActorForecast& forecast = cast_->forecasts[from];
  if (from > 1 || cast_->count < 2 || !cast_->forecasts[1 - from].present) return forecast.facing;
  // Two who all but touch have a line that spins, so there it gives way to the facing.
  for (int step = 0; step <= forecast_steps; ++step) {
    const vec3 line = level_part(cast_->forecasts[1 - from].feet[step] - forecast.feet[step]);
    const float closeness = std::max(1 - length(line) / (touching * forecast.radius), 0.F);
    lines_[from][step] =
        unit_or(line + forecast.facing[step] * (closeness * forecast.full_height), forecast.facing[step]);
  }
  return lines_[from];
}

void Objective::add(const Goal& goal, int index, float weight, const dvec3& origin) {
  const int target = goal.subject == Goal::all_subjects ? whole_group : goal.subject;
  if (const auto* size = std::get_if<Size>(&goal.want)) {
    sizes.push({index, target, weight, targets[target].extent / (2 * half.y * static_cast<float>(size->share))});
  } else if (const auto* vantage = std::get_if<Vantage>(&goal.want)) {
    VantageTerm term{index, target, weight,
                     vantage->from == Vantage::From::line ? &line_from(target) : targets[target].facing};
    if (vantage->bearing) term.turn = direction_at(static_cast<float>(wrap_angle(to_radians(*vantage->bearing))));
    if (vantage->elevation) term.rise = std::sin(static_cast<float>(to_radians(*vantage->elevation)));
    vantages.push(term);
  } else if (const auto* region = std::get_if<Region>(&goal.want)) {
    regions.push({index, weight, vec3(to_glm(region->box.min) - origin), vec3(to_glm(region->box.max) - origin)});
  } else if (const auto* visibility = std::get_if<Visibility>(&goal.want); visibility && weight > 0) {
    const float each = target == whole_group ? weight / static_cast<float>(cast_->count) : weight;
    for (int i = 0; i < cast_->count; ++i) {
      if ((target != whole_group && i != target) || !cast_->forecasts[i].present) continue;
      sights[i].weight += each;
      sights[i].share = between(sights[i].share, static_cast<float>(visibility->share), each / sights[i].weight);
    }
  }
}

// What a goal asks for outright is never a discomfort.
void Objective::set_comfort() {
  const ActorForecast& lead = cast_->forecasts[0];
  const bool whole = sights[0].weight > 0 && sights[0].share >= 1;
  crowding_distance_ = whole ? targets[0].extent * (1 - lead.bottom) / (2 * half.y * crowded_share) : 0;
  for (int i = 0; i < cast_->count; ++i) spaces_[i] = cast_->forecasts[i].radius + personal_space;
  for (const SizeTerm& term : sizes) {
    if (term.weight <= 0) continue;
    const float nearest = nearest_share * term.distance;
    crowding_distance_ = std::min(crowding_distance_, nearest);
    if (term.target != whole_group && nearest < spaces_[term.target])
      spaces_[term.target] = std::max(nearest, cast_->forecasts[term.target].radius);
  }
  steepest_rise_ = steep_rise;
  for (const VantageTerm& term : vantages) {
    if (term.weight > 0 && term.rise) steepest_rise_ = std::max(steepest_rise_, std::abs(*term.rise) + 0.05F);
  }
}

vec3 Objective::allowed_side(int step) const {
  const vec3 line = cast_->forecasts[1].feet[step] - cast_->forecasts[0].feet[step];
  const vec3 left = unit_or(vec3(line.z, 0, -line.x), vec3(0));
  return side_ == Side::left ? left : -left;
}

vec3 Objective::nearest_allowed(const vec3& eye) const {
  const dvec3 place = origin_ + dvec3(eye);
  return eye + vec3(nearest_inside(*confined_, cast_->bridge(), place) - place);
}

inline float Objective::discomfort(const vec3& eye, int step) const {
  const vec3 sight = eye - targets[0].centre[step];
  const float range = length(sight) + 1e-6F;
  float cost = steepness_cost * squared(std::max(std::abs(sight.y) / range - steepest_rise_, 0.F));
  if (range < crowding_distance_) cost += crowding_cost * squared(1 - range / crowding_distance_);
  for (int i = 0; i < cast_->count; ++i) {
    const ActorForecast& forecast = cast_->forecasts[i];
    const vec3 place = eye - forecast.feet[step];
    const float space = spaces_[i];
    if (dot(place, place) > squared(forecast.height + forecast.overhang + space)) continue;
    const vec3 offset = forecast.from_spine(place);
    const float gap = dot(offset, offset);
    if (forecast.present && gap < space * space) cost += intrusion_cost * squared(1 - std::sqrt(gap) / space);
  }
  if (is_confined()) cost += unconfined_cost * region_miss(distance(eye, nearest_allowed(eye)));
  if (side_ != Side::either) {
    const float margin = std::min(side_margin, close_side_margin * range);
    const float over = margin - dot(sight, allowed_side(step));
    if (over > 0) cost += wrong_side_cost * std::min(over / margin, 1 + over / range);
  }
  return cost;
}

float Objective::cost(const vec3& eye, int step, PerSubject<float>& in_frame) const {
  float total = discomfort(eye, step);
  if (way_) {
    const vec3& place = (*way_)[step];
    const float off = squared(distance(eye, place));
    return total + straying_cost * off / (off + squared(distance(place, targets[0].centre[step])) + 1e-6F);
  }
  for (const SizeTerm& term : sizes) {
    total += term.weight * squared(size_miss(term.distance, distance(eye, targets[term.target].centre[step])));
  }
  for (const VantageTerm& term : vantages)
    total += term.weight * squared(miss_of(term, targets[term.target], eye, step));
  for (const RegionTerm& term : regions) total += term.weight * region_miss(eye, term.min, term.max);
  // With one mark the aim alone meets it, so all that is to be learned is who will be in frame at the end.
  if (!screen_goals.constrains_position() || (step % forecast_steps != 0 && !screen_goals.has_rival_marks()))
    return total;
  return total + screen_goals.cost(*cast_, feet_at(*cast_, step), eye, in_frame);
}

Bearing Objective::aim(const vec3& eye) const {
  return screen_goals.aim(*cast_, feet_at(*cast_, 0), eye, full_attention);
}

void Objective::score(const Shot& shot, const Pose& pose, const PerSubject<float>& seen, View& view) const {
  const Projection projection(to_glm(pose.position), pose.rotation, half);
  const vec3 eye(projection.eye);
  view.scores.fill(0);
  for (const SizeTerm& term : sizes) {
    view.scores[term.goal] = size_grade(term.distance, distance(eye, targets[term.target].centre[0]));
  }
  for (const VantageTerm& term : vantages) view.scores[term.goal] = vantage_score(term, targets[term.target], eye);
  for (const RegionTerm& term : regions)
    view.scores[term.goal] = grade(distance(eye, glm::clamp(eye, term.min, term.max)), plainly_outside);

  double sum = 0;
  double total = 0;
  for (int g = 0; g < shot.goal_count; ++g) {
    const Goal& goal = shot.goals[g];
    if (!applies(goal, shot, *cast_)) continue;
    const auto mean_over_subjects = [&](const auto& value_of) {
      decltype(value_of(0)) all{};
      float count = 0;
      for (int i = 0; i < cast_->count; ++i) {
        if (!cast_->forecasts[i].present || (goal.subject != Goal::all_subjects && goal.subject != i)) continue;
        all += value_of(i);
        ++count;
      }
      return all / count;
    };
    if (const auto* visibility = std::get_if<Visibility>(&goal.want)) {
      const auto wanted = static_cast<float>(visibility->share);
      view.scores[g] = 1 - mean_over_subjects([&](int i) { return visibility_miss(wanted, seen[i]); });
    } else if (const auto* place = std::get_if<ScreenPosition>(&goal.want)) {
      const vec3 head =
          mean_over_subjects([&](int i) { return cast_->forecasts[i].feet[0] + cast_->forecasts[i].head; });
      view.scores[g] = place_score(*place, goal.subject, *cast_, projection, head);
      if (place->x && goal.subject != Goal::all_subjects)
        view.scores[g] *= order_score(goal.subject, *cast_, screen_goals, projection);
    }
    sum += goal.weight * view.scores[g];
    total += goal.weight;
  }
  view.score = total > 0 ? sum / total : 1;
}

}  // namespace auteur
