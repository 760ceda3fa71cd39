// A sentence is refused with a reason, or becomes a shot that a camera accepts.
#include "auteur/sentence.hpp"

#include "input.hpp"
#include "picture/check.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  Stage stage;
  double x = 0;
  for (const char* name : {"ann", "bob", "old man"})
    stage.place(stage.add(name), {.feet = {x += 1.5, 0, 0}, .yaw = 40});
  Shot shot;
  std::string error;
  if (compose_shot(text_of(data, size), stage, shot, error) ? !check(shot) : error.empty()) std::abort();
  return 0;
}
