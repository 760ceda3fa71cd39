// A film as a list of shots, for editing programs.
#pragma once
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <ostream>
#include <string>
#include <vector>

#include "files/film_time.hpp"

namespace auteur {

/// One shot. Its times are counted in frames.
struct Clip {
  std::string name;
  std::int64_t source = 0;  ///< Its start in the take.
  std::int64_t record = 0;  ///< Its start in the film, and so in the track and the video.
  std::int64_t length = 0;
  double speed = 1;      ///< The mean speed at which it plays the take.
  double slowest = 1;    ///< The least speed.
  double jump = 0;       ///< The seconds by which the take's clock jumps as it begins. A jump back is negative.
  bool repeats = false;  ///< Whether it begins at a moment that the film has already been as far as.
  Transition transition = Transition::cut;  ///< A dissolve with no shot before it counts as a fade in.
  std::int64_t transition_length = 0;
};

/// A video of one shot alone.
struct ClipFile {
  std::filesystem::path path;       ///< From the cut list's folder.
  std::int64_t head = 0, tail = 0;  ///< Its handles: the frames that it has before and after the shot.
};

/// The part of a line of dialogue that is heard in one clip, in frames of the film.
struct HeardLine {
  std::int64_t record = 0, length = 0;
  std::string text;
};

struct CutList {
  std::string title;
  double fps = 0;  ///< As `exact_rate` gives it.
  std::vector<Clip> clips{};
  std::filesystem::path video{};  ///< The whole film, from the cut list's folder. Empty if there is none.
  std::vector<ClipFile> files{};  ///< One for each clip, to play in place of the video, or none.
  bool has_sound = false;         ///< Whether the video and the files have.
  std::vector<HeardLine> cues{};
};

/// The original CMX 3600 numbers its events with three digits. A longer list counts on.
inline constexpr std::size_t most_cmx_events = 999;

/// Expands 29.97 to 30000/1001, and so for its kin: editing programs know only that form. Other rates are unchanged.
double exact_rate(double fps);

/// A frame of the film as an .edl counts it, such as "00:01:02:12".
std::string timecode_of(std::int64_t frame, double fps);

/// A clip from each cut to the next, named "Shot 001" and so on.
std::vector<Clip> clips_of(const Track& track, double fps);

/// OpenTimelineIO's JSON. A slow clip has a time warp, unless it plays the video, which is slowed already.
void write_otio(const CutList& list, std::ostream& out);

/// CMX 3600. Its source times are the video's if there is one, since a reader finds the frames by them.
/// Otherwise a slow clip has an M2 line.
void write_edl(const CutList& list, std::ostream& out);

}  // namespace auteur
