// SubRip and WebVTT subtitles, as dialogue.
#pragma once
#include "files/lines.hpp"
#include "files/take.hpp"

namespace auteur {

bool is_subtitle_file(const std::filesystem::path& path);

/// Words that one speaker says.
struct Speech {
  double start = 0, end = 0;
  std::string speaker;  ///< Empty until the file has named one.
  std::string words;
  std::size_t line = 0;
  bool is_inferred = false;  ///< Whether the file does not plainly say that all the words are this speaker's.
};

/// In order of start. Sounds, such as "[a door slams]", are left out. The take gives the encoding, and names to
/// look for; it may have no actors. Throws InputError, which gives `name`.
std::vector<Speech> read_speeches(const std::filesystem::path& name, std::string bytes, const Take& take);

/// Every cue as it is written, less its markup, on the take's clock. WebVTT's `<v Ann>` becomes "Ann: ".
std::vector<SpokenLine> read_lines(const std::filesystem::path& path, const Take& take);

/// Each speech of an actor, addressed to the one that its head points at, or else to whoever speaks next to it. `notes`
/// gets the speakers who are not actors, and the lines whose speaker was inferred.
std::vector<Event> read_subtitles(const std::filesystem::path& name, std::string bytes, const TakePlayer& player,
                                  std::vector<std::string>* notes);

}  // namespace auteur
