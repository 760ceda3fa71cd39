#include "files/track.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "auteur/field_of_view.hpp"
#include "files/error.hpp"
#include "files/table.hpp"
#include "files/take.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

// A film may cut back in time to show a moment again, and a track that is read has one camera for each moment.
Track without_second_angles(const Track& rows) {
  Track track;
  std::size_t earlier = 0;  // The rows before the latest cut back in time.
  bool resumes = false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i > 0 && rows[i].cut && rows[i].time < rows[i - 1].time) {
      std::ranges::stable_sort(track, {}, &Frame::time);
      earlier = track.size();
    }
    const auto shown = std::span(track).first(earlier);
    const auto next = std::ranges::partition_point(
        shown, [&](const Frame& row) { return row.time < rows[i].time - Take::time_tolerance; });
    if (next != shown.end() &&
        (next->time <= rows[i].time + Take::time_tolerance || (next != shown.begin() && !next->cut))) {
      resumes = true;
      continue;
    }
    track.push_back(rows[i]);
    if (std::exchange(resumes, false)) track.back().cut = true;
  }
  return track;
}

}  // namespace

Track read_track(const std::filesystem::path& path, const Lens& usual, const Conventions& conventions) {
  Table table(path, conventions);
  return read_track(table, usual);
}

Track read_track(Table& table, const Lens& usual) {
  const Table::Column time = table.column("time", Unit::seconds);
  const Table::PlaceColumns place = table.place_columns();
  const Table::RotationColumns turn = table.rotation_columns();
  const std::string_view name = table.offers("fov_y") ? "fov_y" : table.offers("fov_x") ? "fov_x" : "fov";
  const bool is_horizontal = name == "fov_x" || (name == "fov" && table.conventions().axes == AxesOf::unreal);
  const auto lens = table.optional_column(name, Unit::degrees);
  const auto cut = table.optional_column("cut");
  Track track;
  while (table.next()) {
    Frame& frame = track.emplace_back(
        Frame{table.number(time),
              {table.place(place), table.camera_rotation(turn)},
              table.has(lens) ? table.number(*lens, 1, 170, "give from 1 to 170 degrees") : usual.fov_y,
              table.has(cut) && table.flag(*cut)});
    if (is_horizontal && table.has(lens)) frame.fov_y = std::clamp(vertical_fov(frame.fov_y, usual.aspect), 1.0, 170.0);
  }
  if (track.empty()) throw InputError(table.path(), "the track has no rows; give one for each frame");
  // Rows that are merely shuffled go back in time at other places than cuts.
  const auto is_shuffled = [](const Frame& row, const Frame& next) { return next.time < row.time && !next.cut; };
  if (std::ranges::adjacent_find(track, is_shuffled) == track.end()) track = without_second_angles(track);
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

std::string numbers_of(const Frame& frame) {
  const auto& [p, q] = frame.pose;
  std::array numbers{frame.time, p.x, p.y, p.z, q.x, q.y, q.z, q.w, frame.fov_y};
  for (double& number : numbers) {
    if (!is_coordinate(number)) throw std::range_error("a camera track holds a number that is out of range");
    number = std::round(number * 1e6) / 1e6 + 0.0;  // The sum is never a negative zero.
  }
  return fmt::format("{:.6f}", fmt::join(numbers, ","));
}

void write_track_csv(const Track& track, std::ostream& out) {
  out << "time,x,y,z,qx,qy,qz,qw,fov_y,cut\n";
  for (const Frame& frame : track) out << numbers_of(frame) << (frame.cut ? ",1\n" : ",0\n");
}

}  // namespace auteur
