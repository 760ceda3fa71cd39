#include "camera/steered/rehearsal.hpp"

namespace auteur {
namespace {

// What a rehearsal expects of the arm.
constexpr float easy_pull = 9, easy_return = 5;  // m/s
constexpr float hardest_pull = 70;               // m/s²
constexpr float press = 0.25F;                   // m. A surface that overtakes the arm by less only presses on it.

// Costs at a step.
constexpr float shortness_cost = 0.25F;  // Of the squared share of the arm that is given up.
constexpr float closeness_cost = 1.8F;   // Of being too close to show the whole subject.
constexpr float closeness_ramp = 0.25F;  // The share of the framing length over which that cost sets in.
constexpr float inside_cost = 1;         // Of the squared share of the framing length that is given up.
constexpr float cropping_cost = 1.5F;    // Of a head or knees that the correction puts out of frame.
constexpr float frame_margin = 0.1F;     // Of half the frame. That cost sets in over this.
constexpr float hidden_cost = 1.3F;
constexpr float pressed_cost = 1;  // For each metre.

// Costs of a whole rehearsal.
constexpr float slide_cost = 0.14F;  // Of the squared distance by which the subject moves across the screen.
constexpr float rise_weight = 1.3F;  // A move up or down it counts for this many times as much.
constexpr float stranded_cost = 1;
constexpr float cramped_cost = 0.12F, side_room = 0.17F;  // For each look that finds less than so many metres.
constexpr float legs_cost = 0.25F;                        // For each look that finds them hidden.

constexpr float knee_drop = 0.47F;  // From the shoulders, as a share of the subject's height.

// Each step counts for three quarters as much as the one before, and together they add up to 1.
constexpr Ahead<float> step_weights = [] {
  Ahead<float> weights{0, 1};
  float total = 1;
  for (int step = 2; step <= forecast_steps; ++step) total += weights[step] = 0.75F * weights[step - 1];
  for (float& weight : weights) weight /= total;
  return weights;
}();

float cost_of_length(const ArmForecast& forecast, int step, float length) {
  const float full = glm::length(forecast.posture[step].arm);
  if (length >= full) return 0;
  const float too_close = std::max(1 - length / forecast.framing_length(step), 0.F);
  return shortness_cost * squared(1 - length / full) + closeness_cost * std::min(too_close / closeness_ramp, 1.F) +
         inside_cost * squared(too_close);
}

// From 0 for a point well inside the frame to 1 for one outside it. The point is measured from the eye.
float cropping(const ArmPosture& posture, const vec2& half, const vec3& sight) {
  const vec3 seen = posture.in_view(sight);
  const vec2 screen = glm::abs(vec2(seen)) / (half * std::max(seen.z, 0.1F));
  return std::clamp(1 + (std::max(screen.x, screen.y) - 1) / frame_margin, 0.F, 1.F);
}

vec3 knees_of(const ArmForecast& forecast) { return -up * (knee_drop * forecast.height); }

// What is wrong with the picture from the end of this arm, beyond what the steered pose itself leaves out.
float cost_of_picture(const ArmForecast& forecast, int step, const vec3& direction, float length) {
  const ArmPosture& posture = forecast.posture[step];
  const auto added = [&](const vec3& point) {
    return cropping(posture, forecast.half, point - direction * length) -
           cropping(posture, forecast.half, point - posture.arm);
  };
  // A slide along a wall gains distance but no depth. In gentle play the sideways swing is not worth that.
  const float depth = length * dot(direction, unit_or(posture.arm, direction));
  const float counted = length < glm::length(posture.arm) ? between(depth, length, forecast.tempo) : length;
  return std::max(cost_of_length(forecast, step, counted),
                  cropping_cost * std::max(added(forecast.head), added(knees_of(forecast))));
}

class Rehearser {
 public:
  Rehearser(Probe& probe, const ArmForecast& forecast, const ArmStart& start, const vec2& slide)
      : probe_(probe), forecast_(forecast), start_(start), slide_(slide) {
    Slide sliding = start.slide;
    for (int step = 0; step <= forecast_steps; ++step) {
      directions_[step] = sliding.direction(forecast.posture[step]);
      sliding.approach(slide, start.length, arm_interval);
    }
  }

  Rehearsal run(float bound) {
    const vec2 shift = slide_ / forecast_.half * vec2(1, rise_weight);
    const float sliding_cost = slide_cost * dot(shift, shift) / forecast_.tempo;
    const float allowance = bound - sliding_cost;
    if (!cast_rays(allowance)) return {slide_};
    Rehearsal best = play(0, allowance);
    // Rather than come very close, the camera may keep its distance while something passes in front.
    const float distant = std::min(forecast_.framing_length(0), start_.length);
    if (std::ranges::any_of(reaches_, [&](const Reach& reach) { return reach.wall + press < distant; })) {
      const Rehearsal waiting = play(distant, std::min(allowance, best.hindrance));
      if (!waiting.stranded && waiting.hindrance < best.hindrance) best = waiting;
    }
    check_surroundings(best, allowance);
    if (best.hindrance < allowance) best.cost = sliding_cost + best.hindrance;
    return best;
  }

 private:
  bool cast_rays(float allowance) {
    reaches_[0] = start_.reach;
    float least = 0;
    for (int step = forecast_.stride; step <= forecast_steps; step += forecast_.stride) {
      const int before = step - forecast_.stride;
      const bool same = forecast_.is_still && distance(directions_[step], directions_[before]) < 1e-3F;
      if (least >= allowance || (!same && probe_.left() == 0)) return false;
      reaches_[step] = same ? reaches_[before] : reach_of(probe_, forecast_, step, directions_[step], start_.length);
      std::fill(reaches_.begin() + before + 1, reaches_.begin() + step, reaches_[step]);
      least += step_weights[step] * std::min(cost_of_length(forecast_, step, reaches_[step].free), hidden_cost);
    }
    return true;
  }

  // The shortest that the arm could be at each step, and whether the subject would be hidden even so. The arm never
  // shortens through a surface that is already in front of the eye.
  struct Shortest {
    Ahead<float> length{};
    Ahead<bool> hidden{};
  };

  [[nodiscard]] Shortest shortest(float floor) const {
    Shortest result;
    for (int step = 0; step <= forecast_steps; ++step) {
      const float time = static_cast<float>(step) * arm_interval;
      const bool was_hidden = step > 0 && result.hidden[step - 1];
      const float pulled = start_.length + std::min(start_.rate, 0.F) * time - hardest_pull * time * time / 2;
      const float length = was_hidden ? result.length[step - 1] : std::max(pulled, floor);
      result.hidden[step] = length > reaches_[step].wall + (step == 0 || was_hidden ? 0 : press);
      const bool is_futile = result.hidden[step] && !was_hidden && length > floor;
      result.length[step] = is_futile ? start_.length : length;
    }
    return result;
  }

  // Plays the arm through the steps, shortening ahead of each surface but to no less than `floor`.
  Rehearsal play(float floor, float allowance) {
    const Shortest least = shortest(floor);
    Rehearsal result{slide_};
    for (int step = 0; step <= forecast_steps; ++step)
      result.longest[step] = least.hidden[step] ? Reach{}.free : reaches_[step].free;
    Ahead<float> allowed = result.longest;
    for (int step = forecast_steps - 1; step >= 0; --step)
      allowed[step] = std::min(allowed[step], allowed[step + 1] + easy_pull * arm_interval);

    float length = start_.length;
    result.eye[0] = forecast_.pivot[0] + directions_[0] * length;
    for (int step = 1; step <= forecast_steps; ++step) {
      const bool hidden = least.hidden[step];
      const float recovered = std::min(length + easy_pull * arm_interval, forecast_.framing_length(step));
      const float grown =
          std::min(std::max(length + easy_return * arm_interval, recovered), glm::length(forecast_.posture[step].arm));
      length =
          std::min(std::max(allowed[step], hidden ? least.length[step] : std::min(least.length[step], length)), grown);
      const float pressed = hidden ? 0 : std::max(length - reaches_[step].free, 0.F);
      length -= pressed;
      result.eye[step] = forecast_.pivot[step] + directions_[step] * length;
      const float cost = hidden ? hidden_cost : cost_of_picture(forecast_, step, directions_[step], length);
      result.hindrance += step_weights[step] * (cost + pressed_cost * pressed);
    }
    if (result.hindrance < allowance && is_stranded(least.hidden, result.eye)) {
      result.stranded = true;
      result.hindrance += stranded_cost;
      std::ranges::transform(reaches_, result.longest.begin(), &Reach::free);
    }
    return result;
  }

  // A spell out of sight is sat out only if it ends, and the camera meets nothing meanwhile.
  bool is_stranded(const Ahead<bool>& hidden, const Ahead<vec3>& eye) {
    if (hidden.back() || (hidden[0] && !forecast_.is_patient)) return true;
    for (int step = 1; step <= forecast_steps; ++step) {
      if ((hidden[step] || hidden[step - 1]) && probe_.blocked(eye[step - 1], eye[step], blocks_camera)) return true;
    }
    return false;
  }

  // One thin ray says nothing of a wall alongside the arm, or of a ledge that hides the legs.
  void check_surroundings(Rehearsal& rehearsal, float allowance) {
    constexpr int queries_a_look = 4;
    if (forecast_.stride > 1 || (forecast_.mask & blocks_view) == 0) return;
    for (const int step : {forecast_steps / 3, 2 * forecast_steps / 3}) {
      if (rehearsal.hindrance >= allowance || probe_.left() < queries_a_look) return;
      const vec3& eye = rehearsal.eye[step];
      const ArmPosture& posture = forecast_.posture[step];
      if (probe_.overlaps(eye, side_room)) rehearsal.hindrance += cramped_cost;
      if (cropping(posture, forecast_.half, knees_of(forecast_) - posture.arm) == 1) continue;
      const auto is_hidden = [&](float side) {
        const vec3 aside = posture.right * (side * forecast_.pole_width());
        return probe_.blocked(forecast_.pivot[step] + knees_of(forecast_) + aside, eye + aside, blocks_view);
      };
      if (is_hidden(0) && is_hidden(1) && is_hidden(-1)) rehearsal.hindrance += legs_cost;
    }
  }

  Probe& probe_;
  const ArmForecast& forecast_;
  const ArmStart& start_;
  vec2 slide_;
  Ahead<vec3> directions_{};
  Ahead<Reach> reaches_{};
};

}  // namespace

Rehearsal rehearse(Probe& probe, const ArmForecast& forecast, const ArmStart& start, const vec2& slide, float bound) {
  return Rehearser(probe, forecast, start, slide).run(bound);
}

}  // namespace auteur
