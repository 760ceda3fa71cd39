#include "grammar/review.hpp"

#include <utility>

#include "grammar/vocabulary.hpp"
#include "picture/goals.hpp"

namespace auteur {
namespace {

// In the order in which terms are kept.
constexpr double seeing_weight = 10, pov_weight = 6, place_weight = 4, size_weight = 3, term_weight = 2,
                 habit_weight = 1;
// The misses that anyone would notice, beside those that a goal has too.
constexpr double plainly_hidden = 0.3;            // Of the subject.
constexpr double plainly_out_of_place = 0.1;      // Across the screen, beyond what the place allows.
constexpr double plainly_wrong_lens = 2;          // Times the field of view that suits the size.
constexpr double plainly_away = 0.4;              // m beyond a viewer's radius.
constexpr double least_ground_step = 1.1;         // The ratio of depths that reads as foreground and background.
constexpr double least_high = 15, least_low = 3;  // Degrees of tilt.

std::string rounded(double value) { return std::to_string(std::llround(value)); }

// The runtime's text does not depend on the locale.
std::string to_hundredths(double value) {
  const long long hundredths = std::llround(std::abs(value) * 100);
  return std::string(value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100) + '.' +
         std::to_string(100 + hundredths % 100).substr(1);
}

class Reviewer {
 public:
  Reviewer(const Arrangement& arrangement, const Stage& stage, const Shot& shot, const View& view)
      : arrangement_(arrangement),
        stage_(stage),
        shot_(shot),
        view_(view),
        projection_(to_glm(view.pose.position) - arrangement_.origin, view.pose.rotation, half_frame(view.lens)) {}

  std::vector<Finding> run() {
    for (int g = 0; g < shot_.goal_count; ++g) {
      if (std::holds_alternative<Visibility>(shot_.goals[g].want)) seeing(shot_.goals[g].subject, view_.scores[g]);
    }
    if (arrangement_.viewer) pov(*arrangement_.viewer);
    int mention = -1;
    for (const FramedActor& actor : arrangement_.actors) {
      if (std::exchange(mention, actor.mention) != actor.mention) terms_of(actor);
    }
    if (arrangement_.angle != Angle::level) angle();
    if (arrangement_.actors.size() == 1 && !arrangement_.actors[0].terms.height)
      height(arrangement_.actors[0], "headroom", habit_weight);
    if (!arrangement_.is_rooted() && !arrangement_.kept.half) lens();
    return findings_;
  }

 private:
  void add(std::string term, std::string outcome, double score, double weight, bool essential = false) {
    findings_.push_back({{std::move(term), std::move(outcome), score}, weight, essential});
  }

  [[nodiscard]] std::string name_of(int subject) const {
    return std::string(stage_.name(shot_.subjects[subject].actor));
  }
  [[nodiscard]] std::string term_of(const FramedActor& actor, std::string_view words) const {
    return name_of(actor.subject).append(actor.grouped ? "'s group " : " ").append(words);
  }
  [[nodiscard]] dvec3 on_screen(const FramedActor& actor) const { return projection_.project(actor.head()); }

  // The mean place on screen of those in a mention, or of all the others.
  [[nodiscard]] dvec3 mean_of(int mention, bool members) const {
    dvec3 sum(0);
    double count = 0;
    for (const FramedActor& actor : arrangement_.actors) {
      if ((actor.mention == mention) == members) sum += on_screen(actor), ++count;
    }
    return sum / std::max(count, 1.0);
  }

  void terms_of(const FramedActor& actor) {
    const Mention& terms = actor.terms;
    const bool is_pan = arrangement_.kept.eye && arrangement_.kept.half;  // It promises no size.
    if (terms.size && !is_pan && !terms.is_shoulder) size(actor, *terms.size);
    if (terms.profile) profile(actor, *terms.profile);
    if (!terms.profile && arrangement_.actors[0].terms.is_shoulder && actor.proportions.has_face) face(actor);
    if (terms.place) place(actor, *terms.place);
    if (terms.height)
      height(actor, term_of(actor, terms.height == ScreenHeight::top ? "screen top" : "screen bottom"), place_weight);
    if (terms.ground) ground(actor, *terms.ground);
  }

  void seeing(int subject, double share) {
    add(name_of(subject) + " in view", rounded(100 * share) + "% is seen", grade(1 - share, plainly_hidden),
        seeing_weight, true);
  }

  void pov(const FramedActor& viewer) {
    const double range = distance(vec3(projection_.eye), viewer.head());
    add("POV " + name_of(viewer.subject), to_hundredths(range) + " m from the eyes",
        grade(std::max(range - viewer.forecast.radius, 0.0), plainly_away * arrangement_.scale), pov_weight);
  }

  void size(const FramedActor& actor, ShotSize wanted) {
    const double frame = 2 * projection_.half.y * on_screen(actor).z;
    // A group's shot widens until everyone fits.
    const double asked = std::max<double>(actor.frame_for(wanted), actor.grouped ? frame : 0);
    add(std::string(spelling_of(wanted)) + " on " + name_of(actor.subject),
        "the frame is " + to_hundredths(frame) + " m high, as in " +
            std::string(spelling_of(actor.proportions.size_for(frame))),
        frame > 0 ? size_grade(asked, frame) : 0, size_weight);
  }

  void profile(const FramedActor& actor, float bearing) {
    const double off = actor.off_profile(projection_.eye, bearing);
    const std::string_view words = spelling_of(Profile{bearing});
    add(term_of(actor, words.empty() ? "from behind" : words), rounded(to_degrees(off)) + " degrees off",
        grade(off, profile_slack), term_weight);
  }

  // A shot over a shoulder is taken for the face beyond it.
  void face(const FramedActor& actor) {
    const double off = actor.off_profile(projection_.eye, 0);
    add(name_of(actor.subject) + "'s face", "turned " + rounded(to_degrees(off)) + " degrees away",
        grade(std::max(off - pi / 4, 0.0), pi / 4), term_weight);
  }

  void place(const FramedActor& actor, ScreenPlace wanted) {
    const dvec3 at = mean_of(actor.mention, true);
    const double outward = at.x * static_cast<int>(wanted);
    const double off =
        wanted == ScreenPlace::centre ? at.x : outward - std::clamp<double>(outward, inner_third, outer_third);
    add(term_of(actor, spelling_of(wanted)), "at x = " + to_hundredths(at.x),
        at.z > 0 ? grade(off, plainly_out_of_place) : 0, place_weight);
  }

  void height(const FramedActor& actor, std::string term, double weight) {
    const dvec3 at = mean_of(actor.mention, true);
    add(std::move(term), (actor.centred ? "the middle is at y = " : "the eyes are at y = ") + to_hundredths(at.y),
        at.z > 0 ? grade(at.y - actor.eye_line(rule_of(arrangement_.size())), plainly_off_mark) : 0, weight);
  }

  void ground(const FramedActor& actor, Ground wanted) {
    const double own = mean_of(actor.mention, true).z;
    const double others = mean_of(actor.mention, false).z;
    const bool met = wanted == Ground::fore ? own * least_ground_step < others : others * least_ground_step < own;
    add(term_of(actor, spelling_of(wanted)), to_hundredths(own) + " m away, against " + to_hundredths(others) + " m",
        met ? 1 : 0, term_weight);
  }

  void angle() {
    const double down = -to_degrees(elevation_of(projection_.forward));
    const double share = arrangement_.angle == Angle::high ? down / least_high : -down / least_low;
    add(std::string(spelling_of(arrangement_.angle)),
        "looking " + rounded(std::abs(down)) + (down > 0 ? " degrees down" : " degrees up"),
        std::clamp(share - TermScore::pass_mark, 0.0, 1.0), term_weight);
  }

  void lens() {
    const double natural = rule_of(arrangement_.size()).fov_y;
    add("a natural lens", rounded(view_.lens.fov_y) + " degrees, where " + rounded(natural) + " suits the size",
        grade(std::log(view_.lens.fov_y / natural), std::log(plainly_wrong_lens)), habit_weight);
  }

  const Arrangement& arrangement_;
  const Stage& stage_;
  const Shot& shot_;
  const View& view_;
  Projection projection_;
  std::vector<Finding> findings_;
};

}  // namespace

Review review(const Arrangement& arrangement, const Stage& stage, const Shot& shot, const View& view) {
  if (arrangement.actors.empty()) return {};
  Review result{Reviewer(arrangement, stage, shot, view).run()};
  double total = 0;
  for (const Finding& finding : result.findings) {
    result.score += finding.weight * finding.score;
    total += finding.weight;
  }
  result.score /= total;
  return result;
}

}  // namespace auteur
