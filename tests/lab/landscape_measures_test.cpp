#include "lab/landscape_measures.hpp"

#include <gtest/gtest.h>

#include "geometry/random.hpp"

namespace auteur {
namespace {

Complexity along_x(const std::vector<float>& values, int evaluations = 1) {
  return measure_complexity({.counts = {values.size(), 1, 1}}, values, evaluations);
}

TEST(LandscapeMeasures, AConeIsUnimodal) {
  const Lattice lattice{.counts = {9, 4, 7}, .spacing = {0.5, 1, 0.25}, .yaws = 4, .pitches = 2};
  std::vector<float> values(lattice.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    const glm::ivec3 from_peak = lattice.steps_to(i / lattice.rotations()) - glm::ivec3(2, 1, 5);
    values[i] = static_cast<float>(1 - length(dvec3(from_peak) * lattice.spacing) / 10);
  }
  const Complexity cone = measure_complexity(lattice, values, 60);
  EXPECT_EQ(cone.miss, 0);
  EXPECT_EQ(cone.embeddedness, 1);
  EXPECT_EQ(cone.local_optima, 0);
  EXPECT_NEAR(cone.correlation, -1, 1e-6);
}

TEST(LandscapeMeasures, TwoPeaksShareTheLineAtTheirValley) {
  const Complexity peaks = along_x({1, 0.8F, 0.1F, 0.3F, 0.5F}, 3);
  EXPECT_DOUBLE_EQ(peaks.basin, 0.6);
  EXPECT_NEAR(peaks.miss, 0.4 * 0.4 * 0.4, 1e-12);
  EXPECT_DOUBLE_EQ(peaks.embeddedness, 1 - (1 + 2) / 5.0 / 4);
  EXPECT_EQ(peaks.local_optima, 1);
  EXPECT_NEAR(peaks.correlation, -1.5 / std::sqrt(0.532 * 10), 1e-6);
}

TEST(LandscapeMeasures, APlateauRoundANeedleIsAllLocalOptima) {
  const Complexity needle = along_x({0, 0, 0, 0, 0, 0, 1, 0, 0, 0});
  EXPECT_DOUBLE_EQ(needle.basin, 0.3);
  EXPECT_EQ(needle.local_optima, 7);
}

TEST(LandscapeMeasures, EqualPeaksAreAllGlobal) {
  const Complexity peaks = along_x({1, 0, 0.5F, 0, 1});
  EXPECT_DOUBLE_EQ(peaks.basin, 0.8);
  EXPECT_EQ(peaks.local_optima, 0.5);
}

TEST(LandscapeMeasures, ASlopeThatLeadsAwayFromTheOptimumCorrelatesPositively) {
  EXPECT_GT(along_x({1, 0, 0.1F, 0.2F, 0.3F, 0.4F, 0.5F, 0.6F, 0.7F, 0.8F, 0.9F}).correlation, 0.3);
}

TEST(LandscapeMeasures, AFlatFunctionOrOneSampleIsSolvedEverywhere) {
  for (const Complexity& flat : {along_x({0.3F, 0.3F, 0.3F}), along_x({0.3F})}) {
    EXPECT_EQ(flat.miss, 0);
    EXPECT_EQ(flat.embeddedness, 1);
    EXPECT_EQ(flat.local_optima, 0);
    EXPECT_EQ(flat.correlation, 0);
  }
}

TEST(LandscapeMeasures, YawGoesRoundAndPitchDoesNot) {
  const std::vector<float> values{1, 0.2F, 0.1F, 0.9F};
  EXPECT_EQ(measure_complexity({.yaws = 4}, values, 1).local_optima, 0);
  EXPECT_EQ(measure_complexity({.pitches = 4}, values, 1).local_optima, 1);
}

TEST(LandscapeMeasures, OptimaAreThoseThatComparingEveryPairFinds) {
  const Lattice lattice{.counts = {9, 5, 7}};
  Random random(3);
  std::vector<float> values(lattice.size());
  for (float& value : values) value = random.uniform();
  int optima = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    bool beaten = false;
    for (std::size_t j = 0; j < values.size(); ++j) {
      const glm::ivec3 apart = glm::abs(lattice.steps_to(i) - lattice.steps_to(j));
      beaten = beaten || (std::max({apart.x, apart.y, apart.z}) == 1 && values[j] > values[i]);
    }
    optima += beaten ? 0 : 1;
  }
  EXPECT_EQ(measure_complexity(lattice, values, 1).local_optima, optima - 1);
}

TEST(LandscapeMeasures, DynamismIsTheMeanAbsoluteChangeInASecond) {
  const std::vector<float> before{0, 1, 0.5F, 0.5F}, after{0.25F, 0.5F, 0.5F, 0.75F};
  EXPECT_EQ(measure_dynamism(before, after, 0.5), 0.5);
  EXPECT_EQ(measure_dynamism(before, before, 0.5), 0);
}

}  // namespace
}  // namespace auteur
