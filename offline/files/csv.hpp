#pragma once
#include <string>
#include <string_view>

namespace auteur {

/// Text as one cell of a CSV file. A spreadsheet would run a cell that begins with = + - or @, so such text gets an
/// apostrophe in front.
inline std::string csv_cell(std::string_view text) {
  std::string cell = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  const bool is_plain = cell.find_first_of(",;\"\n\r\t") == std::string::npos && !cell.starts_with('#');
  return is_plain ? cell : '"' + cell + '"';
}

}  // namespace auteur
