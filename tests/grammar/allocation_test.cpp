#include <gtest/gtest.h>

#include "grammar/sentence_composer.hpp"
#include "lab/heap_count.hpp"

namespace auteur {
namespace {

TEST(SentenceComposer, BindsRolesAndHoldsThemWithoutAllocating) {
  Sentence sentence;
  std::string error;
  ASSERT_TRUE(
      parse_sentence("CU on subject screenleft and targets center then dolly out to LS on targets", sentence, error));
  Stage stage;
  Casting casting;
  for (int i = 0; i < 3; ++i) {
    casting.push({std::min(i, 1), stage.add()});
    stage.place(casting[i].actor, {{1.5 * i, 0, 0.3 * i * i}});
  }
  SentenceComposer composer;
  Shot shot;
  const auto before = heap_bytes_taken;
  const bool sound =
      composer.compose(sentence, casting, stage, shot) && composer.hold(stage, {}, 1, shot) && shot.mount;
  EXPECT_EQ(heap_bytes_taken, before);
  EXPECT_TRUE(sound);
  EXPECT_EQ(shot.subject_count, 2);
}

}  // namespace
}  // namespace auteur
