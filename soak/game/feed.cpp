#include "game/feed.hpp"

#include <stdexcept>
#include <string>

#include "auteur/auteur.hpp"

namespace soak {
namespace {

Vec3 chest_of(const Cast& cast) { return cast.walker(0).feet() + up(0.8 * body_height); }

/// A director that needs no calls once it is set up.
template <class Director>
struct PlainFeed : Feed {
  template <class... Arguments>
  explicit PlainFeed(const Arguments&... arguments) : held(arguments...) {}
  auteur::Director& director() override { return held; }

  Director held;
};

/// The player's camera. Every few seconds the player uses the feature that the feed is named for.
struct OrbitFeed final : PlainFeed<auteur::OrbitDirector> {
  OrbitFeed(std::string_view feature, const Cast& actors, std::uint64_t seed)
      : PlainFeed(actors.id(0), style_for(feature)), name(feature), cast(&actors), dice(seed) {}

  static auteur::Style style_for(std::string_view feature) {
    auteur::Style style;
    if (feature == "shoulder") {
      style.orbit.shoulder = 0.6;
      style.orbit.distance = 2.5;
    }
    return style;
  }

  void drive(double dt, auteur::Input& input) override {
    input.aiming = aiming;
    hold -= dt;
    if (hold > 0) return;
    hold = dice.between(1, 5);
    const bool on = dice.chance(0.7);
    if (name == "shoulder") {
      held.set_shoulder(on ? auteur::Side::right : auteur::Side::left);
      aiming = dice.chance(0.5);
    } else if (name == "first-person") {
      held.set_first_person(first_person = on);
    } else if (name == "lock-on" && on) {
      require(held.lock_on(cast->stage(), cast->id(1 + dice.below(Cast::size - 1))));
    } else {
      held.release();
    }
  }

  std::string_view name;
  const Cast* cast;
  Dice dice;
  double hold = 0;
  bool aiming = false;
};

/// A game's own rig: a rigid arm on the hero, which knows nothing of the level.
struct AssistFeed final : PlainFeed<auteur::AssistDirector> {
  AssistFeed(const Cast& actors, Dice& dice)
      : PlainFeed(actors.id(0)), cast(&actors), yaw(dice.within(180)), distance(dice.between(2, 6)) {}

  void drive(double /*dt*/, auteur::Input& input) override {
    yaw -= input.turn;
    elevation = std::clamp(elevation - input.tilt, -30.0, 70.0);
    distance = std::clamp(distance * std::exp2(-input.zoom), 1.5, 8.0);
    const Vec3 arm = heading(yaw * degree) * std::cos(elevation * degree) + up(std::sin(elevation * degree));
    if (cast->teleported(cast->id(0))) held.cut();
    require(held.steer(looking_at(chest_of(*cast) + arm * distance, chest_of(*cast))));
  }

  const Cast* cast;
  double yaw, distance, elevation = 15;
};

std::unique_ptr<Feed> any_base(const Cast& cast, Dice& dice) {
  if (dice.chance(0.5)) return std::make_unique<PlainFeed<auteur::FollowDirector>>(cast.id(0));
  return std::make_unique<PlainFeed<auteur::OrbitDirector>>(cast.id(0));
}

struct HintsFeed final : Feed {
  HintsFeed(const Cast& cast, Dice& dice) : base(any_base(cast, dice)), hints(base->director()) {
    for (int each = 0; each < 4; ++each) {
      const Vec3 place = chest_of(cast) + Vec3{dice.within(10), dice.between(-1, 2), dice.within(10)};
      require(
          hints.add(cast.stage(), {.position = place, .radius = dice.between(0.3, 1.5), .through_walls = each == 0}));
    }
  }
  auteur::Director& director() override { return hints; }

  std::unique_ptr<Feed> base;
  auteur::HintsDirector hints;
};

/// This made-up model foresees a low, slow camera for a player who does not jump, and a high, fast one otherwise.
auteur::PlayerModel two_habits() {
  constexpr std::string_view text = R"(version = 1
statistics = ["jumps"]
shortest_stay = 0.5
mean_speed = 5
max_far = 0.2
[[areas]]
name = "arena"
commonest = "slow"
inputs = [{ statistic = "jumps", step = "last", low = 0, high = 10 }]
weights = [1, -2, -1, 2]
[[areas.behaviours]]
name = "slow"
speed = 3
far = 0.18
kinds = ["avatar", "enemy"]
shares = [0.6, 0.3]
[[areas.behaviours]]
name = "fast"
speed = 9
far = 0.01
kinds = ["avatar", "enemy"]
shares = [0.4, 0.2]
[end])";
  auteur::PlayerModel model;
  std::string error;
  if (!auteur::read_model(text, "model", model, error)) throw std::runtime_error(error);
  return model;
}

struct AdaptiveFeed final : Feed {
  AdaptiveFeed(const Cast& cast, Dice& dice)
      : stage(&cast.stage()), base(any_base(cast, dice)), adaptive(base->director(), two_habits()) {
    require(adaptive.set_strength(1));
    for (int actor = 1; actor < Cast::size; ++actor) require(adaptive.set_kind(*stage, cast.id(actor), "enemy"));
    adaptive.enter(*stage, "arena");
    require(adaptive.count("jumps", dice.below(10)));
  }
  auteur::Director& director() override { return adaptive; }

  // The first stay is neutral, so a second begins as soon as that one counts.
  void drive(double dt, auteur::Input& /*input*/) override {
    if (first_stay > 0 && first_stay <= dt) adaptive.enter(*stage, "arena");
    first_stay -= dt;
  }

  const auteur::Stage* stage;
  std::unique_ptr<Feed> base;
  auteur::AdaptiveDirector adaptive;
  double first_stay = 0.8;
};

struct SentenceFeed final : Feed, auteur::Director {
  auteur::Director& director() override { return *this; }
  const auteur::Shot& direct(const auteur::Stage& /*stage*/, auteur::Camera& /*camera*/,
                             auteur::Step /*step*/) override {
    return shot;
  }

  auteur::Shot shot;
};

std::unique_ptr<Feed> compose(const Cast& cast, Dice& dice) {
  if (!cast.stage().body(cast.id(0))) return nullptr;
  const char* sentence =
      dice.one_of({"FS on ann", "MS on ann 3/4 left", "MCU on ann front", "CU on bob 3/4 right", "high angle LS on ann",
                   "low angle FS on bob", "LS on ann screenleft and bob screenright",
                   "LS on ann screenright and bob screenleft", "FS on ann bob cat", "MLS on ann back"});
  auto feed = std::make_unique<SentenceFeed>();
  std::string error;
  if (!auteur::compose_shot(sentence, cast.stage(), feed->shot, error)) throw std::runtime_error(error);
  return feed;
}

std::unique_ptr<Feed> travelling_dolly(const Cast& cast, Dice& dice) {
  using Fit = auteur::DollyStyle::Fit;
  auteur::Style style;
  style.dolly.heading = dice.within(180);
  style.dolly.distance = dice.between(3, 9);
  style.dolly.elevation = dice.between(5, 45);
  const bool group = dice.chance(0.3);
  if (group) style.dolly.fit = dice.one_of({Fit::dolly, Fit::zoom});
  auto feed = std::make_unique<PlainFeed<auteur::DollyDirector>>(cast.id(0), style);
  if (group) require(feed->held.set_member(cast.stage(), cast.id(1), 0.5));
  return feed;
}

/// Finds a place with room for a camera, and a view of the hero as they stand now.
std::optional<Vec3> designers_place(const Scenery& scenery, const Vec3& chest, Dice& dice) {
  for (int attempt = 0; attempt < 30; ++attempt) {
    const Vec3 way = heading(dice.within(pi)), lift = up(dice.between(0, 1.5));
    const Vec3 place = chest + way * dice.between(2, 8) + lift;
    if (scenery.has_room(place, 0.35) && scenery.clear_line(chest, place)) return place;
  }
  return std::nullopt;
}

std::unique_ptr<Feed> mounted_dolly(std::string_view name, const Level& level, const Cast& cast, Dice& dice) {
  if (level.zones[cast.walker(0).zone()].mover != ground) return nullptr;  // A mount cannot ride with the hero.
  const std::optional<Vec3> start = designers_place(level.scenery, chest_of(cast), dice);
  const std::optional<Vec3> end = name == "rail" ? designers_place(level.scenery, chest_of(cast), dice) : start;
  if (!start || !end || !level.scenery.clear_line(*start, *end)) return nullptr;

  auto feed = std::make_unique<PlainFeed<auteur::DollyDirector>>(cast.id(0));
  feed->mount = {*start, *end};
  if (name == "rail") {
    require(feed->held.lay_rail(cast.stage(), std::array{*start, *end}));
  } else if (name == "tripod") {
    require(feed->held.stand(cast.stage(), *start));
  } else {
    feed->mount->locked = looking_at(*start, chest_of(cast));
    require(feed->held.lock_off(cast.stage(), *feed->mount->locked));
  }
  return feed;
}

}  // namespace

std::unique_ptr<Feed> make_feed(std::string_view name, const Level& level, const Cast& cast, Dice& dice) {
  if (name == "follow") {
    auto feed = std::make_unique<PlainFeed<auteur::FollowDirector>>(cast.id(0));
    if (dice.chance(0.25)) require(feed->held.add_companion(cast.id(1)));
    return feed;
  }
  if (name == "assist") return std::make_unique<AssistFeed>(cast, dice);
  if (name == "dolly") return travelling_dolly(cast, dice);
  if (name == "tripod" || name == "rail" || name == "locked-off") return mounted_dolly(name, level, cast, dice);
  if (name == "hints") return std::make_unique<HintsFeed>(cast, dice);
  if (name == "adaptive") return std::make_unique<AdaptiveFeed>(cast, dice);
  if (name == "live") return std::make_unique<PlainFeed<auteur::LiveDirector>>(auteur::Style{}, dice.seed());
  if (name == "sentence") return compose(cast, dice);
  return std::make_unique<OrbitFeed>(name, cast, dice.seed());
}

}  // namespace soak
