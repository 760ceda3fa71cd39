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
    const auto centrality = [&](const SampledActor& sampled) {
      return dot(unit_or(sampled.head - to_glm(pose.position), dvec3(0)), forward_of(pose.rotation));
    };
    const std::vector<SampledActor>& actors = reel.instants[step].actors;
    if (!actors.empty()) ++votes[std::ranges::max_element(actors, {}, centrality)->actor];
  }
  return std::ranges::max_element(votes) - votes.begin();
}

// Follows one rush frame by frame, and keeps the stretches of it that are safe.
class SafetyWatch {
 public:
  explicit SafetyWatch(const Rush& rush) : rush_(&rush) {}

  // `opens` is whether it is the first frame of its step. A step that is entered unsafely may still open a shot.
  void look(MovingSet& set, int step, std::ptrdiff_t frame, bool opens) {
    if (!covers(step)) return;
    const Frame now = rush_->at(frame).frame;
    const Vec3 before = std::exchange(eye_, now.pose.position);
    const bool broken = (opens && step == rush_->first) || now.cut || set.strikes(before, eye_);
    if (opens) clear_ = true, entered_ = !broken;
    if ((broken && !opens) || set.world().overlaps(eye_, least_room, blocks_camera)) clear_ = false;
  }

  void end_step(int step) {
    if (!covers(step) || !clear_) return;
    if (stretches.empty() || stretches.back().end != step || !entered_) stretches.emplace_back(*rush_).first = step;
    stretches.back().end = step + 1;
  }

  std::vector<Rush> stretches;

 private:
  [[nodiscard]] bool covers(int step) const { return step >= rush_->first && step < rush_->end; }

  const Rush* rush_;
  Vec3 eye_;
  bool clear_ = true, entered_ = true;
};

}  // namespace

std::vector<Rush> safe_stretches(const Reel& reel, const std::vector<Rush>& rushes) {
  if (rushes.empty()) return {};
  MovingSet set = *reel.production.set;
  const int end = std::ranges::max_element(rushes, {}, &Rush::end)->end;
  std::vector<SafetyWatch> watches(rushes.begin(), rushes.end());
  for (int step = std::ranges::min_element(rushes, {}, &Rush::first)->first; step < end; ++step) {
    for (std::ptrdiff_t frame = reel.frame_of(step); frame < reel.frame_of(step + 1); ++frame) {
      set.move_to(static_cast<double>(frame) / reel.production.fps);
      for (SafetyWatch& watch : watches) watch.look(set, step, frame, frame == reel.frame_of(step));
    }
    for (SafetyWatch& watch : watches) watch.end_step(step);
  }
  std::vector<Rush> safe;
  for (SafetyWatch& watch : watches) std::ranges::move(watch.stretches, std::back_inserter(safe));
  return safe;
}

std::vector<Rush> film_scene_cameras(const Reel& reel) {
  const Production& production = reel.production;
  if (production.set == nullptr || !production.set->scene().motion) return {};
  const SceneMotion& motion = *production.set->scene().motion;
  std::vector<Rush> rushes;
  for (const SceneCamera& camera : motion.cameras) {
    const std::ptrdiff_t first = reel.frames.first;
    const auto track = std::make_shared<const Track>(track_of(motion, camera, production.fps, reel.frames));
    rushes.push_back({Rush::Kind::behaviour, camera.name, 0, 0, reel.steps,
                      [track, first](std::ptrdiff_t frame) { return Exposed{(*track)[frame - first]}; }});
  }
  rushes = safe_stretches(reel, rushes);
  for (Rush& rush : rushes) rush.subject = subject_of(reel, rush);
  return rushes;
}

}  // namespace auteur
