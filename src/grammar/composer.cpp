#include "grammar/composer.hpp"

#include "geometry/damping.hpp"
#include "geometry/refusal.hpp"
#include "picture/objective.hpp"
#include "stage/roster.hpp"

namespace auteur {
namespace {

// What gives way first when the level is in the way. Seeing the subjects comes before everything.
constexpr double first_visibility_weight = 8, visibility_weight = 5;
constexpr double place_weight = 4, size_weight = 2.5, profile_weight = 2.5, angle_weight = 3.5;
constexpr double loose_weight = 0.7;  // Of what the sentence left to the composer.
constexpr double pov_weight = 12;

constexpr float look_room = 0.3F, tight_look_room = 0.15F;
constexpr float lowest_shown = -0.84F;  // On screen: the body below here need not be seen.
constexpr float highest_bottom = 0.9F;
constexpr float head_and_neck = 1.2F;  // Heads. Over another's shoulder, only so much need be seen.

constexpr double layout_interval = 0.25;        // s
constexpr float lens_lag = 2, dial_lag = 0.8F;  // s
constexpr float fastest_zoom = 0.2F;            // Of the frame's height, a second.
constexpr float restless_turning = to_radians(20.F),
                calm_turning = to_radians(6.F);  // A second, of the line of action.
constexpr float unrest_lag = 1.5F;               // s
// Shares of the wanted range. A lens that was widened leaves the camera between the two, so that it does not hunt.
constexpr float hemmed_in_below = 0.9F, free_above = 0.98F;
constexpr float spare_reach = 1.06F, reach_recovery = 1.08F;
constexpr double patience = 1.2;  // s. For less than this it may only be on its way.

// The share of an actor's height that is at the foot of the picture.
float bottom_of(const FramedActor& actor, const Projection& projection) {
  const vec3 edge(projection.top - projection.forward * (lowest_shown * projection.half.y));
  const float height = dot(vec3(projection.eye) - actor.forecast.feet[0], edge) / std::max(edge.y, 1e-3F);
  return std::clamp(height / actor.forecast.height, 0.F, highest_bottom);
}

// Whether a nearer actor's body is in front of this one's, or all but.
bool is_overlapped(const FramedActor& actor, const Arrangement& arrangement, const vec3& eye) {
  const vec3 sight = level_part(actor.head() - eye);
  return std::ranges::any_of(arrangement.actors, [&](const FramedActor& other) {
    const vec3 to_other = level_part(other.head() - eye);
    const float share = dot(to_other, sight) / (dot(sight, sight) + 1e-6F);
    const float clear = other.forecast.girth() + share * actor.forecast.radius;
    return &other != &actor && share > 0 && share < 1 && distance(to_other, sight * share) < clear;
  });
}

// Writes goals that are all met by one setup.
class GoalWriter {
 public:
  GoalWriter(const Arrangement& arrangement, const Layout& layout, Shot& shot)
      : arrangement_(arrangement),
        layout_(layout),
        setup_(setup_of(arrangement, layout)),
        projection_(setup_.projection(arrangement.aspect)),
        shot_(shot) {}

  [[nodiscard]] Outlook outlook() const {
    const FramedActor& first = arrangement_.actors[0];
    const float room = room_to_look() * look_shift(direction_at(first.yaw), first.head() - setup_.stance.eye);
    return {arrangement_.origin + dvec3(setup_.stance.eye),
            arrangement_.origin + dvec3(first.head()),
            {layout_.dials[Layout::first_x] + room, layout_.dials[Layout::first_y]},
            setup_.half};
  }

  void write() {
    shot_.lens.fov_y = to_degrees(2 * std::atan(double{setup_.half}));
    const FramedActor& first = arrangement_.actors[0];
    for (const FramedActor& actor : arrangement_.actors) {
      const bool overlapped = is_overlapped(actor, arrangement_, setup_.stance.eye);
      const float shoulders = std::max(1 - head_and_neck * actor.proportions.head, 0.F);
      shot_.subjects[actor.subject].bottom = std::max(bottom_of(actor, projection_), overlapped ? shoulders : 0);
      add(Visibility{}, actor, &actor == &first ? first_visibility_weight : visibility_weight);
    }
    write_places();
    if (arrangement_.viewer) {
      write_viewer(*arrangement_.viewer);
      return;
    }
    add(size_of(first), first, size_weight);
    add(elevation_above(first), first, angle_weight);
    if (layout_.second == 0 && first.terms.profile)
      add(Vantage{*first.terms.profile + first.glance}, first, profile_weight);
    if (layout_.second == 0 || layout_.heading) return;
    // Its size says which of the two is nearer. A bearing would too, but would swing the camera when an actor turns.
    const FramedActor& second = arrangement_.actors[layout_.second];
    add(ScreenPosition{layout_.dials[Layout::second_x]}, second, second.terms.place ? place_weight : loose_weight);
    add(size_of(second), second, loose_weight);
  }

 private:
  [[nodiscard]] float room_to_look() const {
    const FramedActor& first = arrangement_.actors[0];
    if (arrangement_.actors.size() > 1 || first.terms.place || first.centred) return 0;
    return arrangement_.size() < ShotSize::cu ? tight_look_room : look_room;
  }

  void write_places() {
    const FramedActor& first = arrangement_.actors[0];
    ScreenPosition place{layout_.dials[Layout::first_x], layout_.dials[Layout::first_y]};
    const bool alone = arrangement_.actors.size() == 1;
    if (first.centred) {  // The goal is for the head, wherever that is once the middle is in its place.
      const dvec2 head =
          glm::clamp(dvec2(projection_.project(first.forecast.feet[0] + first.forecast.head)), -1.0, 1.0);
      place = {head.x, head.y};
    }
    place.look_room = room_to_look();
    if (layout_.heading) {
      place.x.reset();
      shot_.add(Goal{ScreenPosition{.x = 0}, Goal::all_subjects, loose_weight});
    }
    add(place, first, alone || first.terms.place || first.terms.height ? place_weight : loose_weight);
  }

  void write_viewer(const FramedActor& viewer) {
    const float eyes = viewer.forecast.head.y / viewer.forecast.height;
    shot_.subjects[viewer.subject].bottom =
        std::clamp(2 * eyes - 1, 0.F, highest_bottom);  // This centres it on the eyes.
    add(size_of(viewer), viewer, pov_weight);
    add(Vantage{.elevation = 0}, viewer, pov_weight);
  }

  template <class Want>
  void add(const Want& want, const FramedActor& actor, double weight) {
    shot_.add(Goal{want, actor.subject, weight});
  }

  [[nodiscard]] vec3 sight_of(const FramedActor& actor) const {
    ActorForecast forecast = actor.forecast;
    forecast.bottom = static_cast<float>(shot_.subjects[actor.subject].bottom);
    return setup_.stance.eye - forecast.centre(0);
  }

  [[nodiscard]] Size size_of(const FramedActor& actor) const {
    const float frame = 2 * setup_.half * length(sight_of(actor)) + 1e-6F;
    return {std::clamp(extent_of(actor.forecast, arrangement_.aspect) / frame, 0.002F, 500.F)};
  }

  [[nodiscard]] Vantage elevation_above(const FramedActor& actor) const {
    return {.elevation = std::clamp(to_degrees(elevation_of(sight_of(actor))), -85.F, 85.F)};
  }

  const Arrangement& arrangement_;
  const Layout& layout_;
  Setup setup_;
  Projection projection_;
  Shot& shot_;
};

Outlook state(const Arrangement& arrangement, const Layout& layout, const Casting& casting, Shot& shot) {
  shot.subject_count = shot.goal_count = 0;
  for (const Role& role : casting) shot.add(Subject{role.actor});
  if (arrangement.actors.empty()) return {arrangement.origin, arrangement.origin};
  GoalWriter writer(arrangement, layout, shot);
  writer.write();
  return writer.outlook();
}

unsigned presence_in(const Arrangement& arrangement) {
  unsigned present = 0;
  for (const FramedActor& actor : arrangement.actors) present |= 1U << actor.subject;
  return present;
}

Status check_actors(const Casting& casting, const Stage& stage, const Lens& lens) {
  if (!within(lens.aspect, 0.01, 100)) return bad_value("the aspect ratio must be from 0.01 to 100");
  for (const Role& role : casting) {
    if (Roster::of(stage).find(role.actor) == nullptr) return stale_id("an actor was removed, or is not of this stage");
    if (std::ranges::count(casting, role.actor, &Role::actor) > 1) return bad_value("an actor plays two names");
  }
  return {};
}

}  // namespace

Status Composer::compose(const Composition& composition, const Casting& casting, const Stage& stage, Shot& shot,
                         const Circumstances& circumstances, const Kept& kept) {
  Casting ordered;
  for (const NamedPart& part : composition.parts) {
    for (const Role& role : casting) {
      if (role.name == part.name) ordered.push(role);
    }
  }
  const int lead = composition.parts[0].name;
  if (ordered.empty() || ordered[0].name != lead) return bad_value("nobody plays the sentence's first name");
  if (composition.is_pov() && ordered.size() > 1 && ordered[1].name == lead) return bad_value("a POV has one viewer");
  if (const Status status = check_actors(ordered, stage, shot.lens); !status) return status;

  *this = {};
  composition_ = &composition;
  kept_ = kept;
  kept_.inflection = circumstances.inflection;
  casting_ = ordered;
  reach_ = circumstances.reach;
  const Arrangement arrangement = arrangement_of(composition, casting_, stage, shot.lens.aspect, kept_);
  present_ = presence_in(arrangement);
  if (present_ != 0) layout_ = wanted_ = choose_layout(arrangement, shot.side, circumstances);
  outlook_ = state(arrangement, layout_, casting_, shot);
  return {};
}

// The level holds the camera nearer than its lens wants, or has stopped doing so. Rising up a wall gains no room.
void Composer::measure_reach(const Arrangement& arrangement, const View& view) {
  const vec3 head = arrangement.actors[0].head();
  const float range = length(level_part(vec3(to_glm(view.pose.position) - arrangement.origin) - head));
  const vec3 wanted = setup_of(arrangement, layout_).stance.eye - head;
  const float share = range / (length(level_part(wanted)) + 1e-6F);
  hemmed_in_for_ = share < hemmed_in_below ? hemmed_in_for_ + since_layout_ : 0;
  if (hemmed_in_for_ > patience) reach_ = std::max(share * length(wanted) * spare_reach, 0.1F * arrangement.scale);
  if (share > free_above) reach_ *= reach_recovery;
}

// Two who circle each other would swing the camera round with them. Unless the sentence asks for that, it stands.
bool Composer::should_stand(const Arrangement& arrangement, Side side) {
  if (!arrangement.is_loose() || side != Side::either) return false;
  const float line = yaw_of(arrangement.actors[layout_.second].head() - arrangement.actors[0].head());
  const auto elapsed = static_cast<float>(since_layout_);
  const float rate = line_ ? std::abs(wrap_angle(line - *line_)) / elapsed : 0;
  unrest_ = between(unrest_, rate, share_closed(elapsed, unrest_lag));
  line_ = line;
  return unrest_ > (layout_.heading ? calm_turning : restless_turning);
}

void Composer::reconsider(const Arrangement& arrangement, const View& view, Side side) {
  const bool same_cast = presence_in(arrangement) == present_;
  if (same_cast && !arrangement.kept.half && !kept_.eye) measure_reach(arrangement, view);
  Circumstances circumstances{.reach = reach_};
  if (present_ != 0) circumstances.eye = view.pose.position;
  if (same_cast && should_stand(arrangement, side)) {
    wanted_ = standing_layout(arrangement, circumstances, layout_);
    layout_.heading = wanted_.heading;
  } else {
    const bool continues = same_cast && !layout_.heading;
    wanted_ = choose_layout(arrangement, side, circumstances, continues ? &layout_ : nullptr);
    if (!continues || wanted_.second != layout_.second || wanted_.second_nearer != layout_.second_nearer ||
        wanted_.mirrored != layout_.mirrored) {
      const float lens = (present_ != 0 ? layout_ : wanted_).dials[Layout::lens];
      layout_ = wanted_;
      layout_.dials[Layout::lens] = lens;
      line_.reset();
    }
  }
  present_ = presence_in(arrangement);
  since_layout_ = 0;
}

Status Composer::hold(const Stage& stage, const View& view, double dt, Shot& shot) {
  if (composition_ == nullptr) return bad_value("no sentence was composed");
  if (!within(dt, 0, longest_step)) return bad_value("a time step must be finite, and 0 or more");
  if (const Status status = check_actors(casting_, stage, shot.lens); !status) return status;
  const Arrangement arrangement = arrangement_of(*composition_, casting_, stage, shot.lens.aspect, kept_);
  if (arrangement.actors.empty()) return {};  // The camera rests, with the lens that it has.

  since_layout_ += dt;
  if (presence_in(arrangement) != present_ || since_layout_ >= layout_interval)
    reconsider(arrangement, view, shot.side);
  const auto step = static_cast<float>(dt);
  for (int dial = 0; dial < Layout::dial_count; ++dial) {
    const float gap = wanted_.dials[dial] - layout_.dials[dial];
    const bool zooms = dial == Layout::lens || (dial == Layout::width && gap < 0);
    const float most = fastest_zoom * step;
    layout_.dials[dial] +=
        zooms ? std::clamp(gap * share_closed(step, lens_lag), -most, most) : gap * share_closed(step, dial_lag);
  }
  outlook_ = state(arrangement, layout_, casting_, shot);
  return {};
}

Side Composer::side_of_places() const {
  if (composition_ == nullptr || composition_->is_pov() || casting_.size() < 2) return Side::either;
  const auto place_of = [&](int subject) {
    return composition_->mentions[composition_->part_of(casting_[subject].name)->mention].place;
  };
  if (!place_of(0) || !place_of(1) || place_of(0) == place_of(1)) return Side::either;
  return (place_of(1) < place_of(0)) != layout_.mirrored ? Side::left : Side::right;
}

Review Composer::review(const Stage& stage, const Shot& shot, const View& view) const {
  if (composition_ == nullptr || !check_actors(casting_, stage, shot.lens)) return {};
  const Kept said{.eye = kept_.eye, .half = kept_.half};  // The rest of what a move keeps is no term of the sentence.
  return auteur::review(arrangement_of(*composition_, casting_, stage, shot.lens.aspect, said), stage, shot, view);
}

}  // namespace auteur
