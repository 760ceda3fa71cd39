#include "camera/steered/rehearsal.hpp"

#include <utility>

namespace auteur {
namespace {

TUNE(slide_frequency, 24.F);  // rad/s
TUNE(slide_acceleration, 130.F); TUNE(closeness_width, 0.25F); TUNE(inside_cost, 1.F); TUNE(crop_width, 0.17F); TUNE(crop_margin, 0.9F); TUNE(floor_share, 1.F);
TUNE(wall_room, 0.18F);       // m that the arm keeps from a surface,
TUNE(most_glancing, 0.5F);    // or less from one that it meets at less than this sine, since it gains so little.
TUNE(pole_width, 0.12F);       // Of the subject's height, to each side of the arm.
TUNE(side_room, 0.25F);        // m that the eye likes to have all round it.

// What a rehearsal expects of the arm.
TUNE(easy_pull, 9.F);     // m/s
TUNE(hardest_pull, 130.F); // m/s²
TUNE(easy_return, 5.F);    // m/s
TUNE(press, 0.3F);         // m. A surface that overtakes the arm by less than this only presses on it.

// Costs, at a step.
TUNE(shortness_cost, 0.35F);  // Of the squared share of the arm that is given up.
TUNE(closeness_cost, 1.F);   // Of the share by which it is shorter than the subject needs,
TUNE(fullest_frame, 0.95F);   // which is to take up no more than this share of the frame's height.
TUNE(slide_cost, 0.15F);      // Of the squared distance by which the subject moves on screen.
TUNE(cropping_cost, 1.F);    // Of how far its head or knees are out of frame.
TUNE(hidden_cost, 1.F);
TUNE(pressed_cost, 0.75F);
TUNE(cramped_cost, 0.05F);
TUNE(legs_cost, 0.1F);
TUNE(stranded_cost, 1.F);
TUNE(later_share, 0.75F);  // Each step counts for this share of the one before.

float weight_at(int step) {
  constexpr float total = 1;
  return std::pow(later_share, static_cast<float>(step - 1)) * (1 - later_share) / (total - std::pow(later_share, 6.F));
}

float cost_of_length(const Outlook& outlook, int step, float length) {
  const float full = glm::length(outlook.posture[step].arm);
  if (length >= full) return 0;
  const float needed = framing_length(outlook, step);
  return shortness_cost * squared(1 - length / full) + closeness_cost * std::clamp((1 - length / needed) / closeness_width, 0.F, 1.F) + inside_cost * squared(std::max(1 - length / needed, 0.F));
}

// By how much of the frame a point, measured from the eye, lies beyond the frame's margin.
float cropping(const Posture& posture, const vec2& half, const vec3& sight) {
  const float depth = std::max(dot(sight, posture.forward), 0.1F);
  const vec2 screen = glm::abs(vec2(dot(sight, posture.right), dot(sight, posture.top))) / (half * depth);
  return std::clamp((std::max(screen.x, screen.y) - crop_margin) / crop_width, 0.F, 1.F);
}

vec3 knees_of(const Outlook& outlook) { return -up * (0.47F * outlook.height); }

float cost_of_cropping(const Outlook& outlook, int step, const vec3& arm) {
  const Posture& posture = outlook.posture[step];
  const auto added = [&](const vec3& point) {
    return cropping(posture, outlook.half, point - arm);
  };
  return cropping_cost * std::max(added(outlook.head), added(knees_of(outlook)));
}

class Rehearser {
 public:
  Rehearser(Probe& probe, const Outlook& outlook, const vec2& slide) : probe_(probe), outlook_(outlook) {
    result_.slide = slide;
    Slide sliding = outlook.slide;
    for (int step = 0; step <= forecast_steps; ++step) {
      directions_[step] = slid(outlook.posture[step], sliding.value);
      sliding.approach(slide, outlook.length, arm_interval);
    }
    const vec2 shift = slide / outlook.half;
    cost_ = slide_cost * dot(shift, shift);
  }

  Rehearsal run(float bound) {
    if (!cast_rays(bound)) return result_;
    const float sliding_cost = cost_;
    follow_lengths(0);
    if (cost_ < bound) check_hiding();
    // Rather than come very close, the camera may keep its distance while something passes in front.
    const float floor = std::min(floor_share * framing_length(outlook_, 0), outlook_.length);
    if (std::ranges::any_of(reaches_, [&](const Reach& reach) { return reach.wall + press < floor; })) {
      const Rehearsal close = result_;
      const float close_cost = std::exchange(cost_, sliding_cost);
      follow_lengths(floor);
      if (cost_ < std::min(bound, close_cost)) check_hiding();
      if (result_.stranded || cost_ >= close_cost) result_ = close, cost_ = close_cost;
    }
    if (cost_ < bound) check_surroundings(bound);
    if (cost_ < bound) result_.cost = cost_;
    return result_;
  }

 private:
  bool cast_rays(float bound) {
    reaches_[0] = outlook_.reach;
    float least = cost_;
    for (int step = outlook_.stride; step <= forecast_steps; step += outlook_.stride) {
      const bool same = outlook_.pivot[step] == outlook_.pivot[0] && distance(directions_[step], directions_[step - outlook_.stride]) < 1e-3F &&
                        outlook_.posture[step].arm == outlook_.posture[0].arm;
      if (least >= bound || (!same && probe_.left() == 0)) return false;
      reaches_[step] = same ? reaches_[step - outlook_.stride] : reach_of(probe_, outlook_, step, directions_[step]);
      for (int skipped = step - outlook_.stride + 1; skipped < step; ++skipped) reaches_[skipped] = reaches_[step];
      least += weight_at(step) * std::min(cost_of_length(outlook_, step, reaches_[step].free), hidden_cost);
    }
    return true;
  }

  // The arm shortens ahead of each surface if it can. It never shortens through one that already hides the subject.
  void follow_lengths(float floor) {
    Ahead<float> soonest;
    for (int step = 0; step <= forecast_steps; ++step) {
      const float time = static_cast<float>(step) * arm_interval;
      soonest[step] = outlook_.length + std::min(outlook_.rate, 0.F) * time - hardest_pull * time * time / 2;
      soonest[step] = std::max(soonest[step], floor);
      const bool stays_hidden = step > 0 && hidden_[step - 1];
      if (stays_hidden) soonest[step] = soonest[step - 1];
      hidden_[step] = soonest[step] > reaches_[step].wall + (step == 0 || stays_hidden ? 0 : press);
      if (hidden_[step] && !stays_hidden && soonest[step] > floor) soonest[step] = std::max(soonest[step], outlook_.length);
      result_.longest[step] = reaches_[step].free;
      if (hidden_[step]) result_.longest[step] = no_bound;
    }
    Ahead<float> allowed = result_.longest;
    for (int step = forecast_steps - 1; step >= 0; --step)
      allowed[step] = std::min(allowed[step], allowed[step + 1] + easy_pull * arm_interval);
    float length = outlook_.length;
    result_.eye[0] = outlook_.pivot[0] + directions_[0] * length;
    for (int step = 1; step <= forecast_steps; ++step) {
      const float full = glm::length(outlook_.posture[step].arm);
      length = std::min({std::max(allowed[step], hidden_[step] ? soonest[step] : std::min(soonest[step], length)), std::max(length + easy_return * arm_interval, std::min(length + easy_pull * arm_interval, framing_length(outlook_, step))), full});
      const float pressed = hidden_[step] ? 0 : std::max(length - reaches_[step].free, 0.F);
      length -= pressed;
      const vec3 arm = directions_[step] * length;
      result_.eye[step] = outlook_.pivot[step] + arm;
      cost_ += weight_at(step) * (hidden_[step] ? hidden_cost
                                                : std::max(cost_of_length(outlook_, step, length), cost_of_cropping(outlook_, step, arm)) + pressed_cost * pressed);
    }
  }

  // A spell out of sight is sat out only if it ends, and the camera meets nothing meanwhile.
  void check_hiding() {
    result_.stranded = hidden_.back() || (hidden_[0] && !outlook_.is_patient);
    for (int step = 1; step <= forecast_steps && !result_.stranded; ++step) {
      if (hidden_[step] || hidden_[step - 1])
        result_.stranded = probe_.blocked(result_.eye[step - 1], result_.eye[step], blocks_camera);
    }
    if (!result_.stranded) return;
    cost_ += stranded_cost;
    for (int step = 0; step <= forecast_steps; ++step) result_.longest[step] = reaches_[step].free;
  }

  // One thin ray says nothing of a wall alongside the arm, or of a ledge that hides the legs.
  void check_surroundings(float bound) {
    if (outlook_.stride > 1 || (outlook_.mask & blocks_view) == 0) return;
    for (const int step : {forecast_steps / 3, 2 * forecast_steps / 3}) {
      if (cost_ >= bound || probe_.left() < 2) return;
      const vec3& eye = result_.eye[step];
      if (probe_.overlaps(eye, side_room)) cost_ += cramped_cost;
      if (probe_.blocked(outlook_.pivot[step] + knees_of(outlook_), eye, blocks_view)) cost_ += legs_cost;
    }
  }

  Probe& probe_;
  const Outlook& outlook_;
  Ahead<vec3> directions_{};
  Ahead<Reach> reaches_{};
  Ahead<bool> hidden_{};
  float cost_ = 0;
  Rehearsal result_;
};

}  // namespace

void Slide::approach(const vec2& wanted, float length, float dt) {
  constexpr float longest_substep = 0.025F, longest_slide = 2;  // s
  constexpr float arrived = 1e-4F;
  const float most = slide_acceleration / std::max(length, 1.F);
  for (float left = std::min(dt, longest_slide); left > 0; left -= longest_substep) {
    const vec2 gap = wanted - value;
    if (dot(gap, gap) + dot(rate, rate) < squared(arrived)) {
      *this = {wanted};
      return;
    }
    const float step = std::min(left, longest_substep);
    const vec2 closing = limit_length(gap * (slide_frequency / 2), std::sqrt(most * glm::length(gap)));
    const vec2 change = limit_length((closing - rate) * share_closed(step, 1 / (2 * slide_frequency)), most * step);
    value += (rate + change / 2.F) * step;
    rate += change;
  }
}

float framing_length(const Outlook& outlook, int step) {
  return std::min(outlook.height / (2 * outlook.half.y * fullest_frame), length(outlook.posture[step].arm));
}

Reach reach_of(Probe& probe, const Outlook& outlook, int step, const vec3& direction) {
  const Posture& posture = outlook.posture[step];
  const vec3& pivot = outlook.pivot[step];
  const float full = length(posture.arm);
  const float span = full + wall_room / most_glancing;
  auto contact = probe.raycast(pivot, direction, span, outlook.mask);
  if (outlook.shoulders != vec3(0) && probe.left() > 0) {  // The line of aim may pass what hides the subject.
    const float depth = contact ? std::min(contact->distance, full) : full;
    const vec3 sight = direction * std::max(depth - wall_room, 0.F) - outlook.shoulders;
    if (const auto hiding = probe.raycast(pivot + outlook.shoulders, unit_or(sight, up), length(sight), outlook.mask & blocks_view))
      contact = {depth * hiding->distance / std::max(length(sight), 1e-3F), -direction};
  }
  if (!contact) return {};
  const float back = wall_room / std::max(-dot(contact->normal, direction), most_glancing);
  const Reach reach{contact->distance, std::max(contact->distance - back, contact->distance / 2)};
  if (reach.free >= full) return {};

  const bool could_be_thin = outlook.is_patient && contact->distance + 2 * wall_room < std::min(full, outlook.length) && probe.left() > 2;
  if (!could_be_thin) return reach;
  // The two further rays pass on both sides of an upright pole, and of a level rail.
  const vec3 aside = (posture.right + posture.top) * (pole_width * outlook.height);
  const vec3 met = pivot + direction * contact->distance;
  const auto is_clear = [&](const vec3& through) {
    return !probe.blocked(pivot, pivot + unit_or(through - pivot, up) * (full + wall_room), outlook.mask);
  };
  const vec3 deeper = dot(aside, contact->normal) < 0 ? aside : -aside;
  return is_clear(met + deeper) && is_clear(met - deeper) ? Reach{} : reach;
}

Rehearsal rehearse(Probe& probe, const Outlook& outlook, const vec2& slide, float bound) {
  return Rehearser(probe, outlook, slide).run(bound);
}

}  // namespace auteur
