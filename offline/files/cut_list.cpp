#include "files/cut_list.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "files/text.hpp"
#include "files/uri.hpp"

namespace auteur {
namespace {

// OpenTimelineIO's own files begin each object with its schema.
using Object = nlohmann::ordered_json;

constexpr std::size_t longest_edl_title = 50;
constexpr std::int64_t longest_edl_dissolve = 999;  // Frames.
constexpr std::array timecode_bases{24, 25, 30, 48, 50, 60};
constexpr int usual_base = 30, seconds_a_day = 24 * 60 * 60;
constexpr double ntsc_slowing = 1000.0 / 1001, rate_slack = 0.005;

Object otio_time(std::int64_t frames, double rate) {
  return {{"OTIO_SCHEMA", "RationalTime.1"}, {"rate", rate}, {"value", static_cast<double>(frames)}};
}

Object otio_range(std::int64_t start, std::int64_t length, double rate) {
  return {
      {"OTIO_SCHEMA", "TimeRange.1"}, {"start_time", otio_time(start, rate)}, {"duration", otio_time(length, rate)}};
}

Object otio_object(const char* schema, const std::string& name, const Object& members) {
  Object object{{"OTIO_SCHEMA", schema}, {"name", name}, {"metadata", Object::object()}};
  object.update(members);
  return object;
}

bool has_media(const CutList& list) { return !list.video.empty() || !list.files.empty(); }

std::vector<HeardLine> cues_in(const CutList& list, const Clip& clip) {
  std::vector<HeardLine> cues;
  std::ranges::copy_if(list.cues, back_inserter(cues), [&](const HeardLine& cue) {
    return cue.record >= clip.record && cue.record < clip.record + clip.length;
  });
  return cues;
}

Object otio_media(const CutList& list, std::size_t index) {
  const auto reference = [&](const std::filesystem::path& path, std::int64_t start, std::int64_t length) {
    return otio_object("ExternalReference.1", path.filename().string(),
                       {{"available_range", otio_range(start, length, list.fps)}, {"target_url", uri_of(path)}});
  };
  const Clip &clip = list.clips[index], &last = list.clips.back();
  if (!list.files.empty()) {
    const ClipFile& file = list.files[index];
    return reference(file.path, 0, file.head + clip.length + file.tail);
  }
  if (list.video.empty()) return otio_object("MissingReference.1", "", {{"available_range", nullptr}});
  // The video lacks what the film skips. Starting its clock that much later finds the clip's frames by the take's time.
  return reference(list.video, clip.source - clip.record, last.record + last.length);
}

Object otio_clip(const CutList& list, std::size_t index, bool is_picture) {
  const Clip& clip = list.clips[index];
  const std::int64_t source = list.files.empty() ? clip.source : list.files[index].head;
  Object made = otio_object(
      "Clip.1", clip.name,
      {{"source_range", otio_range(source, clip.length, list.fps)}, {"media_reference", otio_media(list, index)}});
  if (!is_picture) return made;
  if (clip.speed != 1 && !has_media(list)) {
    made["effects"].push_back(otio_object("LinearTimeWarp.1", "Slow motion",
                                          {{"effect_name", "LinearTimeWarp"}, {"time_scalar", clip.speed}}));
  }
  for (const HeardLine& cue : cues_in(list, clip)) {
    const Object range = otio_range(source + cue.record - clip.record, cue.length, list.fps);
    made["markers"].push_back(
        otio_object("Marker.2", one_line(cue.text), {{"color", "GREEN"}, {"marked_range", range}}));
  }
  return made;
}

/// Counts a film's frames in non-drop timecode.
class Timecode {
 public:
  explicit Timecode(double fps) : rate_(fps) {
    const double whole = std::round(fps);
    if (std::ranges::count(timecode_bases, whole) > 0 && (fps == whole || fps == whole * ntsc_slowing)) {
      base_ = static_cast<int>(whole);
    } else {
      rate_ = usual_base;
      scale_ = usual_base / fps;
    }
  }

  [[nodiscard]] double rate() const { return rate_; }
  [[nodiscard]] std::int64_t count(std::int64_t frame) const {
    return std::llround(static_cast<double>(frame) * scale_);
  }

  /// Timecode is a time of day, which starts again at midnight.
  [[nodiscard]] std::string text(std::int64_t count) const {
    const std::int64_t day = std::int64_t{base_} * seconds_a_day;
    count = (count % day + day) % day;
    return fmt::format("{:%T}:{:02}", std::chrono::seconds(count / base_), count % base_);
  }

 private:
  double rate_, scale_ = 1;
  int base_ = usual_base;
};

/// A clip as the lines of an .edl name it. Its times are counts of timecode.
struct EdlClip {
  std::string reel = "BL", name{}, file{}, remark{};
  std::int64_t source = 0, source_end = 0, record = 0, length = 0;
  double speed = 1;
};

EdlClip edl_clip(const CutList& list, std::size_t index, const Timecode& timecode) {
  const Clip& clip = list.clips[index];
  EdlClip made{"AX", one_line(clip.name), one_line(list.video.string())};
  made.record = timecode.count(clip.record);
  made.length = timecode.count(clip.record + clip.length) - made.record;
  made.source = list.video.empty() ? timecode.count(clip.source) : made.record;
  if (!list.files.empty()) {
    made.reel = fmt::format("SHOT{:03}", index + 1);
    made.file = one_line(list.files[index].path.string());
    // Editing programs find a clip's file by the clip's name.
    made.remark = std::exchange(made.name, one_line(list.files[index].path.filename().string()));
    made.source = timecode.count(list.files[index].head);
  }
  if (!has_media(list)) made.speed = clip.speed;
  made.source_end =
      made.source + std::max<std::int64_t>(std::llround(static_cast<double>(made.length) * made.speed), 1);
  return made;
}

// The comments that follow an event. `from` is what it dissolves from, if that is a clip.
void write_edl_comments(const CutList& list, const EdlClip& clip, const EdlClip* from, bool is_mixed,
                        std::ostream& out) {
  if (from != nullptr) out << fmt::format("* FROM CLIP NAME:  {}\r\n", from->name);
  out << fmt::format("* {} CLIP NAME:  {}\r\n", is_mixed ? "TO" : "FROM", clip.name);
  if (!has_media(list)) return;
  const bool has_own_file = !list.files.empty();
  if (from != nullptr && has_own_file) out << fmt::format("* FROM CLIP: {}\r\n", from->file);
  out << fmt::format("* {} CLIP: {}\r\n", is_mixed && has_own_file ? "TO" : "FROM", clip.file);
  if (has_own_file) out << fmt::format("* COMMENT: {}\r\n", clip.remark);
}

std::string edl_title(std::string title) {
  std::ranges::replace_if(title, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '_');
  return title.substr(0, longest_edl_title);
}

}  // namespace

double exact_rate(double fps) {
  const double ntsc = std::round(fps) * ntsc_slowing;
  return std::abs(fps - ntsc) < std::min(rate_slack, std::abs(fps - std::round(fps))) ? ntsc : fps;
}

std::string timecode_of(std::int64_t frame, double fps) {
  const Timecode timecode(fps);
  return timecode.text(timecode.count(frame));
}

std::vector<Clip> clips_of(const Track& track, double fps) {
  std::vector<Clip> clips;
  const std::vector<FrameTime> times = times_of(track, fps);
  for (std::int64_t frame = 0; frame < std::ssize(track); ++frame) {
    const FrameTime& time = times[frame];
    if (frame == 0 || track[frame].cut) {
      clips.push_back({.name = fmt::format("Shot {:03}", clips.size() + 1),
                       .source = std::llround(time.take * fps),
                       .record = frame,
                       .jump = time.jump,
                       .repeats = time.repeats});
    }
    Clip& clip = clips.back();
    clip.speed += (time.speed - clip.speed) / static_cast<double>(++clip.length);
    clip.slowest = std::min(clip.slowest, time.speed);
    // A cut that the camera makes by itself may fall within a transition, and does not begin one.
    if (clip.length == 1 && track[frame].transition_progress == 0)
      clip.transition = frame == 0 ? Transition::fade_in : track[frame].transition;
    if (clip.transition != Transition::cut && track[frame].transition != Transition::cut) ++clip.transition_length;
  }
  return clips;
}

void write_otio(const CutList& list, std::ostream& out) {
  const double rate = list.fps;
  Object clips = Object::array(), sounds = Object::array();
  for (std::size_t index = 0; index < list.clips.size(); ++index) {
    const Clip& clip = list.clips[index];
    // A fade in is a dissolve from a gap, or from the start of the track.
    if (clip.transition == Transition::fade_in && !clips.empty())
      clips.push_back(otio_object("Gap.1", "Black", {{"source_range", otio_range(0, 0, rate)}}));
    if (clip.transition != Transition::cut) {
      clips.push_back(otio_object("Transition.1", clip.transition == Transition::dissolve ? "Dissolve" : "Fade in",
                                  {{"transition_type", "SMPTE_Dissolve"},
                                   {"in_offset", otio_time(0, rate)},
                                   {"out_offset", otio_time(clip.transition_length, rate)}}));
    }
    clips.push_back(otio_clip(list, index, true));
    if (list.has_sound) sounds.push_back(otio_clip(list, index, false));
  }
  Object tracks = Object::array({otio_object("Track.1", "Camera", {{"kind", "Video"}, {"children", clips}})});
  if (list.has_sound) tracks.push_back(otio_object("Track.1", "Sound", {{"kind", "Audio"}, {"children", sounds}}));
  const Object stack = otio_object("Stack.1", "tracks", {{"children", tracks}});
  out << otio_object("Timeline.1", list.title, {{"global_start_time", otio_time(0, rate)}, {"tracks", stack}})
             .dump(2, ' ', false, Object::error_handler_t::replace)
      << '\n';
}

void write_edl(const CutList& list, std::ostream& out) {
  const Timecode timecode(list.fps);
  // The format has no field for the rate, and readers refuse a comment before the first event.
  out << fmt::format("TITLE: {} ({:.5g} FPS)\r\nFCM: NON-DROP FRAME\r\n", edl_title(list.title), timecode.rate());
  const char* const channels = list.has_sound ? "AA/V" : "V";
  int event = 0;
  EdlClip before;
  for (std::size_t index = 0; index < list.clips.size(); ++index) {
    const Clip& clip = list.clips[index];
    const EdlClip now = edl_clip(list, index, timecode);
    if (now.length == 0) continue;
    const std::int64_t mixed = std::min({timecode.count(clip.transition_length), now.length, longest_edl_dissolve});
    const bool dissolves = mixed > 0 && clip.transition == Transition::dissolve;
    out << "\r\n";
    ++event;
    // A dissolve is two lines of one event. The first names the source frame that it is from, or else black.
    if (mixed > 0) {
      const EdlClip from = dissolves ? before : EdlClip();
      out << fmt::format("{0:03}  {1:<8} {2:<5} C        {3} {3} {4} {4}\r\n", event, from.reel, channels,
                         timecode.text(from.source_end), timecode.text(now.record));
    }
    out << fmt::format("{:03}  {:<8} {:<5} {:<8} {} {} {} {}\r\n", event, now.reel, channels,
                       mixed > 0 ? fmt::format("D    {:03}", mixed) : "C", timecode.text(now.source),
                       timecode.text(now.source_end), timecode.text(now.record),
                       timecode.text(now.record + now.length));
    if (now.speed < 1)
      out << fmt::format("M2   AX       {:05.1f}                {}\r\n", now.speed * timecode.rate(),
                         timecode.text(now.source));
    write_edl_comments(list, now, dissolves ? &before : nullptr, mixed > 0, out);
    if (has_media(list)) out << fmt::format("* TAKE TIME: {:.3f} S\r\n", static_cast<double>(clip.source) / list.fps);
    for (const HeardLine& cue : cues_in(list, clip))
      out << fmt::format("* LOC: {} GREEN   {}\r\n", timecode_of(cue.record, list.fps), one_line(cue.text));
    before = now;
  }
}

}  // namespace auteur
