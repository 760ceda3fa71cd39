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

// Limits on what a manner does.
constexpr double steepest_manner = 28;  // Degrees.
constexpr double floor_share = 0.7;     // Of the way from the subject's centre down to the floor.
// Manners that differ by less than these give much the same picture.
constexpr double like_size = 1.3, like_elevation = 8, like_sway = 0.4;

// A shot from behind one party toward the other.
constexpr double readable_size = 0.125;  // The lens is lengthened to bring a far party up to this size.
constexpr double largest_foreground = 0.75,
                 longest_zoom = 2;  // It stops at this size of the near one, or at this magnification.
constexpr double widest_fov_y = 70;
constexpr double wanted_spread = 0.7, widest_spread = 0.9;  // The angle between the two, over half the frame's width.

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

// Returns the size, between rows of the table, that shows a subject `times` as large. A manner never takes a shot
// closer than a big close-up.
double magnified(double size, double times, const Proportions& shape = {}) {
  if (times == 1) return size;
  const double wanted = Framing(size, shape).frame_height / times;
  double tight = std::min(size, static_cast<double>(ShotSize::bcu)), wide = size_rules.size() - 1;
  for (int halvings = 0; halvings < 12; ++halvings) {
    const double middle = (tight + wide) / 2;
    (Framing(middle, shape).frame_height < wanted ? tight : wide) = middle;
  }
  return wide;
}

// A manner adds nothing to an angle that is already steep in its direction, and keeps the camera off the floor.
double tilted(double elevation, double by, double centre_over_range) {
  if (by >= 0) return std::max(elevation, std::min(elevation + by, steepest_manner));
  const double lowest = -to_degrees(std::asin(std::clamp(floor_share * centre_over_range, 0.0, 1.0)));
  return std::min(elevation, std::max({elevation + by, -steepest_manner, lowest}));
}

Casting casting_of(const Sentence& sentence, const Company& actors) {
  Casting casting;
  for (const bool groups : {false, true}) {
    for (int name = 0; name < std::ssize(sentence.names); ++name) {
      const auto role = std::ranges::find(Recipe::roles, sentence.names[name].text) - Recipe::roles.begin();
      if ((static_cast<Recipe::Focus>(role) == Recipe::Focus::all) != groups) continue;
      for (int i = 0; i < actors.size(); ++i) {
        if ((groups || i == role) && std::ranges::count(casting, actors[i], &Role::actor) == 0)
          casting.push({name, actors[i]});
      }
    }
  }
  std::ranges::sort(casting, {}, [&](const Role& role) {
    return std::pair(role.name, std::ranges::find(actors, role.actor) - actors.begin());
  });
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

// The side of the line from the focus that the recipe stands on, as it is written.
Side Staging::natural_side() const {
  const bool paired = recipe_->placement == Recipe::Placement::two_subject;
  // From its left, the focus faces screen left, toward the other party.
  const double leftward = paired ? recipe_->screen_x.at(0).value_or(0) - *recipe_->other_screen_x.at(0)
                                 : std::sin(to_radians(recipe_->bearing.at(0).value_or(0)));
  return leftward >= 0 ? Side::left : Side::right;
}

bool Staging::begin(const Recipe& recipe, const Beat& beat, Side side, const Stage& stage, Shot& shot) {
  const Roster& roster = Roster::of(stage);
  recipe_ = &recipe;
  actors_ = beat.actors;
  event_ = beat.event;
  inflection_ = inflection_of(beat);
  kept_size_ = 0;
  zoom_ = 1;
  eye_.reset();
  shot.motion.settle_time = recipe.settle_time;
  shot.time_scale = recipe.time_scale;
  shot.roll = recipe.roll != 0 ? recipe.roll : side == Side::right ? -inflection_.roll : inflection_.roll;
  if (recipe.placement == Recipe::Placement::sentence) {
    const Casting casting = casting_of(recipe.sentence, actors_);
    const auto opens_with = [&](int first, int second) {
      return casting.size() > 1 && casting[0].actor == actors_[first] && casting[1].actor == actors_[second];
    };
    shot.side = opens_with(0, 1) ? side : opens_with(1, 0) ? opposite(side) : Side::either;
    return static_cast<bool>(composer_.compose(recipe.sentence, casting, stage, shot,
                                               {.length = recipe.least_length(), .inflection = inflection_}));
  }
  if (recipe.focus == Recipe::Focus::target) std::swap(actors_[0], actors_[1]), side = opposite(side);
  mirror_ = side == natural_side() ? 1 : -1;
  // A single actor's line may run with its travel, while `bearing` is taken from its front.
  const dvec3 facing(direction_at(static_cast<float>(roster.find(actors_[0])->recent[0].yaw)));
  if (actors_.size() == 1 && dot(line_of(actors_, event_, roster).direction, facing) < 0) mirror_ = -mirror_;
  state(roster, 0, shot);
  shot.side = shot.subject_count > 1 ? side : Side::either;
  return true;
}

bool Staging::recast(const Company& actors) {
  const bool fixed =
      stays() || recipe_->placement == Recipe::Placement::sentence || actors.size() < recipe_->min_actors;
  if (!fixed) actors_ = actors;
  return !fixed;
}

bool Staging::has_manner_of(const Beat& beat) const {
  const Inflection other = inflection_of(beat);
  return std::abs(std::log(other.size / inflection_.size)) < std::log(like_size) &&
         std::abs(other.elevation - inflection_.elevation) < like_elevation &&
         std::abs(other.handheld - inflection_.handheld) < like_sway;
}

void Staging::stay_on(ActorId actor, double size) {
  actors_.clear();
  actors_.push(actor);
  kept_size_ = std::clamp(size, least_kept_size, 1.0);
}

void Staging::hold(const Stage& stage, const View& view, EventId event, double age, double dt, Shot& shot) {
  event_ = event;
  eye_ = to_glm(view.pose.position);
  const Roster& roster = Roster::of(stage);
  if (stays()) {
    shot.mount.reset();
    shot.focus.reset();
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
    const Side now = line_of(actors_, event_, roster).side_of(*eye_, well_over * roster.find(actors_[0])->scale);
    if (now != Side::either) mirror_ = now == natural_side() ? 1 : -1;
  }
  state(roster, age, shot);
}

void Staging::state(const Roster& roster, double age, Shot& shot) {
  const Recipe& recipe = *recipe_;
  const double place = recipe.key_place(age);
  shot.lens.fov_y = recipe.fov_y.at(place).value_or(Framing(*recipe.size.at(0)).fov_y);
  shot.subject_count = shot.goal_count = 0;
  if (recipe.focus == Recipe::Focus::all && actors_.size() > 1) return state_group(roster, place, shot);

  const Actor& focus = *roster.find(actors_[0]);
  const Actor* other = actors_.size() > 1 ? on_stage(roster, actors_[1]) : nullptr;
  ActorForecast shape;
  shape.take_shape(focus.body, focus.full_height);
  const Proportions proportions(shape, static_cast<float>(shot.lens.aspect));
  Framing framing(magnified(*recipe.size.at(place), inflection_.size, proportions), proportions);
  const bool paired = recipe.placement == Recipe::Placement::two_subject;
  Vantage vantage{paired ? std::nullopt : recipe.bearing.at(place), recipe.elevation.at(place), Vantage::From::line};
  const dvec2 half = half_frame(shot.lens);
  const bool from_behind = recipe.key_times.empty() && std::abs(vantage.bearing.value_or(0)) > 90;
  if (other != nullptr && recipe.other_weight > 0 && from_behind)
    fit_both(focus, *other, framing.frame_height, half, vantage);
  if (zoom_ != 1) shot.lens.fov_y = to_degrees(2 * std::atan(half.y / zoom_));
  framing.frame_height /= zoom_;
  const double usual_y = recipe.screen_y.at(place).value_or(framing.eye_line);
  const double highest_y = highest_scalp - 2 * above_the_eyes * proportions.head / framing.frame_height;
  double y = std::clamp(usual_y + inflection_.screen_y, -1.0, std::max(usual_y, highest_y));
  // A cant swings a head that is off the middle up or down the frame, so the aim leaves it room.
  y = std::max(y - std::abs(recipe.screen_x.at(place).value_or(0) * shot.lens.aspect * std::sin(to_radians(shot.roll))),
               -1.0);
  const double bottom =
      proportions.boxy
          ? 0
          : std::clamp(1 - above_the_eyes * proportions.head - (y - lowest_shown) / 2 * framing.frame_height, 0.0, 0.9);
  shot.add(Subject{actors_[0], bottom});
  shot.add(Goal{Visibility{}, 0, visibility_weight});
  shot.add(Goal{Size{1 / framing.frame_height}, 0, size_weight});
  shot.add(Goal{ScreenPosition{mirror_ * recipe.screen_x.at(place).value_or(0), y}, 0, screen_weight});
  if (vantage.bearing) *vantage.bearing *= mirror_;
  if (inflection_.elevation != 0)
    vantage.elevation = tilted(vantage.elevation.value_or(0), inflection_.elevation,
                               (1 + bottom) * half.y / (zoom_ * framing.frame_height));
  if (vantage.bearing || vantage.elevation) shot.add(Goal{vantage, 0, vantage_weight});
  point_at_the_action(roster, shot);
  if (other == nullptr) return;

  constexpr double chest = 0.55;  // The other party is seen well enough from here up.
  shot.add(Subject{actors_[1], std::max(bottom, chest)});
  const double other_weight = paired ? pair_weight : recipe.other_weight;
  if (other_weight > 0) shot.add(Goal{Visibility{}, 1, visibility_weight * other_weight});
  if (paired)
    shot.add(Goal{ScreenPosition{mirror_ * *recipe.other_screen_x.at(place), recipe.other_screen_y.at(place)}, 1,
                  screen_weight});
}

// Chooses the lens, and brings the bearing round behind the focus, so that the frame holds both and neither is a speck.
// The range stays as the recipe has it, so a longer lens makes the focus larger.
void Staging::fit_both(const Actor& focus, const Actor& other, double frame_height, const dvec2& half,
                       Vantage& vantage) {
  const double range = focus.full_height * frame_height / (2 * half.y);
  const double separation = distance(to_glm(focus.body.feet), to_glm(other.body.feet));
  const double far_size = other.full_height / (2 * half.y * (range + separation));
  zoom_ = std::max(std::min({readable_size / far_size, largest_foreground * frame_height, longest_zoom}), 1.0);
  // The rule of sines gives the bearing at which the two are a certain angle apart.
  const double spread = wanted_spread * std::atan(half.x / zoom_);
  const double off_line = spread + std::asin(std::min(range * std::sin(spread) / (separation + 1e-6), 1.0));
  vantage.bearing = std::copysign(std::max(std::abs(*vantage.bearing), 180 - to_degrees(off_line)), *vantage.bearing);
  if (!eye_) return;
  // The lens widens while the camera is still on its way round.
  const auto way_to = [&](const Actor& actor) { return unit_or(head_of(actor.body) - *eye_, dvec3(0)); };
  const double apart = std::acos(std::clamp(dot(way_to(focus), way_to(other)), 0.25, 1 - 1e-9));
  const double least_zoom = std::min(half.y / std::tan(to_radians(widest_fov_y) / 2), 1.0);
  zoom_ = std::min(zoom_, std::max(half.x / std::tan(apart / widest_spread), least_zoom));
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
  double nearest = std::numeric_limits<double>::infinity();
  for (const ActorId id : actors_) {
    const Actor* actor = on_stage(roster, id);
    if (actor == nullptr) continue;
    const std::optional<dvec3> anchor = actor->anchor(event->anchor);
    if (!anchor && !place) continue;
    const double gap = anchor ? -1 : distance_to_box(actor->body, *place);
    if (gap >= nearest) continue;
    nearest = gap;
    subject.point.reset();
    if (id == subject.actor) subject.point = roster.bridge.host(to_plain(anchor ? *anchor : *place));
  }
}

void Staging::state_group(const Roster& roster, double place, Shot& shot) const {
  const Recipe& recipe = *recipe_;
  for (const ActorId actor : actors_) {
    if (roster.find(actor) != nullptr) shot.add(Subject{actor});
  }
  // The whole group must still fit, so a manner only takes up the air around it.
  const Framing framing(magnified(*recipe.size.at(place), std::min(inflection_.size, group_air)));
  shot.add(Goal{Visibility{}, 0, visibility_weight / 2});
  shot.add(Goal{Visibility{}, Goal::all_subjects, visibility_weight});
  shot.add(Goal{Size{1 / (group_air * framing.frame_height)}, Goal::all_subjects, size_weight});
  const double elevation = tilted(recipe.elevation.at(place).value_or(0), inflection_.elevation,
                                  half_frame(shot.lens).y / (group_air * framing.frame_height));
  Vantage vantage{.elevation = elevation, .from = Vantage::From::line};
  if (const auto bearing = recipe.bearing.at(place)) vantage.bearing = mirror_ * *bearing;
  shot.add(Goal{vantage, Goal::all_subjects, vantage_weight});
  std::optional<double> y = recipe.screen_y.at(place);
  if (y) y = std::clamp(*y + inflection_.screen_y, -1.0, 1.0);
  shot.add(Goal{ScreenPosition{mirror_ * recipe.screen_x.at(place).value_or(0), y}, Goal::all_subjects, screen_weight});
}

}  // namespace auteur
