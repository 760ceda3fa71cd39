// A sentence is refused with a reason, or becomes a shot that a camera accepts at every moment of its moves.
#include "auteur/sentence.hpp"

#include "grammar/sentence_composer.hpp"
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

  Sentence sentence;
  Casting casting;
  SentenceComposer composer;
  if (!parse_sentence(text_of(data, size), sentence, error) || !cast_by_name(sentence, stage, casting, error)) return 0;
  if (!composer.compose(sentence, casting, stage, shot, {.length = 2})) std::abort();
  View view;
  for (int step = 0; step < 12; ++step) {
    view.pose = shot.mount ? Pose{shot.mount->place, *shot.mount->rotation} : Pose{to_plain(composer.eye())};
    view.lens = shot.lens;
    if (!composer.hold(stage, view, 0.2, shot) || !check(shot)) std::abort();
  }
  return 0;
}
