#include "files/table/numbers.hpp"

// GCC cannot see that date's parser sets the seconds before it reads them.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <date/date.h>
#pragma GCC diagnostic pop

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <chrono>
#include <sstream>

#include "files/text.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr std::size_t longest_number = 64;
constexpr std::string_view digits = "0123456789";

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool could_be_thousands(std::string_view text, std::size_t mark) {
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  return text.size() == mark + 4 && mark > first && mark <= first + 3 && text[first] != '0' && is_digit(text.back()) &&
         is_digit(text[mark + 2]);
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
  boost::replace_all(text, "\u2212", "-");
  for (const char* space : {"\u00A0", "\u202F", "\u2009", "\u2019", "'"}) boost::replace_all(text, space, " ");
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

// A time of day, with any date before it and any zone after it. The $ makes a format match to the end.
std::optional<WrittenTime> parse_date(std::string text) {
  if (text.size() < 11 || (text[4] != '-' && text[4] != '/')) text.insert(0, "1970-01-01 ");
  text = lower_case(text) + '$';
  std::ranges::replace(text, '/', '-');
  if (text[10] == 't') text[10] = ' ';
  // The date library converts whatever it has, read or not, for the seconds, for a zone and inside a %T.
  const auto digits_after = [&](std::size_t at) { return text.find_first_not_of("0123456789", at + 1) - at - 1; };
  const std::size_t second_colon = text.find(':', text.find(':') + 1);
  if (second_colon == std::string::npos || digits_after(second_colon) != 2) return std::nullopt;
  if (const std::size_t minus = text.find('-', second_colon); minus != std::string::npos && digits_after(minus) < 2)
    return std::nullopt;
  for (const char* format : {"%F %H:%M:%S$", "%F %H:%M:%S z$", "%F %H:%M:%S utc$", "%F %H:%M:%S %Ez$",
                             "%F %H:%M:%S %z$", "%F %I:%M:%S %p$"}) {
    std::istringstream in(text);
    date::fields<std::chrono::nanoseconds> fields;
    std::chrono::minutes zone{};
    date::from_stream(in, format, fields, static_cast<std::string*>(nullptr), &zone);
    if (in.fail() || !fields.ymd.ok() || !fields.tod.in_conventional_range()) continue;
    using Seconds = std::chrono::duration<long double>;
    const Seconds midnight = date::sys_days(fields.ymd).time_since_epoch();
    return WrittenTime{.seconds = (midnight + Seconds(fields.tod.to_duration()) - zone).count(), .has_hours = true};
  }
  return std::nullopt;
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
  if (text.size() > longest_number || text.find(':') == std::string_view::npos) return std::nullopt;
  std::string plain(text);
  std::ranges::replace(plain, ',', '.');
  if (plain.find_first_not_of("0123456789:;.") != std::string::npos) return parse_date(plain);
  // This may be a time elapsed, whose first field has no limit.
  WrittenTime time{.drops_frames = plain.find(';') != std::string::npos};
  std::size_t fields = 0;
  for (std::size_t start = 0, end = 0; end < plain.size(); start = end + 1, ++fields) {
    end = std::min(plain.find_first_of(":;", start), plain.size());
    const std::optional<double> field = parse_plain(std::string_view(plain).substr(start, end - start));
    const bool may_have_fraction = end == plain.size() && fields < 3;
    if (!field || fields > 3 || (plain.find('.') < end && !may_have_fraction)) return std::nullopt;
    if (*field >= (fields == 0 || fields == 3 ? 1e6 : 60)) return std::nullopt;
    if (fields == 3) time.frames = static_cast<int>(*field);
    if (fields < 3) time.seconds = time.seconds * 60 + *field;
  }
  time.has_hours = fields >= 3;
  return time.drops_frames && time.frames < 0 ? std::nullopt : std::optional(time);
}

}  // namespace auteur
