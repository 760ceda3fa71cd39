#include "camera/steered/arm.hpp"

#include "camera/limits.hpp"

namespace auteur {
namespace {

// How far a slide may take the subject from the middle of the screen, unless the steered pose has it further out.
TUNE(widest_slide, 0.7F); TUNE(tallest_slide, 0.5F);
TUNE(small_slide, 0.18F); TUNE(large_slide, 0.5F);  // Changes to try, as shares of half the frame.
TUNE(slide_kept, 0.8F);     // At each tick of the way back.
TUNE(rival_margin, 0.01F);  // A new slide must cost this much less.
TUNE(urgent, 0.3F);
TUNE(content, 0.03F);       // A cost that is not worth a search.

TUNE(lead_time, 0.03F);     // s by which the arm is early for a limit.
TUNE(quickest_pull, 0.05F); // s that it takes over the last part of the way there.
TUNE(rate_smoothing, 0.03F); // s
TUNE(hold_time, 0.12F);     // s for which it stays short, so that it does not pump.
TUNE(sure_time, 0.1F);     // s. A limit that is further off is less sure,
TUNE(doubt, 4.F);           // and is eased by this many metres for each further second.
TUNE(return_share, 0.5F);   // Of the settle time, as the time constant of growing back.
TUNE(stopping, 130.F); TUNE(arm_accel, 1.15F); TUNE(late_pull, 18.F); TUNE(recovery_time, 0.1F); TUNE(high_mark, 0.3F);
TUNE(snag_room, 0.25F);     // m

// The slides that keep the pivot well inside the frame, as the least and the most.
std::array<vec2, 2> slide_range(const Outlook& outlook) {
  const Posture& posture = outlook.posture[0];
  const float depth = -dot(posture.arm, posture.forward);
  const vec2 place = -vec2(dot(posture.arm, posture.right), dot(posture.arm, posture.top)) / std::max(depth, 1e-3F);
  if (std::abs(place.x) > outlook.half.x || std::abs(place.y) > outlook.half.y) return {};
  const vec2 bound = outlook.half * vec2(widest_slide, tallest_slide);
  return {glm::min(place - bound, 0.F), glm::max(place + bound, 0.F)};
}

}  // namespace

void Arm::begin(const Posture& posture, float length) {
  *this = {};
  full_ = glm::length(posture.arm);
  length_ = std::min(length, full_);
  hold_ = length_ < full_ ? hold_time : 0;
}

void Arm::relax() {
  chosen_ = {};
  rivals_.clear();
  limits_ = {};
}

void Arm::choose(Probe& probe, const Outlook& outlook, bool slides, std::uint64_t tick) {
  const auto [least, most] = slides ? slide_range(outlook) : std::array<vec2, 2>{};
  const vec2 kept = glm::clamp(chosen_.slide, least, most);
  rivals_.clear();
  const Rehearsal current = rehearse(probe, outlook, kept, no_bound);
  chosen_ = current;
  if (current.cost == no_bound) return;  // The budget ran out.
  const auto enter = [&, least = least, most = most](const vec2& slide, float margin) {
    const vec2 allowed = glm::clamp(slide, least, most);
    if (allowed == kept || allowed == chosen_.slide) return;
    const Rehearsal rival = rehearse(probe, outlook, allowed, chosen_.cost - margin);
    if (rival.eye[0] != vec3(0)) rivals_.push(rival.eye);
    if (rival.cost < no_bound) chosen_ = rival;
  };
  enter(length(kept) > small_slide / 8 ? kept * slide_kept : vec2(0), 0);
  if (chosen_.cost < content) return;
  const Posture& soon = outlook.posture[forecast_steps / 3];
  const float height = -dot(soon.arm, soon.top) / std::max(-dot(soon.arm, soon.forward), 1e-3F);
  enter({chosen_.slide.x, height - high_mark * outlook.half.y}, rival_margin);
  const bool is_urgent = chosen_.cost > urgent;
  for (const bool large : {tick % 2 == 0, tick % 2 != 0}) {
    const vec2 change = outlook.half * (large ? large_slide : small_slide);
    const vec2 best = chosen_.slide;
    for (const vec2& way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) enter(best + change * way, rival_margin);
    if (!is_urgent) break;
  }
  for (const float across : {least.x, most.x, 0.F}) {
    if (chosen_.cost > urgent) enter({across, chosen_.slide.y}, rival_margin);
  }
}

void Arm::look_for_snags(Probe& probe, const Outlook& outlook) {
  constexpr int steps = forecast_steps / 2;
  for (int step = 0; step < steps && probe.left() > 0; ++step) {
    const vec3 travel = chosen_.eye[step + 1] - chosen_.eye[step];
    const float span = length(travel);
    const auto contact = span > 1e-3F ? probe.raycast(chosen_.eye[step], travel / span, span, blocks_camera) : std::nullopt;
    if (!contact) continue;
    const float share = contact->distance / span;
    const vec3 pivot = between(outlook.pivot[step], outlook.pivot[step + 1], share);
    const float range = distance(chosen_.eye[step] + travel * share, pivot);
    snag_ = {(static_cast<float>(step) + share) * arm_interval, std::max(range - snag_room, range / 2)};
    return;
  }
}

void Arm::plan(Probe& probe, Outlook& outlook, bool slides, std::uint64_t tick) {
  if (probe.left() == 0) return;
  const float full = length(outlook.posture[0].arm);
  outlook.slide = slide_;
  outlook.length = length_ == full_ ? full : std::min(length_, full);
  outlook.rate = rate_;
  framing_ = framing_length(outlook, 0);
  outlook.reach = reach_of(probe, outlook, 0, slid(outlook.posture[0], slide_.value));
  {
    const Probe::Reserve for_snags(probe, std::min(probe.left() / 8, forecast_steps / 2));
    choose(probe, outlook, slides, tick);
  }
  for (int step = 0; step <= forecast_steps; ++step) {
    const float longest = chosen_.cost < no_bound ? chosen_.longest[step] : outlook.reach.free;
    limits_[step] = {static_cast<float>(step) * arm_interval, longest};
  }
  if (outlook.length > outlook.reach.wall && (chosen_.stranded || chosen_.cost == no_bound)) {
    jump_ = outlook.length - outlook.reach.free;
    length_ = outlook.reach.free;
    rate_ = 0;
    hold_ = hold_time;
  } else if (chosen_.cost < no_bound) {
    look_for_snags(probe, outlook);
  }
}

void Arm::snap(Probe& probe, Outlook& outlook, bool slides) {
  constexpr int rounds = 3;
  outlook.rate = 0;
  const auto shorten = [&] {
    outlook.slide = slide_;
    outlook.length = 0;  // Nothing is thin enough to cut to behind it.
    if (probe.left() > 0) outlook.reach = reach_of(probe, outlook, 0, slid(outlook.posture[0], slide_.value));
    outlook.length = length_ = std::min(full_, outlook.reach.free);
  };
  shorten();
  for (int round = 0; round < rounds && slides && length_ < full_ && probe.left() > 4 * forecast_steps; ++round) {
    {
      const Probe::Reserve to_shorten(probe, 1);
      choose(probe, outlook, true, 0);
    }
    slide_ = {chosen_.slide};
    shorten();
  }
  if (length_ < full_) hold_ = hold_time;
}

vec3 Arm::advance(const Posture& posture, const Motion& motion, double dt) {
  constexpr float arrived = 1e-3F;  // m
  const auto step = static_cast<float>(dt);
  const float full = length(posture.arm);
  float shortest = no_bound;
  for (const Limit& limit : limits_) shortest = std::min(shortest, limit.length);
  // A zoom outward shows at once, as far as there is room for it.
  if (length_ == full_ || full > full_) length_ = std::min(length_ + (full - full_), std::max(shortest, length_));
  if (length_ > full - arrived && shortest >= full) length_ = full;
  length_ = std::min(length_, full);
  full_ = full;

  const auto return_time = static_cast<float>(return_share * motion.settle_time);
  float wanted = hold_ > 0 ? 0 : (full - length_ + 20 * arrived) / std::max(return_time, quickest_pull);
  wanted = std::max(wanted, (framing_ - length_) / recovery_time);
  const auto obey = [&](Limit& limit) {
    const float unsure = std::max(limit.seconds - sure_time, 0.F);
    const float length = std::max(limit.length + doubt * unsure, std::min(limit.length + late_pull * unsure, framing_));
    wanted = std::min(wanted, (length - length_) / std::max({limit.seconds - lead_time, quickest_pull, step}));
    limit.seconds -= step;
  };
  std::ranges::for_each(limits_, obey);
  obey(snag_);
  if (snag_.seconds < -hold_time) snag_ = {};
  const float nearest = std::min(shortest, snag_.length);
  if (length_ > nearest) wanted = std::max(wanted, -std::sqrt(2 * stopping * (length_ - nearest)));
  hold_ = wanted < -1 ? hold_time : hold_ - step;

  const float most = arm_accel * workable(motion.max_acceleration) * step;
  rate_ += std::clamp((wanted - rate_) * share_closed(step, rate_smoothing), -most, most);
  const float floor = std::min({length_, shortest, snag_.length});
  length_ = std::clamp(length_ + rate_ * step, floor * 0.9F, full);
  if (length_ == full) rate_ = 0;
  slide_.approach(chosen_.slide, length_, step);
  return is_idle() ? posture.arm : slid(posture, slide_.value) * length_;
}

}  // namespace auteur
