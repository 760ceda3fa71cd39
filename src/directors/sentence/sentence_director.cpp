#include <utility>

#include "auteur/sentence.hpp"
#include "directors/last_view.hpp"
#include "geometry/refusal.hpp"
#include "grammar/sentence_composer.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"

namespace auteur {
namespace {

// The camera is this many times gentler than the style's on a subject that stays about one place.
constexpr double gentlest = 2.5;
constexpr double trail_lag = 1, calm_lag = 3;     // s
constexpr double strolling = 0.5, running = 1.5;  // Body heights a second.
constexpr double longest_settling = 60;           // s, which a Motion allows.

}  // namespace

class SentenceDirector::Impl {
 public:
  explicit Impl(const Style& style) : lens(style.lens), styled_lens(style.lens), quickest(style.motion) {}

  void play(Sentence sentence, const Casting& casting, double seconds) {
    sentence_ = std::move(sentence), casting_ = casting, seconds_ = seconds;
    is_new_ = true;
  }

  const Shot& direct(const Stage& stage, Camera& camera, Step step) {
    if (casting_.empty()) return shot_;
    const double fov_y = shot_.lens.fov_y, settle_time = shot_.motion.settle_time;
    shot_.lens = lens;
    shot_.lens.fov_y = fov_y;
    if (std::exchange(is_new_, false)) {
      shot_ = {.id = next_id_++, .lens = lens, .motion = quickest};
      trail_.reset();
      is_composed_ = static_cast<bool>(composer_.compose(sentence_, casting_, stage, shot_, {.length = seconds_}));
    } else if (is_composed_ && camera.view().shot == shot_.id) {
      View view = camera.view();
      view.pose = last_pose(stage, camera);
      shot_.side = Side::either;
      composer_.hold(stage, view, step.real, shot_);
    }
    // Without a side, a camera that had to go round something could settle where the two have changed places.
    shot_.side = composer_.side_of_places();
    shot_.motion = quickest;
    if (sentence_.is_pov()) {
      shot_.motion.cut_below = 0;  // There is no other place for it.
    } else {
      pace(stage, settle_time, step.real);
    }
    return shot_;
  }

  [[nodiscard]] bool finished() const { return !is_new_ && is_composed_ && composer_.finished(); }

  [[nodiscard]] std::vector<TermScore> review(const Stage& stage, const Camera& camera) const {
    if (is_new_ || !is_composed_ || camera.view().shot != shot_.id) return {};
    View view = camera.view();
    view.pose = Roster::of(stage).bridge.inner(view.pose);
    const std::vector<Finding> findings = composer_.review(stage, shot_, view).findings;
    return {findings.begin(), findings.end()};
  }

  Lens lens;
  Lens styled_lens;  // The lens of the last style.
  Motion quickest;

 private:
  // The camera quickens at once, and calms down slowly.
  void pace(const Stage& stage, double last_settle_time, double dt) {
    double& settle_time = shot_.motion.settle_time;
    const Actor* lead = on_stage(Roster::of(stage), shot_.subjects[0].actor);
    if (trail_) settle_time = last_settle_time;
    if (lead != nullptr) {
      const dvec3 feet = to_glm(lead->body.feet);
      const double closed = trail_ ? share_closed(dt, calm_lag) : 1;
      trail_ = between(trail_.value_or(feet), feet, share_closed(dt, trail_lag));
      const double speed = distance(*trail_, feet) / (trail_lag * lead->body.height);
      const double haste = std::clamp((speed - strolling) / (running - strolling), 0.0, 1.0);
      const double wanted = std::min(quickest.settle_time * between(gentlest, 1.0, haste), longest_settling);
      settle_time = std::min(wanted, between(settle_time, wanted, closed));
    }
    shot_.motion.cut_after = quickest.cut_after * settle_time / quickest.settle_time;
    // A move hands the camera over from one carrier to the next, which must not linger.
    if (shot_.mount) settle_time = quickest.settle_time;
  }

  Sentence sentence_;
  Casting casting_;
  double seconds_ = 0;
  bool is_new_ = false, is_composed_ = false;
  std::uint32_t next_id_ = 1;
  SentenceComposer composer_;
  Shot shot_;
  std::optional<dvec3> trail_;  // Lags the leading subject, by more the faster it travels.
};

SentenceDirector::SentenceDirector(const Style& style) : impl_(std::make_unique<Impl>(style)) {}
SentenceDirector::SentenceDirector(SentenceDirector&&) noexcept = default;
SentenceDirector& SentenceDirector::operator=(SentenceDirector&&) noexcept = default;
SentenceDirector::~SentenceDirector() = default;

Status SentenceDirector::play(std::string_view sentence, const Stage& stage, double seconds, std::string& error) {
  if (!within(seconds, 0, longest_step)) {
    constexpr const char* cause = "a sentence's seconds must be finite, and 0 or more";
    return error = cause, bad_value(cause);
  }
  Sentence parsed;
  Casting casting;
  if (!parse_sentence(sentence, parsed, error) || !cast_by_name(parsed, stage, casting, error))
    return bad_value("the sentence cannot be read");
  impl_->play(std::move(parsed), casting, seconds);
  return {};
}

bool SentenceDirector::finished() const { return impl_->finished(); }

std::vector<TermScore> SentenceDirector::review(const Stage& stage, const Camera& camera) const {
  return impl_->review(stage, camera);
}

const Shot& SentenceDirector::direct(const Stage& stage, Camera& camera, Step step) {
  return impl_->direct(stage, camera, step);
}

Status SentenceDirector::set_aspect(double aspect) { return reshape(impl_->lens, aspect); }

Status SentenceDirector::set_style(const Style& style) {
  const Status status = check_style(style);
  if (!status) return status;
  restyle(impl_->lens, impl_->styled_lens, style.lens);
  impl_->quickest = style.motion;
  return {};
}

}  // namespace auteur
