#include "check/trace.hpp"

#include <fmt/core.h>

#include "check/episode.hpp"

namespace soak {
namespace {

constexpr double traced_reach = 25;  // A mover is traced within so many metres of the eye.

std::string text(const Vec3& v) { return fmt::format("({:.3f},{:.3f},{:.3f})", v.x, v.y, v.z); }

Vec3 forward(const auteur::Quat& q) {
  return {-2 * (q.x * q.z + q.w * q.y), 2 * (q.w * q.x - q.y * q.z), 2 * (q.x * q.x + q.y * q.y) - 1};
}

}  // namespace

std::string describe(const Finding& finding) {
  std::string line(fault_names[static_cast<int>(finding.fault)]);
  if (finding.fault == Fault::budget) return line + fmt::format(", {} queries", finding.amount);
  if (finding.amount != 0) line += fmt::format(", {:.2f} m", finding.amount);
  if (!finding.object.empty()) line += fmt::format(", {} #{}", finding.object, finding.index);
  return line;
}

void trace_level(const Level& level, int budget) {
  fmt::print("level {}, budget {}\n", level.name, budget);
  int index = 0;
  for (const Block& block : level.scenery.blocks()) {
    fmt::print("block #{} {} centre={} half={} yaw={:.1f} mover={}\n", index++, block.name, text(block.local.origin),
               text(block.half), block.local.yaw / degree, block.mover);
  }
  index = 0;
  for (const Mover& mover : level.scenery.movers())
    fmt::print("mover {} {} at={} yaw={:.1f}\n", index++, mover.name, text(mover.now.origin), mover.now.yaw / degree);
  index = 0;
  for (const Room& room : level.rooms)
    fmt::print("room #{} {} centre={} half={} mover={}\n", index++, room.name, text(room.centre), text(room.half),
               room.mover);
}

void trace_switch(std::string_view director, double blend, const std::optional<DollyMount>& mount) {
  fmt::print("switch to {} blend={:.2f}{}\n", director, blend,
             mount ? fmt::format(" mount={}..{}", text(mount->start), text(mount->end)) : "");
}

void trace_frame(double time, std::string_view subject, const Frame& frame, const Verdict& verdict,
                 const Level& level) {
  constexpr std::array guard_names{"idle", "deflected", "retreated", "unsafe"};
  const auteur::View& view = frame.view;
  fmt::print("t={:.3f} dt={:.4f}{} {}={}{} eye={} look={} fov={:.0f} input=({:.2f},{:.2f},{:.3f}){}", time,
             frame.step.real, frame.step.game < frame.step.real ? " paused" : "", subject,
             frame.body ? text(frame.body->feet) : "absent", frame.teleported ? " teleported" : "",
             text(view.pose.position), text(forward(view.pose.rotation)), view.lens.fov_y, frame.input.turn,
             frame.input.tilt, frame.input.zoom, frame.input.aiming ? " aiming" : "");
  fmt::print(" cut={} guard={} visible={:.2f} fade={:.2f} queries={} lost={:.2f}{}",
             cut_names[static_cast<int>(view.cut)], guard_names[static_cast<int>(view.guard)], view.visible, view.fade,
             view.queries, verdict.lost_for, frame.excused ? " excused" : "");
  int index = 0;
  for (const Mover& mover : level.scenery.movers()) {
    const bool moved = mover.now.origin != mover.before.origin || mover.now.yaw != mover.before.yaw;
    if (moved && length(mover.now.origin - view.pose.position) < traced_reach)
      fmt::print(" m{}={}@{:.1f}", index, text(mover.now.origin), mover.now.yaw / degree);
    ++index;
  }
  for (const Finding& finding : verdict.findings) fmt::print(" FAULT {}", describe(finding));
  fmt::print("\n");
}

}  // namespace soak
