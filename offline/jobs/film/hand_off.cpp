#include "jobs/film/hand_off.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/subtitles.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "preview/video.hpp"

namespace auteur {
namespace {

constexpr double usual_handles = 1, longest_handles = 60;  // s.

constexpr double coasting_time = 0.5;       // s in which a camera in a handle loses 63% of its speed.
constexpr double coasting_clearance = 0.3;  // m before a surface at which it comes to rest.

/// The pose of a camera that came from `before` to `last` in one frame, and has coasted for `frames` more.
Pose coasted(const Pose& before, const Pose& last, double frames, double fps, const World& world) {
  // The camera slows exponentially, and comes to rest after so many steps like its last.
  const auto steps_of = [&](double in_all) { return in_all > 0 ? -in_all * std::expm1(-frames / in_all) : 0; };
  const double all_steps = coasting_time * fps;
  const dvec3 step = to_glm(last.position) - to_glm(before.position);
  double clear_steps = all_steps;
  if (const double stride = length(step); stride > 0) {
    const auto hit =
        world.raycast(last.position, to_plain(step / stride), stride * all_steps + coasting_clearance, blocks_camera);
    if (hit) clear_steps = (hit->distance - coasting_clearance) / stride;
  }
  // Panning about the vertical and tilting about the camera's own side keeps the horizon as it is.
  const dvec3 from = forward_of(before.rotation), to = forward_of(last.rotation);
  const double pan = std::remainder(std::atan2(to.x, to.z) - std::atan2(from.x, from.z), 2 * pi);
  const double tilt = std::atan2(to.y, std::hypot(to.x, to.z)) - std::atan2(from.y, std::hypot(from.x, from.z));
  const glm::dquat turned = glm::angleAxis(pan * steps_of(all_steps), dvec3(0, 1, 0)) * to_glm(last.rotation) *
                            glm::angleAxis(tilt * steps_of(all_steps), dvec3(1, 0, 0));
  return {to_plain(to_glm(last.position) + step * steps_of(clear_steps)), to_plain(turned)};
}

void add_shot_videos(const FilmOptions& options, const World& world, Footage& footage, Outputs& outputs) {
  const double fps = footage.fps;
  const std::vector<Clip> clips = clips_of(footage.track, fps);
  // A handle stops where the take does.
  const auto handle = [&](double room) {
    const double frames = std::min(std::round(options.handles.value_or(usual_handles) * fps),
                                   std::floor((room + Take::time_tolerance) * fps));
    return std::max<std::int64_t>(std::llround(frames), 0);
  };
  for (std::size_t index = 0; index < clips.size(); ++index) {
    const Clip& clip = clips[index];
    const std::filesystem::path target = options.clips / fmt::format("shot-{:03}.mp4", index + 1);
    ClipFile file{absolute(target).lexically_normal(), handle(footage.track[clip.record].time - footage.take.start()),
                  handle(footage.take.duration() - footage.track[clip.record + clip.length - 1].time)};
    // A dissolve plays the tail of the shot before it.
    if (index + 1 < clips.size() && clips[index + 1].transition == Transition::dissolve)
      file.tail = std::max(file.tail, clips[index + 1].transition_length);
    Track track = with_handles(footage.track, clip, file.head, file.tail, fps, world);
    footage.shot_videos.push_back({std::move(file), outputs.add(target), std::move(track)});
  }
}

}  // namespace

void check_hand_off(const FilmOptions& options) {
  const bool has_video = std::ranges::count(options.outputs, ".mp4", extension_of) > 0;
  for (const auto& [is_given, words] :
       {std::pair(options.captions, "--captions are"), std::pair(options.shot_numbers, "--shot-numbers are"),
        std::pair(options.timecode, "--timecode is")}) {
    if (is_given && !has_video) throw InputError(fmt::format("{} drawn on a video; add one, as in -o film.mp4", words));
  }
  if (options.handles && options.clips.empty())
    throw InputError("--handles belong to the video of each shot; add a folder for those, as in --clips shots");
  if (options.handles && !within(*options.handles, 0, longest_handles))
    throw InputError(fmt::format("--handles is {}; give from 0 to {} seconds", *options.handles, longest_handles));
  if (options.audio_start && options.audio.empty())
    throw InputError("--audio-start places a sound; name one, as in --audio dialogue.wav");
  if (options.audio_start && !is_coordinate(*options.audio_start))
    throw InputError("--audio-start is out of range; give the take's time in seconds");
  if (!options.clips.empty()) require_ffmpeg();
  if (options.audio.empty()) return;
  if (!has_video && options.clips.empty())
    throw InputError("--audio goes into a video; add one, as in -o film.mp4, or one for each shot, with --clips shots");
  require_sound(options.audio);
}

Track with_handles(const Track& track, const Clip& clip, std::int64_t head, std::int64_t tail, double fps,
                   const World& world) {
  Track shot(track.begin() + clip.record, track.begin() + clip.record + clip.length);
  const std::vector<FrameTime> times = times_of(shot, fps);
  Track handled;
  for (std::int64_t index = -head; index < clip.length + tail; ++index) {
    const std::int64_t nearest = std::clamp<std::int64_t>(index, 0, clip.length - 1);
    const Frame& frame = shot[nearest];
    const Frame& inner = shot[std::clamp<std::int64_t>(index < 0 ? 1 : nearest - 1, 0, clip.length - 1)];
    const auto beyond = static_cast<double>(index - nearest);
    handled.push_back({frame.time + beyond * times[nearest].speed / fps,
                       index == nearest ? frame.pose : coasted(inner.pose, frame.pose, std::abs(beyond), fps, world),
                       frame.fov_y});
  }
  return handled;
}

ClipFolder::ClipFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
  if (folder_.empty()) return;
  std::error_code error;
  is_new_ = create_directory(folder_, error);
  if (error)
    throw InputError(folder_, "cannot be made: " + error.message() + "; name a folder in one that you may write to");
}

ClipFolder::~ClipFolder() {
  std::error_code has_files;
  if (is_new_) std::filesystem::remove(folder_, has_files);
}

void add_hand_off(const FilmOptions& options, const World& world, Footage& footage, Outputs& outputs) {
  footage.shot_numbers = options.shot_numbers;
  footage.timecode = options.timecode;
  if (!options.audio.empty()) footage.sound = {options.audio, options.audio_start.value_or(footage.take.start())};
  if (footage.sound && is_damaged_sound(options.audio)) {
    footage.notes.push_back(fmt::format(
        "{} is damaged, so the sound may have gaps, or run early after one; export it again", options.audio.string()));
  }
  if (is_subtitle_file(options.events)) footage.lines = read_lines(options.events, footage.take);
  if (options.captions && !footage.lines.empty()) {
    footage.subtitles = [&footage](std::size_t frame) {
      std::vector<std::string_view> heard;
      for (const SpokenLine& line : footage.lines) {
        if (line.is_heard_at(footage.track[frame].time)) heard.emplace_back(line.text);
      }
      return fmt::to_string(fmt::join(heard, "\n"));
    };
  }
  if (!options.clips.empty()) add_shot_videos(options, world, footage, outputs);
}

}  // namespace auteur
