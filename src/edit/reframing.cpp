#include "edit/reframing.hpp"

#include "camera/mounted/operator.hpp"
#include "edit/fair_copy.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

constexpr double narrowest_fov = 6, widest_fov = 75;
constexpr double farthest_out = 0.35;  // On screen, for the eyes of a closer shot.
constexpr double largest = 14;         // The size of a lead whose face fills the frame.

// A camera that has keys gives way to a tripod and a track, where it was in the middle of the shot.
std::vector<SetUp> mounts_like(const Trial& own, const CameraKey& middle, const EditedShot& shot, bool zooms) {
  if (own.set_up.mount) return {own.set_up};
  std::vector<SetUp> set_ups;
  for (const Mount::Kind kind : {Mount::Kind::tripod, Mount::Kind::track}) {
    set_ups.push_back({kind == Mount::Kind::tripod ? "stand" : "track", own.set_up.subjects, own.set_up.size,
                       Mount{kind, middle.pose.position, {}, middle.time, shot.from, shot.to, zooms}});
  }
  return set_ups;
}

}  // namespace

std::vector<SetUp> resized(const Trial& own, double times, const EditedShot& shot, const Production& production) {
  if (!own.middle) return {};
  const CameraKey& middle = *own.middle;
  const std::optional<Presence> lead =
      production.take.at(production.take.find(own.set_up.subjects[0]).value(), middle.time);
  if (!lead) return {};
  const Projection picture(middle.pose, Lens{middle.fov_y, production.style.lens.aspect});
  const double size = times * size_in(picture, lead->body);
  if (!(size > 0 && size < largest)) return {};
  const dvec3 on_screen = picture.project(head_of(lead->body));
  std::vector<SetUp> set_ups;
  const auto offer = [&](SetUp set_up) {
    make_fair(set_up, production);
    set_ups.push_back(set_up);
    if (times < 1 || set_up.subjects.size() == 1) return;
    set_up.subjects.resize(1);
    set_ups.push_back(std::move(set_up));
  };
  const dvec3 step = (head_of(lead->body) - to_glm(middle.pose.position)) * (1 - 1 / times);
  const double fov_y = fov_of(lens_of(middle.fov_y) - std::log(times));
  for (SetUp set_up : mounts_like(own, middle, shot, !production.replay.holds_lens)) {
    set_up.size = allowed_size(size);
    // A mount that chooses its own lens leaves room for shoulders and for fidgets, so it cannot always come closer.
    if (SetUp fixed = set_up; set_up.mount.value().zooms && within(fov_y, narrowest_fov, widest_fov)) {
      fixed.subjects.resize(1);
      fixed.mount.value().zooms = false, fixed.fov_y = fov_y;
      fixed.screen_x = std::clamp(on_screen.x, -farthest_out, farthest_out);
      fixed.screen_y = std::clamp(on_screen.y, 0.0, farthest_out);
      if (times > 1) offer(std::move(fixed));
    }
    SetUp moved = set_up;
    Mount& mount = moved.mount.value();
    mount.place = to_plain(to_glm(mount.place) + step);
    if (!mount.zooms) set_up.fov_y = fov_y;
    if (!production.replay.holds_lens && within(fov_y, narrowest_fov, widest_fov)) offer(std::move(set_up));
    offer(std::move(moved));
  }
  return set_ups;
}

void keep_as_runner_up(EditedShot& shot, const SetUp& set_up) {
  if (set_up == shot.set_up || is_stop_gap(set_up)) return;
  std::erase(shot.runners_up, set_up);
  if (shot.runners_up.size() > most_runners_up) shot.runners_up.erase(shot.runners_up.begin() + most_runners_up);
  shot.runners_up.push_back(set_up);
}

}  // namespace auteur
