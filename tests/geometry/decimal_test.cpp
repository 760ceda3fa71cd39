#include "geometry/decimal.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <locale>
#include <sstream>

#include "geometry/random.hpp"

namespace auteur {
namespace {

TEST(Decimal, IsShortAndReadsBackExactly) {
  EXPECT_EQ(exact_decimal_text(0.1), "0.1");
  EXPECT_EQ(exact_decimal_text(1.0 / 3), "0.3333333333333333");
  EXPECT_EQ(exact_decimal_text(0.1 + 0.2), "0.30000000000000004");
  EXPECT_EQ(exact_decimal_text(-1e30), "-1e+30");
  EXPECT_EQ(decimal_text(1.0 / 3, 7), "0.3333333");
}

TEST(Decimal, AnyNumberIsWrittenAsAStreamWritesItAndReadsBack) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const int power = trial % 2 == 0 ? random.below(60) - 30 : random.below(2090) - 1070;
    const double number = std::ldexp(random.uniform() - 0.5, power);
    const int digits = 1 + random.below(17);
    std::ostringstream expected;
    expected.precision(digits);
    expected << number;
    ASSERT_EQ(decimal_text(number, digits), expected.str());
    ASSERT_EQ(decimal_value(exact_decimal_text(number)), number);
  }
  EXPECT_EQ(decimal_text(-HUGE_VAL, 7), "-inf");
}

TEST(Decimal, RoundsAHalfToEvenAndCarries) {
  EXPECT_EQ(decimal_text(0.125, 2), "0.12");
  EXPECT_EQ(decimal_text(0.375, 2), "0.38");
  EXPECT_EQ(decimal_text(999.5, 3), "1e+03");
  EXPECT_EQ(decimal_text(0.000099999, 3), "0.0001");
  EXPECT_EQ(decimal_text(1200, 7), "1200");
  EXPECT_EQ(decimal_text(-0.0, 7), "-0");
}

TEST(Decimal, ReadsOnlyAWholeNumber) {
  for (const char* text : {"0.5", ".5", "+0.50", " 0.5", "5.E-1", "0.005e+2"})
    EXPECT_EQ(decimal_value(text), 0.5) << text;
  EXPECT_EQ(decimal_value("1e-99999999999999999999"), 0);
  for (const char* text : {"", ".", "-", "--1", "e5", "1e", "1e+", "1,5", "1.2.3", "1 ", "1s", "0x10", "inf", "nan",
                           "1e309", "1e99999999999999999999"})
    EXPECT_EQ(decimal_value(text), std::nullopt) << text;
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
