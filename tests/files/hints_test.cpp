#include "files/hints.hpp"

#include <gmock/gmock.h>

#include "files/scratch.hpp"
#include "files/table.hpp"

namespace auteur {
namespace {

constexpr std::string_view header =
    "start,name,x,y,z,radius,influence,decay,end,contribution,through_walls,must_be_visible\n";

std::vector<TimedHint> hints_of(const std::string& rows) {
  Table table(Scratch().write("hints.csv", std::string(header) + rows));
  return read_hints(table);
}

TEST(HintsFile, GivesEachColumnAndItsDefault) {
  const std::vector<TimedHint> hints = hints_of("1,door,6.6,1.2,3.4,2,12,0.05,,,,\n0,key,0,0,0,1,5,0,9,0.5,1,0\n");
  ASSERT_EQ(hints.size(), 2U);
  const Hint &door = hints[0].hint, &key = hints[1].hint;
  EXPECT_EQ(door.position, (Vec3{6.6, 1.2, 3.4}));
  EXPECT_THAT((std::array{hints[0].start, door.radius, door.influence, door.decay, door.contribution, hints[1].end,
                          key.contribution}),
              testing::ElementsAre(1, 2, 12, 0.05, 1, 9, 0.5));
  EXPECT_TRUE(door.must_be_visible && !door.through_walls && key.through_walls && !key.must_be_visible);
  EXPECT_GT(hints[0].end, 1e9);
}

TEST(HintsFile, RefusesABadCellByItsLineAndColumn) {
  for (const auto& bad : {std::pair{"1,a,0,0,0,0,5,0,,,,", "radius"},
                          {"1,a,0,0,0,1,-5,0,,,,", "influence"},
                          {"1,a,0,0,0,1,5,-1,,,,", "decay"},
                          {"1,a,0,0,0,1,5,0,0.5,,,", "end"},
                          {"1,a,0,0,0,1,5,0,,2,,", "contribution"},
                          {"1,a,0,0,0,1,5,0,,,maybe,", "through_walls"}}) {
    EXPECT_THAT(refusal_of([&] { hints_of(bad.first); }),
                testing::AllOf(testing::HasSubstr("hints.csv:2"), testing::HasSubstr(bad.second)));
  }
}

}  // namespace
}  // namespace auteur
