// A conversation with the lab's server: every line gets one line back.
#include "lab/sandbox.hpp"

#include "files/text.hpp"
#include "input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  static const std::vector<Arena> arenas = sandbox_arenas();
  const std::string text = text_of(data, size);
  Sandbox sandbox;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string reply = answer(arenas, sandbox, take_line(rest));
    if (!reply.starts_with('{') || reply.find('\n') < reply.size() - 1) std::abort();
  }
  return 0;
}
