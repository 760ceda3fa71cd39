#include "files/cut_list.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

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

Object otio_media(const CutList& list, const Clip& clip, double rate) {
  if (list.video.empty()) return otio_object("MissingReference.1", "", {{"available_range", nullptr}});
  // The video lacks what the film skips. Starting its clock that much later finds the clip's frames by the take's time.
  const Clip& last = list.clips.back();
  return otio_object("ExternalReference.1", list.video.filename().string(),
                     {{"available_range", otio_range(clip.source - clip.record, last.record + last.length, rate)},
                      {"target_url", uri_of(list.video)}});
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

// A dissolve is two lines of one event. The first names the source frame that it is from, or else black.
std::string edl_dissolve_from(int event, std::optional<std::int64_t> source, std::int64_t record,
                              const Timecode& timecode) {
  return fmt::format("{0:03}  {1}       V     C        {2} {2} {3} {3}\r\n", event, source ? "AX" : "BL",
                     timecode.text(source.value_or(0)), timecode.text(record));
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
  Object clips = Object::array();
  for (const Clip& clip : list.clips) {
    // A fade in is a dissolve from a gap, or from the start of the track.
    if (clip.transition == Transition::fade_in && !clips.empty())
      clips.push_back(otio_object("Gap.1", "Black", {{"source_range", otio_range(0, 0, rate)}}));
    if (clip.transition != Transition::cut) {
      clips.push_back(otio_object("Transition.1", clip.transition == Transition::dissolve ? "Dissolve" : "Fade in",
                                  {{"transition_type", "SMPTE_Dissolve"},
                                   {"in_offset", otio_time(0, rate)},
                                   {"out_offset", otio_time(clip.transition_length, rate)}}));
    }
    clips.push_back(otio_object("Clip.1", clip.name,
                                {{"source_range", otio_range(clip.source, clip.length, rate)},
                                 {"media_reference", otio_media(list, clip, rate)}}));
    if (clip.speed == 1 || !list.video.empty()) continue;
    clips.back()["effects"].push_back(otio_object("LinearTimeWarp.1", "Slow motion",
                                                  {{"effect_name", "LinearTimeWarp"}, {"time_scalar", clip.speed}}));
  }
  const Object track = otio_object("Track.1", "Camera", {{"kind", "Video"}, {"children", clips}});
  const Object stack = otio_object("Stack.1", "tracks", {{"children", Object::array({track})}});
  out << otio_object("Timeline.1", list.title, {{"global_start_time", otio_time(0, rate)}, {"tracks", stack}})
             .dump(2, ' ', false, Object::error_handler_t::replace)
      << '\n';
}

void write_edl(const CutList& list, std::ostream& out) {
  const Timecode timecode(list.fps);
  // The format has no field for the rate, and readers refuse a comment before the first event.
  out << fmt::format("TITLE: {} ({:.5g} FPS)\r\nFCM: NON-DROP FRAME\r\n", edl_title(list.title), timecode.rate());
  int event = 0;
  std::string name_before;
  std::int64_t source_before = 0;  // Where the last clip ended.
  for (const Clip& clip : list.clips) {
    const std::int64_t record = timecode.count(clip.record),
                       source = list.video.empty() ? timecode.count(clip.source) : record;
    const std::int64_t length = timecode.count(clip.record + clip.length) - record;
    if (length == 0) continue;
    const double speed = list.video.empty() ? clip.speed : 1;
    const std::int64_t played = std::max<std::int64_t>(std::llround(static_cast<double>(length) * speed), 1);
    const std::int64_t mixed = std::min({timecode.count(clip.transition_length), length, longest_edl_dissolve});
    const bool dissolves = clip.transition == Transition::dissolve;
    out << "\r\n";
    ++event;
    if (mixed > 0)
      out << edl_dissolve_from(event, dissolves ? std::optional(source_before) : std::nullopt, record, timecode);
    out << fmt::format("{:03}  AX       V     {:<8} {} {} {} {}\r\n", event,
                       mixed > 0 ? fmt::format("D    {:03}", mixed) : "C", timecode.text(source),
                       timecode.text(source + played), timecode.text(record), timecode.text(record + length));
    if (speed < 1)
      out << fmt::format("M2   AX       {:05.1f}                {}\r\n", speed * timecode.rate(),
                         timecode.text(source));
    if (mixed > 0 && dissolves) out << fmt::format("* FROM CLIP NAME:  {}\r\n", name_before);
    name_before = one_line(clip.name);
    source_before = source + played;
    out << fmt::format("* {} CLIP NAME:  {}\r\n", mixed > 0 ? "TO" : "FROM", name_before);
    if (list.video.empty()) continue;
    out << fmt::format("* FROM CLIP: {}\r\n* TAKE TIME: {:.3f} S\r\n", one_line(list.video.string()),
                       static_cast<double>(clip.source) / list.fps);
  }
}

}  // namespace auteur
