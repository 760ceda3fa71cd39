#include "camera/mounted/mount_path.hpp"

#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr double usual_interval = 0.1;  // s
constexpr double track_lag = 0.25;      // s over which a track eases the bends of its subject's path.

}  // namespace

PlanTimes::PlanTimes(const Mount& mount)
    : start(mount.start),
      count(static_cast<int>(std::min<double>(std::round((mount.end - mount.start) / usual_interval) + 1, most))) {
  if (count > 1) interval = (mount.end - mount.start) / (count - 1);
}

MountPath::MountPath(const Mount& mount, const Future& future) : times_(mount) {
  if (mount.kind != Mount::Kind::track) return;
  const std::optional<Presence> then = future(0, mount.moment);
  for (int step = 0; step < times_.count; ++step) {
    const std::optional<Presence> lead = future(0, times_.time_of(step));
    const dvec3 head = lead && then && lead->run == then->run ? head_of(lead->body) : dvec3(no_value);
    for (int axis = 0; axis < 3; ++axis) head_.at(axis).push(head[axis]);
  }
  for (PlanTimes::Curve& axis : head_) axis = blurred(bridged(axis), track_lag / times_.interval);
}

dvec3 MountPath::eased_head(double time) const {
  return {times_.value(head_[0], time), times_.value(head_[1], time), times_.value(head_[2], time)};
}

dvec3 MountPath::eye(const Mount& mount, double time) const {
  const dvec3 place = to_glm(mount.place);
  if (mount.kind == Mount::Kind::tripod) return place;
  if (mount.kind == Mount::Kind::track) return place + eased_head(time) - eased_head(mount.moment);
  return place + to_glm(mount.velocity) * (std::clamp(time, mount.start, mount.end) - mount.moment);
}

}  // namespace auteur
