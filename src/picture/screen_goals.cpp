#include "picture/screen_goals.hpp"

#include "picture/goals.hpp"

namespace auteur {
namespace {

// How far from the centre a subject may be left, as a share of the angle to the frame's edge.
constexpr float lead_reach = 0.68F, companion_reach = 0.8F, head_reach = 0.78F, foot_reach = 0.92F;
// Radians by which a companion may lie beyond all reach before the aim has quite given it up.
constexpr float give_up_over = 0.5F;
// In-frame shares: what is left just outside the edge, and where the fall begins.
constexpr float just_outside = 0.35F, well_inside = 0.82F;

Bearing bearing_of(const vec3& sight) { return {yaw_of(sight), elevation_of(sight)}; }

Bearing difference(const Bearing& a, const Bearing& b) { return {wrap_angle(a.x - b.x), a.y - b.y}; }

// The least change that brings `offset` within `reach` of zero.
float excess(float offset, float reach) { return offset - std::clamp(offset, -reach, reach); }

float in_frame_share(const Bearing& offset, const vec2& half_angle) {
  const float out = std::max(std::abs(offset.x) / half_angle.x, std::abs(offset.y) / half_angle.y);
  if (out <= 1) return 1 - (1 - just_outside) * std::max(out - well_inside, 0.F) / (1 - well_inside);
  return just_outside / out;
}

}  // namespace

Bearing bearing_for(const vec3& sight, const vec2& mark) {
  const float upright = std::sqrt(1 + mark.y * mark.y);
  const float scale = std::sqrt((1 + dot(mark, mark)) / std::max(dot(sight, sight), 1e-12F)) / upright;
  const float sine = std::clamp(sight.y * scale, -1.F, 1.F);
  const float cosine = std::sqrt(1 - sine * sine);
  const float aside = mark.x == 0 ? 0 : angle_of(mark.x, upright * cosine);
  return {yaw_of(sight) + aside, angle_of(sine - cosine * mark.y, cosine + sine * mark.y)};
}

void ScreenGoals::add_mark(int index, const ScreenPosition& place, float weight) {
  Mark& mark = marks_[index];
  const vec2 asked(place.x ? weight : 0, place.y ? weight : 0);
  mark.weight += asked;
  mark.look_room = index == whole_group ? 0 : static_cast<float>(place.look_room);
  mark.screen += (vec2(place.x.value_or(0), place.y.value_or(0)) - mark.screen) * asked / glm::max(mark.weight, 1e-30F);
}

void ScreenGoals::set(const Shot& shot, const Cast& cast, const vec2& half, float scale) {
  if (half != half_) half_angle_ = {angle_of(half.x, 1.F), angle_of(half.y, 1.F)};
  half_ = half;
  std::fill_n(marks_.begin(), cast.count, Mark{});
  marks_[whole_group] = {};
  for (int g = 0; g < shot.goal_count; ++g) {
    const Goal& goal = shot.goals[g];
    const float weight = static_cast<float>(goal.weight) * scale;
    const bool all = goal.subject == Goal::all_subjects;
    if (weight <= 0 || (!all && !cast.forecasts[goal.subject].present)) continue;
    if (const auto* place = std::get_if<ScreenPosition>(&goal.want)) {
      add_mark(all ? whole_group : goal.subject, *place, weight);
    } else if (const auto* visibility = std::get_if<Visibility>(&goal.want); visibility && visibility->share > 0) {
      for (int i = 0; i < cast.count; ++i) marks_[i].shown |= (all || i == goal.subject) && cast.forecasts[i].present;
    }
  }
  parts_ = static_cast<int>(std::count_if(cast.forecasts.begin(), cast.forecasts.begin() + cast.count,
                                          [](const ActorForecast& forecast) { return forecast.present; }));
  const auto is_marked = [](const Mark& mark) { return mark.weight != vec2(0); };
  rival_marks_ =
      is_marked(marks_[whole_group]) || std::any_of(marks_.begin() + 1, marks_.begin() + cast.count, is_marked);
  looked_at_ = marks_[0].shown ? 0 : find_looked_at(shot);
  if (shot.look_at == 0 || !cast.forecasts[shot.look_at].present) return;
  looked_at_ = shot.look_at;
  marks_[0].shown = false;
}

int ScreenGoals::find_looked_at(const Shot& shot) const {
  const auto about_seeing_the_lead = [](const Goal& goal) {
    return goal.subject <= 0 &&
           (std::holds_alternative<Visibility>(goal.want) || std::holds_alternative<ScreenPosition>(goal.want));
  };
  if (std::any_of(shot.goals.begin(), shot.goals.begin() + shot.goal_count, about_seeing_the_lead)) return 0;
  for (int i = 1; i < shot.subject_count; ++i) {
    if (marks_[i].shown && marks_[i].weight != vec2(0)) return i;
  }
  return 0;
}

// The weighted mean of the aims that the marks want. An axis with no mark centres those who are to be shown.
Bearing ScreenGoals::balance(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye,
                             std::span<Bearing> wanted) const {
  vec3 heads(0);
  vec2 total(0);
  vec2 sum(0);
  float reference = 0;
  const auto add = [&](int index, const vec3& head) {
    const Mark& mark = marks_[index];
    if (mark.weight == vec2(0)) return;
    const float room =
        mark.look_room > 0 ? mark.look_room * look_shift(cast.forecasts[index].facing[0], head - eye) : 0;
    wanted[index] = bearing_for(head - eye, (mark.screen + vec2(room, 0)) * half_);
    if (total == vec2(0)) reference = wanted[index].x;
    sum += mark.weight * difference(wanted[index], {reference, 0});
    total += mark.weight;
  };
  for (int i = 0; i < cast.count; ++i) {
    const ActorForecast& forecast = cast.forecasts[i];
    if (!forecast.present) continue;
    add(i, feet[i] + forecast.head);
    heads += feet[i] + forecast.head;
  }
  if (marks_[whole_group].weight != vec2(0)) add(whole_group, heads / static_cast<float>(parts_));
  vec3 centres(0);
  for (int i = 0; i < cast.count && (total.x == 0 || total.y == 0); ++i) {
    const ActorForecast& forecast = cast.forecasts[i];
    if (i == looked_at_ || marks_[i].shown)
      centres += unit_or(feet[i] + forecast.centre(0) - forecast.feet[0] - eye, vec3(0));
  }
  return {total.x > 0 ? reference + sum.x / total.x : yaw_of(centres),
          total.y > 0 ? sum.y / total.y : elevation_of(centres)};
}

Bearing ScreenGoals::aim(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye,
                         const PerSubject<float>& attention, Sightings& sightings) const {
  auto& [wanted, heads] = sightings;
  Bearing aim = balance(cast, feet, eye, wanted);

  if (looked_at_ != 0) {
    for (int i = 1; i < cast.count; ++i) heads[i] = bearing_of(feet[i] + cast.forecasts[i].head - eye);
    return aim;
  }

  const ActorForecast& lead = cast.forecasts[0];
  heads[0] = bearing_of(feet[0] + lead.head - eye);
  // The aim never rises so far that the lead is cut off at the foot, even for a companion that towers over it.
  const float highest = marks_[0].shown ? elevation_of(feet[0] + lead.foot() - eye) + half_angle_.y * foot_reach
                                        : std::numbers::pi_v<float>;
  aim.y = std::min(aim.y, highest);
  // The leading subject may always go as far out as its own mark puts it.
  const vec2 asked = glm::abs(marks_[0].screen);
  const vec2 reach =
      glm::max(half_angle_ * vec2(lead_reach, head_reach),
               marks_[0].weight == vec2(0) ? vec2(0) : glm::abs(difference(wanted[0], heads[0])) * glm::sign(asked));
  for (int i = 1; i < cast.count; ++i) {
    if (!cast.forecasts[i].present) continue;
    heads[i] = bearing_of(feet[i] + cast.forecasts[i].head - eye);
    if (!marks_[i].shown) continue;
    const Bearing offset = difference(heads[i], aim);
    const vec2 beyond = glm::abs(difference(heads[i], heads[0])) - reach - half_angle_;
    const float hope = std::clamp(1 - std::max(beyond.x, beyond.y) / give_up_over, 0.F, 1.F) * attention[i];
    if (marks_[i].weight.x == 0) aim.x += hope * excess(offset.x, half_angle_.x * companion_reach);
    if (marks_[i].weight.y == 0) aim.y += hope * excess(offset.y, half_angle_.y * companion_reach);
  }
  aim.y = std::min(aim.y, highest);
  const Bearing lead_offset = difference(heads[0], aim);
  aim += vec2(excess(lead_offset.x, reach.x), excess(lead_offset.y, reach.y));
  return aim;
}

Bearing ScreenGoals::aim(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye,
                         const PerSubject<float>& attention) const {
  Sightings sightings;
  return aim(cast, feet, eye, attention, sightings);
}

float ScreenGoals::cost(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye,
                        PerSubject<float>& in_frame) const {
  Sightings sightings;
  const Bearing best = aim(cast, feet, eye, full_attention, sightings);
  const auto cost_of = [&](int index) {
    const vec2 weight = marks_[index].weight;
    if (weight == vec2(0)) return 0.F;
    const vec2 error = difference(sightings.wanted[index], best) / half_ * glm::sign(weight);
    return std::max(weight.x, weight.y) * squared(screen_miss(error));
  };
  float total = cost_of(whole_group);
  for (int i = 0; i < cast.count; ++i) {
    in_frame[i] =
        i == 0 || !cast.forecasts[i].present ? 1 : in_frame_share(difference(sightings.heads[i], best), half_angle_);
    total += cost_of(i);
  }
  return total;
}

}  // namespace auteur
