#include "edit/denoise.hpp"

#include <gtest/gtest.h>

#include "geometry/random.hpp"
#include "lab/routes.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

// Condat 2013: the running sum of the errors stays within λ, is at its limit wherever the result steps, and ends at 0.
TEST(Denoiser, MeetsItsOptimalityConditions) {
  constexpr double slack = 1e-9;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<double> signal(random.below(40));
    double walk = 0;
    for (double& value : signal) value = seed % 2 == 0 ? random.below(4) : walk += random.between(-1, 1);
    const double lambda = std::array{0.0, 0.1, 0.5, 1.0, 3.0, 100.0}.at(random.below(6));
    const std::vector<double> result = denoised(signal, lambda);
    ASSERT_EQ(result.size(), signal.size());
    double sum = 0;
    for (std::size_t k = 0; k < signal.size(); ++k) {
      sum += signal[k] - result[k];
      ASSERT_LE(std::abs(sum), lambda + slack);
      const double step = k + 1 < signal.size() ? result[k + 1] - result[k] : 0;
      ASSERT_TRUE(std::abs(step) < slack || std::abs(sum + std::copysign(lambda, step)) < slack) << "at " << k;
    }
    EXPECT_NEAR(sum, 0, slack);
  }
}

TEST(Denoiser, FlattensABobbingHeadAndKeepsTheWalk) {
  const auto walker = [](double time) {
    return Body{.feet = {time, 0, 0}, .head = Vec3{time, 1.6 + 0.06 * std::sin(4 * pi * time), 0}};
  };
  const Take steady = denoised(take_of(walker, 6));
  for (int frame = 30; frame < 330; ++frame) {
    const dvec3 head = head_of(steady.at(0, frame / 60.0).value().body);
    EXPECT_NEAR(head.y, 1.6, 0.005);
    EXPECT_NEAR(head.x, frame / 60.0, 0.01);
  }
}

TEST(Denoiser, KeepsGapsAndTeleports) {
  const auto route = [](double time) -> std::optional<Body> {
    if (time > 4 && time < 7) return std::nullopt;
    return Body{.feet = {time < 2 ? 0.0 : 30.0, 0, 0}};
  };
  const Take steady = denoised(take_of(route, 9));
  EXPECT_NEAR(steady.at(0, 1.95).value().body.feet.x, 0, 1e-9);
  EXPECT_NEAR(steady.at(0, 2).value().body.feet.x, 30, 1e-9);
  EXPECT_NE(steady.at(0, 1).value().run, steady.at(0, 3).value().run);
  EXPECT_FALSE(steady.at(0, 5.5).has_value());
}

}  // namespace
}  // namespace auteur
