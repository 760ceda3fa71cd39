// H.264 video in an .mp4 file, encoded by the ffmpeg program.
#pragma once
#include <cstddef>
#include <filesystem>
#include <functional>

#include "preview/renderer.hpp"

namespace auteur {

/// Whether ffmpeg is on the PATH.
bool has_ffmpeg();
/// Throws InputError, saying how to get it, unless it is. Call this before any work.
void require_ffmpeg();

/// Writes `count` pictures of one size over `path`, with a progress bar. H.264 needs an even width and height,
/// so an odd one gains a black line. Throws if ffmpeg fails, or leaves no whole video. `sound` is a file
/// of the same length, or empty.
void write_video(const std::filesystem::path& path, double fps, std::size_t count,
                 const std::function<Image(std::size_t)>& picture, const std::filesystem::path& sound = {});

/// A picture for each frame of the track. One in which nothing has moved is not drawn again.
void write_video(const std::filesystem::path& path, const Renderer& renderer, const Take& take, const Track& track,
                 double fps, ImageSize size);

}  // namespace auteur
