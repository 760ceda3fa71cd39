#include "preview/video.hpp"

#include <fmt/core.h>

#include <future>
#include <span>
#include <stdexcept>

#include "files/error.hpp"
#include "files/progress.hpp"
#include "preview/piped_program.hpp"

namespace auteur {
namespace {

constexpr const char* ffmpeg = "ffmpeg";

std::vector<std::string> ffmpeg_arguments(const std::filesystem::path& path, double fps, ImageSize size) {
  // clang-format off
  return {"-loglevel", "error", "-y",
          "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", fmt::format("{}x{}", size.width, size.height),
          "-framerate", fmt::format("{}", fps), "-i", "pipe:0",
          "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-colorspace", "bt709",
          "-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-pix_fmt", "yuv420p", "-movflags", "+faststart",
          // The prefix keeps a name such as "-x.mp4" or "rtp:x.mp4" from being read as an option or a protocol.
          "-f", "mp4", "file:" + path.string()};
  // clang-format on
}

}  // namespace

bool has_ffmpeg() { return find_program(ffmpeg).has_value(); }

void require_ffmpeg() {
  if (!has_ffmpeg()) {
    throw InputError(
        "video needs ffmpeg, which is not on the PATH; install it (apt install ffmpeg, brew install ffmpeg)");
  }
}

void write_video(const std::filesystem::path& path, double fps, std::size_t count,
                 const std::function<Image(std::size_t)>& picture) {
  require_ffmpeg();
  if (count == 0) throw std::invalid_argument("a video needs at least one frame");
  Progress progress("Rendering", count);
  Image image = picture(0);
  const ImageSize size = image.size;
  PipedProgram encoder(find_program(ffmpeg).value(), ffmpeg_arguments(path, fps, size));
  for (std::size_t next = 1; next <= count; ++next) {
    if (image.size != size) throw std::invalid_argument("the frames of a video must be of one size");
    // The next picture is drawn while ffmpeg reads this one.
    auto sending = std::async(std::launch::async, [&] { encoder.write(std::as_bytes(std::span(image.pixels))); });
    Image following = next < count ? picture(next) : Image();
    sending.get();
    image = std::move(following);
    progress.advance();
  }
  encoder.finish();
}

void write_video(const std::filesystem::path& path, const Renderer& renderer, const Take& take, const Track& track,
                 double fps, ImageSize size) {
  write_video(path, fps, track.size(),
              [&](std::size_t frame) { return renderer.draw(track[frame], take, size, Finish::video); });
}

}  // namespace auteur
