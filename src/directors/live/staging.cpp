#include "directors/live/staging.hpp"

#include "picture/proportions.hpp"

namespace auteur {
namespace {

// What gives way first when the level is in the way.
constexpr double visibility_weight = 8, size_weight = 3, vantage_weight = 1.5, screen_weight = 2;
constexpr double pair_weight = 0.4;  // Of seeing the other party of a two-subject shot, beside the focus.

constexpr double lowest_shown = -0.84;  // On screen.
constexpr double walking_pace = 0.5;    // m/s. Slower than this, an actor's action goes the way that it faces.
constexpr double travel_window = 0.25;  // s
constexpr double well_over = 0.5;       // m across the line, at which a moving camera has changed sides.
constexpr double least_kept_size = 0.12;
constexpr double group_air = 1.32;

// A size between two rows of the table.
struct Framing {
  explicit Framing(double size, const Proportions& shape = {}) {
    const auto row = std::min(static_cast<std::size_t>(size), size_rules.size() - 2);
    const SizeRule& tight = size_rules[row];
    const SizeRule& wide = size_rules[row + 1];
    const double share = size - static_cast<double>(row);
    frame_height = std::lerp(double{shape.frame_height(tight)}, double{shape.frame_height(wide)}, share);
    eye_line = std::lerp(double{shape.eye_line(tight)}, double{shape.eye_line(wide)}, share);
    fov_y = std::lerp(double{tight.fov_y}, double{wide.fov_y}, share);
  }

  double frame_height, eye_line, fov_y;
};

int role_of(const Name& name) {
  return static_cast<int>(std::ranges::find(Recipe::roles, name.text) - Recipe::roles.begin());
}

Casting casting_of(const Sentence& sentence, const Company& actors) {
  Casting casting;
  const auto cast_as = [&](int name, ActorId actor) {
    if (std::ranges::count(casting, actor, &Role::actor) == 0) casting.push({name, actor});
  };
  for (const bool groups : {false, true}) {
    for (int name = 0; name < std::ssize(sentence.names); ++name) {
      const auto role = static_cast<Recipe::Focus>(role_of(sentence.names[name]));
      if ((role == Recipe::Focus::all) != groups) continue;
      for (int i = 0; i < actors.size(); ++i) {
        if (groups || i == static_cast<int>(role)) cast_as(name, actors[i]);
      }
    }
  }
  return casting;
}

}  // namespace

Line line_of(const Company& actors, EventId event, const Roster& roster) {
  const Actor& subject = *roster.find(actors[0]);
  if (const Actor* target = actors.size() > 1 ? on_stage(roster, actors[1]) : nullptr)
    return line_between(subject.body, target->body);
  const dvec3 feet = to_glm(subject.body.feet);
  if (const std::optional<dvec3> direction = roster.story.direction_of(event)) return {feet, *direction};
  const dvec3 travel = level_part(feet - subject.footing_at(roster.time - travel_window, roster.time).feet);
  return {feet, length(travel) > walking_pace * subject.scale * travel_window
                    ? travel
                    : dvec3(direction_at(static_cast<float>(subject.recent[0].yaw)))};
}

// The side of the beat's line that the recipe stands on, as it is written.
Side Staging::natural_side() const {
  const bool paired = recipe_->placement == Recipe::Placement::two_subject;
  // From its left, the focus faces screen left, toward the other party.
  const double leftward = paired ? recipe_->screen_x.at(0).value_or(0) - *recipe_->other_screen_x.at(0)
                                 : std::sin(to_radians(recipe_->bearing.at(0).value_or(0)));
  const Side of_focus = leftward >= 0 ? Side::left : Side::right;
  return recipe_->focus == Recipe::Focus::target ? opposite(of_focus) : of_focus;
}

bool Staging::begin(const Recipe& recipe, const Beat& beat, Side side, const Stage& stage, Shot& shot) {
  const Company& actors = beat.actors;
  event_ = beat.event;
  const Roster& roster = Roster::of(stage);
  recipe_ = &recipe;
  actors_ = actors;
  kept_size_ = 0;
  shot.motion.settle_time = recipe.settle_time;
  shot.time_scale = recipe.time_scale;
  const auto side_from = [&](ActorId first, ActorId second) {
    if (actors.size() < 2) return Side::either;
    return first == actors[0] && second == actors[1]   ? side
           : first == actors[1] && second == actors[0] ? opposite(side)
                                                       : Side::either;
  };
  if (recipe.placement == Recipe::Placement::sentence) {
    Casting casting = casting_of(recipe.sentence, actors);
    std::ranges::sort(casting, {}, [&](const Role& role) {
      return std::pair(role.name, std::ranges::find(actors, role.actor) - actors.begin());
    });
    shot.side = casting.size() > 1 ? side_from(casting[0].actor, casting[1].actor) : Side::either;
    return static_cast<bool>(composer_.compose(recipe.sentence, casting, stage, shot));
  }
  mirror_ = side == Side::either || side == natural_side() ? 1 : -1;
  // A single actor's line may run with its travel, while `bearing` is taken from its front.
  if (actors.size() == 1 && side != Side::either) {
    const vec3 facing = direction_at(static_cast<float>(roster.find(actors[0])->recent[0].yaw));
    if (dot(line_of(actors, event_, roster).direction, dvec3(facing)) < 0) mirror_ = -mirror_;
  }
  state(roster, 0, shot);
  shot.side = shot.subject_count > 1 ? side_from(shot.subjects[0].actor, shot.subjects[1].actor) : Side::either;
  return true;
}

bool Staging::recast(const Company& actors) {
  const bool fixed =
      stays() || recipe_->placement == Recipe::Placement::sentence || actors.size() < recipe_->min_actors;
  if (!fixed) actors_ = actors;
  return !fixed;
}

void Staging::stay_on(ActorId actor, double size) {
  actors_.clear();
  actors_.push(actor);
  kept_size_ = std::clamp(size, least_kept_size, 1.0);
}

void Staging::hold(const Stage& stage, const View& view, double age, double dt, Shot& shot) {
  const Roster& roster = Roster::of(stage);
  if (stays()) {
    shot.subject_count = shot.goal_count = 0;
    shot.add(Subject{actors_[0]});
    shot.add(Goal{Visibility{}, 0, visibility_weight});
    shot.add(Goal{Size{kept_size_}, 0, size_weight});
    return;
  }
  if (recipe_->placement == Recipe::Placement::sentence) {
    composer_.hold(stage, view, dt, shot);
    return;
  }
  // Rule 2: a camera may cross the line while it moves, and is then on that side.
  shot.side = Side::either;
  if (actors_.size() > 1 && recipe_->key_times.empty() && on_stage(roster, actors_[0]) != nullptr) {
    const Side now = line_of(actors_, event_, roster)
                         .side_of(to_glm(view.pose.position), well_over * roster.find(actors_[0])->scale);
    if (now != Side::either) mirror_ = now == natural_side() ? 1 : -1;
  }
  state(roster, age, shot);
}

void Staging::state(const Roster& roster, double age, Shot& shot) const {
  const Recipe& recipe = *recipe_;
  const double place = recipe.key_place(age);
  shot.lens.fov_y = recipe.fov_y.at(place).value_or(Framing(*recipe.size.at(0)).fov_y);
  shot.subject_count = shot.goal_count = 0;
  if (recipe.focus == Recipe::Focus::all && actors_.size() > 1) return state_group(roster, place, shot);

  const int focus = recipe.focus == Recipe::Focus::target ? 1 : 0;
  ActorForecast shape;
  if (const Actor* actor = roster.find(actors_[focus])) shape.take_shape(actor->body, actor->full_height);
  const Proportions proportions =
      shape.height > 0 ? Proportions(shape, static_cast<float>(shot.lens.aspect)) : Proportions();
  const Framing framing(*recipe.size.at(place), proportions);
  const bool has_other = actors_.size() > 1 && on_stage(roster, actors_[1 - focus]) != nullptr;
  const bool paired = has_other && recipe.placement == Recipe::Placement::two_subject;
  const double y = recipe.screen_y.at(place).value_or(framing.eye_line);
  const double bottom =
      proportions.boxy
          ? 0
          : std::clamp(1 - above_the_eyes * proportions.head - (y - lowest_shown) / 2 * framing.frame_height, 0.0, 0.9);
  shot.add(Subject{actors_[focus], bottom});
  shot.add(Goal{Visibility{}, 0, visibility_weight});
  shot.add(Goal{Size{1 / framing.frame_height}, 0, size_weight});
  shot.add(Goal{ScreenPosition{mirror_ * recipe.screen_x.at(place).value_or(0), y}, 0, screen_weight});
  Vantage vantage{.from = Vantage::From::line};
  vantage.elevation = recipe.elevation.at(place);
  if (const auto bearing = recipe.bearing.at(place); bearing && recipe.placement == Recipe::Placement::spherical)
    vantage.bearing = mirror_ * *bearing;
  if (vantage.bearing || vantage.elevation) shot.add(Goal{vantage, 0, vantage_weight});
  point_at_the_action(roster, shot);
  if (!has_other) return;

  constexpr double chest = 0.55;  // The other party is seen well enough from here up.
  shot.add(Subject{actors_[1 - focus], std::max(bottom, chest)});
  const double other_weight = paired ? pair_weight : recipe.other_weight;
  if (other_weight > 0) shot.add(Goal{Visibility{}, 1, visibility_weight * other_weight});
  if (paired)
    shot.add(Goal{ScreenPosition{mirror_ * *recipe.other_screen_x.at(place), recipe.other_screen_y.at(place)}, 1,
                  screen_weight});
}

// The shot's first subject is framed on the point that the event is about, if that point is its own. An event's
// direction stands in for the line to a target.
void Staging::point_at_the_action(const Roster& roster, Shot& shot) const {
  const Event* event = roster.story.find(event_);
  if (event == nullptr || roster.time > event->end) return;
  Subject& subject = shot.subjects[0];
  if (const auto direction = roster.story.direction_of(event_); direction && actors_.size() == 1)
    subject.front = roster.bridge.host_direction(to_plain(*direction));

  const std::optional<dvec3> place = roster.story.point_of(event_);
  std::optional<std::pair<ActorId, dvec3>> owned;
  double nearest = std::numeric_limits<double>::infinity();
  for (const ActorId id : actors_) {
    const Actor* actor = on_stage(roster, id);
    if (actor == nullptr) continue;
    const std::optional<dvec3> anchor = actor->anchor(event->anchor);
    if (!anchor && !place) continue;
    const double gap = anchor ? -1 : distance_to_box(actor->body, *place);
    if (gap < nearest) nearest = gap, owned = {id, anchor ? *anchor : *place};
  }
  if (owned && owned->first == subject.actor) subject.point = roster.bridge.host(to_plain(owned->second));
}

void Staging::state_group(const Roster& roster, double place, Shot& shot) const {
  const Recipe& recipe = *recipe_;
  for (const ActorId actor : actors_) {
    if (roster.find(actor) != nullptr) shot.add(Subject{actor});
  }
  const Framing framing(*recipe.size.at(place));
  shot.add(Goal{Visibility{}, 0, visibility_weight / 2});
  shot.add(Goal{Visibility{}, Goal::all_subjects, visibility_weight});
  shot.add(Goal{Size{1 / (group_air * framing.frame_height)}, Goal::all_subjects, size_weight});
  Vantage vantage{.elevation = recipe.elevation.at(place).value_or(0), .from = Vantage::From::line};
  if (const auto bearing = recipe.bearing.at(place)) vantage.bearing = mirror_ * *bearing;
  shot.add(Goal{vantage, Goal::all_subjects, vantage_weight});
  shot.add(Goal{ScreenPosition{mirror_ * recipe.screen_x.at(place).value_or(0), recipe.screen_y.at(place)},
                Goal::all_subjects, screen_weight});
}

}  // namespace auteur
