#include "lab/platform_play.hpp"

namespace auteur {
namespace {

using enum PlatformThing;

enum Statistic : std::uint8_t { fuel_cells, damage_given, damage_received, kills, respawns, jumps };
constexpr std::array statistic_names{"fuel", "damage_given", "damage_received", "kills", "respawns", "jumps"};

constexpr double hop_height = 1.1, arms_length = 0.9;  // m.
constexpr double blow_time = 0.4, footing_time = 0.3;  // s.
constexpr int enemy_health = 3;
constexpr double object_step = 1;  // s between the rows of an object.

class Walkthrough {
 public:
  Walkthrough(const PlatformLevel& level, const PlayHabits& habits, Random& random)
      : level_(level), habits_(habits), random_(random), gone_(level.objects.size(), HUGE_VAL) {}

  PlatformRun play() && {
    run_.areas.statistics.assign(statistic_names.begin(), statistic_names.end());
    step_to({0, 0, 0.5});
    for (std::size_t area = 0; area < level_.areas.size(); ++area) cross(area);
    for (std::size_t object = 0; object < level_.objects.size(); ++object) log_object(object);
    run_.take.add("hero", path_);
    return std::move(run_);
  }

 private:
  bool chance(double of) { return random_.uniform() < of; }
  [[nodiscard]] double now() const { return path_.back().time; }
  [[nodiscard]] dvec3 here() const { return to_glm(path_.back().body.feet); }
  void count(Statistic statistic) { ++run_.areas.stays.back().play[statistic]; }

  void step_to(const dvec3& place) {
    path_.push_back({static_cast<double>(path_.size()) / platform_rate, {to_plain(place), yaw_}});
  }

  void wait(double seconds) {
    for (const double until = now() + seconds * random_.between(0.7F, 1.3F); now() < until;) step_to(here());
  }

  void go(const dvec3& to, bool must_jump = false) {
    const dvec3 from = here();
    const bool leaps = must_jump || chance(habits_.bounce);
    if (leaps) count(jumps);
    yaw_ = to_degrees(yaw_of(to - from));
    const double pace = habits_.pace * random_.between(0.85F, 1.15F);
    const int steps = 1 + static_cast<int>(distance(from, to) / pace * platform_rate);
    const double height = leaps ? std::min(hop_height, distance(from, to) / 3) : 0;
    for (int step = 1; step <= steps; ++step) {
      const double share = static_cast<double>(step) / steps;
      step_to(between(from, to, share) + dvec3(0, 4 * height * share * (1 - share), 0));
    }
  }

  void approach(const PlatformObject& object) { go(object.feet - dvec3(0, 0, arms_length)); }

  // Whether the enemy dies before the player gives up.
  bool fight() {
    for (int blow = 0; blow < enemy_health; ++blow) {
      wait(blow_time);
      count(damage_given);
      if (!chance(habits_.clumsiness)) continue;
      count(damage_received);
      if (blow + 1 < enemy_health && !chance(habits_.aggression)) return false;
    }
    count(kills);
    return true;
  }

  // Whether the object is gone afterwards.
  bool meet(const PlatformObject& object) {
    if (object.thing == platform) {
      go(object.feet + dvec3(0, object.height, 0), true);
      wait(footing_time * (1 + habits_.caution));
    } else if (object.thing == fuel && chance(habits_.greed)) {
      approach(object);
      count(fuel_cells);
      return true;
    } else if (object.thing == enemy && chance(habits_.aggression)) {
      approach(object);
      return fight();
    } else if (object.thing == respawn && chance(habits_.caution)) {
      approach(object);
      wait(footing_time);
      count(respawns);
    } else if (level_.areas[object.area] != PlatformTask::jump) {
      go({random_.between(-0.7F, 0.7F), 0, object.feet.z});
    }
    return false;
  }

  void cross(std::size_t area) {
    const PlatformTask task = level_.areas[area];
    run_.areas.stays.push_back({now(), 0, platform_task_names.at(static_cast<std::size_t>(task)),
                                std::vector<double>(statistic_names.size())});
    for (std::size_t object = 0; object < level_.objects.size(); ++object) {
      if (level_.objects[object].area == area && meet(level_.objects[object])) gone_[object] = now();
    }
    const double end = PlatformLevel::area_length * static_cast<double>(area + 1);
    go({0, 0, task == PlatformTask::jump ? end + 0.5 : end - 0.5}, task == PlatformTask::jump);
    run_.areas.stays.back().end = now();
  }

  // As a game would stream it: from the area before its own, to the area after.
  void log_object(std::size_t index) {
    const PlatformObject& object = level_.objects[index];
    const std::vector<AreaStay>& stays = run_.areas.stays;
    const double from = stays[std::max<std::size_t>(object.area, 1) - 1].start;
    const double to = std::min(gone_[index], stays[std::min(object.area + 1, stays.size() - 1)].end);
    const int steps = 1 + static_cast<int>((to - from) / object_step);
    std::vector<Sample> samples;
    for (int step = 0; step <= steps; ++step)
      samples.push_back({std::lerp(from, to, 1.0 * step / steps), {to_plain(object.feet), 180, object.height}});
    run_.take.add(object.name, samples);
  }

  const PlatformLevel& level_;
  const PlayHabits& habits_;
  Random& random_;
  std::vector<double> gone_;  // When each object was collected or killed.
  std::vector<Sample> path_;
  double yaw_ = 0;
  PlatformRun run_;
};

}  // namespace

PlatformRun play_platform_level(const PlatformLevel& level, const PlayHabits& habits, Random& random) {
  return Walkthrough(level, habits, random).play();
}

}  // namespace auteur
