#include "files/error.hpp"
#include "files/readers.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"

namespace auteur {

Track read_track(const std::filesystem::path& path, double fov_y, const Conventions& conventions) {
  Table table(path, conventions);
  return read_track(table, fov_y);
}

Track read_track(Table& table, double fov_y) {
  const Table::Column time = table.column("time", Unit::seconds);
  const Table::PlaceColumns place = table.place_columns();
  const Table::RotationColumns turn = table.rotation_columns();
  const auto lens = table.optional_column("fov_y", Unit::degrees);
  const auto cut = table.optional_column("cut");
  Track track;
  while (table.next()) {
    const Frame& frame = track.emplace_back(Frame{table.number(time),
                                                  {table.place(place), table.camera_rotation(turn)},
                                                  table.has(lens) ? table.number(*lens) : fov_y,
                                                  table.has(cut) && table.flag(*cut)});
    if (!within(frame.fov_y, 1, 170)) table.refuse(*lens, "give from 1 to 170 degrees");
  }
  if (track.empty()) throw InputError(table.path(), "the track has no rows; give one for each frame");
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
