// Numbers as text, in any locale. Apple's systems have `std::to_chars` for doubles only from macOS 13.3 and iOS 16.3,
// and one stream would link all of the C++ library's locales into a program.
#pragma once
#include <optional>
#include <string>
#include <string_view>

namespace auteur {

/// Rounds to that many significant digits, 1 or more, as printf's %g does.
std::string decimal_text(double number, int digits);

/// Returns nothing unless the whole text, after any leading spaces, is a decimal number that a double can hold.
std::optional<double> decimal_value(std::string_view decimal);

/// Uses as many digits as it takes to read back as the same number.
std::string exact_decimal_text(double number);

}  // namespace auteur
