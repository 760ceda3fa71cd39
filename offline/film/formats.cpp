#include "film/formats.hpp"

#include <array>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "preview/video.hpp"

namespace auteur {
namespace {

const Renderer& renderer_of(Footage& footage) {
  return footage.renderer ? *footage.renderer : footage.renderer.emplace(footage.scene);
}

void write_csv(Footage& footage, const std::filesystem::path& path) {
  write_file(path, [&](std::ostream& out) { write_track_csv(footage.track, out); });
}

void write_mp4(Footage& footage, const std::filesystem::path& path) {
  write_video(path, renderer_of(footage), footage.take, footage.track, footage.fps, footage.size);
}

void write_sheet(Footage& footage, const std::filesystem::path& path) {
  write_png(path, contact_sheet(renderer_of(footage), footage.take, footage.track, footage.size, footage.captions));
}

constexpr std::array formats{Format{".csv", write_csv}, Format{".mp4", write_mp4, require_ffmpeg},
                             Format{".png", write_sheet}};

}  // namespace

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
