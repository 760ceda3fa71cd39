#include "jobs/frame/review.hpp"

#include <fmt/format.h>

#include <utility>

#include "grammar/vocabulary.hpp"
#include "picture/goals.hpp"

namespace auteur {
namespace {

// In the order in which terms are kept.
constexpr double seeing_weight = 10, pov_weight = 6, place_weight = 4, size_weight = 3, term_weight = 2,
                 lens_weight = 1;
// Scores below which a term counts as given up.
constexpr double least_seen = 0.75, least_size = 0.8, least_lens = 0.5;
constexpr double place_slack = 0.1, least_ground_step = 1.1;
constexpr double least_high = 15, least_low = 3;  // Degrees of tilt.
constexpr double pov_slack = 0.4;                 // m beyond the viewer's radius.

double ratio_score(double a, double b) { return a > 0 && b > 0 ? 1 - size_miss(a, b) : 0; }
double falling(double miss, double all_lost_at) { return std::clamp(1 - miss / all_lost_at, 0.0, 1.0); }

class Reviewer {
 public:
  Reviewer(const Cue& cue, const Stage& stage, const View& view)
      : cue_(cue),
        stage_(stage),
        view_(view),
        arrangement_(arrangement_of(cue.sentence, cue.casting, stage, view.lens.aspect)),
        projection_(to_glm(view.pose.position) - arrangement_.origin, view.pose.rotation, half_frame(view.lens)) {}

  std::vector<Finding> run(const Shot& shot) {
    for (int g = 0; g < shot.goal_count; ++g) {
      if (std::holds_alternative<Visibility>(shot.goals[g].want)) seeing(shot.goals[g].subject, view_.scores[g]);
    }
    if (arrangement_.viewer) pov(*arrangement_.viewer);
    int mention = -1;
    for (const FramedActor& actor : arrangement_.actors) {
      if (std::exchange(mention, actor.mention) == actor.mention) continue;
      if (actor.terms.size) size(actor, *actor.terms.size);
      if (actor.terms.profile) profile(actor, *actor.terms.profile);
      if (actor.terms.place) place(actor, *actor.terms.place);
      if (actor.terms.height) height(actor, *actor.terms.height);
      if (actor.terms.ground) ground(actor, *actor.terms.ground);
    }
    if (arrangement_.angle != Angle::level) angle();
    if (!arrangement_.viewer && !cue_.sentence.fov_y) lens();
    return findings_;
  }

 private:
  [[nodiscard]] std::string_view name_of(int subject) const { return stage_.name(cue_.casting[subject].actor); }
  [[nodiscard]] std::string goal_of(const FramedActor& actor, const Meaning& term) const {
    return fmt::format("{}{} {}", name_of(actor.subject), actor.grouped ? "'s group" : "", spelling_of(term));
  }
  [[nodiscard]] dvec3 on_screen(const FramedActor& actor) const { return projection_.project(actor.head()); }

  // The mean place on screen of those in a mention, or of all the others.
  [[nodiscard]] dvec3 mean_of(int mention, bool members) const {
    dvec3 sum(0);
    double count = 0;
    for (const FramedActor& actor : arrangement_.actors) {
      if ((actor.mention == mention) == members) sum += on_screen(actor), ++count;
    }
    return sum / count;
  }

  void seeing(int subject, double share) {
    findings_.push_back({fmt::format("{} in view", name_of(subject)), fmt::format("{:.0f}% is seen", 100 * share),
                         share, seeing_weight, share < least_seen, true});
  }

  void pov(const FramedActor& viewer) {
    const double range = distance(vec3(projection_.eye), viewer.head());
    const double beyond = range - viewer.forecast.radius - pov_slack;
    findings_.push_back({fmt::format("POV {}", name_of(viewer.subject)), fmt::format("{:.2f} m from the eyes", range),
                         falling(beyond, 1), pov_weight, beyond > 0});
  }

  void size(const FramedActor& actor, ShotSize wanted) {
    const double frame = 2 * projection_.half.y * on_screen(actor).z;
    const double score = ratio_score(actor.frame_for(wanted), frame);
    const ShotSize nearest = actor.proportions.size_for(frame);
    findings_.push_back({fmt::format("{} on {}", spelling_of(wanted), name_of(actor.subject)),
                         fmt::format("the frame is {:.2f} m high, as in {}", frame, spelling_of(nearest)), score,
                         size_weight, score < least_size && nearest != wanted});
  }

  void profile(const FramedActor& actor, float bearing) {
    const double off = actor.off_profile(projection_.eye, bearing);
    findings_.push_back({goal_of(actor, Profile{bearing}), fmt::format("{:.0f} degrees off", to_degrees(off)),
                         falling(off, pi), term_weight, off > profile_slack});
  }

  void place(const FramedActor& actor, ScreenPlace wanted) {
    const dvec3 at = mean_of(actor.mention, true);
    const double outward = at.x * static_cast<int>(wanted);
    const double off = wanted == ScreenPlace::centre
                           ? std::abs(at.x)
                           : std::abs(outward - std::clamp<double>(outward, inner_third, outer_third));
    findings_.push_back({goal_of(actor, wanted), fmt::format("at x = {:.2f}", std::round(at.x * 100) / 100 + 0.0),
                         at.z > 0 ? falling(off, outer_third) : 0, place_weight, off > place_slack || at.z <= 0});
  }

  void height(const FramedActor& actor, ScreenHeight wanted) {
    const double y = mean_of(actor.mention, true).y;
    const double off = std::abs(y - actor.eye_line(rule_of(arrangement_.size())));
    findings_.push_back(
        {fmt::format("{} screen {}", name_of(actor.subject), wanted == ScreenHeight::top ? "top" : "bottom"),
         fmt::format("at y = {:.2f}", y), falling(off, 1), place_weight, off > 2 * place_slack});
  }

  void ground(const FramedActor& actor, Ground wanted) {
    const double own = mean_of(actor.mention, true).z;
    const double others = mean_of(actor.mention, false).z;
    const bool met = wanted == Ground::fore ? own * least_ground_step < others : others * least_ground_step < own;
    findings_.push_back({goal_of(actor, wanted), fmt::format("{:.1f} m away, against {:.1f} m", own, others),
                         met ? 1.0 : 0.0, term_weight, !met});
  }

  void angle() {
    const double down = -to_degrees(elevation_of(projection_.forward));
    const double share = arrangement_.angle == Angle::high ? down / least_high : -down / least_low;
    findings_.push_back({std::string(spelling_of(arrangement_.angle)),
                         fmt::format("looking {:.0f} degrees {}", std::abs(down), down > 0 ? "down" : "up"),
                         std::clamp(share, 0.0, 1.0), term_weight, share < 1});
  }

  void lens() {
    const double natural = rule_of(arrangement_.size()).fov_y;
    const double score = ratio_score(natural, view_.lens.fov_y);
    findings_.push_back({"a natural lens",
                         fmt::format("{:.0f} degrees, where {:.0f} suits the size", view_.lens.fov_y, natural), score,
                         lens_weight, score < least_lens});
  }

  const Cue& cue_;
  const Stage& stage_;
  const View& view_;
  Arrangement arrangement_;
  Projection projection_;
  std::vector<Finding> findings_;
};

}  // namespace

Review review(const Cue& cue, const Stage& stage, const Shot& shot, const View& view) {
  Review result{Reviewer(cue, stage, view).run(shot)};
  double total = 0;
  for (const Finding& finding : result.findings) {
    result.score += finding.weight * finding.score;
    total += finding.weight;
  }
  result.score /= total;
  return result;
}

}  // namespace auteur
