// A film as a list of shots, for editing programs.
#pragma once
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

#include "files/track.hpp"

namespace auteur {

/// One shot. Its times are counted in frames.
struct Clip {
  std::string name;
  std::int64_t source = 0;  ///< Its start in the take.
  std::int64_t record = 0;  ///< Its start in the film, and so in the track and the video.
  std::int64_t length = 0;
};

struct CutList {
  std::string title;
  double fps = 0;
  std::vector<Clip> clips{};
  std::filesystem::path video{};  ///< The whole film, as an absolute path. Empty if there is none.
};

/// A clip from each cut to the next, named "Shot 001" and so on.
std::vector<Clip> clips_of(const Track& track, double fps);

/// OpenTimelineIO's JSON.
void write_otio(const CutList& list, std::ostream& out);

/// CMX 3600. Throws InputError for a film that the format cannot hold.
void write_edl(const CutList& list, std::ostream& out);

}  // namespace auteur
