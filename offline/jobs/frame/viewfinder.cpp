#include "jobs/frame/viewfinder.hpp"

#include "files/error.hpp"

namespace auteur {
namespace {

constexpr int ample_budget = 20'000;
constexpr int bearings = 16;
// Degrees above the first view. The lowest is left to the level to refuse.
constexpr std::array<double, 3> lifts{0, 26, -14};
constexpr double nudge_weight = 12;
constexpr double faultless = 0.97;  // View::score.
// What a view is marked down for each radian from the composer's own, so that it wins among equals.
constexpr double straying_cost = 0.01;
// Views are first chosen wide apart, and then the gaps are filled.
constexpr std::array least_angles{to_radians(60.0), to_radians(40.0), to_radians(22.0)};
constexpr double least_range_ratio = 1.8;
constexpr double on_the_mark = 0.1;   // Of the range.
constexpr double worst_share = 0.75;  // Of the best view's score.

class Viewfinder {
 public:
  Viewfinder(const World& world, const Stage& stage, const Cue& cue, const Style& style, std::uint64_t seed)
      : world_(world), stage_(stage), cue_(cue), seed_(seed) {
    blank_.lens = style.lens;
    blank_.motion = style.motion;
    blank_.motion.handheld = 0;  // A still shows the shot itself.
    const Arrangement arrangement = arrangement_of(cue.sentence, cue.casting, stage, style.lens.aspect);
    head_ = arrangement.origin + dvec3(arrangement.actors[0].head());
    yaw_ = arrangement.actors[0].yaw;
    ideal_ = dvec3(setup_of(arrangement, choose_layout(arrangement, Side::either, {})).stance.eye -
                   arrangement.actors[0].head());
  }

  // A camera that the level holds too near is tried again with a wider lens, since the size counts for more.
  void try_from(Circumstances circumstances, const std::optional<Vantage>& nudge) {
    if (shoot(circumstances, nudge) >= faultless || cue_.sentence.is_pov() || cue_.sentence.fov_y) return;
    circumstances.reach = static_cast<float>(std::max(length(arm_of(found.back())), 0.1));
    if (circumstances.reach < length(ideal_)) shoot(circumstances, nudge);
  }

  void try_all_round() {
    for (int i = 0; i < bearings && !cue_.sentence.is_pov(); ++i) {
      const double yaw = yaw_of(ideal_) + 2 * pi * i / bearings;
      const Circumstances there{to_plain(head_ + dvec3(direction_at(static_cast<float>(yaw))))};
      if (cue_.casting.size() > 1) try_from(there, std::nullopt);
      for (const double lift : lifts) {
        const double elevation = std::clamp(to_degrees(elevation_of(ideal_)) + lift, -80.0, 80.0);
        try_from(there, Vantage{to_degrees(yaw - yaw_), lift == 0 ? std::nullopt : std::optional(elevation)});
      }
    }
  }

  [[nodiscard]] double merit(const Framed& viewpoint) const {
    if (viewpoint.view.guard == Guard::unsafe) return -1;
    const dvec3 arm = arm_of(viewpoint);
    const double tilt = std::abs(elevation_of(arm) - elevation_of(ideal_));
    return viewpoint.review.score - straying_cost * (angle_between(arm, ideal_) + 4 * tilt);
  }

  [[nodiscard]] bool alike(const Framed& a, const Framed& b, double least_angle) const {
    const double ratio = length(arm_of(a)) / length(arm_of(b));
    return angle_between(arm_of(a), arm_of(b)) < least_angle && std::max(ratio, 1 / ratio) < least_range_ratio;
  }

  [[nodiscard]] bool is_as_composed(const Framed& viewpoint) const {
    return viewpoint.view.score >= faultless && distance(arm_of(viewpoint), ideal_) < on_the_mark * length(ideal_);
  }

  std::vector<Framed> found;

 private:
  static double angle_between(const dvec3& a, const dvec3& b) { return angle_of(length(cross(a, b)), dot(a, b)); }
  [[nodiscard]] dvec3 arm_of(const Framed& viewpoint) const { return to_glm(viewpoint.view.pose.position) - head_; }

  double shoot(const Circumstances& circumstances, const std::optional<Vantage>& nudge) {
    Shot shot = blank_;
    Camera camera(seed_);
    camera.set_budget(ample_budget);
    SentenceComposer composer;
    Status status = composer.compose(cue_.sentence, cue_.casting, stage_, shot, circumstances);
    if (status && nudge) status = shot.add(Goal{*nudge, 0, nudge_weight});
    if (status) status = camera.update(world_, stage_, shot, 0);
    if (!status) throw InputError(std::string("the shot was refused: ") + status.message);
    found.push_back({camera.view(), composer.review(stage_, shot, camera.view())});
    return camera.view().score;
  }

  const World& world_;
  const Stage& stage_;
  const Cue& cue_;
  std::uint64_t seed_;
  Shot blank_;
  dvec3 head_{}, ideal_{};  // The first actor's, and from there to the camera's place in the open.
  double yaw_ = 0;
};

bool shows_its_subjects(const Framed& viewpoint) {
  const auto hidden = [](const Finding& finding) { return finding.essential && finding.score < TermScore::pass_mark; };
  return viewpoint.view.guard != Guard::unsafe && std::ranges::none_of(viewpoint.review.findings, hidden);
}

}  // namespace

std::vector<Framed> find_views(const World& world, const Stage& stage, const Cue& cue, const Style& style, int count,
                               std::uint64_t seed) {
  Viewfinder finder(world, stage, cue, style, seed);
  finder.try_from({}, std::nullopt);
  const bool settled = finder.is_as_composed(finder.found.front()) && shows_its_subjects(finder.found.front());
  if (count > 1 || !settled) finder.try_all_round();
  const auto merit = [&](const Framed& viewpoint) { return finder.merit(viewpoint); };
  // The composer has already weighed a view that the level allows against all the others.
  std::ranges::stable_sort(finder.found.begin() + (settled ? 1 : 0), finder.found.end(), std::greater{}, merit);

  std::vector<Framed> chosen{finder.found.front()};
  for (const double angle : least_angles) {
    for (const Framed& next : finder.found) {
      const bool good = shows_its_subjects(next) && next.review.score >= worst_share * chosen.front().review.score;
      const auto repeats = [&](const Framed& earlier) { return finder.alike(earlier, next, angle); };
      if (std::ssize(chosen) < count && good && std::ranges::none_of(chosen, repeats)) chosen.push_back(next);
    }
  }
  std::ranges::stable_sort(chosen.begin() + 1, chosen.end(), std::greater{}, merit);
  return chosen;
}

}  // namespace auteur
