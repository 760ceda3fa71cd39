#include "files/table/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

#include "files/text.hpp"
#include "geometry/few.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr std::size_t longest_number = 64;
constexpr std::string_view digits = "0123456789";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::optional<double> parse_plain(std::string_view text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(value) ? std::optional(value)
                                                                                          : std::nullopt;
}

bool could_be_thousands(std::string_view text, std::size_t mark) {
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  return text.size() == mark + 4 && mark > first && mark <= first + 3 && text[first] != '0' && is_digit(text.back()) &&
         is_digit(text[mark + 2]);
}

void replace_all(std::string& text, std::string_view from, char to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at))
    text.erase(at, from.size() - 1)[at] = to;
}

// Removes each `separator` that has just three digits after it. False if there is any other.
bool ungroup(std::string& text, char separator) {
  for (std::size_t at = text.find(separator); at != std::string::npos; at = text.find(separator, at)) {
    if (at == 0 || !is_digit(text[at - 1]) || std::min(text.find_first_not_of(digits, at + 1), text.size()) != at + 4)
      return false;
    text.erase(at, 1);
  }
  return true;
}

std::optional<WrittenNumber> parse_dressed(std::string text) {
  replace_all(text, "\u2212", '-');
  for (const char* space : {"\u00A0", "\u202F", "\u2009", "\u2019", "'"}) replace_all(text, space, ' ');
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  const bool percent = text.ends_with('%');
  if (percent) text = std::string(trimmed(std::string_view(text).substr(0, text.size() - 1)));
  const std::size_t whole_length = text.size();
  const std::size_t last = text.find_last_of(".,");
  char mark = last == std::string::npos ? '\0' : text[last];
  const bool only_groups = mark != 0 && text.find(mark) != last;
  if (!ungroup(text, ' ') || (mark != 0 && !ungroup(text, only_groups ? mark : mark == '.' ? ',' : '.')))
    return std::nullopt;
  if (only_groups) mark = mark == '.' ? ',' : '.';
  const bool doubtful = mark != 0 && text.size() == whole_length && !percent && could_be_thousands(text, last);
  std::ranges::replace(text, ',', '.');
  const std::optional<double> value = parse_plain(text);
  return value ? std::optional(WrittenNumber{*value / (percent ? 100 : 1), mark, doubtful}) : std::nullopt;
}

// Removes up to `most` digits from the front, and returns their value: -1 if there are none.
long take_digits(std::string_view& text, std::size_t most) {
  const std::size_t length = std::min({text.find_first_not_of(digits), text.size(), most});
  long value = -1;
  const std::string_view number = text.substr(0, length);
  std::from_chars(number.data(), number.data() + number.size(), value);
  text.remove_prefix(length);
  return value;
}

bool take(std::string_view& text, std::string_view any_of) {
  const bool found = !text.empty() && any_of.find(text[0]) != std::string_view::npos;
  text.remove_prefix(found ? 1 : 0);
  return found;
}

// Seconds since 1970 of a leading "2026-03-04T", which it removes: 0 if there is none.
std::optional<long> take_date(std::string_view& text) {
  if (text.size() < 5 || (text[4] != '-' && text[4] != '/') || !is_digit(text[0])) return 0;
  const long year = take_digits(text, 4);
  const long month = take(text, "-/") ? take_digits(text, 2) : -1;
  const long day = take(text, "-/") ? take_digits(text, 2) : -1;
  if (month < 1 || day < 1 || !take(text, "T ")) return std::nullopt;
  const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(year)), std::chrono::month(month),
                                         std::chrono::day(day)};
  return date.ok() ? std::optional(std::chrono::sys_seconds(std::chrono::sys_days(date)).time_since_epoch().count())
                   : std::nullopt;
}

// The seconds that AM, PM or a zone add to a time of day.
std::optional<long> seconds_of_suffix(std::string_view text, long hours) {
  constexpr long hour = 3600;
  const std::string word = lower_case(trimmed(text));
  if (word.empty() || word == "z" || word == "utc") return 0;
  if (word == "am" || word == "pm")
    return hours > 12 ? std::nullopt : std::optional((hours % 12 + (word == "pm" ? 12 : 0) - hours) * hour);
  text = word;
  const long sign = text[0] == '-' ? 1 : -1;
  const long zone = take(text, "+-") ? take_digits(text, 2) : -1;
  take(text, ":");
  const long minutes = std::max(take_digits(text, 2), 0L);
  return zone >= 0 && text.empty() ? std::optional(sign * (zone * hour + minutes * 60)) : std::nullopt;
}

}  // namespace

std::optional<WrittenNumber> parse_number(std::string_view text) {
  if (const std::optional<double> value = parse_plain(text)) {
    const auto mark = static_cast<std::size_t>(std::ranges::find(text, '.') - text.begin());
    return WrittenNumber{*value, mark < text.size() ? '.' : '\0', could_be_thousands(text, mark)};
  }
  return text.size() <= longest_number ? parse_dressed(std::string(text)) : std::nullopt;
}

std::optional<WrittenTime> parse_time(std::string_view text) {
  constexpr std::size_t most_digits = 6;
  const std::optional<long> date = take_date(text);
  Few<long, 5> fields;
  do {
    fields.push(take_digits(text, fields.empty() ? most_digits : 3));
  } while (!fields.full() && take(text, ":"));
  const int count = std::min(fields.size(), 3);
  const bool in_range = std::ranges::min(fields) >= 0 &&
                        std::all_of(fields.begin() + 1, fields.begin() + count, [](long field) { return field < 60; });
  if (!date || count < 2 || fields.full() || !in_range) return std::nullopt;

  WrittenTime time{.frames = fields.size() == 4 ? static_cast<int>(fields[3]) : -1, .has_hours = count == 3};
  long double fraction = 0;
  long double place = 1;
  if (time.frames < 0 && take(text, ".,")) {
    for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1)) fraction += (text[0] - '0') * (place /= 10);
  }
  const std::optional<long> suffix = seconds_of_suffix(text, fields[0]);
  if (!suffix || (!time.has_hours && (*date != 0 || !text.empty()))) return std::nullopt;
  for (int i = 0; i < count; ++i) time.seconds = time.seconds * 60 + fields[i];
  time.seconds += static_cast<long double>(*date + *suffix) + fraction;
  return time;
}

}  // namespace auteur
