#include "check/checker.hpp"

namespace soak {
namespace {

constexpr double close_gap = 0.1, longest_leap = 1, longest_loss = 2, slow_frame = 1.0 / 30, hiding_fade = 0.5;
constexpr double on_mount = 0.3;  // An eye within so many metres of its mount is where the designer put it.

bool is_finite(const auteur::View& view) {
  const auto& [position, rotation] = view.pose;
  return std::isfinite(dot(position, position) + rotation.x + rotation.y + rotation.z + rotation.w + view.lens.fov_y +
                       view.lens.aspect + view.lens.near_plane + view.visible + view.fade + view.focus_distance +
                       view.control_yaw + view.score);
}

/// Whether the eye's path meets the block's surface, while both move steadily through the frame.
bool crosses(const Block& block, const Mover& mover, const Vec3& from, const Vec3& to) {
  const double turn = mover.now.yaw - mover.before.yaw;
  const int pieces = 1 + static_cast<int>(std::abs(turn) / degree);
  Vec3 start = block.local.to_local(mover.before.to_local(from));
  for (int piece = 1; piece <= pieces; ++piece) {
    const double share = static_cast<double>(piece) / pieces;
    const Placement then = piece == pieces ? mover.now
                                           : Placement(mover.before.origin * (1 - share) + mover.now.origin * share,
                                                       mover.before.yaw + turn * share);
    const Vec3 end = block.local.to_local(then.to_local(from + (to - from) * share));
    if (first_contact(block.half, start, end)) return true;
    start = end;
  }
  return false;
}

/// Whether any of 33 points on the body, from the head down, passes the test.
template <class Test>
bool any_point(const auteur::Body& body, const Vec3& eye, const Test& test) {
  const Vec3 way = flat(body.feet - eye);
  const Vec3 across = Vec3{way.z, 0, -way.x} * (0.8 * body.radius / std::max(length(way), 1e-9));
  for (const double side : {0, -1, 1}) {
    for (const double height : {0.92, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.86, 0.98}) {
      if (test(body.feet + up(height * body.height) + across * side)) return true;
    }
  }
  return false;
}

bool shows(const Scenery& scenery, const auteur::Pose& pose, const auteur::Lens& lens, const auteur::Body& body) {
  return any_point(body, pose.position, [&](const Vec3& point) {
    return in_frame(pose, lens.fov_y * degree, lens.aspect, point) && scenery.clear_line(pose.position, point);
  });
}

/// Whether the designer's own placing of the camera is what hides the subject.
bool mount_hides(const Scenery& scenery, const Frame& frame) {
  const DollyMount& mount = *frame.mount;
  const auteur::Body& body = *frame.body;
  if (mount.locked && !shows(scenery, *mount.locked, frame.view.lens, body)) return true;
  const auto walled_off = [&](const Vec3& place) {
    return !any_point(body, place, [&](const Vec3& point) { return scenery.clear_line(place, point); });
  };
  const Vec3& eye = frame.view.pose.position;
  return walled_off(nearest_on_segment(mount.start, mount.end, body.feet + up(body.height / 2))) ||
         (length(nearest_on_segment(mount.start, mount.end, eye) - eye) < on_mount && walled_off(eye));
}

}  // namespace

void Checker::check_path(const Frame& frame, Verdict& verdict) const {
  if (frame.view.cut != auteur::Cut::none || frame.view.guard == auteur::Guard::unsafe) return;
  const Scenery& scenery = level_->scenery;
  const Vec3 &from = last_->view.pose.position, &to = frame.view.pose.position;
  const auto crossed = [&](int index) {
    const Block& block = scenery.blocks()[index];
    if (!crosses(block, scenery.movers()[block.mover], from, to)) return false;
    verdict.findings.push_back({Fault::crossed, block.name, index});
    return true;
  };
  if (std::ranges::any_of(scenery.moving_blocks(), crossed)) return;
  scenery.any_near(from, to, close_gap,
                   [&](int index) { return scenery.blocks()[index].mover == ground && crossed(index); });
}

void Checker::check_place(const Frame& frame, Verdict& verdict) {
  const Vec3& eye = frame.view.pose.position;
  std::optional<Finding> holder;
  level_->scenery.any_near(eye, eye, close_gap, [&](int index) {
    const Block& block = level_->scenery.blocks()[index];
    const double distance = signed_distance(block.half, block.placed.to_local(eye));
    verdict.close = verdict.close || std::abs(distance) < close_gap - 1e-6;
    if (distance < 0 && frame.view.guard != auteur::Guard::unsafe) holder = {Fault::inside, block.name, index};
    return false;
  });
  if (holder && !inside_) verdict.findings.push_back(*holder);
  inside_ = holder.has_value();
}

void Checker::check_rooms(const Frame& frame, Verdict& verdict) {
  for (std::size_t index = 0; index < rooms_.size(); ++index) {
    const Room& room = level_->rooms[index];
    const auto holds = [&](const Vec3& point) {
      return signed_distance(room.half, level_->scenery.movers()[room.mover].now.to_local(point) - room.centre) <= 0;
    };
    Standing& standing = rooms_[index];
    // A room without doors is still closed when its subject returns, so its standing is kept.
    if (!frame.body && room.doors.empty()) continue;
    if (!frame.body || !level_->is_shut(room) || !holds(frame.body->feet + up(frame.body->height / 2)) ||
        (frame.mount && !(holds(frame.mount->start) && holds(frame.mount->end)))) {
      standing = Standing::open;
    } else if (holds(frame.view.pose.position)) {
      standing = Standing::within;
    } else if (frame.view.cut == auteur::Cut::none && (standing == Standing::open || standing == Standing::shut_out)) {
      standing = Standing::shut_out;
    } else if (standing != Standing::outside && frame.view.guard != auteur::Guard::unsafe) {
      standing = Standing::outside;
      verdict.findings.push_back({Fault::outside, room.name, static_cast<int>(index)});
    }
  }
}

void Checker::check_leap(const Frame& frame, Verdict& verdict) {
  const Vec3 moved = frame.view.pose.position - last_->view.pose.position;
  const bool travelled = frame.body && last_->body && frame.subject == last_->subject && !frame.teleported;
  const Vec3 carried = travelled ? frame.body->feet - last_->body->feet : Vec3{};
  const double dt = frame.step.real;
  const bool cuts = frame.view.cut != auteur::Cut::none;

  // The eye may keep or lose any of its velocity, whether that is over the ground or relative to the subject.
  const auto miss = [&](const Vec3& start, const Vec3& velocity) {
    return length(nearest_on_segment(start, start + velocity * dt, moved) - moved);
  };
  const double arm = last_->body ? length(last_->view.pose.position - last_->body->feet) : last_->view.focus_distance;
  const double steered =
      arm * (std::hypot(frame.input.turn, frame.input.tilt) * degree + std::abs(std::exp2(-frame.input.zoom) - 1));
  const double leap = std::min(miss({}, velocity_), miss(carried, velocity_ - subject_velocity_)) - steered;
  if (!cuts && leap > longest_leap * std::max(1.0, dt / slow_frame))
    verdict.findings.push_back({.fault = Fault::leap, .amount = leap});

  if (dt == 0 && !cuts) return;
  subject_velocity_ = dt > 0 ? carried * (1 / dt) : Vec3{};
  velocity_ = cuts ? subject_velocity_ : moved * (1 / dt);
}

void Checker::check_sight(const Frame& frame, Verdict& verdict) {
  const bool lost = frame.body && !frame.excused && frame.view.fade < hiding_fade &&
                    !shows(level_->scenery, frame.view.pose, frame.view.lens, *frame.body) &&
                    !(frame.mount && mount_hides(level_->scenery, frame));
  const double before = last_ && last_->subject == frame.subject ? lost_for_ : 0;
  verdict.lost_for = lost_for_ = lost ? before + frame.step.game : 0;
  if (before > longest_loss || lost_for_ <= longest_loss) return;

  const Vec3 &eye = frame.view.pose.position, head = frame.body->feet + up(0.92 * frame.body->height);
  const auto hit =
      level_->scenery.raycast(eye, (head - eye) * (1 / length(head - eye)), length(head - eye), auteur::solid);
  Finding finding{.fault = Fault::lost, .amount = length(head - eye)};
  if (hit) {
    finding.index = static_cast<int>(hit->object);
    finding.object = level_->scenery.blocks()[hit->object].name;
  }
  verdict.findings.push_back(finding);
}

Verdict Checker::check(const Frame& frame) {
  Verdict verdict;
  const int queries = std::max(level_->scenery.queries(), frame.view.queries);
  if (queries > frame.budget)
    verdict.findings.push_back({.fault = Fault::budget, .amount = static_cast<double>(queries)});
  if (!is_finite(frame.view)) {
    verdict.findings.push_back({Fault::invalid});
    last_.reset();
    return verdict;
  }
  if (last_) {
    // The way out of a solid is no new fault, if the View owned up to being there.
    if (!confessed_) check_path(frame, verdict);
    check_leap(frame, verdict);
  }
  check_place(frame, verdict);
  check_rooms(frame, verdict);
  check_sight(frame, verdict);
  confessed_ = frame.view.guard == auteur::Guard::unsafe && !level_->scenery.has_room(frame.view.pose.position, 0);
  last_ = frame;
  return verdict;
}

}  // namespace soak
