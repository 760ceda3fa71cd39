// SubRip and WebVTT subtitles, as dialogue.
#pragma once
#include "files/take.hpp"

namespace auteur {

bool is_subtitle_file(const std::filesystem::path& path);

/// Words that one speaker says.
struct Speech {
  double start = 0, end = 0;
  std::string speaker;  ///< Empty until the file has named one.
  std::string words;
  std::size_t line = 0;
};

/// In order of start. Sounds, such as "[a door slams]", are left out. Throws InputError, which gives `name`.
std::vector<Speech> read_speeches(const std::filesystem::path& name, std::string bytes);

/// Each speech of an actor, addressed to whoever speaks next to it. `notes` gets the speakers who are not actors.
std::vector<Event> read_subtitles(const std::filesystem::path& name, std::string bytes, const TakePlayer& player,
                                  std::vector<std::string>* notes);

}  // namespace auteur
