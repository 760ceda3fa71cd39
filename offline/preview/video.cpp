#include "preview/video.hpp"

#include <fmt/core.h>

#include <fstream>
#include <future>
#include <span>
#include <stdexcept>
#include <tuple>

#include "files/error.hpp"
#include "files/progress.hpp"
#include "geometry/projection.hpp"
#include "preview/drawn_actors.hpp"
#include "system/piped_program.hpp"

namespace auteur {
namespace {

constexpr const char* ffmpeg = "ffmpeg";

std::vector<std::string> ffmpeg_arguments(const std::filesystem::path& path, double fps, ImageSize size,
                                          const std::filesystem::path& sound) {
  // The encoder needs even sides. Padding copies every frame, even if it adds nothing.
  const std::string padding = size.width % 2 == 0 && size.height % 2 == 0 ? "" : "pad=ceil(iw/2)*2:ceil(ih/2)*2,";
  // clang-format off
  std::vector<std::string> arguments{
      "-loglevel", "error", "-y",
      "-f", "rawvideo", "-pixel_format", "rgb24", "-video_size", fmt::format("{}x{}", size.width, size.height),
      "-framerate", fmt::format("{}", fps), "-i", "pipe:0"};
  if (!sound.empty()) arguments.insert(arguments.end(), {"-i", "file:" + sound.string(), "-c:a", "aac"});
  arguments.insert(arguments.end(), {
      "-vf", padding + "scale=out_color_matrix=bt709:flags=fast_bilinear", "-colorspace", "bt709",
      "-c:v", "libx264", "-preset", "ultrafast", "-crf", "21", "-pix_fmt", "yuv420p", "-movflags", "+faststart",
      // The prefix keeps a name such as "-x.mp4" or "rtp:x.mp4" from being read as an option or a protocol.
      "-f", "mp4", "file:" + path.string()});
  // clang-format on
  return arguments;
}

/// With "+faststart", ffmpeg's last act is to put the index at the head of the file.
bool is_finished_video(const std::filesystem::path& path) {
  std::string head(64, '\0');
  std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
  return head.find("moov") != std::string::npos;
}

bool same_view(const Frame& a, const Frame& b) {
  constexpr double unseen = 2e-5;  // m, or half radians: a tenth of a pixel in a close-up.
  return a.fov_y == b.fov_y && distance(to_glm(a.pose.position), to_glm(b.pose.position)) < unseen &&
         length(to_glm(a.pose.rotation) - to_glm(b.pose.rotation)) < unseen;
}

bool stands_still(const DrawnActor& a, const DrawnActor& b) {
  const auto traits = [](const DrawnActor& each) {
    const Body& body = each.body;
    return std::tie(body.feet, body.yaw, body.pitch, body.roll, body.height, body.radius, body.length, body.head,
                    body.head_size, body.head_yaw, each.colour, each.velocity);
  };
  return a.velocity == vec3(0) && traits(a) == traits(b);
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
                 const std::function<Image(std::size_t)>& picture, const std::filesystem::path& sound) {
  require_ffmpeg();
  if (count == 0) throw std::invalid_argument("a video needs at least one frame");
  Progress progress("Rendering", count);
  Image image = picture(0);
  const ImageSize size = image.size;
  PipedProgram encoder(find_program(ffmpeg).value(), ffmpeg_arguments(path, fps, size, sound));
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
  if (!is_finished_video(path)) {
    throw std::runtime_error(
        fmt::format("{} reported success but wrote no whole video; check that it works and that the disk has room",
                    find_program(ffmpeg).value_or(ffmpeg).string()));
  }
}

void write_video(const std::filesystem::path& path, const Renderer& renderer, const Take& take, const Track& track,
                 double fps, ImageSize size) {
  Image picture;
  std::size_t drawn = 0;
  std::vector<DrawnActor> visible_stand_ins;
  write_video(path, fps, track.size(), [&](std::size_t frame) {
    std::vector<DrawnActor> drawn_actors = drawn_actors_at(take, track[frame].time);
    if (frame > 0 && same_view(track[frame], track[drawn]) &&
        std::ranges::equal(drawn_actors, visible_stand_ins, stands_still))
      return picture;
    picture = renderer.draw(track[frame], drawn_actors, size, Finish::video);
    drawn = frame;
    visible_stand_ins = std::move(drawn_actors);
    return picture;
  });
}

}  // namespace auteur
