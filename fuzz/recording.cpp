// A recording is refused with a reason, or plays back.
#include <cstdlib>

#include "record/playback.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  PlaybackReport report;
  std::string error;
  const bool opened = play_back(std::string(data, data + size), [](const RecordedUpdate&) {}, report, error);
  if (opened != error.empty()) std::abort();
  return 0;
}
