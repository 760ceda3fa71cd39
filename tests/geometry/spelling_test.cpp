#include "geometry/spelling.hpp"

#include <gtest/gtest.h>

namespace auteur {
namespace {

TEST(Spelling, CountsLettersAddedDroppedAndReplaced) {
  EXPECT_EQ(edit_distance("dolly", "dolly"), 0U);
  EXPECT_EQ(edit_distance("", "pan"), 3U);
  EXPECT_EQ(edit_distance("pan", ""), 3U);
  EXPECT_EQ(edit_distance("track", "racks"), 2U);
  EXPECT_EQ(edit_distance("shot", "shut"), 1U);
}

TEST(Spelling, SuggestsOnlyAWordThatCouldHaveBeenMeant) {
  const std::vector<std::string> known{"screen_x", "screen_y", "near_plane", "red"};
  EXPECT_EQ(nearest_word("screen-y", known), "screen_y");
  EXPECT_EQ(nearest_word("RED", known), "red");
  EXPECT_EQ(nearest_word("near", known), "near_plane");
  EXPECT_EQ(nearest_word("blue", known), std::nullopt);
  EXPECT_EQ(nearest_word("", known), std::nullopt);
}

}  // namespace
}  // namespace auteur
