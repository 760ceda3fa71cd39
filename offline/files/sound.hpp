// The sound of a take, cut and slowed to follow a film. The ffmpeg program reads and writes it.
#pragma once
#include <filesystem>
#include <span>

#include "files/film_time.hpp"

namespace auteur {

struct Sound {
  std::filesystem::path file;
  double start = 0;  ///< s: the take's time at which the file begins.
};

/// Throws InputError unless ffmpeg finds sound in the file.
void require_sound(const std::filesystem::path& file);

/// Whether ffmpeg meets a part of it that it cannot decode. It skips such a part when it plays the rest.
bool is_damaged_sound(const std::filesystem::path& file);

/// Writes a WAV file over `path` that plays the take's sound at each frame's time. It is silent where there is none,
/// and lower in slow motion, like a slowed tape. Returns the seconds of the film for which there was sound.
double write_sound(const std::filesystem::path& path, const Sound& sound, std::span<const FrameTime> times, double fps);

}  // namespace auteur
