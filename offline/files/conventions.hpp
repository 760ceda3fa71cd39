// What the tables of one recording have in common, and cannot say for themselves.
#pragma once
#include <optional>
#include <string>
#include <vector>

namespace auteur {

class Table;

enum class AxesOf { gltf, unity, unreal, godot, blender };

struct Conventions {
  AxesOf axes = AxesOf::gltf;
  double frame_rate = 0;  ///< For times that are frame numbers. 0 if it is not known.
  /// The clock time that is the film's 0, in seconds since midnight or since 1970.
  std::optional<long double> clock_origin{};
  std::string encoding{};  ///< Of text with no byte-order mark, as iconv names it. Empty for UTF-8.
  std::vector<std::string>
      columns{};             ///< Each is OURS=THEIRS: a column of the take, and its heading or number in the file.
  double events_offset = 0;  ///< s that are added to the times of events and subtitles.
};

}  // namespace auteur
