#include "auteur/adaptive.hpp"

#include <utility>

#include "directors/adaptive/model_file.hpp"
#include "directors/hints/lean.hpp"
#include "directors/last_view.hpp"
#include "directors/stick.hpp"
#include "geometry/damping.hpp"
#include "geometry/refusal.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

constexpr double entry_delay = 2;                      // s, so that dithering at a border changes nothing.
constexpr double easing_time = 2, release_time = 0.5;  // s
constexpr double patience = 3;                         // s after the stick, before it takes up the profile again.
constexpr double trust_kept = 0.6;                     // Each time that the player takes over from a profile.
constexpr double forgiving_time = 300;                 // s of being left alone, to regain all trust.
constexpr double faint = 1e-3;                         // A weight under this is none.

// A further subject would change what a goal for the group, or for the line between two, means.
bool make_room(Shot& shot) {
  for (Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
    if (shot.subject_count > 1 && goal.subject == Goal::all_subjects) return false;
    if (shot.subject_count > 1) continue;
    goal.subject = 0;
    if (auto* vantage = std::get_if<Vantage>(&goal.want)) vantage->from = Vantage::From::facing;
  }
  if (shot.subject_count == 1) shot.side = Side::either;
  return true;
}

double mean_weight(const Shot& shot) {
  double sum = 0;
  for (const Goal& goal : std::span(shot.goals).first(shot.goal_count)) sum += goal.weight;
  return sum / std::max(shot.goal_count, 1);
}

}  // namespace

class AdaptiveDirector::Impl {
 public:
  Impl(Director& base, const PlayerModel& model)
      : learned(model.learned ? model.learned : std::make_shared<const HabitModel>()),
        history(blank_history(*learned)),
        counts(learned->statistics.size()),
        base_(base) {}

  void set_kind(const Roster& roster, ActorId actor, std::string_view name) {
    std::erase_if(objects_, [&](const Object& each) { return each.id == actor || roster.find(each.id) == nullptr; });
    const auto kind = static_cast<std::size_t>(std::ranges::find(kinds_, name, &Kind::name) - kinds_.begin());
    if (kind == kinds_.size()) kinds_.push_back({std::string(name)});
    objects_.push_back({actor, kind});
  }

  void enter(double now, std::string_view name) {
    if (area && now - entered_ >= learned->shortest_stay) {
      ++history[*area].stays;
      for (std::size_t i = 0; i < counts.size(); ++i) history[*area].past[i].push(counts[i]);
    }
    std::ranges::fill(counts, 0);
    entered_ = now;
    area.reset();
    foreseen = nullptr;
    const auto found = std::ranges::find(learned->areas, name, &AreaHabits::name);
    if (found == learned->areas.end()) return;
    area = found - learned->areas.begin();
    if (history[*area].stays > 0) foreseen = &found->habits[found->predictor.predict(history[*area].past)];
  }

  const Shot& direct(const Stage& stage, Camera& camera, Step step) {
    // Before the base director, which may report its own turning as the player's.
    const bool taken = takes_the_stick(camera.input());
    const Shot& shot = base_.direct(stage, camera, step);
    const Roster& roster = Roster::of(stage);
    if (roster.time - entered_ >= entry_delay) worn_ = foreseen;
    const double sway = settle_sway(taken, camera.comfort().hints, step.real);

    const Actor* lead = check(shot) ? roster.find(shot.subjects[0].actor) : nullptr;
    if (lead == nullptr || lead->recent.empty() || (!lead->present && !shot.steer)) return shot;
    // A steered pose keeps its lean round an absent avatar's last place, or it would leap.
    const Avatar avatar(*lead, roster.time, 0);
    const PlayerView view(shot, avatar, roster.bridge, PlayerView(last_pose(stage, camera), shot.lens, avatar));
    const double frequency = frequency_for(wait_ > 0 ? release_time : easing_time);
    ease(view.is_first_person(avatar) ? 0 : sway, view, camera.comfort(), frequency, step.real);
    const bool any_object = weigh_objects(roster, lead->body, sway, share_closed(step.real, 2 / frequency));
    if (!any_object && rise_.value == 0 && draw_back_.value == 0 && pace_.value == 0) return shot;

    shot_ = shot;
    apply({.rise = rise_.value, .draw_back = draw_back_.value}, view, avatar, roster.bridge, shot_);
    shot_.goal_count = shot.goal_count;  // A bearing that was free stays so.
    if (!shot.steer) shot_.motion.settle_time = std::clamp(shot.motion.settle_time / std::exp(pace_.value), 0.1, 60.0);
    if (any_object && make_room(shot_)) add_objects();
    return shot_;
  }

  Status set_aspect(double aspect) { return base_.set_aspect(aspect); }
  Status set_style(const Style& style) { return base_.set_style(style); }

  std::shared_ptr<const HabitModel> learned;
  std::vector<AreaHistory> history;
  std::vector<double> counts;
  std::optional<std::size_t> area;
  const Habit* foreseen = nullptr;
  double strength = 0;

 private:
  struct Kind {
    std::string name;
    int nearby = 0;
  };
  struct Object {
    ActorId id;
    std::size_t kind = 0;
    double weight = 0;  // Over that of the avatar's goals.
    bool nearby = false;
  };

  /// How much of the profile is wanted now.
  double settle_sway(bool taken, bool allowed, double dt) {
    const bool in_force = worn_ != nullptr && wait_ == 0 && allowed && strength > 0;
    wait_ = taken ? patience : std::max(wait_ - dt, 0.0);
    if (!in_force) return 0;
    if (area && worn_ == foreseen) {
      double& trust = history[*area].trust;
      trust = taken ? trust * trust_kept : std::min(trust + dt / forgiving_time, 1.0);
      worn_trust_ = trust;
    }
    return taken ? 0 : strength * worn_trust_;
  }

  // The camera takes a steered pose undamped, so the player's limits on automatic motion are kept here.
  void ease(double sway, const PlayerView& view, const Comfort& comfort, double frequency, double dt) {
    const auto approach = [&](Spring& spring, double target) {
      const double from = spring.value;
      const double span = (std::abs(target - from) + faint) * std::max(view.range, 1.0);
      spring.approach(target, std::min(frequency, std::sqrt(comfort.max_acceleration / (2 * span))), dt);
      const double most = to_radians(comfort.max_turn_rate) * dt;
      if (std::abs(spring.value - from) > most) spring.value = from + std::copysign(most, spring.value - from);
    };
    approach(rise_, sway > 0 ? sway * (to_radians(worn_->profile.elevation) + view.pitch) : 0);
    approach(draw_back_, sway > 0 ? sway * std::log(worn_->profile.distance) : 0);
    approach(pace_, sway > 0 ? sway * std::log(worn_->profile.pace) : 0);
  }

  /// Whether any has weight.
  bool weigh_objects(const Roster& roster, const Body& lead, double sway, double closed) {
    for (Kind& kind : kinds_) kind.nearby = 0;
    for (Object& object : objects_) {
      const Actor* actor = roster.find(object.id);
      const bool present = actor != nullptr && actor->present;
      if (!present) object.weight = 0;
      object.nearby = present && distance(to_glm(actor->body.feet), to_glm(lead.feet)) <= learned->reach;
      kinds_[object.kind].nearby += object.nearby ? 1 : 0;
    }
    bool any = false;
    for (Object& object : objects_) {
      double wanted = 0;
      if (sway > 0 && object.nearby) {
        const auto& [kind, nearby] = kinds_[object.kind];
        // No kind outweighs the avatar, whom the player must see to steer.
        const double unit = std::max({worn_->profile.weight(HabitModel::avatar), worn_->profile.weight(kind), faint});
        wanted = sway * worn_->profile.weight(kind, nearby) / unit;
      }
      object.weight += (wanted - object.weight) * closed;
      any = any || object.weight > faint;
    }
    return any;
  }

  /// The heaviest, in a steady order.
  void add_objects() {
    const auto is_new = [&](const Object& object) {
      return object.weight > faint &&
             std::ranges::count(std::span(shot_.subjects).first(shot_.subject_count), object.id, &Subject::actor) == 0;
    };
    const int room = std::min(Shot::max_subjects - shot_.subject_count, Shot::max_goals - shot_.goal_count);
    std::array<const Object*, Shot::max_subjects> chosen{};
    int count = 0;
    for (const Object& object : objects_) {
      if (room == 0 || !is_new(object)) continue;
      if (count == room) {
        const auto lightest = std::ranges::min_element(chosen.begin(), chosen.begin() + count, {}, &Object::weight);
        if ((*lightest)->weight >= object.weight) continue;
        std::shift_left(lightest, chosen.begin() + count--, 1);
      }
      chosen[count++] = &object;
    }
    const double unit = mean_weight(shot_);
    for (const Object* object : std::span(chosen).first(count)) {
      shot_.add(Goal{Visibility{}, shot_.subject_count, unit * object->weight});
      shot_.add(Subject{object->id});
    }
  }

  Director& base_;
  std::vector<Kind> kinds_;
  std::vector<Object> objects_;
  const Habit* worn_ = nullptr;
  Spring rise_, draw_back_, pace_;  // Radians, and the logarithms of the profile's factors.
  double entered_ = 0, wait_ = 0, worn_trust_ = 1;
  Shot shot_;
};

AdaptiveDirector::AdaptiveDirector(Director& base, const PlayerModel& model)
    : impl_(std::make_unique<Impl>(base, model)) {}
AdaptiveDirector::AdaptiveDirector(AdaptiveDirector&&) noexcept = default;
AdaptiveDirector& AdaptiveDirector::operator=(AdaptiveDirector&&) noexcept = default;
AdaptiveDirector::~AdaptiveDirector() = default;

Status AdaptiveDirector::set_strength(double strength) {
  if (!within(strength, 0, 1)) return bad_value("the strength must be from 0 to 1");
  impl_->strength = strength;
  return {};
}

Status AdaptiveDirector::set_kind(const Stage& stage, ActorId object, std::string_view kind) {
  if (!stage.contains(object)) return stale_id(no_such_actor);
  impl_->set_kind(Roster::of(stage), object, kind);
  return {};
}

void AdaptiveDirector::enter(const Stage& stage, std::string_view area) { impl_->enter(stage.time(), area); }

Status AdaptiveDirector::count(std::string_view statistic, double amount) {
  const std::vector<std::string>& names = impl_->learned->statistics;
  const auto found = std::ranges::find(names, statistic);
  double ignored = 0;
  double& sum = found == names.end() ? ignored : impl_->counts[found - names.begin()];
  if (!within(sum + amount, -greatest_statistic, greatest_statistic))
    return bad_value("a statistic must be finite, and within 1e15 of 0");
  sum += amount;
  return {};
}

std::string_view AdaptiveDirector::behaviour() const {
  return impl_->foreseen != nullptr ? impl_->foreseen->name : std::string_view();
}

double AdaptiveDirector::trust() const { return impl_->area ? impl_->history[*impl_->area].trust : 1; }

std::string AdaptiveDirector::save() const { return history_text(*impl_->learned, impl_->history); }

Status AdaptiveDirector::restore(std::string_view bytes, std::string& error) {
  auto history = read_history(bytes, *impl_->learned, error);
  if (history) impl_->history = std::move(*history);
  return history ? Status{} : bad_value("the history cannot be read");
}

Status AdaptiveDirector::set_aspect(double aspect) { return impl_->set_aspect(aspect); }

Status AdaptiveDirector::set_style(const Style& style) { return impl_->set_style(style); }

const Shot& AdaptiveDirector::direct(const Stage& stage, Camera& camera, Step step) {
  return impl_->direct(stage, camera, step);
}

}  // namespace auteur
