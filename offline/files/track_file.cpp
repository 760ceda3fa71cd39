#include "files/error.hpp"
#include "files/table.hpp"
#include "files/take.hpp"
#include "files/track.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"

namespace auteur {

Track read_track(const std::filesystem::path& path, double fov_y) {
  Table table(path);
  const Table::Column time = table.column("time", Unit::seconds);
  const std::array place{table.column("x", Unit::metres), table.column("y", Unit::metres),
                         table.column("z", Unit::metres)};
  const std::array turn{table.column("qx"), table.column("qy"), table.column("qz"), table.column("qw")};
  const auto lens = table.optional_column("fov_y", Unit::degrees);
  const auto cut = table.optional_column("cut");
  Track track;
  while (table.next()) {
    const glm::dquat rotation =
        to_glm(Quat{table.number(turn[0]), table.number(turn[1]), table.number(turn[2]), table.number(turn[3])});
    if (!within(length(rotation), 0.9, 1.1))
      table.refuse("qx, qy, qz and qw are not a unit quaternion; check the columns");
    const Frame& frame = track.emplace_back(Frame{
        table.number(time),
        Pose{{table.number(place[0]), table.number(place[1]), table.number(place[2])}, to_plain(normalize(rotation))},
        table.has(lens) ? table.number(*lens) : fov_y, table.has(cut) && table.flag(*cut)});
    if (!within(frame.fov_y, 1, 170)) table.refuse(*lens, "give from 1 to 170 degrees");
  }
  if (track.empty()) throw InputError(path, "the track has no rows; give one for each frame");
  std::ranges::stable_sort(track, {}, &Frame::time);
  return track;
}

Frame frame_at(const Track& track, double time) {
  const auto next = std::ranges::upper_bound(track, time + Take::time_tolerance, {}, &Frame::time);
  const Frame& last = next == track.begin() ? *next : next[-1];
  if (next == track.begin() || next == track.end() || next->cut || time - last.time < Take::time_tolerance)
    return {time, last.pose, last.fov_y};
  const double share = (time - last.time) / (next->time - last.time);
  const Pose pose{to_plain(between(to_glm(last.pose.position), to_glm(next->pose.position), share)),
                  to_plain(slerp(to_glm(last.pose.rotation), to_glm(next->pose.rotation), share))};
  return {time, pose, between(last.fov_y, next->fov_y, share)};
}

}  // namespace auteur
