#include "geometry/decimal.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

namespace auteur {
namespace {

constexpr std::string_view figures = "0123456789";

/// Removes up to `most` of the given letters from the front of `text`, and returns them.
std::string_view take(std::string_view& text, std::string_view letters, std::size_t most = std::string_view::npos) {
  const std::string_view taken = text.substr(0, std::min(text.find_first_not_of(letters), most));
  text.remove_prefix(taken.size());
  return taken;
}

/// A number as its figures, the first of which stands for that many times ten to the `power`.
struct Scientific {
  std::string figures;
  int power = 0;
};

// A double is a whole number times 2^n. Where n is negative, that is the whole number times 5^-n, over 10^-n.
Scientific every_figure(double positive) {
  constexpr int bits = std::numeric_limits<double>::digits, group_figures = 9, most_factors = 13;
  constexpr std::uint64_t group_size = 1'000'000'000;
  int twos = 0;
  const auto whole = static_cast<std::uint64_t>(std::ldexp(std::frexp(positive, &twos), bits));
  twos -= bits;

  std::vector<std::uint64_t> groups{whole % group_size, whole / group_size};
  for (int left = std::abs(twos); left > 0; left -= most_factors) {
    std::uint64_t factor = 1, carry = 0;
    for (int i = 0; i < std::min(left, most_factors); ++i) factor *= twos < 0 ? 5 : 2;
    for (std::uint64_t& group : groups) {
      carry += group * factor;
      group = carry % group_size;
      carry /= group_size;
    }
    for (; carry != 0; carry /= group_size) groups.push_back(carry % group_size);
  }

  std::string text = std::to_string(groups.back());
  for (std::size_t i = groups.size() - 1; i-- > 0;)
    text.append(std::to_string(group_size + groups[i]), 1, group_figures);
  return {text, static_cast<int>(text.size()) - 1 + std::min(twos, 0)};
}

/// Rounds a half to the even figure, and leaves no zeros at the end.
Scientific rounded(Scientific number, std::size_t digits) {
  std::string& text = number.figures;
  text.erase(text.find_last_not_of('0') + 1);
  if (text.size() <= digits) return number;
  const std::string_view rest = std::string_view(text).substr(digits);
  const bool up = rest == "5" ? (text[digits - 1] - '0') % 2 == 1 : rest > "5";
  text.resize(digits);
  text.erase(text.find_last_not_of(up ? '9' : '0') + 1);
  if (text.empty()) return {"1", number.power + 1};
  if (up) ++text.back();
  return number;
}

}  // namespace

std::string decimal_text(double number, int digits) {
  const std::string sign = std::signbit(number) ? "-" : "";
  if (!std::isfinite(number)) return sign + (std::isnan(number) ? "nan" : "inf");
  if (number == 0) return sign + "0";

  auto [text, power] = rounded(every_figure(std::abs(number)), static_cast<std::size_t>(digits));
  std::string exponent;
  constexpr int least_plain_power = -4;
  if (power < least_plain_power || power >= digits) {
    exponent.append(power < 0 ? "e-" : "e+")
        .append(std::abs(power) < 10 ? "0" : "")
        .append(std::to_string(std::abs(power)));
    power = 0;
  }
  if (power < 0) text.insert(0, static_cast<std::size_t>(-power), '0');
  const std::size_t point = static_cast<std::size_t>(std::max(power, 0)) + 1;
  if (text.size() > point) {
    text.insert(point, ".");
  } else {
    text.resize(point, '0');
  }
  return sign + text + exponent;
}

// The locale decides what strtod takes for a decimal point, so it is given none: 1.25 is read as 125e-2.
std::optional<double> decimal_value(std::string_view decimal) {
  take(decimal, " \t\n\v\f\r");
  std::string plain(take(decimal, "+-", 1));
  const std::string_view whole = take(decimal, figures);
  take(decimal, ".", 1);
  const std::string_view fraction = take(decimal, figures);
  if (whole.empty() && fraction.empty()) return std::nullopt;

  long long exponent = 0;
  if (!take(decimal, "eE", 1).empty()) {
    const bool negative = take(decimal, "+-", 1) == "-";
    const std::string_view power = take(decimal, figures);
    if (power.empty()) return std::nullopt;
    constexpr long long beyond_any_double = 1'000'000'000;
    for (const char figure : power) exponent = std::min(10 * exponent + (figure - '0'), beyond_any_double);
    if (negative) exponent = -exponent;
  }
  if (!decimal.empty()) return std::nullopt;

  plain.append(whole).append(fraction).append("e").append(std::to_string(exponent - std::ssize(fraction)));
  const double number = std::strtod(plain.c_str(), nullptr);
  return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string exact_decimal_text(double number) {
  using Limits = std::numeric_limits<double>;
  for (int digits = Limits::digits10; digits < Limits::max_digits10; ++digits) {
    if (std::string text = decimal_text(number, digits); decimal_value(text) == number) return text;
  }
  return decimal_text(number, Limits::max_digits10);
}

}  // namespace auteur
