#include <gmock/gmock.h>

#include "files/animated_sample.hpp"
#include "files/scene.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

TEST(SceneDoubts, ACastOfGiantsSuggestsCentimetresButNoOtherAxis) {
  AnimatedSample sample;
  sample.person("Ann");
  sample.root["nodes"][0]["scale"] = {100, 100, 100};
  const std::vector<std::string> notes = read_scene(sample.save()).notes;
  EXPECT_THAT(notes, testing::Contains(HasSubstr("Ann is 180 m tall")));
  EXPECT_THAT(notes, testing::Each(testing::Not(HasSubstr("--up"))));
  EXPECT_THAT(read_scene(sample.save(), {.scale = 0.01}).notes, testing::Each(testing::Not(HasSubstr("--scale"))));
  sample.person("Bob");
  EXPECT_THAT(read_scene(sample.save()).notes, testing::Each(testing::Not(HasSubstr("--scale"))));
}

}  // namespace
}  // namespace auteur
