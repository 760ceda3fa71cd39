// What a film can be written as. An output's extension picks its format.
#pragma once
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "files/cut_list.hpp"
#include "files/gltf/film_extension.hpp"
#include "files/lines.hpp"
#include "files/sound.hpp"
#include "preview/contact_sheet.hpp"

namespace auteur {

/// One shot with its handles, to be written as a video of its own.
struct ShotVideo {
  ClipFile file;  ///< Its path is absolute.
  std::filesystem::path draft;
  Track track;
};

/// All that any format needs.
struct Footage {
  const Scene& scene;
  const Take& take;
  const Track& track;
  double fps = 0;
  ImageSize size;
  std::filesystem::path scene_file{};     ///< Empty for a scene that was made in memory.
  std::vector<std::string> shot_names{};  ///< What follows the number in each shot's name, if anything.
  bool still = false;                     ///< Whether the frames are views of one moment. Each then lasts a second.
  Captions subtitles{};                   ///< For the video.
  std::string title{};                    ///< Of a cut list.
  std::filesystem::path folder{};         ///< Where the file being written will be, which its links start from.
  std::filesystem::path video{};          ///< Where the video will be, if there is one.
  std::vector<std::string> notes{};       ///< What the formats have to tell the user.
  Captions captions{};                    ///< For the contact sheet.
  std::vector<Panel> panels{};            ///< What the contact sheet shows, in place of evenly spaced frames.
  std::string edit{};                     ///< The text of a replay's edit.
  std::optional<Sound> sound{};
  std::vector<SpokenLine> lines{};
  bool shot_numbers = false, timecode = false;  ///< Whether the video shows them.
  std::vector<ShotVideo> shot_videos{};         ///< One for each shot, or none.
  std::optional<Renderer> renderer{};           ///< Made by the first format that draws, and shared with the rest.

  std::function<gltf::CarriedFiles()> carried{};  ///< Gives the files that a glTF file carries, if there are any.
};

struct Format {
  std::string_view extension;
  void (*write)(Footage& footage, const std::filesystem::path& path) = nullptr;
  void (*require_tools)() = nullptr;  ///< Throws InputError if a program that `write` runs is missing.
};

/// Writes the draft of each of `shot_videos`.
void write_shot_videos(Footage& footage);

/// Throws InputError for an unknown extension, and lists the known ones.
const Format& format_of(const std::filesystem::path& output);

}  // namespace auteur
