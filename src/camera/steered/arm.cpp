#include "camera/steered/arm.hpp"

#include "camera/limits.hpp"
#include "geometry/damping.hpp"

namespace auteur {
namespace {

// These are shares of half the frame.
constexpr vec2 widest_slide(0.7F, 0.5F);  // The furthest that a slide takes the subject from the middle.
constexpr float gentle_slide = 0.6F;      // The share of that at a tempo of 0, where the subject would stay there.
constexpr float tiny_change = 0.06F, small_change = 0.18F, large_change = 0.45F;
constexpr float high_mark = 0.3F;  // Where a close subject's shoulders must be for its legs to show.

constexpr float slide_kept = 0.9F;                           // At each tick of the way back.
constexpr float least_slide = 0.02F;                         // Less than this goes back all the way.
constexpr float rival_margin = 0.003F, change_cost = 0.15F;  // A new slide must save this much, and more if it is far.
constexpr float content_cost = 0.04F, urgent_cost = 0.5F;    // These call for no search, and for a wide one.
constexpr int ticks_to_rest = 12;

// These are in the arm's own seconds.
constexpr float lead_time = 0.025F;      // By which the arm is early for a limit.
constexpr float quickest_pull = 0.045F;  // That it takes over the last part of the way there.
constexpr float rate_smoothing = 0.025F;
constexpr float hold_time = 0.08F;     // For which it stays short, so that it does not pump.
constexpr float recovery_time = 0.1F;  // The time constant of growing back to the framing length.
constexpr float sure_time = 0.07F;     // A limit that is further off than this is less sure.

constexpr float shortest_gap = 0.3F, longest_gap = 2;  // Real seconds between two surfaces that are taken for a row.

constexpr float doubt = 2.5F;          // m by which a limit is eased for each second that it is unsure.
constexpr float late_pull = 13;        // m/s. The way inside the framing length is left as late as this allows.
constexpr float fastest_return = 12;   // m/s
constexpr float least_pull = 1;        // m/s. A slower pull does not start the hold.
constexpr float stopping = 130;        // m/s² that the arm counts on to stop a pull.
constexpr float return_share = 0.55F;  // Of the settle time, as the time constant of growing back.
constexpr float overshoot = 0.1F;      // Of the shortest limit.
constexpr float snag_room = 0.2F;      // m
constexpr float arrived = 1e-3F;       // m

// Where the pivot is, on the plane one metre in front of the steered pose.
vec2 place_of_pivot(const ArmPosture& posture) {
  const vec3 seen = posture.in_view(-posture.arm);
  return vec2(seen) / std::max(seen.z, arrived);
}

// The slides that keep the pivot well inside the frame, or no further out than the steered pose has it.
struct SlideRange {
  explicit SlideRange(const ArmForecast& forecast) {
    const vec2 place = place_of_pivot(forecast.posture[0]);
    if (!forecast.may_slide || std::abs(place.x) > forecast.half.x || std::abs(place.y) > forecast.half.y) return;
    const vec2 widest = forecast.half * widest_slide * between(gentle_slide, 1.F, forecast.tempo);
    least = glm::min(place - widest, 0.F);
    most = glm::max(place + widest, 0.F);
  }

  vec2 least{}, most{};
};

// Offers slides to `enter`, which makes `chosen` the best so far.
void try_changes(const ArmForecast& forecast, const SlideRange& range, const Rehearsal& chosen, std::uint64_t tick,
                 const auto& enter) {
  enter({chosen.slide.x, place_of_pivot(forecast.posture[forecast_steps / 3]).y - high_mark * forecast.half.y});
  const bool is_urgent = chosen.cost > urgent_cost;
  const float lesser_change = tick % 4 < 2 ? small_change : tiny_change;
  for (const bool large : {tick % 2 == 0, tick % 2 != 0}) {
    const vec2 best = chosen.slide;
    for (const vec2& way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)})
      enter(best + way * forecast.half * (large ? large_change : lesser_change));
    if (!is_urgent) break;
  }
  for (const float across : {range.least.x, range.most.x, 0.F}) {
    if (chosen.cost > urgent_cost) enter({across, chosen.slide.y});
  }
}

}  // namespace

void Arm::begin(const ArmPosture& posture, float length) {
  *this = {};
  full_ = glm::length(posture.arm);
  length_ = std::min(length, full_);
  hold_ = length_ < full_ ? hold_time : 0;
}

void Arm::snap(Probe& probe, const ArmForecast& forecast) {
  constexpr int rounds = 3;
  ArmStart start;
  const auto shorten = [&] {
    start.slide = slide_;
    if (probe.left() > 0) start.reach = reach_of(probe, forecast, 0, slide_.direction(forecast.posture[0]), 0);
    start.length = length_ = std::min(full_, start.reach.free);
  };
  shorten();
  for (int round = 0; round < rounds && length_ < full_ && probe.left() > 4 * forecast_steps; ++round) {
    {
      const Probe::Reserve to_shorten(probe, 2);
      choose(probe, forecast, start, 0);
    }
    slide_ = {chosen_.slide};
    shorten();
  }
  if (length_ < full_) hold_ = hold_time;
}

void Arm::plan(Probe& probe, const ArmForecast& forecast, std::uint64_t tick) {
  if (probe.left() == 0) return;
  const float full = length(forecast.posture[0].arm);
  ArmStart start{slide_, length_ == full_ ? full : std::min(length_, full), rate_, {}};
  start.reach = reach_of(probe, forecast, 0, slide_.direction(forecast.posture[0]), start.length);
  const bool is_hidden = start.length > start.reach.wall;
  framing_ = forecast.framing_length(0);
  still_ticks_ = forecast.is_still && !is_hidden ? std::min(still_ticks_ + 1, ticks_to_rest) : 0;
  {
    const Probe::Reserve for_snags(probe, std::min(probe.left() / 8, forecast_steps / 2));
    choose(probe, forecast, start, tick);
  }
  const bool has_plan = chosen_.cost < no_bound;
  for (int step = 0; step <= forecast_steps; ++step)
    limits_[step] = {static_cast<float>(step) * arm_interval, has_plan ? chosen_.longest[step] : start.reach.free};
  if (is_hidden && (chosen_.stranded || !has_plan)) {
    jump_ = start.length - start.reach.free;
    length_ = start.reach.free;
    rate_ = 0;
    hold_ = hold_time;
  } else if (has_plan) {
    look_for_snags(probe, forecast);
  }
}

void Arm::relax() {
  chosen_ = {};
  rivals_.clear();
  limits_ = {};
}

// The slide is kept unless another is clearly better. Each tick tries the way back, and then a few changes in turn.
void Arm::choose(Probe& probe, const ArmForecast& forecast, const ArmStart& start, std::uint64_t tick) {
  const SlideRange range(forecast);
  const vec2 kept = glm::clamp(chosen_.slide, range.least, range.most);
  rivals_.clear();
  chosen_ = rehearse(probe, forecast, start, kept, no_bound);
  if (chosen_.cost == no_bound) return;
  // At rest it only goes back to where nothing is in the way, or it would never settle.
  const bool rests = still_ticks_ == ticks_to_rest && !chosen_.stranded;
  const auto enter = [&](const vec2& slide, bool goes_back = false) {
    const vec2 allowed = glm::clamp(slide, range.least, range.most);
    if (allowed == kept || allowed == chosen_.slide) return;
    const float margin = goes_back ? 0 : rival_margin + change_cost * distance(allowed, chosen_.slide);
    const Rehearsal rival = rehearse(probe, forecast, start, allowed, chosen_.cost - margin);
    if (rival.eye != Ahead<vec3>{}) rivals_.push(rival.eye);
    if (rival.cost < no_bound && (!rests || rival.hindrance == 0)) chosen_ = rival;
  };
  enter(length(kept) > least_slide ? kept * slide_kept : vec2(0), true);
  if (chosen_.cost >= content_cost && !rests) try_changes(forecast, range, chosen_, tick, enter);
}

void Arm::look_for_snags(Probe& probe, const ArmForecast& forecast) {
  for (int step = 0; step < forecast_steps / 2 && probe.left() > 0; ++step) {
    const vec3 travel = chosen_.eye[step + 1] - chosen_.eye[step];
    const float span = length(travel);
    const auto contact =
        span > arrived ? probe.raycast(chosen_.eye[step], travel / span, span, blocks_camera) : std::nullopt;
    if (!contact) continue;
    const float share = contact->distance / span;
    const vec3 pivot = between(forecast.pivot[step], forecast.pivot[step + 1], share);
    const float range = distance(chosen_.eye[step] + travel * share, pivot);
    snag_ = {(static_cast<float>(step) + share) * arm_interval, std::max(range - snag_room, range / 2)};
    return;
  }
}

// The rate of growth that meets every limit in time, and otherwise eases back out.
float Arm::wanted_rate(float return_time, float shortest, float step) const {
  constexpr float last_stretch = 0.02F;  // m beyond the full length that it heads for, so that it gets there.
  float rate = hold_ > 0 ? 0 : (full_ - length_ + last_stretch) / std::max(return_time, quickest_pull);
  rate = std::min(std::max(rate, (framing_ - length_) / recovery_time), fastest_return);
  const auto obey = [&](const Limit& limit) {
    const float unsure = std::max(limit.seconds - sure_time, 0.F);
    const float length = std::max(limit.length + doubt * unsure, std::min(limit.length + late_pull * unsure, framing_));
    rate = std::min(rate, (length - length_) / std::max({limit.seconds - lead_time, quickest_pull, step}));
  };
  std::ranges::for_each(limits_, obey);
  obey(snag_);
  return length_ > shortest ? std::max(rate, -std::sqrt(2 * stopping * (length_ - shortest))) : rate;
}

void Arm::hold() { hold_ = std::max(hold_, hold_time); }

// A sprinter needs the room back at once, so only in gentle play does the arm wait for the next of a row.
void Arm::keep_hold(bool is_limited, float dt, float tempo) {
  hold_ -= dt * tempo;
  since_pull_ += dt;
  if (!is_limited) return;
  if (since_pull_ > shortest_gap) is_pumping_ = since_pull_ < longest_gap;
  since_pull_ = 0;
  hold_ = hold_time + (is_pumping_ ? longest_gap * (1 - tempo) * tempo : 0);
}

void Arm::advance(const ArmPosture& posture, const Motion& motion, double dt, float tempo) {
  const float step = static_cast<float>(dt) * tempo;
  const float full = length(posture.arm);
  const float shortest = std::min(std::ranges::min(limits_, {}, &Limit::length).length, snag_.length);
  // A zoom outward shows at once, as far as there is room for it.
  if (length_ == full_ || full > full_) length_ = std::min(length_ + (full - full_), std::max(shortest, length_));
  if (length_ > full || (length_ > full - arrived && shortest >= full)) length_ = full;
  full_ = full;

  const float wanted =
      wanted_rate(return_share * static_cast<float>(motion.settle_time) * std::sqrt(tempo), shortest, step);
  keep_hold(wanted < -least_pull || shortest < length_ + snag_room, static_cast<float>(dt), tempo);
  for (Limit& limit : limits_) limit.seconds -= step;
  snag_.seconds -= step;
  if (snag_.seconds < -hold_time) snag_ = {};

  const float most = correcting_acceleration(motion) * step;
  rate_ += std::clamp((wanted - rate_) * share_closed(step, rate_smoothing), -most, most);
  length_ = std::clamp(length_ + rate_ * step, (1 - overshoot) * std::min(length_, shortest), full);
  if (length_ == full) rate_ = 0;
  slide_.approach(chosen_.slide, length_, step);
}

}  // namespace auteur
