// Lets toml++ read numbers without a stream, which would add all of the C++ library's locales to the download.
// Emscripten 4.0.9 has no `std::from_chars` for doubles, so this gives toml++ one.
#pragma once
#include <charconv>
#include <concepts>

#include "geometry/decimal.hpp"

#define TOML_INT_CHARCONV 1
#define TOML_FLOAT_CHARCONV 1

// Inside toml++, the name `std` finds this namespace first.
namespace toml::std {
using namespace ::std;

from_chars_result from_chars(const char* first, const char* last, integral auto& number) {
  return ::std::from_chars(first, last, number);
}

inline from_chars_result from_chars(const char* first, const char* last, double& number) {
  const optional<double> found = auteur::decimal_value({first, last});
  if (!found) return {first, errc::invalid_argument};
  number = *found;
  return {last, errc{}};
}

}  // namespace toml::std
