#include "replay/scene_rushes.hpp"

#include <utility>

#include "files/performance.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr double least_room = 0.125;  // m: a little over what the guard keeps clear.

// The actor who is most often nearest to the middle of the picture.
std::size_t subject_of(const Reel& reel, const Rush& rush) {
  std::vector<int> votes(reel.production.take.actors().size());
  for (int step = rush.first; step < rush.end; ++step) {
    const Pose pose = rush.at(reel.frame_of(step)).frame.pose;
    const auto centrality = [&](const Player& player) {
      return dot(unit_or(player.head - to_glm(pose.position), dvec3(0)), forward_of(pose.rotation));
    };
    const std::vector<Player>& players = reel.instants[step].players;
    if (!players.empty()) ++votes[std::ranges::max_element(players, {}, centrality)->actor];
  }
  return std::ranges::max_element(votes) - votes.begin();
}

// What a step is for a rush. One that is `entered` unsafely may still open a shot.
struct StepSafety {
  bool clear = true, entered = true;
};

}  // namespace

std::vector<Rush> safe_stretches(const Reel& reel, const std::vector<Rush>& rushes) {
  if (rushes.empty()) return {};
  MovingSet set = *reel.production.set;
  const int end = std::ranges::max_element(rushes, {}, &Rush::end)->end;
  std::vector<std::vector<Rush>> stretches(rushes.size());
  std::vector<Vec3> eyes(rushes.size());
  for (int step = std::ranges::min_element(rushes, {}, &Rush::first)->first; step < end; ++step) {
    std::vector<StepSafety> safety(rushes.size());
    for (std::size_t frame = reel.frame_of(step); frame < reel.frame_of(step + 1); ++frame) {
      set.move_to(static_cast<double>(frame) / reel.production.fps);
      for (std::size_t i = 0; i < rushes.size(); ++i) {
        if (step < rushes[i].first || step >= rushes[i].end) continue;
        const Frame now = rushes[i].at(frame).frame;
        const Vec3 before = std::exchange(eyes[i], now.pose.position);
        const bool opens = frame == reel.frame_of(step);
        if ((opens && step == rushes[i].first) || now.cut || set.strikes(before, eyes[i]))
          (opens ? safety[i].entered : safety[i].clear) = false;
        if (set.world().overlaps(eyes[i], least_room, blocks_camera)) safety[i].clear = false;
      }
    }
    for (std::size_t i = 0; i < rushes.size(); ++i) {
      if (step < rushes[i].first || step >= rushes[i].end || !safety[i].clear) continue;
      std::vector<Rush>& own = stretches[i];
      if (own.empty() || own.back().end != step || !safety[i].entered) own.emplace_back(rushes[i]).first = step;
      own.back().end = step + 1;
    }
  }
  std::vector<Rush> safe;
  for (std::vector<Rush>& own : stretches) std::ranges::move(own, std::back_inserter(safe));
  return safe;
}

std::vector<Rush> film_scene_cameras(const Reel& reel) {
  const Production& production = reel.production;
  if (production.set == nullptr || !production.set->scene().motion) return {};
  const SceneMotion& motion = *production.set->scene().motion;
  std::vector<Rush> rushes;
  for (const SceneCamera& camera : motion.cameras) {
    const std::size_t first = reel.frames.first;
    const auto track = std::make_shared<const Track>(track_of(motion, camera, production.fps, first, reel.frames.end));
    rushes.push_back({Rush::Kind::behaviour, camera.name, 0, 0, reel.steps,
                      [track, first](std::size_t frame) { return Exposed{(*track)[frame - first]}; }});
  }
  rushes = safe_stretches(reel, rushes);
  for (Rush& rush : rushes) rush.subject = subject_of(reel, rush);
  return rushes;
}

}  // namespace auteur
