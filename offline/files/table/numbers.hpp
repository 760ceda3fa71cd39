// Numbers and times as people and spreadsheets write them.
#pragma once
#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace auteur {

/// Finite, as a program writes it. It is inline because a take calls it for nearly every cell.
inline std::optional<double> parse_plain(std::string_view text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? std::optional(value)
                                                                                          : std::nullopt;
}

struct WrittenNumber {
  double value = 0;
  char mark = 0;          ///< What was taken as its decimal mark: '.', ',' or none.
  bool doubtful = false;  ///< Whether that mark could as well set off thousands, as in 1,250.
};

/// Finite, with either decimal mark. Thousands may be set off where that leaves no doubt, as in 1.250,5 or 1 250.
std::optional<WrittenNumber> parse_number(std::string_view text);

struct WrittenTime {
  long double seconds = 0;  ///< Since midnight, or since 1970 if it has a date.
  int frames = -1;          ///< Of a timecode, on top of that.
  bool has_hours = false, drops_frames = false;
};

/// mm:ss or hh:mm:ss, with any fraction and AM or PM; the timecode hh:mm:ss:ff, or hh:mm:ss;ff if it drops frames; or
/// an ISO 8601 date and time.
std::optional<WrittenTime> parse_time(std::string_view text);

}  // namespace auteur
