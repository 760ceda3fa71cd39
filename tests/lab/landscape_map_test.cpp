#include "lab/landscape_map.hpp"

#include <gmock/gmock.h>

#include "preview/colour.hpp"

namespace auteur {
namespace {

/// Of the pixels of that colour.
dvec2 middle_of(const Image& image, Pixel colour) {
  dvec3 sum{};
  for (int y = 0; y < image.size.height; ++y) {
    for (int x = 0; x < image.size.width; ++x) sum += image.at(x, y) == colour ? dvec3(x, y, 1) : dvec3();
  }
  return dvec2(sum) / sum.z;
}

TEST(HeatMap, ShowsTheBestOfEachColumn) {
  const std::vector<float> values{1, 2, 4, 3, 8, 5, 6, 7};
  EXPECT_THAT(best_from_above({.counts = {2, 2, 1}, .yaws = 2}, values), testing::ElementsAre(4, 8));
}

TEST(HeatMap, AHigherScoreIsLighter) {
  float darker = 0;
  for (int percent = 0; percent <= 100; percent += 2) {
    const Pixel colour = heat_colour(static_cast<float>(percent) / 100);
    const float light = luminance(vec3(colour.r, colour.g, colour.b));
    EXPECT_GT(light, darker) << percent;
    darker = light;
  }
}

TEST(HeatMap, XRunsRightAndZDownAtOneScale) {
  const HeatMap map{.box = {{0, 0, 0}, {30, 3, 20}}, .columns = 3, .best = {0, 0.25F, 0, 0, 0.5F, 1}};
  const Image image = draw_heat_maps({&map, 1});
  const dvec2 along_x = middle_of(image, heat_colour(1)) - middle_of(image, heat_colour(0.5F));
  const dvec2 along_z = middle_of(image, heat_colour(0.5F)) - middle_of(image, heat_colour(0.25F));
  EXPECT_GT(along_x.x, 100);
  EXPECT_NEAR(along_z.y, along_x.x, 2);
  EXPECT_NEAR(along_x.y, 0, 2);
  EXPECT_NEAR(along_z.x, 0, 2);
}

}  // namespace
}  // namespace auteur
