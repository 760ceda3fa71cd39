// Numbers as text, in any locale. Apple's systems have `std::to_chars` for doubles only from macOS 13.3 and iOS 16.3.
#pragma once
#include <limits>
#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace auteur {

/// Rounds to that many significant digits, as printf's %g does.
inline std::string decimal_text(double number, int digits) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(digits);
  text << number;
  return text.str();
}

/// Returns nothing unless the whole text is a number.
inline std::optional<double> decimal_value(std::string_view decimal) {
  std::istringstream text{std::string(decimal)};
  text.imbue(std::locale::classic());
  double number = 0;
  return text >> number && text.eof() ? std::optional(number) : std::nullopt;
}

/// Uses as many digits as it takes to read back as the same number.
inline std::string exact_decimal_text(double number) {
  using Limits = std::numeric_limits<double>;
  for (int digits = Limits::digits10; digits < Limits::max_digits10; ++digits) {
    if (std::string text = decimal_text(number, digits); decimal_value(text) == number) return text;
  }
  return decimal_text(number, Limits::max_digits10);
}

}  // namespace auteur
