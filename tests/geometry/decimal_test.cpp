#include "geometry/decimal.hpp"

#include <gtest/gtest.h>

namespace auteur {
namespace {

TEST(Decimal, IsShortAndReadsBackExactly) {
  EXPECT_EQ(exact_decimal_text(0.1), "0.1");
  EXPECT_EQ(exact_decimal_text(1.0 / 3), "0.3333333333333333");
  EXPECT_EQ(exact_decimal_text(0.1 + 0.2), "0.30000000000000004");
  EXPECT_EQ(exact_decimal_text(-1e30), "-1e+30");
  EXPECT_EQ(decimal_text(1.0 / 3, 7), "0.3333333");
}

TEST(Decimal, IgnoresTheHostsLocale) {
  struct Comma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
  };
  const std::locale former = std::locale::global(std::locale(std::locale::classic(), new Comma));
  EXPECT_EQ(exact_decimal_text(0.1), "0.1");
  std::locale::global(former);
}

}  // namespace
}  // namespace auteur
