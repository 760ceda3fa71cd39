#include "lab/platform_players.hpp"

#include <fmt/format.h>

#include <numeric>

#include "geometry/projection.hpp"
#include "lab/platform_play.hpp"

namespace auteur {
namespace {

// What the eye can go to: each PlatformThing when near, then these.
constexpr std::size_t the_avatar = 5, anything_far = 6, scenery = 7, sights = 8;
using Shares = std::array<double, sights>;

struct Looking {
  std::string_view name;
  double speed;  // m/s.
  Shares shares;
};
// Table 8.2, as fuel, enemy, pad, respawn, platform, avatar and far.
constexpr Looking collect_slowly{"slow avatar", 3.338, {0.108, 0, 0.034, 0.113, 0, 0.595, 0.021}};
constexpr Looking collect_fast{"fast task", 8.852, {0.125, 0, 0.056, 0.072, 0, 0.361, 0.012}};
constexpr Looking fight_slowly{"slow avatar", 3.283, {0.042, 0.095, 0.049, 0.034, 0, 0.674, 0.036}};
constexpr Looking fight_fast{"fast task", 5.293, {0.032, 0.478, 0.044, 0.056, 0, 0.676, 0.025}};
constexpr Looking fight_widely{"fast overview", 5.927, {0.029, 0.069, 0.030, 0.052, 0, 0.250, 0.013}};
constexpr Looking jump_ahead{"slow look ahead", 2.129, {0.464, 0, 0, 0, 0.795, 0.759, 0.202}};
constexpr Looking jump_slowly{"slow task", 2.759, {0.166, 0, 0, 0, 0.658, 0.736, 0.059}};
constexpr Looking jump_fast{"fast task", 5.585, {0.113, 0, 0, 0, 0.559, 0.450, 0.012}};

// The thesis does not say which clusters go with which play: these three pairings are ours.
struct Temperament {
  std::string_view name;
  PlayHabits habits;
  std::array<Looking, 3> looking;  // By PlatformTask.
};
constexpr auto temperaments = std::to_array<Temperament>({
    {"careful", {4, 0.55, 0.5, 0.9, 0.08, 0.55}, {collect_slowly, fight_slowly, jump_ahead}},
    {"hunter", {5, 0.9, 0.9, 0.3, 0.3, 0.2}, {collect_fast, fight_fast, jump_slowly}},
    {"runner", {6, 0.2, 0.15, 0.15, 0.7, 0.35}, {collect_fast, fight_widely, jump_fast}},
});
// A few more are careful, as the slow clusters are the thesis's larger ones.
constexpr std::array<std::size_t, 7> turns{0, 1, 2, 0, 1, 2, 0};

// The most that one player differs from their kind, and one stay from the player's usual, as a share.
constexpr float player_spread = 0.12F, stay_spread = 0.1F;
constexpr double lapse_chance = 0.04;  // Of a stay in which the player looks as some kind picked at random.

constexpr double swing = 0.6, boom_pitch = 0.4;  // Radians.
constexpr double lean = 0.25, lean_lag = 0.5;    // The share of the way that the aim goes towards the gaze, and s.
constexpr double gaze_rate = 60, blink_time = 0.12, blink_interval = 5, loss_chance = 0.005;
constexpr double tracker_noise = 0.08, tracker_bias = 0.3;  // Degrees, at most.

double varied(double value, float spread, Random& random) { return value * random.between(1 - spread, 1 + spread); }

Looking varied(Looking looking, float spread, Random& random) {
  looking.speed = varied(looking.speed, spread, random);
  for (double& share : looking.shares) share = varied(share, spread, random);
  return looking;
}

PlayHabits varied(PlayHabits habits, Random& random) {
  habits.pace = varied(habits.pace, player_spread, random);
  for (double* chance : {&habits.greed, &habits.aggression, &habits.caution, &habits.bounce, &habits.clumsiness})
    *chance += random.between(-player_spread, player_spread);
  return habits;
}

// The player's eye, and their hand on the camera, which swings from side to side behind the avatar.
class Viewer {
 public:
  Viewer(const PlatformLevel& level, PlaySession& session, Random& random)
      : level_(level), session_(session), random_(random) {}

  void watch(const AreaStay& stay, const Looking& looking) {
    wanted_ = looking.shares;
    // The thesis's shares overlap, and so may add up to over 1: one look takes in the avatar and its platform.
    wanted_[static_cast<std::size_t>(PlatformThing::platform)] *= 1 - wanted_[the_avatar];
    on_platforms_ = stay.area == "jump";
    const double sum = std::accumulate(wanted_.begin(), wanted_.end(), 0.0);
    for (double& share : wanted_) share /= std::max(sum, 1.0);
    wanted_[scenery] = std::max(0.0, 1 - sum);
    spent_ = {};
    for (; static_cast<double>(tick_) / gaze_rate <= stay.end + Take::time_tolerance; ++tick_) {
      time_ = static_cast<double>(tick_) / gaze_rate;
      if (const auto avatar = session_.take.at(session_.avatar, time_)) avatar_ = to_glm(avatar->body.feet);
      const Projection view = move_camera(looking.speed);
      std::optional<dvec3> point = sight_ == scenery ? view.eye + view.ray(idle_) : point_on(target_);
      if (time_ >= dwell_end_ || !point || !view.contains(*point)) point = choose(view);
      spent_.at(sight_) += 1 / gaze_rate;
      const dvec2 on_screen(view.project(*point));
      aim_ += (on_screen * lean - aim_) / (lean_lag * gaze_rate);
      track_eye(on_screen);
    }
  }

 private:
  Projection move_camera(double speed) {
    // The mean speed of a swing is 2/pi of its peak.
    phase_ += speed * pi / (2 * swing * boom_ * std::cos(boom_pitch) * gaze_rate);
    const double yaw = swing * std::sin(phase_);
    const dvec3 eye = avatar_ + dvec3(0, 1, 0) - forward_of(rotation_at(yaw, -boom_pitch)) * boom_;
    const Frame frame{time_, {to_plain(eye), rotation_at(yaw - aim_.x, aim_.y / 2 - 0.8 * boom_pitch)}};
    if (tick_ % std::lround(gaze_rate / platform_rate) == 0) session_.camera.push_back(frame);
    const double half_height = std::tan(to_radians(frame.fov_y) / 2);
    return {eye, frame.pose.rotation, glass_ * (half_height / glass_.y)};
  }

  [[nodiscard]] std::optional<dvec3> point_on(std::size_t actor) const {
    if (actor == session_.avatar) return avatar_ + dvec3(0, on_platforms_ ? 0.25 : 1, 0);
    const std::optional<Presence> object = session_.take.at(actor, time_);
    if (!object) return std::nullopt;
    return to_glm(object->body.feet) + dvec3(0, 0.7 * object->body.height, 0);
  }

  // Of all that is in the frame, the eye goes to what has had least of its due.
  dvec3 choose(const Projection& view) {
    const double dwell = random_.between(0.2F, 0.5F);
    dwell_end_ = time_ + dwell;
    const double elapsed = std::accumulate(spent_.begin(), spent_.end(), dwell);
    const auto urge = [&](std::size_t sight) {
      return wanted_.at(sight) * elapsed - spent_.at(sight) + random_.between(0, 0.1F);
    };
    idle_ = dvec2(random_.in_cube()) * 0.8;
    sight_ = scenery;
    double strongest = wanted_[scenery] > 0 ? urge(scenery) : -HUGE_VAL;
    dvec3 chosen = view.eye + view.ray(idle_);
    for (std::size_t actor = 0; actor <= session_.avatar; ++actor) {
      const std::optional<dvec3> point = point_on(actor);
      if (!point || !view.contains(*point)) continue;
      std::size_t sight = the_avatar;
      if (actor != session_.avatar) {
        const PlatformObject& object = level_.objects[actor];
        sight = distance(object.feet, avatar_) > far_distance ? anything_far : static_cast<std::size_t>(object.thing);
      }
      const double pull = urge(sight);
      if (wanted_.at(sight) > 0 && pull > strongest) strongest = pull, sight_ = sight, target_ = actor, chosen = *point;
    }
    return chosen;
  }

  void track_eye(const dvec2& on_screen) {
    const dvec2 glass = on_screen * glass_;
    const dvec2 degrees(to_degrees(std::atan(glass.x)), to_degrees(std::atan(glass.y)));
    if (random_.uniform() < 1 / (blink_interval * gaze_rate)) blink_end_ = time_ + blink_time;
    GazeSample& sample = session_.gaze.emplace_back(GazeSample{time_});
    if (time_ >= blink_end_ && random_.uniform() >= loss_chance)
      sample.at = degrees + bias_ + dvec2(random_.in_cube()) * tracker_noise;
  }

  const PlatformLevel& level_;
  PlaySession& session_;
  Random& random_;
  dvec2 glass_{std::tan(to_radians(session_.screen.x / 2)), std::tan(to_radians(session_.screen.y / 2))};
  dvec2 bias_ = dvec2(random_.in_cube()) * tracker_bias, aim_{0}, idle_{0};
  double boom_ = varied(7, player_spread, random_), phase_ = random_.between(0, 6);
  dvec3 avatar_{0};
  long tick_ = 0;
  double time_ = 0, dwell_end_ = 0, blink_end_ = 0;
  Shares wanted_{}, spent_{};
  std::size_t sight_ = scenery, target_ = 0;
  bool on_platforms_ = false;
};

}  // namespace

SimulatedPlayer simulate_player(const PlatformLevel& level, std::uint64_t seed, int index) {
  Random random(seed, index);
  const Temperament& kind = temperaments.at(turns.at(index % turns.size()));
  auto [take, areas] = play_platform_level(level, varied(kind.habits, random), random);
  SimulatedPlayer player{
      {fmt::format("player-{:03}", index + 1), std::move(take), level.objects.size(), {}, std::move(areas)}, {}};
  std::array<Looking, 3> usual = kind.looking;
  for (Looking& looking : usual) looking = varied(looking, player_spread, random);
  Viewer viewer(level, player.session, random);
  for (std::size_t area = 0; area < level.areas.size(); ++area) {
    const auto task = static_cast<std::size_t>(level.areas[area]);
    const Looking& looking = random.uniform() < lapse_chance
                                 ? temperaments.at(random.below(temperaments.size())).looking.at(task)
                                 : usual.at(task);
    viewer.watch(player.session.areas.stays[area], varied(looking, stay_spread, random));
    player.planted.push_back({kind.name, looking.name});
  }
  return player;
}

SimulatedRecords simulated_records(std::uint64_t seed, int players, bool with_gaze) {
  const PlatformLevel level = platform_level();
  const MeshWorld world = make_world(level.scene);
  SimulatedRecords all;
  for (int index = 0; index < players; ++index) {
    SimulatedPlayer player = simulate_player(level, seed, index);
    if (!with_gaze) player.session.gaze.clear();
    const AttentionLog log = measure_attention(world, level.kinds, player.session);
    all.log.looks = log.looks;
    all.log.statistics = log.statistics;
    const std::vector<AreaStay>& stays = player.session.areas.stays;
    for (const AttentionRecord& record : log.records) {
      all.log.records.push_back(record);
      all.planted.push_back(
          player.planted[std::ranges::find(stays, record.stay.start, &AreaStay::start) - stays.begin()]);
    }
  }
  return all;
}

}  // namespace auteur
