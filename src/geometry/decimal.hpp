// Numbers as text, in any locale. Apple's systems have `std::to_chars` for doubles only from macOS 13.3 and iOS 16.3.
#pragma once
#include <limits>
#include <locale>
#include <sstream>
#include <string>

namespace auteur {

/// Rounds to that many significant digits, as printf's %g does.
inline std::string decimal_text(double number, int digits) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text.precision(digits);
  text << number;
  return text.str();
}

/// Uses as many digits as it takes to read back as the same number.
inline std::string exact_decimal_text(double number) {
  using Limits = std::numeric_limits<double>;
  for (int digits = Limits::digits10; digits < Limits::max_digits10; ++digits) {
    std::istringstream text(decimal_text(number, digits));
    text.imbue(std::locale::classic());
    if (double read = 0; text >> read && read == number) return text.str();
  }
  return decimal_text(number, Limits::max_digits10);
}

}  // namespace auteur
