#include "files/subtitles.hpp"

#include "input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  Take cast;
  for (const char* name : {"ann", "bob", "old man"}) cast.add(name, {});
  try_reading([&] {
    std::vector<std::string> notes;
    for (const Event& event : read_subtitles("subtitles", text_of(data, size), TakePlayer(cast), &notes)) {
      if (!(event.start <= event.end)) std::abort();
    }
  });
  return 0;
}
