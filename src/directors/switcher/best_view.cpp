#include "directors/switcher/best_view.hpp"

#include "grammar/line.hpp"
#include "picture/check.hpp"
#include "picture/confines.hpp"

namespace auteur {
namespace {

template <class Want>
const Want* goal_on(const Shot& shot, int subject) {
  for (const Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
    const auto* want = std::get_if<Want>(&goal.want);
    if (want != nullptr && goal.weight > 0 && (goal.subject == subject || goal.subject == Goal::all_subjects))
      return want;
  }
  return nullptr;
}

}  // namespace

// A camera that finds its own place, or corrects it to keep the subject in sight, is taken to succeed.
std::optional<ViewRating> rate_view(const Shot& shot, const Stage& stage, Camera& camera, const SwitcherStyle& style) {
  const Roster& roster = Roster::of(stage);
  const Actor* actor = check(shot) ? roster.find(shot.subjects[shot.look_at].actor) : nullptr;
  if (actor == nullptr || !actor->present) return ViewRating{};

  const Size* asked = goal_on<Size>(shot, shot.look_at);
  double size = asked != nullptr ? asked->share : style.subject_size;
  std::optional<double> visible = 1;
  if (shot.steer) {
    Shot inner = shot;
    convert(inner, roster.bridge);
    size = size_in(Projection(*inner.steer, shot.lens), actor->body);
    const bool is_corrected = shot.look_at == 0 && goal_on<Visibility>(shot, 0) != nullptr &&
                              shot.motion.avoid_obstacles && camera.comfort().corrections;
    if (!is_corrected) {
      visible = DirectorContext(stage, camera)
                    .visible_share(shot.subjects[shot.look_at], roster.bridge.host(*inner.steer), shot.lens);
    }
  }
  if (!visible) return std::nullopt;
  return ViewRating{*visible > 0 && *visible >= style.min_visible,
                    *visible * std::min(size / style.subject_size, style.subject_size / size)};
}

}  // namespace auteur
