#include "search/appraisal.hpp"

#include "picture/goals.hpp"
#include "picture/visibility.hpp"
#include "search/recent_answers.hpp"

namespace auteur {
namespace {

// Later steps count for less, since the forecast is less sure of them and there is still time to plan again.
constexpr float discount = 0.95F;
constexpr float collision_cost = 1.1F;  // For each step from the collision on.
constexpr float swerve_cost = 0.2F;     // Of the weight of seeing the subject, for each dodge that would hide it.
constexpr float cramped_cost = 0.06F;
constexpr float sight_margin = 1.2F;  // Half widths to each side: more than the body, to see trouble coming.
constexpr float low_sight = 0.3F, middle_sight = 0.6F, high_sight = 0.9F;
constexpr float beyond_a_pole = 2.4F;  // Times the margin.
constexpr float elbow_room = 0.4F;     // m from an actor who is not a subject.
constexpr float jostle_cost = 0.3F;    // For each step spent against one.
constexpr float in_step = 0.1F;        // Of the way that two go: the most by which they part, if they go together.
// How far a remembered query may be from a new one: a share of the lead's travel in a step, up to so many metres.
constexpr float slack_share = 0.3F, most_slack = 0.3F;
constexpr int priced_stride = 2;
// Goals count most at the end, which stands for all the time after it.
constexpr float end_share = 0.4F;

Ahead<float> running_weights() {
  Ahead<float> sums{};
  float weight = 1;
  for (int step = 1; step <= forecast_steps; ++step, weight *= discount) sums[step] = sums[step - 1] + weight;
  const float total = sums.back();
  for (float& sum : sums) sum /= total;
  return sums;
}
const Ahead<float> weight_until = running_weights();

// The weight of the steps after `from`, up to and with `to`.
float weight_of(int from, int to) { return weight_until[to] - weight_until[from]; }

float jostling(const Crowd& crowd, const Path& path) {
  const vec3 travel = path.eye.back() - path.eye[0];
  const vec3 middle = level_part(path.eye[0] + travel / 2.F);
  float bend = 0;  // The most by which the path leaves a steady straight line.
  for (int step = 1; step < forecast_steps; ++step) {
    const vec3 off = path.eye[step] - path.eye[0] - travel * (static_cast<float>(step) / forecast_steps);
    bend = std::max(bend, std::abs(off.x) + std::abs(off.z));
  }
  float cost = 0;
  for (const CrowdMember& member : crowd.members()) {
    const vec3 half_travel = member.stride * (forecast_steps / 2.F);
    const vec3 apart = glm::abs(member.feet + half_travel - middle) - glm::abs(half_travel - travel / 2.F);
    if (member.subject >= 0 || std::max(apart.x, apart.z) > bend + member.girth + elbow_room) continue;
    for (int step = 0; step <= forecast_steps; ++step) {
      const vec3 gap = level_part(member.feet + member.stride * static_cast<float>(step) - path.eye[step]);
      if (dot(gap, gap) > squared(member.girth + elbow_room)) continue;
      cost += jostle_cost * length(member.way_out(path.eye[step], step, elbow_room)) / elbow_room;
    }
  }
  return cost;
}

bool keeps_station(const Cast& cast, int companion) {
  const ActorForecast& lead = cast.forecasts[0];
  const ActorForecast& other = cast.forecasts[companion];
  const vec3 travel = lead.feet.back() - lead.feet[0];
  return cast.still || distance(other.feet.back() - other.feet[0], travel) < in_step * length(travel);
}

// The faster the lead goes, the less sure its forecast is, and the less is lost by taking an answer from near by.
float slack_for(const ActorForecast& lead) {
  return std::min(slack_share * distance(lead.feet[0], lead.feet[1]), most_slack);
}

class Appraiser {
 public:
  Appraiser(Probe& probe, const Objective& objective, const Path& path, const PathSampling& sampling, float bound)
      : probe_(probe), objective_(objective), path_(path), sampling_(sampling), allowance_(bound - path.price) {}

  // The checks run from the likeliest to end the matter to the dearest.
  Verdict run() {
    if (least_eclipse() < allowance_ && check_travel() && check_lead() && check_others() && check_room()) {
      verdict_.cost = path_.price + verdict_.hindrance;
    }
    return verdict_;
  }

 private:
  using Question = RecentAnswers::Question;

  bool is_blocked(Question question, const vec3& from, const vec3& to) {
    return sampling_.memory != nullptr ? sampling_.memory->is_blocked(probe_, question, from, to, slack_)
                                       : RecentAnswers::ask(probe_, question, from, to);
  }

  bool charge(float cost) { return (verdict_.hindrance += cost) < allowance_; }

  bool check_travel() {
    for (int step = 0; sampling_.avoids_obstacles && step < forecast_steps; step += sampling_.stride) {
      const vec3& from = path_.eye[step];
      const vec3& to = path_.eye[step + sampling_.stride];
      if (from == to || !is_blocked(Question::travel, from, to)) continue;
      last_step_ = step;
      verdict_.least_seen = verdict_.lead_seen = 0;
      return charge((collision_cost + objective_.sights[0].weight) * weight_of(step, forecast_steps));
    }
    return true;
  }

  // Two rays to opposite corners, swapped at each step, and a third between them if need be. What is so thin that a
  // ray just beyond it is clear again, such as a pole, flicks past a moving subject and is not worth a dodge.
  float seen_whole(int subject, int step) {
    const ActorForecast& forecast = objective_.cast().forecasts[subject];
    const vec3& eye = path_.eye[step];
    const Outline outline(forecast, step, eye);
    const auto clear = [&](float across, float height) {
      const vec3 point = outline.at(across, height);
      return !objective_.cast().crowd.hides(eye, point, step, subject, PassersBy::ignored) &&
             !is_blocked(Question::sight, eye, point);
    };
    if (!sampling_.both_sides) return clear(0, step == forecast_steps ? middle_sight : low_sight) ? 1 : 0;
    const float side = step / sampling_.stride % 2 == 0 ? sight_margin : -sight_margin;
    const bool low = clear(side, low_sight);
    const bool high = clear(-side, high_sight);
    if (!low && !high) return 0;
    if (const auto left = eclipsed(subject, step, outline)) return std::min(*left, low && high ? 1 : 1.F / 3);
    if (forecast.travels) {
      if (low && high) return 1;
      if (low ? clear(-side * beyond_a_pole, high_sight) : clear(side * beyond_a_pole, low_sight)) return 1;
    }
    return (clear(0, middle_sight) ? 2.F : 1.F) / 3 + (low && high ? 1.F / 3 : 0);
  }

  // What is left of a companion whose middle is behind an actor. Rays to the corners may pass on both sides of that
  // actor. It counts only while the subjects stand or go together: otherwise it will pass, and is not worth a dodge.
  [[nodiscard]] std::optional<float> eclipsed(int subject, int step, const Outline& outline) const {
    const Cast& cast = objective_.cast();
    const auto hidden = [&](const vec3& point) {
      return cast.crowd.hides(path_.eye[step], point, step, subject, PassersBy::ignored);
    };
    if (subject == 0 || !keeps_station(cast, subject) || !hidden(outline.at(0, middle_sight))) return std::nullopt;
    int clear = 0;
    for (int point = 0; point < Outline::points; ++point) clear += hidden(outline.point(point)) ? 0 : 1;
    return static_cast<float>(clear) / Outline::points;
  }

  bool hides(const Swerve& swerve) {
    const vec3& eye = path_.eye[swerve.step];
    if (swerve.step > last_step_) return true;
    const auto hidden = [&](const vec3& point) { return is_blocked(Question::sight, eye, point); };
    if (!hidden(swerve.chest)) return false;
    const ActorForecast& lead = objective_.cast().forecasts[0];
    const vec3 sight = swerve.chest - eye;
    const vec3 across = unit_or(vec3(-sight.z, 0, sight.x), up) * (lead.radius * sight_margin * beyond_a_pole);
    return hidden(swerve.chest + across) || hidden(swerve.chest - across);
  }

  bool check_lead() {
    const Objective::Sight& sight = objective_.sights[0];
    if (sight.weight <= 0 || sight.share < 1) return true;
    for (int step = last_step_; step > 0; step -= sampling_.stride) {
      const float seen = seen_whole(0, step);
      if (seen == 1) continue;
      verdict_.least_seen = verdict_.lead_seen = std::min(verdict_.least_seen, seen);
      if (!charge(sight.weight * weight_of(step - sampling_.stride, step) * squared(1 - seen))) return false;
    }
    for (const Swerve& swerve : objective_.cast().forecasts[0].swerves) {
      if (hides(swerve) && !charge(sight.weight * swerve_cost)) return false;
    }
    return true;
  }

  [[nodiscard]] int others_stride() const { return sampling_.stride == 1 ? forecast_steps / 2 : forecast_steps; }

  // What `check_others` will charge at the least. It takes no queries, so they are saved for paths that step aside.
  [[nodiscard]] float least_eclipse() const {
    float cost = 0;
    for (int i = 1; sampling_.both_sides && i < objective_.cast().count; ++i) {
      const Objective::Sight& sight = objective_.sights[i];
      for (int step = forecast_steps; sight.share >= 1 && step > 0; step -= others_stride()) {
        const auto left = eclipsed(i, step, Outline(objective_.cast().forecasts[i], step, path_.eye[step]));
        if (left) cost += sight.weight * weight_of(step - others_stride(), step) * miss_within_frame(i, *left);
      }
    }
    return cost;
  }

  // The price already has what lies outside the frame.
  [[nodiscard]] float miss_within_frame(int subject, float unoccluded) const {
    return squared(1 - unoccluded * path_.in_frame[subject]) - squared(1 - path_.in_frame[subject]);
  }

  // Companions, and any subject that should be partly or wholly hidden, are looked at less often.
  bool check_others() {
    const int stride = others_stride();
    for (int i = 0; i < objective_.cast().count; ++i) {
      const Objective::Sight& sight = objective_.sights[i];
      if (sight.weight <= 0 || (i == 0 && sight.share >= 1)) continue;
      const float in_frame = path_.in_frame[i];
      for (int step = forecast_steps; step > 0; step -= stride) {
        const vec3& eye = path_.eye[step];
        float miss = 0;
        if (sight.share >= 1) {
          const float unoccluded = step > last_step_ ? 0 : seen_whole(i, step);
          verdict_.least_seen = std::min(verdict_.least_seen, unoccluded * in_frame);
          miss = miss_within_frame(i, unoccluded);
        } else {
          miss = visibility_miss(sight.share, in_frame * share_unoccluded(probe_, objective_.cast(), i, step, eye));
        }
        if (!charge(sight.weight * weight_of(step - stride, step) * miss)) return false;
      }
    }
    return true;
  }

  bool check_room() {
    if (!sampling_.avoids_obstacles || !sampling_.checks_room) return true;
    bool cramped = false;
    for (int step = sampling_.stride; step <= last_step_; step += sampling_.stride) {
      const int before = step - sampling_.stride;
      if (before == 0 || path_.eye[step] != path_.eye[before])
        cramped = is_blocked(Question::room, path_.eye[step], path_.eye[step]);
      if (cramped && !charge(cramped_cost * weight_of(before, step))) return false;
    }
    return true;
  }

  Probe& probe_;
  const Objective& objective_;
  const Path& path_;
  const PathSampling& sampling_;
  float allowance_;
  float slack_ = slack_for(objective_.cast().forecasts[0]);
  int last_step_ = forecast_steps;  // Reached without a collision.
  Verdict verdict_;
};

}  // namespace

PathSampling PathSampling::within(int queries, bool avoid_obstacles) {
  constexpr int ample = 130, modest = 40;
  if (queries >= ample) return {1, true, true, avoid_obstacles};
  if (queries >= modest) return {2, true, true, avoid_obstacles};
  return {forecast_steps / 2, false, false, avoid_obstacles};
}

void price(const Objective& objective, Path& path, float effort, float bound) {
  path.price = effort;
  path.unframed = 0;
  path.in_frame = full_attention;
  constexpr int earlier_steps = forecast_steps / priced_stride - 1;
  PerSubject<float> earlier;
  for (int step = forecast_steps; step > 0 && path.price < bound; step -= priced_stride) {
    const float weight = step == forecast_steps ? end_share : (1 - end_share) / earlier_steps;
    path.price += weight * objective.cost(path.eye[step], step, step == forecast_steps ? path.in_frame : earlier);
  }
  if (path.price < bound && !objective.cast().crowd.members().empty())
    path.price += jostling(objective.cast().crowd, path);
  for (int i = 1; i < objective.cast().count; ++i) {
    const Objective::Sight& sight = objective.sights[i];
    if (sight.share >= 1) path.unframed += sight.weight * squared(1 - path.in_frame[i]);
  }
  path.price += path.unframed;
}

Verdict appraise(Probe& probe, const Objective& objective, const Path& path, const PathSampling& sampling,
                 float bound) {
  return Appraiser(probe, objective, path, sampling, bound).run();
}

}  // namespace auteur
