// FLCam's loop (Hansen-Schwartz 2009, section 5.3), as a lean on another director's shot.
#include "auteur/hints.hpp"

#include <utility>

#include "directors/hints/board.hpp"
#include "directors/last_view.hpp"
#include "directors/stick.hpp"
#include "geometry/damping.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

using Output = HintRules::Output;

constexpr double survey_interval = 0.1, survey_tolerance = 1e-6;  // s
constexpr double arrived = 1e-4;                                  // Radians, and radians a second.
constexpr double least_weight = 0.05;                             // So that no rule can freeze the camera.
constexpr int most_queries = 24;                                  // Of one survey.
constexpr const char* no_such_hint = "the hint was removed, or was never added";

Status check(const Hint& hint) {
  constexpr double least = 1e-9, most = 1e9;
  if (!is_place(hint.position)) return bad_value("a hint's position must be finite");
  if (!within(hint.radius, least, most) || !within(hint.influence, least, most))
    return bad_value("a hint's radius and influence must be finite, and above 0");
  if (!within(hint.contribution, 0, 1)) return bad_value("a hint's contribution must be from 0 to 1");
  return within(hint.decay, 0, most) ? Status{} : bad_value("a hint's decay must be finite, and 0 or more");
}

}  // namespace

class HintsDirector::Impl {
 public:
  Impl(Director& base, const Style& style) : base_(base), board(style_) { take(style.hints); }

  const Shot& direct(const Stage& stage, Camera& camera, Step step) {
    // Before the base director, which may report its own turning as the player's.
    const bool taken = takes_the_stick(camera.input());
    const Shot& shot = base_.direct(stage, camera, step);
    const Roster& roster = Roster::of(stage);
    const bool leans = lean_on(shot, stage, camera, taken, step);
    const auto yaw = [&](const Pose& pose) { return yaw_of(forward_of(roster.bridge.inner(pose.rotation))); };
    const double turn = leans && shot.steer && shot_.steer ? wrap_angle(yaw(*shot_.steer) - yaw(*shot.steer)) : 0;
    carry_the_stick(camera, wrap_angle(turn - std::exchange(steered_turn_, turn)));
    return leans ? shot_ : shot;
  }

  Status set_aspect(double aspect) { return base_.set_aspect(aspect); }

  Status set_style(const Style& style) {
    const Status status = check_style(style);
    if (!status) return status;
    if (const Status of_base = base_.set_style(style); of_base.code == Status::Code::bad_value) return of_base;
    take(style.hints);
    return {};
  }

 private:
  void take(const HintsStyle& style) {
    if (!style.rules && !standard_rules_) standard_rules_ = HintRules::standard();
    style_ = style;
    if (!style_.rules) style_.rules = standard_rules_;
  }

  // Returns whether there is any lean. If so, `shot_` is `shot` with that lean.
  bool lean_on(const Shot& shot, const Stage& stage, Camera& camera, bool taken, Step step) {
    const Roster& roster = Roster::of(stage);
    board.carry_over(roster.bridge);
    wait_ = taken ? style_.patience : std::max(wait_ - step.real, 0.0);
    const bool yields = taken || wait_ > 0 || !camera.comfort().hints;
    if (yields) board.empty_the_shot(taken);

    const Actor* lead = auteur::check(shot) ? roster.find(shot.subjects[0].actor) : nullptr;
    const bool is_absent = lead == nullptr || !lead->present;
    if (is_absent) board.empty_the_shot(false);
    // A steered pose eases out of its lean round an absent avatar's last place, or it would leap.
    if (lead == nullptr || (is_absent && (!shot.steer || lean == Lean{}))) return false;
    const Avatar avatar(*lead, roster.time, style_.look_ahead);
    const bool jumped = std::exchange(teleports_, lead->teleports) != lead->teleports;
    if ((std::exchange(shot_id_, shot.id) != shot.id && shot.opening == Opening::cut) || jumped) lean = rates_ = {};
    if (lean == Lean{}) view_ = PlayerView(last_pose(stage, camera), shot.lens, avatar);
    const double last_yaw = view_.yaw;
    view_ = PlayerView(shot, avatar, roster.bridge, view_);

    board.advance(avatar, step.game);
    until_survey_ -= step.game;
    const DirectorContext context(stage, camera);
    if (until_survey_ <= survey_tolerance && !yields && !is_absent && context.queries_left() > 0) {
      board.survey(BridgedWorld(context, roster.bridge), std::min(most_queries, context.queries_left()), avatar, view_);
      until_survey_ = std::max(until_survey_ + survey_interval, survey_interval / 2);
    }
    const HintBoard::Chosen hints = board.chosen();
    if (hints.empty() && lean == Lean{}) return false;

    const double turned_by = shot.steer ? 0 : wrap_angle(view_.yaw - last_yaw);
    ease(hints, avatar, turned_by, yields, limits_of(shot, camera.comfort(), avatar.scale), step.real);
    shot_ = shot;
    apply(lean, view_, avatar, roster.bridge, shot_);
    return true;
  }

  struct Limits {
    double rate, acceleration;  ///< Radians a second, and a second².
  };

  // The camera takes a steered pose undamped, so the limits on automatic motion are kept here.
  [[nodiscard]] Limits limits_of(const Shot& shot, const Comfort& comfort, double scale) const {
    constexpr double parts = 3;  // Swing with pan, and rise with tilt, may all add up.
    const double arm = std::max(view_.range / scale, 1.0) * style_.max_draw_back;
    return {to_radians(std::min(shot.motion.max_turn_rate, comfort.max_turn_rate)) / (shot.steer ? parts : 1),
            std::min(shot.motion.max_acceleration, comfort.max_acceleration) / arm};
  }

  void ease(std::span<const Hint> hints, const Avatar& avatar, double turned_by, bool yields, const Limits& limits,
            double dt) {
    Lean wanted;
    HintSituation now;
    if (!hints.empty()) {
      const HintGroup group(hints, avatar);
      now = group.circumstances;
      wanted = board.searching() ? lean
                                 : group.lean(view_, style_.rules->decide(Output::shot_weight, now, style_),
                                              board.sidestep(), style_);
      // The hints' part of the view stays put while the avatar turns under it, unless the turn brings them nearer.
      const double to_go = wanted.swing - lean.swing;
      lean.swing += std::clamp(-lean.share * turned_by, std::min(to_go, 0.0), std::max(to_go, 0.0));
      now.view_angle = to_degrees(std::abs(wrap_angle(wanted.swing + wanted.pan - lean.swing - lean.pan)));
      now.view_distance = distance(eye_of(wanted, view_, avatar), eye_of(lean, view_, avatar)) / avatar.scale;
    }
    const auto frequency_of = [&](Output output) {
      if (yields) return frequency_for(style_.release_time);
      const double value = hints.empty() ? HintRules::resting(output) : style_.rules->decide(output, now, style_);
      return style_.lean_rate * std::max(output == Output::frame_coherence ? 1 - value : value, least_weight);
    };
    const auto approach = [&](double Lean::* part, double frequency) {
      const double gap = std::abs(wanted.*part - lean.*part);
      Spring spring{lean.*part, rates_.*part};
      spring.approach(wanted.*part, std::min(frequency, std::sqrt(limits.acceleration / (gap + arrived))), dt);
      lean.*part += std::clamp(spring.value - lean.*part, -limits.rate * dt, limits.rate * dt);
      rates_.*part = std::clamp(spring.rate, -limits.rate, limits.rate);
      if (hints.empty() && std::abs(lean.*part) < arrived && std::abs(rates_.*part) < arrived)
        lean.*part = rates_.*part = 0;
    };
    const double of_orientation = frequency_of(Output::orientation_weight);
    const double of_aim = frequency_of(Output::frame_coherence);
    approach(&Lean::swing, of_orientation);
    approach(&Lean::share, of_orientation);
    approach(&Lean::rise, frequency_of(Output::height_weight));
    approach(&Lean::draw_back, frequency_of(Output::distance_weight));
    approach(&Lean::pan, of_aim);
    approach(&Lean::tilt, of_aim);
  }

  HintsStyle style_;                                 // Its rules are never null.
  std::shared_ptr<const HintRules> standard_rules_;  // Kept, since making them allocates.
  Director& base_;
  PlayerView view_;
  Lean rates_;
  Shot shot_;
  std::uint32_t shot_id_ = 0, teleports_ = 0;
  double wait_ = 0, until_survey_ = 0;
  double steered_turn_ = 0;  // Radians of yaw that the lean added to a steered pose in the last update.

 public:
  HintBoard board;
  Lean lean;
};

HintsDirector::HintsDirector(Director& base, const Style& style) : impl_(std::make_unique<Impl>(base, style)) {}
HintsDirector::HintsDirector(HintsDirector&&) noexcept = default;
HintsDirector& HintsDirector::operator=(HintsDirector&&) noexcept = default;
HintsDirector::~HintsDirector() = default;

Status HintsDirector::add(const Stage& stage, const Hint& hint, HintId* id) {
  if (const Status status = check(hint); !status) return status;
  const HintId opened = impl_->board.open();
  if (id != nullptr) *id = opened;
  return revise(stage, opened, hint);
}

Status HintsDirector::revise(const Stage& stage, HintId id, const Hint& hint) {
  Status status = check(hint);
  if (status) status = move(stage, id, hint.position);
  if (!status) return status;
  HintBoard::Notice& notice = *impl_->board.find(id);
  const double units = Roster::of(stage).bridge.units_per_metre();
  Hint inner = hint;
  inner.position = notice.hint.position;
  inner.radius /= units;
  inner.influence /= units;
  notice = {.hint = inner, .generation = id.generation, .in_sight = notice.in_shot, .in_shot = notice.in_shot};
  return {};
}

Status HintsDirector::move(const Stage& stage, HintId id, const Vec3& position) {
  HintBoard::Notice* notice = impl_->board.find(id);
  if (notice == nullptr) return stale_id(no_such_hint);
  if (const Status status = check(Hint{position}); !status) return status;
  const Bridge& bridge = Roster::of(stage).bridge;
  impl_->board.carry_over(bridge);
  notice->hint.position = bridge.inner(position);
  return {};
}

Status HintsDirector::remove(HintId id) {
  HintBoard::Notice* notice = impl_->board.find(id);
  if (notice == nullptr) return stale_id(no_such_hint);
  *notice = {.generation = id.generation + 1};
  return {};
}

bool HintsDirector::showing(HintId id) const {
  const HintBoard::Notice* notice = impl_->board.find(id);
  return notice != nullptr && notice->in_shot;
}

double HintsDirector::lean() const { return std::clamp(impl_->lean.share, 0.0, 1.0); }

Status HintsDirector::set_aspect(double aspect) { return impl_->set_aspect(aspect); }

Status HintsDirector::set_style(const Style& style) { return impl_->set_style(style); }

const Shot& HintsDirector::direct(const Stage& stage, Camera& camera, Step step) {
  return impl_->direct(stage, camera, step);
}

}  // namespace auteur
