#include "files/sound.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <vector>

#include "files/error.hpp"
#include "system/piped_program.hpp"

namespace auteur {
namespace {

constexpr int sample_rate = 48000, channels = 2;
constexpr double fade_samples = 0.005 * sample_rate;  // A jump in the sound would click without a fade.

std::filesystem::path ffmpeg() { return find_program("ffmpeg").value_or("ffmpeg"); }

/// Has ffmpeg read the file's first sound, and returns what it writes, or nothing if it fails.
std::string decoded(const std::filesystem::path& file, const std::vector<std::string>& output_options) {
  std::vector<std::string> arguments{"-nostdin", "-protocol_whitelist", "file", "-i", "file:" + file.string(), "-map",
                                     "0:a:0"};
  arguments.insert(arguments.end(), output_options.begin(), output_options.end());
  arguments.emplace_back("pipe:1");
  return output_of(ffmpeg(), arguments);
}

/// The samples of a file from `first` up to `end`, or as many of them as it has.
class Samples {
 public:
  // The samples are counted and not sought, since seeking in an MP3 file is inexact.
  Samples(const std::filesystem::path& file, std::int64_t first, std::int64_t end)
      : first_(std::max<std::int64_t>(first, 0)) {
    if (end <= first_) return;
    const std::string filter =
        fmt::format("aresample={}:async=1:first_pts=0,atrim=start_sample={}:end_sample={}", sample_rate, first_, end);
    bytes_ = decoded(file, {"-af", filter, "-ac", std::to_string(channels), "-f", "s16le"});
  }

  [[nodiscard]] bool has(std::int64_t sample) const {
    return sample >= first_ && sample - first_ < std::ssize(bytes_) / (2 * std::int64_t{channels});
  }

  /// Interpolates between two samples.
  [[nodiscard]] double at(double place, int channel) const {
    const double whole = std::floor(place);
    const auto sample = static_cast<std::int64_t>(whole);
    return std::lerp(value(sample, channel), value(sample + 1, channel), place - whole);
  }

 private:
  [[nodiscard]] double value(std::int64_t sample, int channel) const {
    std::int16_t level = 0;
    if (has(sample))
      std::memcpy(&level, &bytes_[((sample - first_) * channels + channel) * sizeof level], sizeof level);
    return level;
  }

  std::int64_t first_;
  std::string bytes_;
};

}  // namespace

void require_sound(const std::filesystem::path& file) {
  if (std::error_code error; !is_regular_file(file, error) || !std::ifstream(file))
    throw InputError(file, "cannot be read; check the path");
  if (!Samples(file, 0, 1).has(0))
    throw InputError(file, "ffmpeg finds no sound here; name a sound file, such as a .wav, or a video that has sound");
}

bool is_damaged_sound(const std::filesystem::path& file) {
  return decoded(file, {"-max_error_rate", "0", "-f", "crc"}).empty();
}

double write_sound(const std::filesystem::path& path, const Sound& sound, std::span<const FrameTime> times,
                   double fps) {
  // clang-format off
  PipedProgram writer(ffmpeg(), {"-loglevel", "error", "-y", "-f", "s16le", "-ar", std::to_string(sample_rate),
                                 "-ac", std::to_string(channels), "-i", "pipe:0", "-f", "wav", "file:" + path.string()});
  // clang-format on
  const auto in_film = [&](std::size_t frame) { return std::llround(static_cast<double>(frame) * sample_rate / fps); };
  const auto in_file = [&](double time) { return (time - sound.start) * sample_rate; };
  double heard = 0;
  std::vector<std::int16_t> block;
  // Each pass plays the frames from one jump in time to the next.
  for (std::size_t first = 0, end = 1; first < times.size(); first = end++) {
    while (end < times.size() && times[end].jump == 0) ++end;
    const double last_time = times[end - 1].take + times[end - 1].speed / fps;
    const Samples samples(sound.file, std::llround(in_file(times[first].take)) - 1,
                          std::llround(in_file(last_time)) + 2);
    const std::int64_t opening = in_film(first), closing = in_film(end);
    for (std::size_t frame = first; frame < end; ++frame) {
      const double from = in_file(times[frame].take), to = in_file(frame + 1 < end ? times[frame + 1].take : last_time);
      block.clear();
      for (std::int64_t sample = in_film(frame), stop = in_film(frame + 1); sample < stop; ++sample) {
        const double place =
            std::lerp(from, to, static_cast<double>(sample) * fps / sample_rate - static_cast<double>(frame));
        const double gain =
            std::min(static_cast<double>(std::min(sample - opening, closing - sample)) / fade_samples, 1.0);
        for (int channel = 0; channel < channels; ++channel)
          block.push_back(static_cast<std::int16_t>(std::lround(gain * samples.at(place, channel))));
      }
      writer.write(std::as_bytes(std::span(block)));
      if (samples.has(std::llround((from + to) / 2))) heard += 1 / fps;
    }
  }
  writer.finish();
  return heard;
}

}  // namespace auteur
