#include "jobs/formats.hpp"

#include <fmt/format.h>

#include <array>
#include <numbers>
#include <utility>

#include "files/blender_script.hpp"
#include "files/error.hpp"
#include "files/gltf/film_export.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "files/scene_motion.hpp"
#include "jobs/captions.hpp"
#include "preview/drawn_actors.hpp"
#include "preview/video.hpp"

namespace auteur {
namespace {

// m. The near plane's corners stay inside the 0.12 m that the guard keeps clear, up to a lens of 90 degrees at 16:9.
constexpr double near_plane = 0.05, least_far_plane = 1000;
constexpr double speed_slack = 0.01;  // Speeds that differ by less than this are one speed.

const Renderer& renderer_of(Footage& footage) {
  if (footage.renderer) return *footage.renderer;
  if (footage.scene_file.empty()) return footage.renderer.emplace(footage.scene);
  return footage.renderer.emplace(footage.scene, footage.scene_file, footage.notes);
}

void add_note(Footage& footage, const std::string& note) {
  if (std::ranges::count(footage.notes, note) == 0) footage.notes.push_back(note);
}

void write_csv(Footage& footage, const std::filesystem::path& path) {
  write_file(path, [&](std::ostream& out) { write_track_csv(footage.track, out); });
}

std::int64_t frames_a_view(const Footage& footage) { return footage.still ? std::llround(footage.fps) : 1; }

// Through a dissolve the last shot's camera stays where it was, and its action goes on.
Image video_frame(Footage& footage, std::size_t index) {
  const auto draw = [&](const Frame& frame) {
    return renderer_of(footage).draw(frame, footage.take, footage.size, Finish::video);
  };
  const Track& track = footage.track;
  const Frame& frame = track[index];
  Image picture = draw(frame);
  if (frame.transition == Transition::cut) return picture;
  std::size_t start = index;
  while (start > 0 && !(track[start].cut && track[start].transition_progress == 0)) --start;
  Image under(footage.size);
  if (frame.transition == Transition::dissolve && start > 0) {
    Frame outgoing = track[start - 1];
    outgoing.time = std::min(outgoing.time + 1 / footage.fps + frame.time - track[start].time, footage.take.duration());
    under = draw(outgoing);
  }
  mix_in(picture, under, 1 - frame.transition_progress);
  return picture;
}

/// Notes a sound that leaves part of the film silent, and refuses one that misses it all.
void check_heard(Footage& footage, const Sound& sound, double heard) {
  constexpr double unnoticed_silence = 0.5;  // s.
  const double length = static_cast<double>(footage.track.size()) / footage.fps;
  const std::string placing = fmt::format("it begins at {:g} s in the take, and --audio-start moves it", sound.start);
  if (heard == 0) throw InputError(sound.file, "none of this sound falls in the film; " + placing);
  if (length - heard > unnoticed_silence)
    add_note(footage, fmt::format("the sound covers {:.1f} s of the film's {:.1f} s; {}", heard, length, placing));
}

/// Returns the film's sound as a hidden file in `folder`, or null if it has none.
std::unique_ptr<HiddenFile> film_sound(Footage& footage, const std::filesystem::path& folder) {
  if (!footage.sound) return nullptr;
  const Sound sound = *footage.sound;
  auto file = std::make_unique<HiddenFile>(folder, ".wav");
  check_heard(footage, sound, write_sound(file->path(), sound, times_of(footage.track, footage.fps), footage.fps));
  return file;
}

std::string counter_at(const Footage& footage, std::span<const Clip> clips, std::int64_t frame) {
  std::vector<std::string> parts;
  if (footage.shot_numbers) parts.push_back(std::ranges::upper_bound(clips, frame, {}, &Clip::record)[-1].name);
  if (footage.timecode) parts.push_back(timecode_of(frame, footage.fps));
  return fmt::to_string(fmt::join(parts, "  "));
}

void write_mp4(Footage& footage, const std::filesystem::path& path) {
  const std::size_t held = frames_a_view(footage);
  const std::vector<FrameTime> times = times_of(footage.track, footage.fps);
  const std::vector<Clip> clips = clips_of(footage.track, footage.fps);
  const std::unique_ptr<HiddenFile> sound = film_sound(footage, footage.folder);
  const auto draw_words = footage.lines.empty() ? draw_caption : draw_subtitles;
  Image picture;
  const auto draw = [&](std::size_t frame) {
    if (frame % held != 0) return picture;
    picture = video_frame(footage, frame / held);
    draw_time_marks(picture, times, frame / held);
    if (footage.subtitles) draw_words(picture, footage.subtitles(frame / held));
    draw_counter(picture, counter_at(footage, clips, static_cast<std::int64_t>(frame / held)));
    return held > 1 ? picture : std::exchange(picture, {});
  };
  write_video(path, footage.fps, footage.track.size() * held, draw, sound ? sound->path() : std::filesystem::path());
}

std::vector<Clip> named_clips(const Footage& footage) {
  std::vector<Clip> clips = clips_of(footage.track, footage.fps);
  for (std::size_t index = 0; index < clips.size(); ++index) {
    Clip& clip = clips[index];
    if (footage.still) clip.name = fmt::format("View {}", index + 1);
    if (clip.repeats) clip.name += " again";
    if (clip.slowest < 1) clip.name += " slowed";
    if (index < footage.shot_names.size() && !footage.shot_names[index].empty())
      clip.name += " " + footage.shot_names[index];
  }
  return clips;
}

std::vector<HeardLine> cues_of(const Footage& footage, std::span<const Clip> clips) {
  std::vector<HeardLine> cues;
  for (const Clip& clip : clips) {
    const auto frames = std::span(footage.track).subspan(clip.record, clip.length);
    for (const SpokenLine& line : footage.lines) {
      const auto first = std::ranges::lower_bound(frames, line.start, {}, &Frame::time);
      const auto end = std::ranges::lower_bound(frames, line.end, {}, &Frame::time);
      if (first < end) cues.push_back({clip.record + (first - frames.begin()), end - first, line.text});
    }
  }
  return cues;
}

template <void (*Write)(const CutList&, std::ostream&)>
void write_cut_list(Footage& footage, const std::filesystem::path& path) {
  CutList list{footage.title, footage.fps, named_clips(footage)};
  if (!footage.video.empty()) list.video = proximate(footage.video, footage.folder);
  for (const ShotVideo& shot : footage.shot_videos)
    list.files.push_back({proximate(shot.file.path, footage.folder), shot.file.head, shot.file.tail});
  list.has_sound = footage.sound.has_value();
  list.cues = cues_of(footage, list.clips);
  if (footage.still) {
    const std::int64_t held = frames_a_view(footage);
    for (Clip& clip : list.clips) clip = {clip.name, clip.record * held, clip.record * held, held};
  }
  if (list.video.empty() && list.files.empty() &&
      std::ranges::any_of(list.clips, [](const Clip& clip) { return clip.speed > clip.slowest + speed_slack; })) {
    add_note(footage,
             "a cut list gives each slowed shot its mean speed, and not its easing; with an .mp4, it plays the video "
             "exactly");
  }
  write_file(path, [&](std::ostream& out) { Write(list, out); });
}

void write_cmx(Footage& footage, const std::filesystem::path& path) {
  write_cut_list<write_edl>(footage, path);
  if (const std::size_t shots = clips_of(footage.track, footage.fps).size(); shots > most_cmx_events) {
    footage.notes.push_back(
        fmt::format("the .edl has {} shots; for a program that reads only {}, write an .otio", shots, most_cmx_events));
  }
}

bool has_own_animations(const Scene& scene) { return scene.motion && !scene.motion->playback.played.empty(); }

/// Returns the film's frames if an export must be on the film's clock to show them, and otherwise none.
std::vector<FrameTime> retimed_frames(const Footage& footage) {
  std::vector<FrameTime> times = times_of(footage.track, footage.fps);
  if (!is_retimed(times)) times.clear();
  return times;
}

/// Returns the track with the film's times in place of the take's, if any are given.
Track retimed_track(Track track, std::span<const FrameTime> retimed) {
  for (std::size_t i = 0; i < retimed.size(); ++i) track[i].time = retimed[i].film;
  return track;
}

/// Returns the take's time at which an exported animation starts, and notes it. Players start at 0, and a 32-bit key
/// cannot tell late frames apart, so it is the take's first row, unless the scene has animations to keep step with.
/// An animation on the film's clock has no such time.
std::optional<double> settle_origin(Footage& footage, bool is_on_film_clock) {
  if (is_on_film_clock) {
    add_note(footage, "an export with slow motion or a second angle is on the film's clock, and not the take's");
    return std::nullopt;
  }
  if (has_own_animations(footage.scene)) return 0;
  double origin = footage.track.front().time;
  for (std::size_t actor = 0; actor < footage.take.actors().size(); ++actor) {
    if (const auto& keys = footage.take.keys(actor); !keys.empty()) origin = std::min(origin, keys.front().time);
  }
  if (footage.take.actors().empty()) origin = 0;
  if (origin != 0) add_note(footage, fmt::format("time 0 in a .glb, .gltf or .py is {:.3f} s in the take", origin));
  return origin;
}

gltf::Optics optics_of(const Footage& footage) {
  const Box box = bounds(footage.scene).value_or(Box{});
  double scale = 1;  // The guard keeps less clear for a small subject.
  for (std::size_t actor = 0; actor < footage.take.actors().size(); ++actor)
    scale = std::min(scale, footage.take.scale(actor));
  return {static_cast<double>(footage.size.width) / footage.size.height, near_plane * scale,
          std::max(least_far_plane, std::ceil(2 * distance(to_glm(box.min), to_glm(box.max))))};
}

/// Undoes --scale and --up, since Blender holds the scene as its file has it.
Track in_space_of_file(Track track, const SceneOptions& options) {
  for (Frame& frame : track) {
    auto& [p, q] = frame.pose;
    p = to_plain(to_glm(p) / options.scale);
    if (!options.z_up) continue;
    // A quarter turn about X.
    const double half = 1 / std::numbers::sqrt2;
    p = {p.x, -p.z, p.y};
    q = {half * (q.x + q.w), half * (q.y - q.z), half * (q.z + q.y), half * (q.w - q.x)};
  }
  return track;
}

std::vector<gltf::Puppet> puppets_for(const Footage& footage, double origin, std::span<const FrameTime> retimed) {
  // The scene's own actors come after the take's, and are in the file already.
  std::vector<vec3> colours = actor_colours(footage.take);
  const SceneMotion* motion = footage.scene.motion.get();
  while (motion != nullptr && !colours.empty() &&
         motion->actor_named(footage.take.actors()[colours.size() - 1]) != nullptr)
    colours.pop_back();
  return gltf::puppets_of(footage.take, colours, origin, footage.still, retimed);
}

void write_script(Footage& footage, const std::filesystem::path& path) {
  const gltf::Optics optics = optics_of(footage);
  const SceneOptions& options = footage.scene.options;
  std::vector<FrameTime> retimed = retimed_frames(footage);
  // The script cannot retime the animations that are in the user's own Blender file.
  if (!retimed.empty() && has_own_animations(footage.scene)) {
    add_note(footage,
             "the .py keeps to the scene's own animations, so it has no slow motion, and a second angle is a camera "
             "with no marker; a .glb has both");
    retimed.clear();
  }
  Track track = retimed_track(in_space_of_file(footage.track, options), retimed);
  const double origin = settle_origin(footage, !retimed.empty()).value_or(0);
  for (Frame& frame : track) frame.time -= origin;
  write_file(path, [&](std::ostream& out) {
    write_blender_script(track, named_clips(footage), optics.near / options.scale, optics.far / options.scale, out);
    write_blender_stand_ins(puppets_for(footage, footage.still ? footage.track.front().time : origin, retimed), options,
                            out);
  });
}

gltf::Package package_of(Footage& footage, std::span<const FrameTime> retimed) {
  const auto played = footage.scene.motion ? footage.scene.motion->playback.played : std::vector<std::size_t>();
  if (!footage.scene_file.empty())
    return {footage.scene_file, footage.folder, footage.notes, footage.scene.options, played, retimed};
  return gltf::Package(footage.scene.parts);
}

template <bool Binary>
void write_gltf(Footage& footage, const std::filesystem::path& path) {
  const std::vector<FrameTime> retimed = retimed_frames(footage);
  gltf::Package package = package_of(footage, retimed);
  const gltf::Optics optics = optics_of(footage);
  const auto origin = footage.still ? footage.track.front().time : settle_origin(footage, !retimed.empty());
  if (origin && footage.track.front().time < *origin - Take::time_tolerance) {
    throw InputError(
        "the film starts before 0 s, where a glTF file cannot play the scene's own animations in step; give --from 0, "
        "or write a .py for Blender");
  }
  const std::vector<Clip> clips = named_clips(footage);
  if (footage.still) {
    for (const Clip& view : clips) add_fixed_camera(package, view.name, footage.track[view.record], optics);
  } else {
    add_film_cameras(package, retimed_track(footage.track, retimed), clips, optics, origin);
  }
  add_stand_ins(package, puppets_for(footage, origin.value_or(0), retimed));
  if (footage.carried) add_film_extension(package, footage.carried(), footage.scene, footage.scene_file);
  write_file(path, [&](std::ostream& out) { std::move(package).write(Binary, out); });
}

void write_kept_edit(Footage& footage, const std::filesystem::path& path) {
  if (footage.edit.empty()) throw InputError("only a replay has an .edit; make one with auteur film");
  write_file(path, [&](std::ostream& out) { out << footage.edit; });
}

void write_sheet(Footage& footage, const std::filesystem::path& path) {
  if (!footage.panels.empty())
    return write_png(path, contact_sheet(renderer_of(footage), footage.take, footage.panels, footage.size));
  const std::vector<FrameTime> times = times_of(footage.track, footage.fps);
  std::size_t last = 0;
  const auto tags = [&](std::size_t frame) { return time_tag(times, frame, std::exchange(last, frame)); };
  write_png(path,
            contact_sheet(renderer_of(footage), footage.take, footage.track, footage.size, footage.captions, tags));
}

constexpr std::array formats{Format{".csv", write_csv},
                             Format{".mp4", write_mp4, require_ffmpeg},
                             Format{".png", write_sheet},
                             Format{".glb", write_gltf<true>},
                             Format{".gltf", write_gltf<false>},
                             Format{".py", write_script},
                             Format{".otio", write_cut_list<write_otio>},
                             Format{".edl", write_cmx},
                             Format{".edit", write_kept_edit}};

}  // namespace

void write_shot_videos(Footage& footage) {
  if (footage.shot_videos.empty()) return;
  // Writing the whole film's sound checks that it falls in the film.
  if (footage.video.empty()) film_sound(footage, footage.shot_videos.front().file.path.parent_path());
  for (const ShotVideo& shot : footage.shot_videos) {
    std::optional<HiddenFile> sound;
    if (footage.sound) {
      write_sound(sound.emplace(shot.file.path.parent_path(), ".wav").path(), *footage.sound,
                  times_of(shot.track, footage.fps), footage.fps);
    }
    const auto draw = [&](std::size_t index) {
      Frame frame = shot.track[index];
      frame.time = std::min(frame.time, footage.take.duration());
      return renderer_of(footage).draw(frame, footage.take, footage.size, Finish::video);
    };
    write_video(shot.draft, footage.fps, shot.track.size(), draw, sound ? sound->path() : std::filesystem::path());
  }
}

const Format& format_of(const std::filesystem::path& output) {
  const std::string extension = extension_of(output);
  std::string known;
  for (const Format& format : formats) {
    if (format.extension == extension) return format;
    known.append(known.empty() ? "" : ", ").append(format.extension);
  }
  throw InputError(output, "unknown kind of output; end its name with one of " + known);
}

}  // namespace auteur
