#include "files/track.hpp"

#include <array>
#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <string>

#include "geometry/vector.hpp"

namespace auteur {
namespace {

constexpr int decimals = 6;
constexpr std::int64_t millionths = 1'000'000;

/// Integers print several times faster than a rounded double, and never as "-0.000000".
void append_cell(std::string& row, double value) {
  if (!(std::abs(value) < 1e12)) throw std::range_error("a camera track holds a number that is out of range");
  const std::int64_t count = std::llround(value * millionths), size = std::abs(count);
  std::array<char, 32> text{'-'};
  char* const last = text.data() + text.size();
  char* const point = std::to_chars(text.data() + (count < 0 ? 1 : 0), last - decimals - 2, size / millionths).ptr;
  // The added million keeps the leading zeros, and the point takes the place of its 1.
  char* const end = std::to_chars(point, last, millionths + size % millionths).ptr;
  *point = '.';
  row.append(text.data(), end).push_back(',');
}

}  // namespace

void write_track_csv(const Track& track, std::ostream& out) {
  out << "time,x,y,z,qx,qy,qz,qw,fov_y,cut\n";
  std::string row;
  for (const Frame& frame : track) {
    const auto& [p, q] = frame.pose;
    row.clear();
    for (const double value : {frame.time, p.x, p.y, p.z, q.x, q.y, q.z, q.w, frame.fov_y}) append_cell(row, value);
    row += frame.cut ? "1\n" : "0\n";
    out << row;
  }
}

}  // namespace auteur
